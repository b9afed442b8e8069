"""The one rule by which a typed list has clues. docs/word-files.md states it."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from .cells import ASIDE, WORD, Row, has_letter, middle
from .headings import is_familiar

NEARLY_ALL = 0.75
LONGEST_TERM, SHORTEST_DEFINITION = 3, 3  # in words
SECTION = re.compile(r"\[([^][]+)\]|(?:==+|--+) ?(\w[^=]{,60}?) ?(?:==+|--+)|([^:\t]+):")
NUMBERING = re.compile(r"^(\(?\d+[.):]?|\(?[a-zA-Z][.)]|[^\w\s|])(\s+[-–—])?\s+")
WORD_CLASS = re.compile(r"\s\(([nvmf]|adj|adv|noun|verb|adjective|adverb)\.?\)\s*$")
SPARE_MARK = re.compile(r"^[-–—:=]\s+")  # typed as well as a tab

# Each delimiter's pattern, and its character. These part any number of cells.
DELIMITERS = {r"\t": "\t", r"\|": "|", ";": ";", r"(?<!\d),(?! )|,(?! |\d\d\d\b)": ",", ", ": ","}
# What a person types between a term and its definition. Not the marks in "3:1" or "x-ray".
TYPED = [
    r"(?<!\d)::?(?!//)|:(?![\d/])|：",
    r"--?\s|(?<=\s)-(?=[^\W\d])|(?<!\d)[–—]",
    r"[-=]+>|[=→]",
    r"\s(?:[/~]\s|\.\.\.+|…)",
    r"\s\(?(?:n|v|adj|adv)\.\)?(?= [a-z])",
    r" \((?=[^\W\d][^()]*\)$)",
    r"(?<=\w)-(?=\w+ \w+ \w)",
]
PUNCTUATION = (", ", TYPED[-1])  # Any phrase may have these, so they count only when asked for.


@dataclass(frozen=True)
class Parting:
    """What one mark makes of the first lines of a file."""

    mark: str
    rows: list[Row]  # of the lines that have it
    lines: int

    @property
    def has_headings(self) -> bool:
        return len(self.rows) > 1 and all(map(is_familiar, self.rows[0]))

    @property
    def is_usual(self) -> bool:
        return len(self.rows) >= max(2, NEARLY_ALL * self.lines)

    @property
    def is_pairs(self) -> bool:
        """Quizlet's usual export. A numbered list that is set in two columns is none."""
        pairs = [row for row in self.rows if len(row) == 2 and not NUMBERING.match(row[1])]
        return self.mark == r"\t" and len(pairs) == self.lines > 1

    def has_clues(self, as_words: bool) -> bool:
        terms = (row for row in self.rows if 0 < _words_in(row[0]) <= LONGEST_TERM)
        definitions = [" ".join(row[1:]) for row in terms]
        if self.mark in PUNCTUATION or len(definitions) < max(2, NEARLY_ALL * self.lines):
            return False
        words = [re.findall(r"\w+", each.lower()) for each in definitions]
        capitals = sum(each[0].isupper() for each in definitions)
        return (
            middle([len(each.split()) for each in definitions]) >= SHORTEST_DEFINITION
            and max(Counter(word for each in words for word in set(each)).values(), default=0) > 1
            and (as_words or 2 * capitals < len(definitions))
        )

    @property
    def may_be_meant(self) -> bool:
        """Whether it is worth saying that the lines were not cut here."""
        first = middle([_words_in(row[0]) for row in self.rows])
        return self.is_usual and self.lines > 2 and (self.mark not in PUNCTUATION or first <= 2)


def partings(head: list[str]) -> list[Parting]:
    """Each mark that is in these lines, the leftmost first. Titles and sections do not count."""
    lines = [line.strip(" ")[:1000] for line in head if has_letter(line)]
    lines = [NUMBERING.sub("", line) for line in lines if not SECTION.fullmatch(line.strip())]
    found = []
    for mark in [] if all(map(str.isalpha, lines)) else [*DELIMITERS, *TYPED]:
        marked = [line for line in lines if re.search(mark, line)]
        rows = [row for line in marked if len(row := list(filter(None, split(line, mark)))) > 1]
        if rows:
            titles = min(lines.index(marked[0]), 3 if mark == r"\t" and len(rows) > 2 else 1)
            found.append(Parting(mark, rows, len(lines) - titles))
    return sorted(found, key=_precedence)


def _precedence(parting: Parting) -> tuple[bool, bool, int]:
    is_punctuation, is_column = parting.mark in PUNCTUATION, parting.mark in (r"\t", r"\|")
    return is_punctuation, not is_column, middle([len(row[0]) for row in parting.rows])


def split(line: str, mark: str, width: int = 0) -> Row:
    """The cells of a typed line, in a table of this width if that is known."""
    if not any(map(str.isalnum, line)):  # a ruled line
        return [""]
    line = line.strip(" ").replace("**", "")  # Markdown's bold
    if mark in DELIMITERS:
        cells = _delimited(line.removeprefix("|"), DELIMITERS[mark])
        if "," in mark and len(cells) > width and '"' not in line:
            cells = re.split(mark, line)  # "Easy come, easy go,12"
    else:
        line = line.strip()
        start = found.end() if (found := NUMBERING.match(line)) else 0
        term, *rest = re.split(mark, line[start:], maxsplit=1)
        term = WORD_CLASS.sub("", term)
        cells = [line[:start] + term, *(c[:-1] if mark.startswith(r" \(") else c for c in rest)]
    row = [cells[0].strip(), *(SPARE_MARK.sub("", cell.strip()) for cell in cells[1:])]
    row[0] = row[0].removesuffix(":") if any(row[1:]) else row[0]
    # Tabs that are typed to line up the clues make no columns of their own.
    return row[:1] + list(filter(None, row[1:])) if width == 2 and row[0] else row


def unwrapped(lines: Iterator[str]) -> Iterator[str]:
    """Join a quoted cell that runs over a few lines, as in a sheet that was saved as text."""
    for line in lines:
        held = [line]
        if '"' in line and re.search(r'[\t,;]"[^"]*$', line):
            while len(held) < 10 and '"' not in "".join(held[1:]):
                held.append(next(lines, ""))
        is_closed = held[1:] and re.match(r'[^"]*"([\t,;]|$)', held[-1])
        yield from [" ".join(held)] if is_closed else held


def _delimited(line: str, delimiter: str) -> Row:
    if '"' in line:
        with suppress(csv.Error):  # Else the quotation marks are the text's own.
            return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True, strict=True))
    return line.split(delimiter)


def _words_in(term: str) -> int:
    return len(WORD.findall(ASIDE.sub("", term)))
