"""The four ways to read a file. All follow the same rules."""

import random
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from numbers import Integral
from pathlib import Path

from ..errors import HangmanError, WordFileError
from ..wording import counted
from . import entries
from .decoding import TextFile
from .notes import EXAMPLES, quoted
from .sources import Source


class Entries(list[str]):
    """A list of words or phrases whose `notes` say what was skipped or guessed to get it."""

    def __init__(self, found: Iterable[str], noun: str, file: TextFile) -> None:
        super().__init__(found)
        self.notes = file.notes.sentences()
        self._noun = noun
        self._name = Path(file.name).name

    def __repr__(self) -> str:
        examples = ", ".join(map(quoted, self[:EXAMPLES])) + ", ..." * (len(self) > EXAMPLES)
        return _summary(
            f"{counted(len(self), self._noun)} from {self._name}: {examples}", self.notes
        )


@dataclass(frozen=True)
class Scan:
    """The size of a file."""

    lines: int  # all of them, as a plain loop over the file counts them
    longest: int  # the length of the longest, less its line end
    entries: int  # the usable phrases
    notes: tuple[str, ...]

    def __repr__(self) -> str:
        return _summary(
            f"{counted(self.lines, 'line')}, the longest of {counted(self.longest, 'character')}, "
            f"{counted(self.entries, 'entry', 'entries')}",
            self.notes,
        )


def load_words(source: Source, encoding: str | None = None) -> Entries:
    """The words of a file or a bundled list: in lower case, distinct and sorted.

    >>> load_words("small")
    <9 words from small: 'ally', 'beta', 'cool', ...>
    """
    file = TextFile(source, encoding)
    words = Entries(sorted(entries.words(file)), "word", file)
    if not words:
        raise _nothing_in(file, "word")
    return words


def load_phrases(source: Source, encoding: str | None = None) -> Entries:
    """The phrases of a file or a bundled list: one a line, as typed, in file order.

    >>> load_phrases("phrases")[0]
    'A rolling stone gathers no moss'
    """
    file = TextFile(source, encoding)
    phrases = Entries(entries.phrases(file), "phrase", file)
    if not phrases:
        raise _nothing_in(file, "phrase")
    return phrases


def scan(source: Source, encoding: str | None = None) -> Scan:
    """Measure a file without keeping it in memory.

    >>> scan("small")
    <9 lines, the longest of 4 characters, 9 entries>
    """
    file = TextFile(source, encoding)
    usable = sum(1 for _ in entries.phrases(file))
    lines = longest = 0
    for block in file.blocks():
        lengths = list(map(len, block.removesuffix("\n").split("\n")))
        lines, longest = lines + len(lengths), max(longest, *lengths)
    return Scan(lines, longest, usable, file.notes.sentences())


def pick_phrase(source: Source, seed: int | None = None, *, encoding: str | None = None) -> str:
    """One phrase, each equally likely: count them, then read as far as the chosen one.

    >>> pick_phrase("small", seed=1)
    'beta'
    """
    if isinstance(seed, Integral):  # NumPy's integers too
        seed = int(seed)
    elif not isinstance(seed, str | float | None):
        raise HangmanError(f"The seed must be a whole number, not {seed!r}.")
    file = TextFile(source, encoding)
    if not (count := sum(1 for _ in entries.phrases(file))):
        raise _nothing_in(file, "phrase")
    # Unlike randrange(), random() is promised to repeat in every version of Python.
    chosen = int(random.Random(seed).random() * count)
    return next(islice(entries.phrases(file), chosen, None))


def _nothing_in(file: TextFile, noun: str) -> WordFileError:
    why = " ".join(file.notes.sentences()) or "It is empty."
    return file.refusal(f"has no {noun}s. {why} Put one {noun} on each line.")


def _summary(first_line: str, notes: tuple[str, ...]) -> str:
    return "<" + "\n ".join([first_line, *notes]) + ">"
