"""Hosts: each is a plain function that chooses which family to keep."""

from collections.abc import Callable
from typing import Any, Protocol

from ..wording import counted
from .families import HIDDEN, Families, Pattern, Word, positions
from .minimax import OutOfBudget, Solver
from .turn import Turn


class Position(Protocol):
    """What a host may ask of the game. The guess it is answering has not been played yet."""

    turns: list[Turn]

    @property
    def candidates(self) -> list[Word]: ...
    @property
    def guessed(self) -> str: ...
    @property
    def lives_left(self) -> int: ...


Choice = tuple[Pattern, str]  # the family to keep, and a sentence that says why
Host = Callable[[Families, str, Any], Pattern | Choice]
TieBreaks = dict[str, Callable[[Pattern], Any]]  # who wins, in words -> a key; the lowest wins


def greedy(families: Families, letter: str, game: Position) -> Choice:
    """UT EE 312 and BYU CS 240."""
    tie_breaks: TieBreaks = {
        "the one without the letter": lambda p: len(positions(p, letter)) > 0,
        "the one with the fewest copies of the letter": lambda p: len(positions(p, letter)),
        "the one with the letter furthest right": lambda p: [
            -i for i in positions(p, letter)[::-1]
        ],
    }
    return _largest(families, tie_breaks)


_ASCII_ORDER: TieBreaks = {"the first pattern in ASCII order": lambda p: p}
_CS314: TieBreaks = {"the one that reveals the fewest letters": lambda p: -p.count(HIDDEN)}
_CS314 |= _ASCII_ORDER


def cse143(families: Families, letter: str, game: Position) -> Choice:
    """UW CSE 143."""
    return _largest(families, _ASCII_ORDER)


def cs314_hard(families: Families, letter: str, game: Position) -> Choice:
    """UT CS 314, at its hardest."""
    return _largest(families, _CS314)


def cs314_medium(families: Families, letter: str, game: Position) -> Choice:
    """UT CS 314, relenting on every fourth guess."""
    return _relenting(families, game, every=4)


def cs314_easy(families: Families, letter: str, game: Position) -> Choice:
    """UT CS 314, relenting on every second guess."""
    return _relenting(families, game, every=2)


def perfect(families: Families, letter: str, game: Position) -> Choice:
    """Keeps the family that costs the best guesser most."""
    positions_left = iter(range(20_000))

    def tick() -> None:
        if next(positions_left, None) is None:
            raise OutOfBudget

    def cost(pattern: Pattern) -> int:
        solver, miss = Solver(families[pattern], tick), not positions(pattern, letter)
        misses = int(miss)
        while misses < game.lives_left and solver.hard(solver.everything, misses - miss):
            misses += 1
        return misses

    for pattern in families:
        if game.lives_left == 1 and not positions(pattern, letter):
            return pattern, "A miss takes the last life."
    try:
        costs = {pattern: cost(pattern) for pattern in families}
    except OutOfBudget:
        return greedy(families, letter, game)[0], "The search ran out, so it played greedily."
    most = max(costs.values())
    best = {pattern: families[pattern] for pattern in costs if costs[pattern] == most}
    return greedy(best, letter, game)[0], f"It forces {counted(most, 'miss', 'misses')}."


def _relenting(families: Families, game: Position, every: int) -> Choice:
    guess_number = len(game.turns) + 1
    if guess_number % every or len(families) == 1:
        return _largest(families, _CS314)
    reason = f"On guess {guess_number} this host relents and keeps the second-ranked family."
    return _ranked(families, _CS314)[1], reason


def _ranked(families: Families, tie_breaks: TieBreaks) -> list[Pattern]:
    keys = tie_breaks.values()
    return sorted(families, key=lambda p: (-len(families[p]), [key(p) for key in keys]))


def _largest(families: Families, tie_breaks: TieBreaks) -> Choice:
    best, *others = _ranked(families, tie_breaks)
    size = counted(len(families[best]), "word")
    tied = [pattern for pattern in others if len(families[pattern]) == len(families[best])]
    if not others:
        return best, "There was only one family, so there was no choice."
    if not tied:
        return best, f"It is the largest family, with {size}."
    winner = next(name for name, key in tie_breaks.items() if key(best) != key(tied[0]))
    return best, f"{len(tied) + 1} families tie at {size}, and the tie goes to {winner}."


HOSTS: dict[str, Host] = {
    "greedy": greedy,
    "cs314-hard": cs314_hard,
    "cs314-medium": cs314_medium,
    "cs314-easy": cs314_easy,
    "cse143": cse143,
    "perfect": perfect,
}
