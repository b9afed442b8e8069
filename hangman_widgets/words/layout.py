"""What is in a list only to lay it out: a title, a count, sections and bullets."""

import re
from collections.abc import Iterator
from itertools import chain, dropwhile, islice

from .cells import tokens_of, usual_words, word_count
from .decoding import TextFile
from .marks import SECTION
from .notes import quoted
from .sheets import SAMPLE
from .tables import Entry

COUNT = re.compile(r"\d[\d,.]*( words| phrases)?")
MARKER = re.compile(
    r"^(\(?\d+(\)|\.(?!\d))|(\(?[a-zA-Z]\)|[a-z]\.)\s|[-*+–—](?=\s|[^\W\d])|[•◦▪■●○‣·☐\uf0b7])"
)
BARE_NUMBER = re.compile(r"^\d+(:|\s?[-–—]|\s)")
LAST_NUMBER = re.compile(r"(\s\s|[\t,;])\d[\d,.]{,20}%?$")  # One space is not enough: "Apollo 13"
ANY_FLAGS = re.compile(r"(?<=\w)/.*")
CAPITAL_FLAGS = re.compile(r"(?<=[a-z])/[A-Z]+$")
END_COMMENT = re.compile(r"\s(#|//).*")


class Layout:
    """How a list is laid out, judged on its first entries. Looping over it gives them tidied."""

    def __init__(self, file: TextFile, entries: Iterator[Entry], as_words: bool) -> None:
        self._notes = file.notes
        head: list[Entry] = []
        skipped: set[str] = set()
        for _ in range(3):  # past a title and a count, in either order
            head = list(islice(dropwhile(lambda e: not e[0], chain(head, entries)), SAMPLE))
            lines = [line for line, _ in head]
            kind = (
                None if _has_sections(lines) or (head and head[0][1]) else _heading(lines, as_words)
            )
            if kind is None or (kind in skipped and not as_words):  # A phrase may end in a colon.
                break
            file.notes.say(f"Skipped the {kind} {quoted(head.pop(0)[0])}.")
            skipped.add(kind)

        lines = [line for line, _ in head]
        self._entries = chain(head, entries)
        self._has_sections = _has_sections(lines)
        sample = [line for line in lines if line and not self._section_in(line)]
        self.is_one_a_line = self._has_sections and usual_words(sample) < 2
        if len(tops := _tops_in_capitals(lines)) > 1:
            file.notes.say(f"Kept {quoted(tops[0])} as an entry. If a category, write [{tops[0]}].")
        if len(sample) > 2 and not self._has_sections and _stands_apart(lines, sample):
            file.notes.say(
                f"Kept the first line, {quoted(sample[0])}. If a title, end it with ':'."
            )
        hunspell = file.suffix == ".dic" or (as_words and "count" in skipped)
        self._trimmings = _trimmings(sample, as_words, hunspell)

    def _section_in(self, line: str) -> str:
        found = self._has_sections and SECTION.fullmatch(line)
        return "".join(filter(None, found.groups())).strip() if found else ""

    def __iter__(self) -> Iterator[Entry]:
        section = ""
        for line, clue in self._entries:
            if not clue and (name := self._section_in(line)):
                self._notes.count("Took {} for the entries below", "category heading", line)
                section = name
                continue
            if not line.isalpha():
                for pattern, what in self._trimmings.items():
                    if pattern.search(line):
                        self._notes.count(f"Removed {what} from {{}}", "line", line)
                        line = pattern.sub("", line, count=1).strip()
            if line:
                yield line, clue or section


def _has_sections(lines: list[str]) -> bool:
    """Whether the list opens with "[Animals]", or with "Animals:" and has another like it."""
    filled = list(filter(None, lines))
    marks = [bool(SECTION.fullmatch(line)) for line in filled]
    return marks[:2] == [True, False] and (not filled[0].endswith(":") or any(marks[2:-1]))


def _tops_in_capitals(lines: list[str]) -> list[str]:
    """Lines in capitals, after a gap and above one that is not. Each may be meant as a heading."""
    threes = zip(["", *lines], lines, lines[1:], strict=False)
    return [
        line for above, line, below in threes if not above and line.isupper() and below.islower()
    ]


def _heading(head: list[str], as_words: bool) -> str | None:
    """What the first line is, if it is not an entry."""
    if not any(head[1:]):
        return None
    if COUNT.fullmatch(head[0]):
        return "count"
    if head[0].endswith(":") and not all(line.endswith(":") for line in head if line):
        return "title"
    if as_words and not head[1]:
        first, *rest = (tokens_of(MARKER.sub("", END_COMMENT.sub("", line))) for line in head)
        # "Week 3" is a title above "apple", but not above "apple 900".
        several = word_count(first) > 1 or len(first) > max(map(len, rest))
        if several and max(map(word_count, rest)) == 1:
            return "title"
    return None


def _trimmings(sample: list[str], as_words: bool, hunspell: bool) -> dict[re.Pattern[str], str]:
    """What to remove from each line. A phrase may hold anything, so one odd line is left alone."""
    trimmings = {END_COMMENT: "a comment"} if as_words else {}
    numbers = [re.split(r"\D", line, maxsplit=1)[0] for line in sample[:3]]
    if numbers == ["1", "2", "3"] and all(map(BARE_NUMBER.match, sample)):
        trimmings[BARE_NUMBER] = "a list number or bullet"
    elif as_words or sum(bool(MARKER.match(line)) for line in sample) >= min(2, len(sample)):
        trimmings[MARKER] = "a list number or bullet"
    if len(sample) > 2 and all(map(LAST_NUMBER.search, sample)):
        trimmings[LAST_NUMBER] = "a column of numbers"
    if as_words or hunspell:
        trimmings[ANY_FLAGS if hunspell else CAPITAL_FLAGS] = "Hunspell flags"
    return trimmings


def _stands_apart(head: list[str], sample: list[str]) -> bool:
    """Whether the first line alone has a blank line under it, or alone has no bullet."""
    gap = not head[1] and all(head[2 : len(sample) + 1])
    return gap or (not MARKER.match(sample[0]) and all(map(MARKER.match, sample[1:])))
