"""A game as one still picture, for pages where no kernel runs."""

import textwrap
from typing import cast

from matplotlib.figure import Figure

from ..letters import upper
from ..rules.games import Game
from .canvas import INK, Canvas
from .charts import plot_families
from .gallows import draw_gallows


def snapshot(game: Game, picture: str, caption: str, with_chart: bool) -> Canvas:
    """The picture, the word and a caption, above the last turn's chart if that is wanted."""
    chart = with_chart and bool(game.turns)
    figure = Figure(figsize=(6.4, 4.8 if chart else 2), layout="constrained")
    grid = figure.add_gridspec(1 + chart, 1, height_ratios=[2, 2.8][: 1 + chart])
    left, right = figure.add_subfigure(grid[0]).subplots(
        1, 2, width_ratios=[1, 2.2], subplot_kw={"axes_class": Canvas}
    )
    draw_gallows(game.misses, game.lives, left, picture=picture)
    shown = upper("".join(tile or "_" for tile in game.tiles))
    width = 20 if len(shown) <= 60 else 40
    word = "\n".join(" ".join(line) for line in textwrap.wrap(shown, width, max_lines=6))
    size = 240 / width
    right.text(0, 0.4, word, family="monospace", size=size, weight="bold", parse_math=False)
    lines = textwrap.fill(caption, 55, max_lines=3)
    right.text(0, 0.3, lines, va="top", color=INK, size=10, parse_math=False)
    right.set_axis_off()
    if chart:
        plot_families(game.turns[-1], figure.add_subfigure(grid[1]).subplots())
    left.set_label(caption)
    return cast(Canvas, left)
