"""The four ways to read a file. All follow the same rules."""

import random
from dataclasses import dataclass
from itertools import islice
from numbers import Integral, Real
from pathlib import Path
from typing import NamedTuple

from ..arguments import refusal, whole_number
from ..bundled import DICTIONARIES
from ..errors import HangmanError, WordFileError
from ..languages import Language, composed, language_named
from ..wording import counted
from .columns import ALL, Asked
from .decoding import TextFile
from .entries import Reading
from .notes import EXAMPLES, quoted
from .sources import Source


class Entries(list[str]):
    """A list of words or phrases whose `notes` say what was skipped or guessed to get it."""

    def __init__(self, found: list[str], clues: dict[str, str], noun: str, read: Reading) -> None:
        if not found:
            raise _nothing_in(read.file, noun)
        super().__init__(found)
        self.clues = clues
        self.notes = read.file.notes.sentences()
        self.name = Path(read.file.name).name
        table = read.table if read.table and len(read.table.columns) > 1 else None
        self.columns = tuple(column.label for column in table.columns) if table else ()
        self.column = table.answers.index + 1 if table else None
        self._noun = noun

    def __repr__(self) -> str:
        examples = ", ".join(map(quoted, self[:EXAMPLES])) + ", ..." * (len(self) > EXAMPLES)
        return _summary(
            f"{counted(len(self), self._noun)} from {self.name}: {examples}", self.notes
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


class Pick(NamedTuple):
    """A phrase chosen from a file, and the notes on the whole file."""

    phrase: str
    clue: str | None
    notes: tuple[str, ...]


def load_words(
    source: Source,
    encoding: str | None = None,
    *,
    column: int | str | None = None,
    language: str | Language | None = None,
) -> Entries:
    """The words of a file or a bundled list: in lower case, distinct and sorted.

    >>> load_words("small")
    <9 words from small: 'ally', 'beta', 'cool', ...>
    """
    reading = _open(source, encoding, column, language, as_words=True)
    if source in DICTIONARIES and source != "phrases" and encoding is None:  # built clean
        return Entries(reading.file.path.read_text("utf-8").split(), {}, "word", reading)
    found = reading.words()
    clues = {word: clue for word, clue in found.items() if clue}
    return Entries(sorted(found), clues, "word", reading)


def load_phrases(
    source: Source,
    encoding: str | None = None,
    *,
    column: int | str | None = None,
    language: str | Language | None = None,
) -> Entries:
    """The phrases of a file or a bundled list: one a line, as typed, in file order.

    >>> load_phrases("phrases")[0]
    'A rolling stone gathers no moss'
    """
    reading = _open(source, encoding, column, language)
    phrases: list[str] = []
    clues: dict[str, str] = {}
    for phrase, clue in reading.phrases():
        phrases.append(phrase)
        if clue:
            clues.setdefault(phrase, clue)
    return Entries(phrases, clues, "phrase", reading)


def scan(source: Source, encoding: str | None = None, *, column: int | str | None = None) -> Scan:
    """Measure a file without keeping its lines.

    >>> scan("small")
    <9 lines, the longest of 4 characters, 9 entries>
    """
    reading = _open(source, encoding, column)
    usable = sum(1 for _ in reading.phrases())
    lines = longest = 0
    for block in reading.file.blocks():
        lengths = list(map(len, block.removesuffix("\n").split("\n")))
        lines, longest = lines + len(lengths), max(longest, *lengths)
    return Scan(lines, longest, usable, reading.file.notes.sentences())


def pick_phrase(
    source: Source,
    seed: int | None = None,
    *,
    encoding: str | None = None,
    column: int | str | None = None,
    language: str | Language | None = None,
) -> str:
    """One phrase, each equally likely: count them, then read as far as the chosen one.

    >>> pick_phrase("small", seed=1)
    'beta'
    """
    return pick(source, seed, encoding=encoding, column=column, language=language).phrase


def pick(
    source: Source,
    seed: int | None = None,
    *,
    encoding: str | None = None,
    column: int | str | None = None,
    language: str | Language | None = None,
) -> Pick:
    """The phrase of `pick_phrase`, with its clue."""
    if isinstance(seed, Integral):  # NumPy's integers too
        seed = int(seed)
    elif not isinstance(seed, str | float | None):
        raise HangmanError(f"The seed must be a whole number, not {seed!r}.")
    counting = _open(source, encoding, column, language)
    if not (count := sum(1 for _ in counting.phrases())):
        raise _nothing_in(counting.file, "phrase")
    # Unlike randrange(), random() is promised to repeat in every version of Python.
    chosen = int(random.Random(seed).random() * count)
    again = _open(source, encoding, column, language)
    phrase, clue = next(islice(again.phrases(), chosen, None))
    return Pick(phrase, clue or None, counting.file.notes.sentences())


def _open(
    source: Source,
    encoding: str | None,
    column: object,
    language: str | Language | None = None,
    as_words: bool = False,
) -> Reading:
    wanted = None
    if isinstance(column, str) and column.strip():
        wanted = composed(column.strip()).casefold()
    elif isinstance(column, Real) and not isinstance(column, bool):
        wanted = str(whole_number(column, "column", least=1))
    elif column is not None:
        raise refusal("column", "one heading, or a number from 1", column)
    if encoding is None and isinstance(source, str) and source in DICTIONARIES:
        encoding, wanted = "utf-8", wanted or ALL  # Nothing needs guessing.
    return Reading(TextFile(source, encoding), Asked(wanted, as_words, language_named(language)))


def _nothing_in(file: TextFile, noun: str) -> WordFileError:
    why = " ".join(file.notes.sentences()) or "It is empty."
    return file.refusal(f"has no {noun}s. {why} Put one {noun} on each line.")


def _summary(first_line: str, notes: tuple[str, ...]) -> str:
    return "<" + "\n ".join([first_line, *notes]) + ">"
