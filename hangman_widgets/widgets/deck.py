"""What a board deals from: a word file, a bundled list or a list of strings."""

import os
import re
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path

from ..bundled import DICTIONARIES
from ..errors import HangmanError
from ..languages import ANY, Language, composed
from ..rules.vocabulary import playable
from ..words import Source, load_phrases, load_words

Material = Source | list[str]
Column = int | str | None  # a number from 1; "all" for no table; None leaves it to the reader
WORD_FILES = {".txt", ".csv", ".tsv", ".dic"}


class Deck:
    """A source read both as words and as phrases, since a file does not say which it holds."""

    def __init__(self, source: Material, column: Column, language: Language) -> None:
        self.source = source
        self._asked = (column, language, _edition(source))
        self._as_words, self._as_phrases = _read(source, column, language)
        # A language that has no key for anything in the list is set aside.
        letters = set("".join(self._as_words or self._as_phrases))
        self.language = language if any(map(language.has_key_for, letters)) else ANY
        self.words = self._as_words
        if isinstance(source, list) or not all(map(self.language.has_key_for, letters)):
            self.words = _or_nothing(lambda: playable(self._as_words, self.language))
        self.phrases = _distinct_phrases(self._as_phrases, self.language)
        if not self.words and not self.phrases:
            raise HangmanError(f"{name_of(source)} has no entry with a letter to guess.")

    def is_reading_of(self, source: Material, column: Column, language: Language) -> bool:
        """False too if the teacher has saved the file since."""
        return source == self.source and (column, language, _edition(source)) == self._asked

    @cached_property
    def lengths(self) -> list[int]:
        return sorted(set(map(len, self.words)))

    @cached_property
    def letters(self) -> str:
        return self.language.keys_in([*self.words, *self.phrases])

    @cached_property
    def has_phrases(self) -> bool:
        return not all(composed(phrase).isalpha() for phrase in self.phrases)

    @cached_property
    def best_as_phrases(self) -> bool:
        """Whether dealing words would lose entries such as "ice cream", or break up sayings."""
        if self._has_clues_only_as_words:  # "Avatar: The Way of Water", or "Atom: The least unit"?
            clues = " ".join(getattr(self._as_words, "clues", {}).values()).split()
            return 2 * sum(map(str.istitle, clues)) > len(clues)
        if not self.words or isinstance(self.source, list) or self.columns(as_phrases=False):
            return self.has_phrases
        several = [line for line in self.phrases if re.search(r"[^\W\d] [^\W\d]", line)]
        if not several or 2 * len(several) > len(self.phrases):
            return bool(several)
        # Among single words, two or three on a line are one entry, unless it is a title.
        lines = [self.language.lower(line).split(" ") for line in self.phrases if " " in line]
        words = set(self.words)
        return all(len(parts) <= 3 and words.issuperset(parts) for parts in lines)

    @cached_property
    def _has_clues_only_as_words(self) -> bool:
        words, phrases = (
            getattr(each, "columns", ()) for each in (self._as_words, self._as_phrases)
        )
        return bool(words and not phrases)

    def clue(self, entry: str) -> str | None:
        return self._clues.get(self.language.lower(entry))

    @cached_property
    def _clues(self) -> dict[str, str]:
        both = getattr(self._as_phrases, "clues", {}) | getattr(self._as_words, "clues", {})
        return {self.language.lower(entry): clue for entry, clue in both.items()}

    def columns(self, as_phrases: bool) -> Sequence[str]:
        return getattr(self._entries(as_phrases), "columns", ()) or self._columns_set_aside

    @cached_property
    def _columns_set_aside(self) -> Sequence[str]:
        """The columns of a table that is being read as if it were none."""
        if self._asked[0] != "all" or isinstance(self.source, list):
            return getattr(self._as_words, "columns", ())
        as_words = _or_nothing(partial(load_words, self.source))
        return getattr(as_words, "columns", ()) or load_phrases(self.source).columns

    def column(self, as_phrases: bool) -> Column:
        if as_phrases and self._has_clues_only_as_words:
            return "all"
        return self._asked[0] or getattr(self._entries(as_phrases), "column", None)

    def notes(self, as_phrases: bool) -> list[str]:
        """What was skipped or guessed."""
        notes = list(getattr(self._entries(as_phrases), "notes", ()))
        _, asked, _ = self._asked
        if asked is not self.language:
            notes.append(f"This list has no {asked.name} letters, so it has keys of its own.")
        elif asked.keys and not as_phrases and len(self.words) < len(self._as_words):
            notes.append(f"Only the words that are all {asked.name} letters are dealt.")
        return notes

    def _entries(self, as_phrases: bool) -> list[str]:
        return self._as_phrases if as_phrases else self._as_words


def name_of(source: Material) -> str:
    if isinstance(source, list):
        return str(getattr(source, "name", "your list"))
    shadows_bundled = not isinstance(source, str) and os.fspath(source) in DICTIONARIES
    return "./" * shadows_bundled + os.fspath(source)


def word_files() -> tuple[Path, ...]:
    """The files beside the notebook that may hold words."""
    return tuple(path for path in sorted(Path().glob("*")) if path.suffix.lower() in WORD_FILES)


def _read(source: Material, column: Column, language: Language) -> tuple[list[str], list[str]]:
    if isinstance(source, list):
        return source, source
    phrases: list[str] = []
    if source == "phrases" or source not in DICTIONARIES:
        phrases = _or_nothing(lambda: load_phrases(source, column=column, language=language))
    try:
        return load_words(source, column=column, language=language), phrases
    except HangmanError:
        if not phrases:
            raise
        return [], phrases


def _or_nothing(read: Callable[[], list[str]]) -> list[str]:
    try:
        return read()
    except HangmanError:
        return []


def _distinct_phrases(entries: list[str], language: Language) -> list[str]:
    phrases = {language.lower(entry.strip()): entry.strip() for entry in entries}
    return [phrase for phrase in phrases.values() if any(map(language.has_key_for, phrase))]


def _edition(source: Material) -> object:
    """Something that changes when a file is saved, or a list is added to."""
    if isinstance(source, list):
        return tuple(source)
    if source in DICTIONARIES:
        return None
    try:
        status = Path(source).expanduser().stat()
    except (OSError, ValueError, RuntimeError):  # The reader says what is wrong.
        return None
    return status.st_mtime_ns, status.st_size
