"""Whether a file is a table, and the entries of one that is."""

import re
from collections.abc import Iterator
from itertools import chain, dropwhile, islice
from typing import TypeVar

from . import exports
from .cells import Row, has_letter, is_number, is_text, middle, parts, shown, usual_words, width_of
from .columns import ALL, Asked, Table
from .decoding import TextFile
from .headings import find_header, is_familiar
from .marks import DELIMITERS, SECTION, Parting, partings, split, unwrapped
from .notes import Notes, quoted
from .sheets import SAMPLE, sheet_rows

T = TypeVar("T")
Entry = tuple[str, str]  # the text, and its clue or ""
Read = tuple[Table | None, Iterator[Entry]]

# "#,word" is a header row and "#1 fan" a phrase. "Name: ____" is a worksheet's.
COMMENT = re.compile(r"\s*(//|```|#(?![,;\t\d])|\w{,9}:\s*___+(\s*$|\s+\w+:))")
WEEK = re.compile(r"(?i)(week|unit|chapter|lesson|list|semana|unidad|semaine) #?\d+")


def read(file: TextFile, asked: Asked) -> Read:
    """The table, if the file is one, and an entry for each line."""
    head, lines = _peek(file.lines(long_lines=asked.as_words))
    if anki := exports.anki_header(head):
        header, rows = exports.anki_rows(file, lines, anki)
        sample, rows = _peek(rows)
        return _table(file, header, sample, rows, asked)
    head, lines = _peek(_uncommented(lines, file.notes))
    if len(filled := list(filter(str.strip, head))) == 1 and len(head) < SAMPLE and not asked.all:
        head, lines = _peek(iter(exports.cards_in(file, filled[0])))
    sheet = None
    if file.suffix in {".csv", ".tsv"}:
        sheet, entries = _read_rows(file, sheet_rows(file, lines), asked, is_sheet=True)
        if sheet and len(sheet.columns) > 1:
            return sheet, entries
        head, lines = _peek(text for text, _ in entries)  # A lone column may be "word: clue".
        if asked.column == "1" or (sheet and asked.column == sheet.answers.heading.casefold()):
            asked = asked._replace(column=None)
    found = [] if asked.all else partings(head)
    found = [each for each in found if file.suffix != ".csv" or each.mark not in DELIMITERS]
    if parting := next((each for each in found if _is_table(each, asked)), None):
        width = len(parting.rows[0]) if parting.has_headings else width_of(parting.rows)
        return _read_rows(
            file, (split(line, parting.mark, width) for line in unwrapped(lines)), asked
        )
    if asked.column not in (None, ALL, "1"):
        raise file.refusal(
            f"has no column {asked.column!r}, as it is a plain list. Leave column out."
        )
    if doubt := next((each for each in found if each.may_be_meant), None):
        file.notes.say(
            f"Read a plain list. If {quoted(doubt.rows[0][0])} is an answer with a clue beside it, "
            "give its column's number with column= or --column."
        )
    # Among single words, a cell of two is one entry. Words with only spaces between are many.
    is_cells = not asked.all and usual_words(list(filter(None, head))) < 2
    return sheet if is_cells else None, ((line.strip(), "") for line in lines)


def _is_table(parting: Parting, asked: Asked) -> bool:
    says_so = parting.is_usual and (asked.column is not None or parting.has_headings)
    is_headed = parting.has_headings and parting.mark in DELIMITERS
    return says_so or is_headed or parting.is_pairs or parting.has_clues(asked.as_words)


