"""Step 2: find the rows. A file is a table, or else a plain list of lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, zip_longest
from statistics import median_high

from . import exports, marks
from .decoding import TextFile
from .headings import is_known_header, is_lone_heading, is_sheet_header
from .marks import ClueMark, Mark, Marked
from .notes import Notes, quoted
from .request import ALL, Request, Undecided
from .text import (
    BULLET,
    SECTION,
    Row,
    filled,
    is_comma_list,
    is_label,
    is_one_word,
    is_term,
    is_text,
    most,
    nearly_all,
    peek,
    some,
    starts_with_capital,
)

# "#,word" is a header row and "#1 fan" a phrase. "Name: ____" is a worksheet's.
COMMENT = re.compile(r"\s*(//|```|#(?![,;\t\d])|\w{,9}:\s*___+(\s*$|\s+\w+:))")
SPARE_MARK = re.compile(r"^[-–—:=]\s+|:$")  # typed as well as a tab
MOST_TITLES = 10


@dataclass
class PlainList:
    lines: Iterator[str]


@dataclass
class Table:
    header: Row  # empty if there is none
    sample: list[Row]  # the first rows that hold entries
    rows: Iterator[Row]  # all that are below the header
    mark: Mark | None = None  # of a typed list; a sheet has none

    @property
    def width(self) -> int:
        """The usual number of cells, since a comma in a clue makes its row longer."""
        widths = [len(row) for row in [self.header, *self.sample] if len(row) > 1]
        return max(median_high(widths or [1]), len(self.header))


def find_rows(file: TextFile, request: Request, notes: Notes) -> PlainList | Table:
    head, lines = peek(file.lines(notes, long_lines=request.as_words))
    anki = exports.anki_settings(head)
    if anki:
        header, rows = exports.anki_rows(file, lines, anki)
        return _table(header, rows)
    lines = _without_comments(lines, notes)
    if request.column != ALL:
        lines = exports.one_card_a_line(file, lines, notes)
    if file.suffix in (".csv", ".tsv"):
        return _sheet(file, exports.sheet_rows(file, lines, notes), request, notes)
    return _typed(file, lines, request, notes, marks.MARKS)


def is_section(row: Row) -> bool:
    """Whether a table's row only names the group below it, as "[Animals]" does."""
    return not any(row[1:]) and bool(SECTION.fullmatch("".join(row)))


def _without_comments(lines: Iterator[str], notes: Notes) -> Iterator[str]:
    for line in lines:
        if not line.isalpha() and COMMENT.match(line):
            notes.count("Skipped {}", "comment", line)
        else:
            yield line


# Sheets: files that say by their suffix that they are tables


def _sheet(
    file: TextFile, rows: Iterator[Row], request: Request, notes: Notes
) -> PlainList | Table:
    """A sheet is a table, unless it has only one row or one column, which may be a plain list."""
    head, rows = peek(rows)
    written = [filled(row) for row in head if any(row)]
    if all(len(row) == 1 for row in written):
        return _lone_column(file, rows, request, notes)
    table = _below_the_titles(rows, None, request, notes)
    if not table.header and len(written) == 1 and not request.column:
        notes.say("Read each cell as an entry, since the table has only one row.")
        return PlainList(iter(written[0]))
    if not table.header and table.sample:
        first = _shown(table.sample[0])
        notes.say(f"Found no header row. If {first} is one, begin it with '# '.")
    return table


def _lone_column(
    file: TextFile, rows: Iterator[Row], request: Request, notes: Notes
) -> PlainList | Table:
    """Below any heading, a sheet's only column is read as typed lines, which may have clues."""
    head, lines = peek("\t".join(filled(row)) for row in rows)
    for index, line in enumerate(head[:MOST_TITLES]):
        is_named = request.column != ALL and request.column == line.casefold()
        if is_named or is_lone_heading(line, filled(head[index + 1 :])):
            _note_titles([[title] for title in head[:index]], [line], notes)
            lines = islice(lines, index + 1, None)
            if is_named:
                request = Request(request.as_words, None, request.language)
            break
        is_title = " " in line and not any(head[:index])
        if line and not is_title:
            break
    own_marks = (marks.COMMA, marks.SEMICOLON) if file.suffix == ".csv" else ()
    other_marks = [mark for mark in marks.MARKS if mark not in own_marks]
    return _typed(file, lines, request, notes, other_marks)


# Typed lists: here the rule decides


