"""What spreadsheets, Anki and Quizlet put around their cells."""

import csv
import html
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from .decoding import TextFile
from .marks import COLON_OR_DASH, LONGEST_LINE, find_mark
from .notes import Notes, quoted
from .text import SAMPLE, Row, filled, is_term, most, nearly_all, peek

# From "File Headers" in Anki's manual
ANKI_HEADER = re.compile(r"#(separator|html|columns|(?:notetype|deck|tags|guid) column):(.+)")
SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}
LINE_BREAK = re.compile(r"</?(br|div|p|li)\b[^>]*>", re.IGNORECASE)
MEDIA = re.compile(r"\[sound:[^]]*\]|\{\{c\d+::|(::[^{}]*)?\}\}")  # and the marks of a cloze
EXCEL_DELIMITER = re.compile(r'"?sep=([,;|\t])"?[,;\s]*', re.IGNORECASE)
BETWEEN_CARDS = re.compile(r"\t+|\s{2,}(?=\w)|[,;] ")


def sheet_rows(file: TextFile, lines: Iterator[str], notes: Notes) -> Iterator[Row]:
    """The rows of a .csv or .tsv file."""
    head, lines = peek(lines)
    declared = EXCEL_DELIMITER.fullmatch(head[0]) if head else None
    if declared:
        notes.say(f"Took the delimiter from the line {quoted(head[0])}.")
        return _strict_rows(file, islice(lines, 1, None), declared[1])
    return _strict_rows(file, lines, _delimiter_of(head) if file.suffix == ".csv" else "\t")


def _delimiter_of(head: list[str]) -> str:
    """The delimiter that is on most lines. A comma with a space after it may be a phrase's own."""
    unquoted = re.sub(r'"[^"]*"', '""', "\n".join(head))
    lines = [line for line in unquoted.split("\n") if line.strip()]
    best, best_score = "\t", (0, 0)
    for delimiter in "\t;,|":
        has_it = [delimiter in line for line in lines]
        with_no_space = [line for line in lines if re.search(rf"[{delimiter}](?! |\d\d\d )", line)]
        score = sum(has_it), len(with_no_space)
        if (with_no_space or nearly_all(has_it)) and score > best_score:
            best, best_score = delimiter, score
    return best


def _strict_rows(file: TextFile, lines: Iterator[str], delimiter: str) -> Iterator[Row]:
    ended = (line.strip(" ") + "\n" for line in lines)
    last_good: Row = []
    try:
        for row in csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True):
            yield [" ".join(cell.split()) for cell in row]
            if any(row):
                last_good = row
    except csv.Error:
        where = "its first row"
        if last_good:
            where = f"the row after {quoted(', '.join(filled(last_good)))}"
        raise file.refusal(
            f"has a stray quotation mark or a huge cell in {where}. "
            "Correct it, or rename the file to .txt if it is not a table."
        ) from None


def anki_settings(head: list[str]) -> dict[str, str]:
    """What the header lines of an export from Anki say. Any other file has none."""
    settings = {}
    for line in head[:10]:
        match = ANKI_HEADER.fullmatch(line)
        if match:
            name, value = match.groups()
            # A spreadsheet adds empty cells to the line, but the value may itself be a delimiter.
            settings[name] = value.rstrip(",;\t") or value[0]
    return settings


def anki_rows(
    file: TextFile, lines: Iterator[str], settings: dict[str, str]
) -> tuple[Row, Iterator[Row]]:
    """The names of the fields, if the file gives them, and each card's fields."""
    head, cards = peek(line for line in lines if not line.startswith("#"))
    delimiter = _anki_delimiter(settings.get("separator", "tab"), head)
    not_fields = {settings[key].strip() for key in settings if key.endswith(" column")}
    is_html = settings.get("html", "true").strip().lower() == "true"

    def fields(row: Row) -> Row:
        cells = [cell for number, cell in enumerate(row, 1) if str(number) not in not_fields]
        return [_anki_text(cell, is_html) for cell in cells]

    names = fields(settings["columns"].split(delimiter)) if "columns" in settings else []
    return names, map(fields, _strict_rows(file, cards, delimiter))


def _anki_delimiter(separator: str, cards: list[str]) -> str:
    """The one that the header names, unless a spreadsheet has saved the cards with its own."""
    named = SEPARATORS.get(separator.strip().lower(), separator[0])
    if any(named in card for card in cards):
        return named
    return _delimiter_of(cards)


def _anki_text(field: str, is_html: bool) -> str:
    field = MEDIA.sub("", field)
    if is_html:
        field = html.unescape(re.sub("<[^<>]*>", "", LINE_BREAK.sub(" ", field)))
    return " ".join(field.split())


def one_card_a_line(file: TextFile, lines: Iterator[str], notes: Notes) -> Iterator[str]:
    """Part the cards that share a line, as in "cat = gato; dog = perro"."""
    head, lines = peek(lines)
    written = [line for line in head if line.strip()]
    if len(written) == 1 and len(head) < SAMPLE:
        return iter(_quizlet_cards(file, written[0], notes))
    is_parted = BETWEEN_CARDS.search("\n".join(written))
    if is_parted and most(_has_several_cards(line[:LONGEST_LINE]) for line in written):
        notes.say("Found several terms with their clues on each line.")
        return (card for line in lines for card in BETWEEN_CARDS.split(line))
    return lines


def _has_several_cards(line: str) -> bool:
    cards = BETWEEN_CARDS.split(line.strip())
    rows = map(COLON_OR_DASH.cut, cards)
    return len(cards) > 1 and all(len(row) == 2 and is_term(row[0]) for row in rows)


def _quizlet_cards(file: TextFile, line: str, notes: Notes) -> list[str]:
    """Quizlet can put a whole set on one line, with any sign between the cards."""
    signs = Counter(re.findall(r"[^\w\s]+", line[: 5 * LONGEST_LINE]))
    also_inside_cards = None
    for sign, count in signs.most_common(4):
        cards = [card for card in line.split(sign) if card.strip()]
        marked = find_mark(cards[:SAMPLE])
        if count < 2 or not marked or not marked.is_usual or not marked.has_terms:
            continue
        if len(marked.rows) == len(cards[:SAMPLE]):
            notes.say(f"Took {quoted(sign)} for the separator between cards.")
            return cards
        also_inside_cards = sign
    if also_inside_cards:
        raise file.refusal(
            f"has {quoted(also_inside_cards)} as the separator between cards, and inside some too. "
            "Export it from Quizlet again, with one card on each line."
        )
    return [line]
