"""What the charts show. The board's live charts and matplotlib's both draw from these records."""

from dataclasses import dataclass

from ..languages import is_right_to_left
from ..rules.families import Pattern, Word, positions
from ..rules.game import Game
from ..rules.turn import Turn
from ..wording import counted

MOST_BARS = 8
FEW_WORDS = 30  # Up to this many, a chart names all the words of each bar.
EXAMPLES = 3  # for each family, where there are more


@dataclass(frozen=True)
class Family:
    pattern: Pattern
    words: list[Word]
    kept: bool
    miss: bool  # It is the family without the letter.

    @property
    def size(self) -> int:
        return len(self.words)

    @property
    def examples(self) -> list[Word]:
        """A few words, from all through the list."""
        stride = max(1, self.size // EXAMPLES)
        return self.words[::stride][:EXAMPLES]

    @property
    def marks(self) -> str:
        marks = []
        if self.kept:
            marks.append("kept")
        if self.miss:
            marks.append("miss")
        return ", ".join(marks)


def families_by_size(turn: Turn) -> list[Family]:
    """The largest first. Among equals, the one that was kept comes first."""
    families = []
    for pattern, words in turn.families.items():
        has_letter = bool(positions(pattern, turn.letter, turn.language))
        families.append(Family(pattern, words, kept=pattern == turn.pattern, miss=not has_letter))
    return sorted(families, key=lambda family: (-family.size, not family.kept, family.pattern))


def families_with_bars(turn: Turn) -> list[Family]:
    """The largest families, and always the kept one and the miss, however small they are."""
    families = families_by_size(turn)
    marked = [family for family in families if family.marks]
    others = [family for family in families if not family.marks]
    chosen = marked + others[: MOST_BARS - len(marked)]
    return [family for family in families if family in chosen]


def describe_the_rest(turn: Turn, with_bars: list[Family]) -> str:
    """A caption for the families that have no bar. It is empty if there are none."""
    families = len(turn.families) - len(with_bars)
    if families == 0:
        return ""
    words = words_before(turn) - sum(family.size for family in with_bars)
    return f"{counted(families, 'more family', 'more families')}, {counted(words, 'word')}"


def words_before(turn: Turn) -> int:
    """How many words the guess had to sort."""
    return sum(len(words) for words in turn.families.values())


def describe_split(turn: Turn) -> str:
    words = counted(words_before(turn), "word")
    letter = turn.language.upper(turn.letter)
    if len(turn.families) == 1:
        return f"“{letter}” leaves {words} in one family"
    return f"“{letter}” splits {words} into {len(turn.families):,} families"


def split_title(turn: Turn) -> str:
    """For a picture, where a title that opens with a Hebrew letter would be set from the right."""
    if right_to_left(turn.letter):
        return "\N{LEFT-TO-RIGHT MARK}" + describe_split(turn)
    return describe_split(turn)


def right_to_left(text: str) -> bool:
    """Whether a text has letters of a script such as Hebrew or Arabic."""
    return any(is_right_to_left(char) for char in text)


def direction_of(text: str) -> str:
    """As HTML's `dir` takes it."""
    return "rtl" if right_to_left(text) else "ltr"


@dataclass(frozen=True)
class Moment:
    """The start of a game, which has no letter, or the moment after one guess."""

    letter: str
    outcome: str  # "start", "hit" or "miss"
    words_left: int

    @property
    def mark(self) -> str:
        return {"start": "", "hit": "✓", "miss": "✗"}[self.outcome]


def timeline(game: Game) -> list[Moment]:
    """The whole game: how many words were left at the start and after each guess."""
    moments = [Moment("", "start", len(game.at(0).candidates))]
    for turn in game.turns:
        moments.append(Moment(turn.letter, "hit" if turn.hits else "miss", turn.words_left))
    return moments


def describe_timeline(game: Game) -> str:
    start, *later = timeline(game)
    parts = [f"Words left: {start.words_left:,} at the start"]
    for moment in later:
        parts.append(f"{moment.words_left:,} after {moment.letter} ({moment.outcome})")
    return "; ".join(parts)
