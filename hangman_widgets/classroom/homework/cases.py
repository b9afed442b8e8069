"""What a case is, and the plainest kind: one scripted game."""

from collections.abc import Callable
from dataclasses import dataclass

from .comparing import Point, Style, judge
from .conversation import Program
from .records import Finding, Script

Case = Callable[[Program, Style], Finding | None]

# The first game, from which a program's style is learnt. Every guess is new and in lower case.
# The word's ends come early, to show the layout, and no other number moves as the count does.
PLAIN_WORD, PLAIN_GUESSES = "plumber", "z p r k l m w e u b"


@dataclass(frozen=True)
class OneGame:
    """A game judged as all are, and then perhaps on one more point."""

    script: Script
    also: Point | None = None

    def __call__(self, program: Program, style: Style) -> Finding | None:
        return judge(self.script, program.play(self.script), style, self.also)
