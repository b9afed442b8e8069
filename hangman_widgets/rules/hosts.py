"""Hosts: each is a plain function that chooses which family to keep."""

from collections.abc import Callable
from typing import Any, Protocol

from ..wording import counted
from .families import HIDDEN, Families, Pattern, Word, positions
from .minimax import OutOfBudget, Solver, budget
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

PERFECT_BUDGET = 5000  # positions a guess: not seconds, so that a game repeats on any machine
_NO_CHOICE = "There was only one family, so there was no choice."


def greedy(families: Families, letter: str, game: Position) -> Choice:
    """UT EE 312 and BYU CS 240."""
    return _largest(families, _greedy_tie_breaks(letter))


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
    """Keeps a family that costs the best guesser most, counting up to the last life."""
    ranked = _ranked(families, _greedy_tie_breaks(letter))
    cost_now = {pattern: 0 if positions(pattern, letter) else 1 for pattern in ranked}
    if len(ranked) == 1:
        return ranked[0], _NO_CHOICE
    if game.lives_left == 1 and 1 in cost_now.values():
        return max(ranked, key=cost_now.__getitem__), "It is a miss, which takes the last life."

    tick = budget(PERFECT_BUDGET)
    solvers = {pattern: Solver(families[pattern], tick) for pattern in ranked}
    proved = {p: min(cost_now[p] + solvers[p].at_least, game.lives_left) for p in ranked}
    best = max(ranked, key=proved.__getitem__)
    most = proved[best]
    try:
        for pattern in ranked:
            while most < game.lives_left and solvers[pattern].forces(most + 1 - cost_now[pattern]):
                best, most = pattern, most + 1
    except OutOfBudget:
        return best, (
            "The search ran out of budget, so the host chose greedily among the families "
            f"proved to force {counted(most, 'miss', 'misses')}."
        )
    if most == game.lives_left:
        return best, "It takes every life that is left, whatever the player does."
    return best, f"It forces {counted(most, 'miss', 'misses')}, and no family forces more."


def _greedy_tie_breaks(letter: str) -> TieBreaks:
    return {
        "the one without the letter": lambda p: len(positions(p, letter)) > 0,
        "the one with the fewest copies of the letter": lambda p: len(positions(p, letter)),
        "the one with its copies furthest right": lambda p: [
            -i for i in positions(p, letter)[::-1]
        ],
    }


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
        return best, _NO_CHOICE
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
