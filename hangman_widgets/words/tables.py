"""Finding the column of entries in a .csv or .tsv file."""

import csv
import re
from collections.abc import Iterator
from itertools import chain, dropwhile, islice, pairwise
from statistics import median_high

from .decoding import TextFile
from .notes import quoted

Row = list[str]

SAMPLE = 100  # The layout of a file is judged on this many lines.
DELIMITERS = "\t;,"
ENTRY_HEADING = re.compile(
    r"(spelling |vocabulary )?(word|term|phrase|saying|proverb|idiom)s?( ?list)?"
    r"|vocab(ulary)?|palabras?|frases?|mots?|wort|wörter|слов[оа]|λέξη|λέξεις",
    re.IGNORECASE,
)
OTHER_HEADING = re.compile(
    r"#|id|hint|clue|definition|meaning|translation|category|english", re.IGNORECASE
)
TOTAL = re.compile("(Grand )?Totals?:?|TOTALS?:?")


def column(file: TextFile, lines: Iterator[str]) -> Iterator[str]:
    """The cells of a table that hold its entries."""
    lines = dropwhile(lambda line: not line.strip(), lines)
    head = list(islice(lines, SAMPLE))
    declared = re.fullmatch(r'"?sep=([,;|\t])"?[,;\s]*', head[0], re.IGNORECASE) if head else None
    delimiter = declared[1] if declared else _delimiter(head, file.suffix)
    if declared:
        file.notes.say(f"Took the delimiter from the line {quoted(head.pop(0))}.")
    rows = filter(any, _rows(file, chain(head, lines), delimiter))
    sample = list(islice(rows, SAMPLE))
    if not sample:
        return

    top = _header_index(sample)
    header = [] if top is None else sample[top]
    body = sample if top is None else sample[top + 1 :]
    for title in sample[: top or 0]:
        file.notes.say(f"Skipped the title {_shown(title)}.")
    if header:
        file.notes.say(f"Skipped the header row {_shown(header)}.")
    elif len(sample) == 1 and sum(map(_is_text, sample[0])) > 1:
        file.notes.say("Read each cell as an entry, since the table has only one row.")
        yield from sample[0]
        return
    else:
        file.notes.say(f"Found no header row. If {_shown(sample[0])} is one, begin it with '# '.")

    width = max(len(header), median_high(map(len, sample)))
    named = (index for index, cell in enumerate(header) if ENTRY_HEADING.fullmatch(cell))
    wordy = (index for index in range(width) if _holds_text(body, index))
    chosen = next(chain(named, wordy), 0)
    if width > 1:
        file.notes.say(f"Read column {chosen + 1} of {width} and left the rest.")
    for row, following in pairwise(chain(body, rows, [[]])):
        line = delimiter.join(row)
        if any(row[width:]):
            file.notes.count("Left out the extra cells of {}", "row", line)
        if not following and TOTAL.fullmatch(row[0]) and any(map(_is_number, row)):
            file.notes.say(f"Skipped the row of totals {_shown(row)}.")
        elif any(row[chosen : chosen + 1]):
            yield row[chosen]
        else:
            file.notes.count("Skipped {} with nothing in that column", "row", line)


def _delimiter(lines: list[str], suffix: str) -> str:
    """The delimiter that is on most lines. A comma with a space after it may be a phrase's own."""
    bare = [line for line in re.sub(r'"[^"]*"', "", "\n".join(lines)).split("\n") if line.strip()]

    def score(delimiter: str) -> tuple[int, int]:
        tight = sum(bool(re.search(rf"{delimiter}(?! |\d\d\d )", line)) for line in bare)
        found = sum(delimiter in line for line in bare)
        return (found, tight) if tight or 2 * found > len(lines) else (0, 0)

    best = max(DELIMITERS, key=score)
    return best if suffix == ".csv" and any(score(best)) else "\t"


def _rows(file: TextFile, lines: Iterator[str], delimiter: str) -> Iterator[Row]:
    pending: list[str] = []  # the lines of the row being read, for the error message

    def remembered(line: str) -> str:
        pending.append(line)
        return line.strip(" ") + "\n"

    try:
        cells = csv.reader(
            map(remembered, lines), delimiter=delimiter, skipinitialspace=True, strict=True
        )
        for row in cells:
            pending.clear()
            yield [cell.strip() for cell in row]
    except csv.Error:
        raise file.refusal(
            f"has a stray quotation mark or a huge cell in the row {quoted(pending[0])}. "
            "Correct it, or rename the file to .txt if it is not a table."
        ) from None


def _header_index(rows: list[Row]) -> int | None:
    """The header is the first full row, or a sparse one above it. What is higher up is a title."""
    filled = [sum(map(bool, row)) for row in rows]
    usual = median_high(filled)
    found = 0 if _stands_out(rows[0][0], _cells(rows[1:], 0)) else None
    for index, row in enumerate(rows[:10]):
        if _is_header(row, rows[index + 1 :]):
            found = index
        # In a lone column every row is full, so there a title is known by its several words.
        if filled[index] >= usual and (usual > 1 or " " not in row[0] or found == index > 0):
            break
    return found


def _is_header(row: Row, below: list[Row]) -> bool:
    """A header has a familiar heading, or text above a column of numbers."""
    return any(
        ENTRY_HEADING.fullmatch(cell)
        or OTHER_HEADING.fullmatch(cell)
        or (_is_text(cell) and (cells := _cells(below, index)) and all(map(_is_number, cells)))
        for index, cell in enumerate(row)
    )


def _stands_out(first: str, below: list[str]) -> bool:
    """Whether a cell is the only one of its column with a capital, or with several words."""
    capital = first[:1].isupper() and all(map(str.islower, below))
    return len(below) > 1 and (capital or (" " in first and " " not in "".join(below)))


def _cells(rows: list[Row], index: int) -> list[str]:
    return [row[index] for row in rows if any(row[index : index + 1])]


def _holds_text(rows: list[Row], index: int) -> bool:
    cells = _cells(rows, index)
    return 2 * sum(map(_is_text, cells)) > len(cells)


def _is_number(cell: str) -> bool:
    return any(map(str.isdigit, cell)) and not _is_text(cell)


def _is_text(cell: str) -> bool:
    """Two letters together, so that "1e-05" and "Q7" count as numbers."""
    return bool(re.search(r"[^\W\d_]{2}", cell))


def _shown(row: Row) -> str:
    return quoted(", ".join(filter(None, row)))
