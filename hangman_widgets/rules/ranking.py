"""Ranking families by size and then by a host's tie-breaks, and saying why the first won."""

from collections.abc import Callable
from typing import Any

from ..wording import counted
from .families import Families, Pattern
from .game import Choice

TieBreaks = dict[str, Callable[[Pattern], Any]]  # who wins, in words -> a key; the lowest wins

NO_CHOICE = "There was only one family, so there was no choice."


def ranked(families: Families, tie_breaks: TieBreaks) -> list[Pattern]:
    """Largest first. Patterns that no rule tells apart, such as -o- and -ó-, go in sorted order."""
    keys = tie_breaks.values()
    return sorted(families, key=lambda p: (-len(families[p]), [key(p) for key in keys], p))


def largest(families: Families, tie_breaks: TieBreaks) -> Choice:
    """The first-ranked family, and the rule that put it first."""
    most = max(map(len, families.values()))
    best, *tied = ranked({p: f for p, f in families.items() if len(f) == most}, tie_breaks)
    size = counted(most, "word")
    if len(families) == 1:
        return Choice(best, NO_CHOICE)
    if not tied:
        return Choice(best, f"It is the largest family, with {size}.")
    deciding = (name for name, key in tie_breaks.items() if key(best) != key(tied[0]))
    winner = next(deciding, "the spelling that sorts first")
    return Choice(best, f"{len(tied) + 1} families tie at {size}, and the tie goes to {winner}.")
