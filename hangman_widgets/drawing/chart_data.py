"""What the charts show. The board's live charts and matplotlib's both draw these rows."""

import unicodedata
from dataclasses import dataclass

from ..rules.families import HIDDEN, Pattern, Word, positions
from ..rules.game import Game
from ..rules.turn import Turn
from ..wording import counted

MOST_BARS = 8
SAMPLES = 3


@dataclass(frozen=True)
class FamilyRow:
    pattern: Pattern
    size: int
    kept: bool
    miss: bool  # the family without the letter
    samples: list[Word]

    @property
    def marks(self) -> str:
        return ", ".join(["kept"] * self.kept + ["miss"] * self.miss)


@dataclass(frozen=True)
class Step:
    """The words left at the start, which has no letter, or after one guess."""

    letter: str
    words_left: int
    hit: bool

    @property
    def mark(self) -> str:
        return "" if not self.letter else "✓" if self.hit else "✗"


def spaced(pattern: Pattern) -> str:
    """A pattern spread out, since adjacent dashes merge into one line."""
    return " ".join(pattern.replace(HIDDEN, "_"))


def right_to_left(text: str) -> bool:
    """Whether a text has letters of a script such as Hebrew or Arabic."""
    return any(unicodedata.bidirectional(char) in ("R", "AL") for char in text)


def family_rows(turn: Turn) -> tuple[list[FamilyRow], str]:
    """The largest families first, and a caption for the rest.

    The kept family and the miss family are always among the rows, however small they are.
    """
    ranked = sorted(turn.families, key=lambda p: (-len(turn.families[p]), p != turn.pattern, p))
    misses = {pattern for pattern in ranked if not positions(pattern, turn.letter, turn.language)}
    shown = sorted(ranked, key=lambda p: p != turn.pattern and p not in misses)[:MOST_BARS]
    rows, rest = [], []
    for pattern in ranked:
        words = turn.families[pattern]
        if pattern in shown:
            samples = words[:: max(1, len(words) // SAMPLES)][:SAMPLES]
            kept = pattern == turn.pattern
            rows.append(FamilyRow(pattern, len(words), kept, pattern in misses, samples))
        else:
            rest.append(len(words))
    caption = f"{counted(len(rest), 'more family', 'more families')}, {counted(sum(rest), 'word')}"
    return rows, caption if rest else ""


def family_title(turn: Turn) -> str:
    words = counted(sum(map(len, turn.families.values())), "word")
    letter = turn.language.upper(turn.letter)
    if len(turn.families) == 1:
        return f"“{letter}” leaves {words} in one family"
    return f"“{letter}” splits {words} into {len(turn.families):,} families"


def chart_title(turn: Turn) -> str:
    """The mark keeps an English title left to right when it opens with a Hebrew letter."""
    return "\N{LEFT-TO-RIGHT MARK}" * right_to_left(turn.letter) + family_title(turn)


def steps(game: Game) -> list[Step]:
    """The whole game: how many words were left at the start and after each guess."""
    first = game.turns[0].families.values() if game.turns else [game.candidates]
    later = [Step(turn.letter, turn.words_left, turn.hits > 0) for turn in game.turns]
    return [Step("", sum(map(len, first)), hit=False), *later]


def describe_steps(game: Game) -> str:
    start, *later = steps(game)
    after = (f"{s.words_left:,} after {s.letter} ({'hit' if s.hit else 'miss'})" for s in later)
    return "; ".join([f"Words left: {start.words_left:,} at the start", *after])
