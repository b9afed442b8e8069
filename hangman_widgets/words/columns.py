"""Which column of a table holds the answers, and which the clues."""

import re
from operator import contains
from typing import NamedTuple

from ..languages import Language
from .cells import Row, cells_of, is_text, usual_words, width_of
from .decoding import TextFile
from .headings import kind_of, names_language
from .notes import quoted

ALL = "all"
LONGER = 2.5  # A column with over this many times the words of another is sentences beside it.


class Asked(NamedTuple):
    """What the caller has said."""

    column: str | None  # a heading in small letters, a number from 1, or ALL
    as_words: bool
    language: Language

    @property
    def all(self) -> bool:
        return self.column == ALL


class Column:
    """A column, as its first rows show it."""

    def __init__(self, index: int, heading: str, rows: list[Row]) -> None:
        self.index, self.heading, self.kind = index, heading, kind_of(heading)
        self.cells = cells_of(rows, index)
        self.words = usual_words(self.cells)
        self.label = heading or ", ".join([*list(dict.fromkeys(self.cells))[:2], "..."])

    def mostly(self, pattern: str) -> bool:
        """Whether most cells are like this."""
        return 2 * sum(bool(re.fullmatch(pattern, cell)) for cell in self.cells) > len(self.cells)

    def holds_text(self) -> bool:
        """Not numbers, nor codes such as "unit3" or "cat.png"."""
        is_codes = self.mostly(r"\S*(\d|[^\W\d]\w\.\w\S*)")
        return 2 * sum(map(is_text, self.cells)) > len(self.cells) and not is_codes

    def __str__(self) -> str:
        return f"{self.index + 1} ({quoted(self.label)})"


class Table:
    """A table's `columns`: the `answers`, and the `clues` to try in turn. A note says which."""

    def __init__(self, file: TextFile, header: Row, rows: list[Row], asked: Asked) -> None:
        wanted, as_words, language = asked
        headings = header + [""] * (width_of(rows) - len(header))
        self.columns = [Column(index, heading, rows) for index, heading in enumerate(headings)]
        text = [column for column in self.columns if column.holds_text()]
        categories = self._headed("category") + _repetitive(text)
        varied = [c for c in text if c.kind not in {"aside", "clue"} and c not in categories]

        likely = self._headed("answer")[:1] or _likely(varied, len(rows), as_words) or text
        likely = _in_language(language, text, likely) or likely or self.columns
        is_named = wanted not in (None, ALL) and len(self.columns) > 1
        self.answers = self._named(file, wanted) if is_named else likely[0]

        pictures = [column for column in self.columns if column.mostly(r"[^\w\0-\xff]+")]
        clues = self._headed("clue") + _telling(varied, self.answers) + categories[:1] + pictures
        self.clues = [column for column in clues if column is not self.answers and column.cells]
        if len(self.columns) > 1 and wanted != ALL:
            file.notes.say(self._note(is_sure=is_named or len(likely) == 1))

    def _headed(self, kind: str) -> list[Column]:
        return [column for column in self.columns if column.kind == kind]

    def _named(self, file: TextFile, wanted: str | None) -> Column:
        by_heading = [column for column in self.columns if wanted == column.heading.casefold()]
        by_number = [column for column in self.columns if wanted == str(column.index + 1)]
        if found := by_heading or by_number:
            return found[0]
        raise file.refusal(f"has no column {wanted!r}. Its columns are {_listed(self.columns)}.")

    def _note(self, is_sure: bool) -> str:
        note = "" if is_sure else "Cannot tell which column holds the answers. "
        note += f"Read column {self.answers.index + 1} of {len(self.columns)}"
        note += f" ({quoted(self.answers.label)})"
        if self.clues:
            note += f", with clues from column {self.clues[0]}"
        if rest := [c for c in self.columns if c not in (self.answers, *self.clues[:1])]:
            note += f", and left {_listed(rest)}"
        return f"{note}. To take another, or 'all', use column= or --column."


def _repetitive(text: list[Column]) -> list[Column]:
    """The columns of a few repeated values, unless their headings say what they are."""
    variety = max((len(set(column.cells)) for column in text), default=0)
    few = [c for c in text if len(set(c.cells)) <= 0.75 * min(len(c.cells), variety)]
    return [column for column in few if column.kind not in {"aside", "clue", "answer"}]


def _in_language(language: Language, text: list[Column], likely: list[Column]) -> list[Column]:
    """The columns that are headed with its name, or else those that its keys can play."""
    named = [column for column in text if names_language(column.heading, language)]
    return named[:1] or [column for column in likely if language.keys_in(column.cells)]


def _likely(varied: list[Column], rows: int, as_words: bool) -> list[Column]:
    """The columns that could be the answers: neither mostly empty nor sentences."""
    full = [column for column in varied if 2 * len(column.cells) >= rows] or varied
    fewest = min((column.words for column in full), default=0)
    short = [column for column in full if column.words <= LONGER * fewest]
    # A saying stands before its author or its hint. A clue asks, or is in small letters.
    if not as_words and full and full[0] not in short:
        sayings = [cell[0].isupper() and cell[-1] != "?" for cell in full[0].cells]
        return full[:1] * all(sayings) + short
    return short


def _telling(varied: list[Column], answers: Column) -> list[Column]:
    """The best clues with no such heading: sentences that keep the secret, or a translation."""
    others = [column for column in varied if column is not answers]
    sentences = [column for column in others if column.words > LONGER]
    sentences.sort(
        key=lambda column: 2 * sum(map(contains, column.cells, answers.cells)) > len(answers.cells)
    )
    # Several columns of single words are lists side by side, unless they are languages.
    beside = others if len(others) == 1 else [c for c in others if c.kind in {"either", "thing"}]
    return (sentences or beside)[:1]


def _listed(columns: list[Column]) -> str:
    return ", ".join(map(str, columns[:8])) + ", ..." * (len(columns) > 8)
