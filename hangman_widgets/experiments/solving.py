"""The number of misses under perfect play by both sides."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from time import monotonic

from ..rules.families import of_length, playable
from ..rules.minimax import OutOfBudget, Solver
from ..wording import counted
from .progress import progress


@dataclass(frozen=True, repr=False)
class Solution:
    """A host can force `at_least` misses. A guesser who opens with `letter` needs `at_most`."""

    at_least: int
    at_most: int
    letter: str

    def __repr__(self) -> str:
        misses = counted(self.at_most, "miss", "misses")
        if self.at_least < self.at_most:
            misses = f"{self.at_least} to {misses}"
        return f"<Solution: {misses}, starting with {self.letter!r}>"


def solve(words: Iterable[str], length: int, seconds: float | None = None) -> Solution:
    """The misses under perfect play on the words of one length, and a best letter."""
    solver = Solver(of_length(playable(words), length))
    start, low = monotonic(), 0
    with progress() as report, suppress(OutOfBudget):

        def tick() -> None:
            report(f"At least {low} misses")
            if seconds is not None and monotonic() - start > seconds:
                raise OutOfBudget

        solver.tick = tick
        while solver.hard(solver.everything, low):
            low += 1
        return Solution(low, low, solver.best_letter(low))
    return Solution(low, min(len(solver.words), len(solver.letters)) - 1, solver.letters[0])