def _typed(
    file: TextFile, lines: Iterator[str], request: Request, notes: Notes, possible: list[Mark]
) -> PlainList | Table:
    head, lines = peek(lines)
    marked = marks.find_mark(head, possible)
    if not marked:
        return _unmarked(file, head, lines, request, notes)
    has_header = len(marked.rows) > 1 and is_known_header(marked.rows[0])
    has_cells = marked.is_usual and marked.mark in (marks.TAB, marks.BAR)

    if has_header or request.names_a_column:
        return _typed_table(lines, marked.mark, request, notes)
    if _is_grid(marked):
        if request.as_words or has_cells:
            return PlainList(cell for row in marked.mark.rows(lines) for cell in filled(row))
        return PlainList(lines)
    if has_cells:
        return _typed_table(lines, marked.mark, request, notes)

    if request.as_words:
        if request.column is None and not _are_terms_and_clues(marked):
            raise Undecided(*_choices(marked))
        return _typed_table(lines, marked.mark, request, notes)

    if request.column is None and _may_be_answers_and_clues(marked):
        raise Undecided(*_choices(marked))
    if request.column is None and marked.is_usual and marked.mark is not marks.COMMA:
        notes.say(
            f"Kept each line whole. If {quoted(marked.rows[0][0])} is an answer with a clue "
            "beside it, use column=1 or --column 1."
        )
    return PlainList(lines)


def _unmarked(
    file: TextFile, head: list[str], lines: Iterator[str], request: Request, notes: Notes
) -> PlainList | Table:
    """A list with no mark between texts has a second column only if one is of numbers."""
    if request.column in (None, ALL, "1"):
        return PlainList(lines)
    for mark in marks.TAB, marks.SEMICOLON, marks.COMMA:
        if nearly_all(mark.character in line for line in filled(head)):
            return _typed_table(lines, mark, request, notes)
    raise file.refusal(
        f"has no column {request.column!r}, as it is a plain list. Leave column out."
    )


def _is_grid(marked: Marked) -> bool:
    """Whether the lines are only words, set several to a line to save paper."""
    if isinstance(marked.mark, ClueMark):
        return False
    if most(BULLET.match(row[0]) and BULLET.match(row[1]) for row in marked.rows):
        return True  # "1. cat    4. pig"
    if most(len(row) == 2 for row in marked.rows):
        runs_on = all(line.rstrip().endswith(",") for line in marked.lines[:-1])
        return runs_on and not marked.lines[-1].rstrip().endswith(",")
    for cells in zip_longest(*marked.rows, fillvalue=""):
        column = filled(list(cells))
        is_category = 2 * len(set(column)) <= len(column)
        if most(cells) and (is_category or not most(map(is_one_word, column))):
            return False
    return True


def _are_terms_and_clues(marked: Marked) -> bool:
    """Whether nearly all lines have a term, and then a mark that can only bring in its clue."""
    if not marked.is_usual or not marked.has_terms:
        return False
    if marked.mark is marks.COMMA and most(re.match("[^,]*, ", line) for line in marked.lines):
        return False  # Any sentence may have a comma and a space.
    is_pairs = most(len(row) == 2 and is_one_word(row[1]) for row in marked.rows)
    return not (is_pairs and marked.mark in marks.LIST_MARKS)


def _may_be_answers_and_clues(marked: Marked) -> bool:
    """Like "cat: gato", and unlike "Alien: Resurrection" or "no pain, no gain"."""
    if marked.mark is marks.COMMA:  # A saying has a space after its comma.
        starts_with_a_word = most(is_one_word(row[0]) and row[0].islower() for row in marked.rows)
        return starts_with_a_word or _are_terms_and_clues(marked)

    def may_be(term: str, rest: str) -> bool:
        if not starts_with_capital(term) or is_comma_list(rest):
            return True
        return is_one_word(term) and not starts_with_capital(rest)

    return most(may_be(row[0], row[1]) for row in marked.rows)


def _choices(marked: Marked) -> list[int | str]:
    """The number of each column of text, and ALL."""
    columns = zip_longest(*map(marked.mark.cut, marked.lines), fillvalue="")
    numbers = [number for number, cells in enumerate(columns, 1) if some(map(is_text, cells))]
    return [*(numbers or [1]), ALL]


def _typed_table(lines: Iterator[str], mark: Mark, request: Request, notes: Notes) -> Table:
    if isinstance(mark, ClueMark):
        rows = _terms_and_clues(lines, mark, notes)
    else:
        rows = _as_meant(mark.rows(lines), mark)
    return _below_the_titles(rows, mark, request, notes)


def _terms_and_clues(lines: Iterator[str], mark: ClueMark, notes: Notes) -> Iterator[Row]:
    """A line with no mark is a term, unless it goes on with the clue above or heads a group."""
    above: Row = []
    line_above, is_below_a_clue = "", False
    for line in lines:
        row = mark.cut(line)
        if len(row) == 1 and row[0] and not is_section(row):
            if len(above) == 2 and _runs_on(line, line_above):
                notes.count("Joined {} to the clue above", "line", row[0])
                above[1] += " " + row[0]
                continue
            if is_below_a_clue and not any(above) and starts_with_capital(line):
                row = [f"[{row[0]}]"]
        if above:
            yield above
        above, line_above = row, line
        is_below_a_clue = is_below_a_clue or len(row) == 2
    if above:
        yield above