def _read_rows(file: TextFile, rows: Iterator[Row], asked: Asked, is_sheet: bool = False) -> Read:
    sample, rows = _peek(dropwhile(lambda row: not any(row), rows))
    filled = list(filter(_is_entry, sample))
    header = find_header(filled, asked.column) if is_sheet else _stated_header(filled, asked)
    if not header and len(filled) == 1 and sum(map(is_text, filled[0])) > 1 and not asked.column:
        file.notes.say("Read each cell as an entry, since the table has only one row.")
        return None, _every_cell(rows)
    titles = sample.index(header) if header else _titles(sample, is_sheet)
    file.notes.say(*(f"Skipped the title {shown(row)}." for row in sample[:titles] if any(row)))
    if header:
        file.notes.say(f"Skipped the header row {shown(header)}.")
    elif is_sheet and (first := next(filter(_is_entry, sample[titles:]), None)):
        file.notes.say(f"Found no header row. If {shown(first)} is one, begin it with '# '.")
    skipped = titles + bool(header)
    return _table(file, header, sample[skipped:], islice(rows, skipped, None), asked)


def _stated_header(rows: list[Row], asked: Asked) -> Row:
    """Outside a sheet, a header is all known headings, or has the heading that was asked for."""
    for row in [row for row in rows[:10] if parts(row) > 1][:1]:
        texts = [cell for cell in row if has_letter(cell)]
        if all(map(is_familiar, texts)) and len(texts) > 1:
            return row
        if asked.column in [cell.casefold() for cell in texts] and not asked.all:
            return row
    return []


def _table(
    file: TextFile, header: Row, sample: list[Row], rows: Iterator[Row], asked: Asked
) -> Read:
    table = Table(file, header, [row for row in sample if _is_entry(row) and row != header], asked)
    return table, _every_cell(rows) if asked.all else _entries(file, rows, table, header)


def _titles(sample: list[Row], is_sheet: bool) -> int:
    """How many short rows are above a table with no header. In a sheet, a word is an entry."""
    if middle([parts(row) for row in sample if _is_entry(row)]) < 2:
        return 0
    for index, row in enumerate(sample):
        is_short = parts(row) == 1 and _is_entry(row)
        above_a_gap = not any(map(any, sample[index + 1 : index + 2]))
        if is_short and (not is_sheet or re.search(" " if above_a_gap else r"\d| .* ", row[0])):
            continue
        if any(row) and not (index == 0 and not is_sheet and WEEK.fullmatch(row[0])):
            return index
    return 0


def _entries(file: TextFile, rows: Iterator[Row], table: Table, header: Row) -> Iterator[Entry]:
    width, chosen = len(table.columns), table.answers.index
    clues = [column.index for column in table.clues]
    for row in rows:
        if not _is_entry(row):
            yield "".join(row), ""
            continue
        if row == header and width > 1:
            file.notes.count("Skipped {}", "repeated header row", ", ".join(row))
            continue
        cells = row + [""] * (width - len(row))
        if any(row[width:]) and width - 1 in clues:
            cells[width - 1] = ", ".join(filter(None, row[width - 1 :]))
        elif any(row[width:]):
            file.notes.count("Left out the extra cells of {}", "row", ", ".join(row))
        answer, clue = cells[chosen], next((cells[i] for i in clues if cells[i]), "")
        if not answer:
            file.notes.count("Skipped {} with nothing in that column", "row", ", ".join(row))
        elif answer in {"Total", "TOTAL"} and any(map(is_number, row)):
            file.notes.count("Kept {} that may be only a sum", "row", ", ".join(row))
        elif clues and not clue:
            file.notes.count("Found no clue in {}", "row", answer)
        yield answer, " ".join(clue.split())


def _every_cell(rows: Iterator[Row]) -> Iterator[Entry]:
    return ((cell, "") for row in rows for cell in row if cell)


def _is_entry(row: Row) -> bool:
    """Whether a row is neither empty nor a section's name."""
    return any(row[1:]) or (any(row) and not SECTION.fullmatch(row[0]))


def _uncommented(lines: Iterator[str], notes: Notes) -> Iterator[str]:
    for line in lines:
        if not line.isalpha() and COMMENT.match(line):
            notes.count("Skipped {}", "comment", line)
        else:
            yield line


def _peek(items: Iterator[T]) -> tuple[list[T], Iterator[T]]:
    """The first items, and all of them still to come."""
    head = list(islice(items, SAMPLE))
    return head, chain(head, items)
