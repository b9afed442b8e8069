"""Perfect play: how many misses can a host force from the best guesser?"""

from collections import defaultdict
from collections.abc import Callable, Iterable

from ..letters import fold, letters_in
from .families import Word

WordSet = int  # bit i is set if word i is in the set


class OutOfBudget(Exception):
    """The search was told to stop."""


class Solver:
    """Answers questions about the subsets of one list of words of one length."""

    def __init__(self, words: Iterable[Word], tick: Callable[[], None] = lambda: None) -> None:
        self.words = sorted(set(map(fold, words)))
        self.letters = letters_in(self.words)
        self.everything = (1 << len(self.words)) - 1
        self.tick = tick
        self.having = dict.fromkeys(self.letters, 0)
        self.shapes: dict[str, dict[tuple[bool, ...], int]] = {
            letter: defaultdict(int) for letter in self.letters
        }
        for index, word in enumerate(self.words):
            for letter in set(word):
                self.having[letter] |= 1 << index
                self.shapes[letter][tuple(char == letter for char in word)] |= 1 << index
        self.known: dict[tuple[int, int], int] = {}

    def hits(self, words: WordSet, letter: str) -> list[WordSet]:
        found = [family for shape in self.shapes[letter].values() if (family := words & shape)]
        return sorted(found, key=int.bit_count, reverse=True)

    def hard(self, words: WordSet, misses: int) -> WordSet:
        """A subset that forces more than so many misses, or 0 if there is none."""
        if words.bit_count() <= misses + 1:
            return 0
        if misses < 0:
            return words & -words
        if (words, misses) not in self.known:
            self.tick()
            if len(self.known) > 200_000:
                self.known.clear()
            self.known[words, misses] = self._search(words, misses)
        return self.known[words, misses]

    def _search(self, words: WordSet, misses: int) -> WordSet:
        core, parts = 0, []
        for letter in sorted(self.letters, key=lambda c: -(words & self.having[c]).bit_count()):
            if any(not part & self.having[letter] for part in parts):
                continue
            hits = self.hits(words, letter)
            if not hits or hits[0] == words:
                continue
            if part := self.hard(words & ~self.having[letter], misses - 1):
                parts.append(part)
                core |= part
            else:
                return next(filter(None, (self.hard(family, misses) for family in hits)), 0)
        return core

    def value(self, words: WordSet) -> int:
        misses = 0
        while self.hard(words, misses):
            misses += 1
        return misses

    def best_letter(self, misses: int) -> str:
        words = self.everything
        order = sorted(self.letters, key=lambda c: -self.having[c].bit_count())
        return next(
            c
            for c in order
            if not self.hard(words & ~self.having[c], misses - 1)
            and (len(self.words) == 1 or self.hits(words, c)[0] != words)
        )
