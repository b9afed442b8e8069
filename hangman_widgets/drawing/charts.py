"""The two charts of an evil game, for a lesson or a slide."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..errors import HangmanError
from ..rules.game import Game
from ..rules.turn import Turn
from .canvas import DROPPED, HIT, INK, KEPT, MISS, axes_to_draw_on
from .chart_data import (
    chart_title,
    describe_steps,
    family_rows,
    family_title,
    right_to_left,
    spaced,
    steps,
)

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def plot_families(turn: Turn, ax: Axes | None = None) -> Axes:
    """A bar for each family of a turn, largest first, with the kept one and the miss marked."""
    if not isinstance(turn, Turn):
        raise HangmanError("plot_families draws one turn: try plot_families(game.guess('e')).")
    if not turn.families:
        raise HangmanError("This turn has no families to draw: switch the board's X-ray on.")
    rows, caption = family_rows(turn)
    ax = axes_to_draw_on(ax, 6.4, 0.85 + 0.28 * len(rows))
    for place, row in enumerate(rows):
        color, hatch = KEPT if row.kept else DROPPED, "///" if row.miss else None
        bars = ax.barh(place, row.size, color=color, hatch=hatch, edgecolor="white", height=0.78)
        text = f"{row.size:,}  {row.marks}".strip()
        ax.bar_label(bars, [text], padding=4, color=INK, weight="bold" if row.kept else "normal")
    # parse_math=False: a "$" in a phrase is text, not the start of a formula.
    labels = [_left_to_right(spaced(row.pattern)) for row in rows]
    fonts = ["monospace", "DejaVu Sans"]  # The second has Hebrew.
    ax.set_yticks(range(len(rows)), labels, family=fonts, parse_math=False)
    ax.set_title(chart_title(turn), loc="left", size=11, weight="bold")
    ax.set_xlabel(caption, loc="left", style="italic")
    sizes = "; ".join(f"{row.pattern} {row.size:,} {row.marks}".strip() for row in rows)
    label = f"{family_title(turn)}: {sizes}; {caption}".rstrip("; ")
    ax.set(xticks=[], xlim=(0, rows[0].size * 1.4), ylim=(len(rows) - 0.5, -0.5), label=label)
    ax.tick_params(length=0, pad=8)
    ax.spines[:].set_visible(False)
    return ax


def plot_words_left(game: Game, ax: Axes | None = None) -> Axes:
    """The words left after each guess of a game, with hits and misses marked."""
    if not isinstance(game, Game):
        raise HangmanError("plot_words_left draws a whole game: try plot_words_left(board.game).")
    rows = steps(game)
    ax = axes_to_draw_on(ax, max(6.4, 0.4 * len(rows)), 2.8)
    for place, step in enumerate(rows):
        color = DROPPED if not step.letter else HIT if step.hit else MISS
        hatch = "///" if color == MISS else None
        bars = ax.bar(place, step.words_left, color=color, hatch=hatch, edgecolor="white")
        ax.bar_label(bars, [f"{step.words_left:,}"], padding=2, size=9, color=INK)
    labels = [f"{step.letter}\n{step.mark}" if step.letter else "start" for step in rows]
    ax.set_xticks(range(len(rows)), labels)
    ax.set_title("Words left after each guess (✓ hit, ✗ miss)", loc="left", size=11, weight="bold")
    ax.set(yscale="log", ylim=(0.5, max(10, rows[0].words_left * 3)), label=describe_steps(game))
    ax.set(ylabel="words (log scale)", xlim=(-0.6, max(len(rows), 6) - 0.4))
    ax.yaxis.set_major_formatter("{x:,.0f}")
    ax.minorticks_off()
    ax.tick_params(axis="x", length=0)
    ax.spines[["top", "right"]].set_visible(False)
    return ax


def _left_to_right(label: str) -> str:
    """Before 3.11, matplotlib sets every script from the left, so Hebrew is turned round for it."""
    from matplotlib import __version_info__ as version

    return label[::-1] if right_to_left(label) and version < (3, 11) else label