def _runs_on(line: str, line_above: str) -> bool:
    """Whether a line is set further in, or is the end of a sentence."""
    if len(line) - len(line.lstrip()) > len(line_above) - len(line_above.lstrip()):
        return True
    return line[0].islower() and (line.rstrip().endswith(".") or len(line.split()) > 2)


def _as_meant(rows: Iterator[Row], mark: Mark) -> Iterator[Row]:
    """Typed rows, less Markdown's frame and the tabs that only line the clues up."""
    head, rows = peek(rows)
    is_pairs = all(len(filled(row)) <= 2 for row in head)
    for row in rows:
        if mark is marks.BAR and len(row) > 2 and not row[0]:
            row = row[1:]
        if not any(map(str.isalnum, "".join(row))):  # a ruled line
            row = [""]
        if is_pairs and row[0]:
            row = filled(row)
        if any(row[1:]):
            row = [SPARE_MARK.sub("", cell.replace("**", "")) for cell in row]
        yield row


# The top of a table


def _below_the_titles(
    rows: Iterator[Row], mark: Mark | None, request: Request, notes: Notes
) -> Table:
    head, rows = peek(rows)
    place = _place_of_header(head, not isinstance(mark, ClueMark), request)
    if place is not None:
        _note_titles(head[:place], head[place], notes)
        return _table(head[place], islice(rows, place + 1, None), mark)
    titles = _count_titles(head, mark is None)
    _note_titles(head[:titles], [], notes)
    return _table([], islice(rows, titles, None), mark)


def _place_of_header(head: list[Row], has_cells: bool, request: Request) -> int | None:
    """A header is the first full row, or a sparse one above that."""
    usual_size = median_high([len(filled(row)) for row in head if any(row)] or [0])
    place = None
    for index, row in enumerate(head[:MOST_TITLES]):
        size = len(filled(row))
        if size == 0 or (size == 1 and len(row) == 1):
            continue
        texts = [cell.casefold() for cell in row if is_text(cell)]
        is_named = request.names_a_column and request.column in texts
        below = head[index + 1 :]
        if is_named or is_known_header(row) or (has_cells and is_sheet_header(row, below)):
            place = index
            if not is_named and not is_known_header(row) and any(map(is_known_header, below[:1])):
                continue  # a row that only groups the headings below it
        if size >= usual_size and not _is_title_with_mark(row, below):
            break
    return place


def _count_titles(head: list[Row], is_sheet: bool) -> int:
    """How many rows stand above the first entry of a table that has no header."""
    for index, row in enumerate(head[:MOST_TITLES]):
        if not any(row):
            continue
        below = head[index + 1 :]
        text = "".join(row)
        if _is_title_with_mark(row, below):
            continue
        if len(filled(row)) > 1 or is_section(row) or (is_term(text) and text.islower()):
            return index
        # In a sheet, a row with no clue is common.
        is_set_apart = not any(map(any, below[:1])) or _has_the_only_capital(text, below)
        if is_sheet and not is_set_apart and (is_term(text) or not _mostly_terms(below)):
            return index
    return 0


def _is_title_with_mark(row: Row, below: list[Row]) -> bool:
    """Like "Unit 3: Cells" above terms, or "Topic: Pets" above a gap and terms in small letters."""
    if not _mostly_terms(below):
        return False
    if is_label(row[0]):
        return True
    return not any(below[0]) and _has_the_only_capital(row[0], below)


def _has_the_only_capital(text: str, below: list[Row]) -> bool:
    entries = ["".join(row) for row in below if any(row[1:])]
    return starts_with_capital(text) and not any(map(starts_with_capital, entries))


def _mostly_terms(rows: list[Row]) -> bool:
    return nearly_all(is_term(row[0]) for row in rows if any(row[1:]))


def _note_titles(titles: list[Row], header: Row, notes: Notes) -> None:
    for title in titles:
        if any(title):
            notes.say(f"Skipped the title {_shown(title)}.")
    if header:
        notes.say(f"Skipped the header row {_shown(header)}.")


def _table(header: Row, rows: Iterator[Row], mark: Mark | None = None) -> Table:
    head, rows = peek(rows)
    sample = [row for row in head if any(row) and row != header and not is_section(row)]
    return Table(header, sample, rows, mark)


def _shown(row: Row) -> str:
    return quoted(", ".join(filled(row)))
