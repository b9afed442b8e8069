"""What Anki and Quizlet put around their cards."""

import html
import re
from collections import Counter
from collections.abc import Iterator

from .cells import Row
from .decoding import TextFile
from .marks import NEARLY_ALL, partings
from .notes import quoted
from .sheets import rows_of

# From "File Headers" in Anki's manual
ANKI_HEADER = re.compile(r"#(separator|html|columns|(?:notetype|deck|tags|guid) column):(.+)")
SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}
LINE_BREAK = re.compile(r"</?(br|div|p|li)\b[^>]*>", re.IGNORECASE)
MEDIA = re.compile(r"\[sound:[^]]*\]|\{\{c\d+::|(::[^{}]*)?\}\}")  # and the marks of a cloze


def anki_header(head: list[str]) -> dict[str, str]:
    matches = (ANKI_HEADER.fullmatch(line) for line in head[:10])
    return {match[1]: match[2] for match in matches if match}


def anki_rows(
    file: TextFile, lines: Iterator[str], header: dict[str, str]
) -> tuple[Row, Iterator[Row]]:
    """The names of the fields, if the file gives them, and each note's fields."""
    named = header.get("separator", "tab")
    delimiter = SEPARATORS.get(named.strip().lower(), named[0])
    other = {header[key].strip() for key in header if key.endswith(" column")}
    is_html = header.get("html", "true").strip().lower() == "true"

    def fields(row: Row) -> Row:
        cells = [MEDIA.sub("", cell) for n, cell in enumerate(row, 1) if str(n) not in other]
        if is_html:
            cells = [html.unescape(re.sub("<[^<>]*>", "", LINE_BREAK.sub(" ", c))) for c in cells]
        return [" ".join(cell.split()) for cell in cells]

    notes = rows_of(file, (line for line in lines if not line.startswith("#")), delimiter)
    names = fields(header["columns"].split(delimiter)) if "columns" in header else []
    return names, map(fields, notes)


def cards_in(file: TextFile, line: str) -> list[str]:
    """The cards of a file that has them all on one line, with some mark between. Else the line."""
    marks = Counter(re.findall(r"[^\w\s]+", line[:5000]))
    for between in (mark for mark, count in marks.most_common(4) if count > 1):
        cards = [card for card in line.split(between) if card.strip()]
        for parting in partings(cards[:100]):
            if parting.is_pairs or (parting.has_clues(True) and len(parting.rows) == parting.lines):
                file.notes.say(f"Took {quoted(between)} for the separator between cards.")
                return cards
            if parting.has_clues(True) or (
                parting.mark == r"\t" and len(parting.rows) >= NEARLY_ALL * parting.lines
            ):
                raise file.refusal(
                    f"has {quoted(between)} as the separator between cards, and inside some too. "
                    "Export it from Quizlet again, with one card on each line."
                )
    return [line]
