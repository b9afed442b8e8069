"""The rows of a file that a spreadsheet has saved."""

import csv
import re
from collections.abc import Iterator
from itertools import chain, islice

from .cells import Row, shown
from .decoding import TextFile
from .notes import quoted

SAMPLE = 100  # The layout of a file is judged on this many lines.


def sheet_rows(file: TextFile, lines: Iterator[str]) -> Iterator[Row]:
    """The rows of a .csv or .tsv file."""
    head = list(islice(lines, SAMPLE))
    delimiter = _sheet_delimiter(head) if file.suffix == ".csv" else "\t"
    if head and (declared := re.fullmatch(r'(?i)"?sep=([,;|\t])"?[,;\s]*', head[0])):
        delimiter = declared[1]
        file.notes.say(f"Took the delimiter from the line {quoted(head.pop(0))}.")
    return rows_of(file, chain(head, lines), delimiter)


def rows_of(file: TextFile, lines: Iterator[str], delimiter: str) -> Iterator[Row]:
    ended = (line.strip(" ") + "\n" for line in lines)
    last_good: Row = []
    try:
        for row in csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True):
            yield [cell.strip().replace("\n", " ") for cell in row]
            last_good = row if any(row) else last_good
    except csv.Error:
        where = f"the row after {shown(last_good)}" if last_good else "its first row"
        raise file.refusal(
            f"has a stray quotation mark or a huge cell in {where}. "
            "Correct it, or rename the file to .txt if it is not a table."
        ) from None


def _sheet_delimiter(lines: list[str]) -> str:
    """The delimiter that is on most lines. A comma with a space after it may be a phrase's own."""
    bare = re.sub(r'"[^"]*"', "", "\n".join(filter(str.strip, lines))).split("\n")

    def score(delimiter: str) -> tuple[int, int]:
        tight = sum(bool(re.search(rf"[{delimiter}](?! |\d\d\d )", line)) for line in bare)
        found = sum(delimiter in line for line in bare)
        return (found, tight) if tight or found >= 0.8 * len(bare) else (0, 0)

    return max("\t;,|", key=score)  # With none at all, this is the harmless tab.
