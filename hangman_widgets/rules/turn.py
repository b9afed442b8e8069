"""The record of one guess."""

from dataclasses import dataclass, field, replace
from typing import Any

from ..errors import HangmanError
from ..languages import ANY, Language
from ..wording import counted
from .families import Families, Pattern, positions


@dataclass(frozen=True, repr=False)
class Turn:
    """A guess, the families it split the candidates into, and which one the host kept."""

    letter: str
    pattern: Pattern
    families: Families
    reason: str
    language: Language = ANY
    proof: Any = field(default=None, compare=False)  # what a host that looks ahead has proved

    @property
    def hits(self) -> int:
        """How many copies of the letter were revealed: 0 for a miss."""
        return len(positions(self.pattern, self.letter, self.language))

    @property
    def words_left(self) -> int:
        """The size of the family that was kept."""
        if not self.families:
            raise HangmanError("A board tells a turn's words only while its X-ray is on.")
        return len(self.families[self.pattern])

    def as_seen(self) -> "Turn":
        """The turn as the player saw it: the letter and the reply, with no words and no reason."""
        return replace(self, families={}, reason="", proof=None)

    def __repr__(self) -> str:
        outcome = counted(self.hits, "hit") if self.hits else "a miss"
        left = f", {counted(self.words_left, 'word')} left" if self.families else ""
        return f"<Turn {self.letter!r}: {self.pattern}, {outcome}{left}>"
