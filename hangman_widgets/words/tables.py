"""Finding the column of entries in a .csv or .tsv file."""

import csv
import re
from collections.abc import Iterator
from itertools import chain, dropwhile, islice
from statistics import median_high

from .decoding import TextFile
from .notes import quoted

Row = list[str]

SAMPLE = 100  # The layout of a file is judged on this many lines.
DELIMITERS = "\t;,"
ENTRY_HEADING = re.compile(
    r"(?i)(spelling |vocabulary )?(word|term|phrase|saying|proverb|idiom)s?( ?list)?"
    r"|vocab(ulary)?|palabras?|frases?|mots?|wort|wörter|слов[оа]|λέξη|λέξεις"
)
HEADING = re.compile(
    ENTRY_HEADING.pattern + "|#|id|hint|clue|definition|meaning|translation|category|topic|english"
)


def column(file: TextFile, lines: Iterator[str]) -> Iterator[str]:
    """The cells of a table that hold its entries."""
    rows = dropwhile(lambda row: not any(row), _rows(file, lines))
    sample = list(islice(rows, SAMPLE))
    filled = list(filter(any, sample))
    if not filled:
        return
    if header := _header(filled):
        for title in filled[: filled.index(header)]:
            file.notes.say(f"Skipped the title {_shown(title)}.")
        file.notes.say(f"Skipped the header row {_shown(header)}.")
        del sample[: sample.index(header) + 1]
    elif len(filled) == 1 and sum(map(_is_text, filled[0])) > 1:
        file.notes.say("Read each cell as an entry, since the table has only one row.")
        yield from chain(filled[0], chain.from_iterable(rows))
        return
    else:
        file.notes.say(f"Found no header row. If {_shown(filled[0])} is one, begin it with '# '.")

    width = max(len(header), median_high(map(len, filled)))
    named = (index for index, cell in enumerate(header) if ENTRY_HEADING.fullmatch(cell))
    wordy = (index for index in range(width) if _holds_text(_cells(sample, index)))
    chosen = next(chain(named, wordy), 0)
    if width > 1:
        file.notes.say(f"Read column {chosen + 1} of {width} and left the rest.")
    for row in chain(sample, rows):
        cell = row[chosen] if chosen < len(row) else ""
        if any(row[width:]):
            file.notes.count("Left out the extra cells of {}", "row", ", ".join(row))
        if any(row) and not cell:
            file.notes.count("Skipped {} with nothing in that column", "row", ", ".join(row))
        if cell in {"Total", "TOTAL"} and any(map(_is_number, row)):
            file.notes.count("Kept {} that may be only a sum", "row", ", ".join(row))
        yield cell


def _rows(file: TextFile, lines: Iterator[str]) -> Iterator[Row]:
    head = list(islice(lines, SAMPLE))
    delimiter = _delimiter(head) if file.suffix == ".csv" else "\t"
    if head and (declared := re.fullmatch(r'(?i)"?sep=([,;|\t])"?[,;\s]*', head[0])):
        delimiter = declared[1]
        file.notes.say(f"Took the delimiter from the line {quoted(head.pop(0))}.")
    ended = (line.strip(" ") + "\n" for line in chain(head, lines))
    last_good: Row = []
    try:
        for row in csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True):
            yield [cell.strip() for cell in row]
            last_good = row if any(row) else last_good
    except csv.Error:
        where = f"the row after {_shown(last_good)}" if last_good else "its first row"
        raise file.refusal(
            f"has a stray quotation mark or a huge cell in {where}. "
            "Correct it, or rename the file to .txt if it is not a table."
        ) from None


def _delimiter(lines: list[str]) -> str:
    """The delimiter that is on most lines. A comma with a space after it may be a phrase's own."""
    bare = re.sub(r'"[^"]*"', "", "\n".join(filter(str.strip, lines))).split("\n")

    def score(delimiter: str) -> tuple[int, int]:
        tight = sum(bool(re.search(rf"{delimiter}(?! |\d\d\d )", line)) for line in bare)
        found = sum(delimiter in line for line in bare)
        return (found, tight) if tight or found >= 0.8 * len(bare) else (0, 0)

    return max(DELIMITERS, key=score)  # With none at all, this is the harmless tab.


def _header(rows: list[Row]) -> Row:
    """The header is the first full row, or a sparse one above it. What is higher up is a title."""
    usual = median_high(sum(map(bool, row)) for row in rows)
    header: Row = []
    for index, row in enumerate(rows[:10]):
        filled = sum(map(bool, row))
        if (_heads_a_list if filled == usual == 1 else _heads_a_table)(row, rows[index + 1 :]):
            header = row
        # In a lone column every row is full, so there a title is known by its several words.
        if filled >= usual and not (usual == 1 and index == 0 and " " in row[0] and not header):
            break
    return header


def _heads_a_list(row: Row, below: list[Row]) -> bool:
    """In a lone column "word" may be just a word, so a heading must also stand out."""
    first, rest = "".join(row), ["".join(other).lower() for other in below]
    if not rest or not ENTRY_HEADING.fullmatch(first):
        return False
    breaks_the_order = first.lower() > rest[0]
    return " " in rest[0] or (breaks_the_order if rest == sorted(rest) else not first.islower())


def _heads_a_table(row: Row, below: list[Row]) -> bool:
    """A header has familiar headings, or text above numbers, or capitals above small letters."""
    columns = [(cell, cells) for i, cell in enumerate(row) if cell and (cells := _cells(below, i))]
    recurring = {top for top, cells in columns if top in cells}  # a category, such as "Phrase"
    familiar = sum(bool(HEADING.fullmatch(cell)) for cell in set(row) - recurring)
    # Beside a count or a definition, one familiar heading is just another word.
    needed = 1 + any(cell[:1].isdigit() or cell.count(" ") > 2 for cell in row)
    capitals = [top[0].isupper() and "".join(cells).islower() for top, cells in columns]
    over_numbers = [top for top, cells in columns if all(map(_is_number, cells))]
    labelled = any(top.isalpha() or _is_text(top) for top in over_numbers)
    return familiar >= needed or labelled or (len(capitals) > 1 and all(capitals))


def _cells(rows: list[Row], index: int) -> list[str]:
    return [row[index] for row in rows if any(row[index : index + 1])]


def _holds_text(cells: list[str]) -> bool:
    return 2 * sum(map(_is_text, cells)) > len(cells)


def _is_number(cell: str) -> bool:
    return any(map(str.isdigit, cell)) and not _is_text(cell)


def _is_text(cell: str) -> bool:
    """Two letters together, so that "1e-05" and "Q7" count as numbers."""
    return bool(re.search(r"[^\W\d_]{2}", cell))


def _shown(row: Row) -> str:
    return quoted(", ".join(filter(None, row)))
