"""Drawing a picture as it stands after some misses."""

import re
from functools import cache, lru_cache
from io import StringIO
from itertools import pairwise
from math import dist

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ..errors import HangmanError
from ..wording import counted
from .canvas import INK, new_canvas
from .pictures import PICTURES, Point, Stroke, picture_name
from .stages import stages

SIZE = 2.4  # inches


def draw_gallows(
    misses: int, lives: int = 8, ax: Axes | None = None, *, picture: str | None = None
) -> Axes:
    """Draw the picture after some misses. Every miss changes it, and the last completes it."""
    if not (isinstance(lives, int) and lives >= 1 and misses in range(lives + 1)):
        raise HangmanError(
            f"Cannot draw {misses!r} misses of {lives!r} lives. Lives must be a whole number, "
            "1 or more, and misses from 0 up to the lives."
        )
    name = picture_name(picture)
    ax = ax or new_canvas(SIZE, SIZE)
    for stroke in PICTURES[name].scenery:
        _draw(ax, stroke, stroke.length)
    parts = PICTURES[name].parts.values()
    sizes = [sum(stroke.length for stroke in part) for part in parts]
    for part, size, share in zip(parts, sizes, stages(misses, lives, sizes), strict=True):
        ink_left = size * share
        for stroke in part:
            _draw(ax, stroke, ink_left)
            ink_left -= stroke.length
    ax.set(xlim=(0, 100), ylim=(0, 100), aspect="equal", label=describe(misses, lives, name))
    ax.set_axis_off()
    return ax


def describe(misses: int, lives: int, picture: str) -> str:
    """The picture in words."""
    return f"The {picture} after {misses} of {counted(lives, 'miss', 'misses')}"


@lru_cache(maxsize=256)
def svg_frame(misses: int, lives: int, picture: str) -> str:
    """The picture as inline SVG, which is crisp at any size and takes the theme's text colour."""
    (figure, ax), file = _easel(), StringIO()
    for artist in [*ax.lines, *ax.patches]:
        artist.remove()
    draw_gallows(misses, lives, ax, picture=picture)
    figure.savefig(file, format="svg", transparent=True)
    # Only the paths: matplotlib's ids and its `*` style rule would leak into the whole page.
    paths = "".join(re.findall(r"<path .*?/>", file.getvalue(), re.DOTALL))
    paths = paths.replace(INK, "currentColor")
    return (
        f'<svg viewBox="0 0 {SIZE * 72:g} {SIZE * 72:g}" stroke-linejoin="round" role="img" '
        f'aria-label="{describe(misses, lives, picture)}">{paths}</svg>'
    )


@cache
def _easel() -> tuple[Figure, Axes]:
    """One Axes serves every frame, as making it takes longer than drawing on it."""
    figure = Figure(figsize=(SIZE, SIZE))
    return figure, figure.add_axes((0, 0, 1, 1))


def _draw(ax: Axes, stroke: Stroke, length: float) -> None:
    """Draw a stroke from its start, for a length at most."""
    rounding = 1e-6
    if length < rounding:
        return
    xs, ys = zip(*_start_of(stroke.points, length + rounding), strict=True)
    color = stroke.color or INK
    if stroke.filled and length + rounding > stroke.length:
        ax.fill(xs, ys, color=color, linewidth=0, clip_on=False)
    ax.plot(xs, ys, color=color, linewidth=stroke.width, solid_capstyle="round", clip_on=False)


def _start_of(points: list[Point], length: float) -> list[Point]:
    kept = points[:1]
    for (x0, y0), (x1, y1) in pairwise(points):
        step = dist((x0, y0), (x1, y1))
        if step > length:
            return [*kept, (x0 + (x1 - x0) * length / step, y0 + (y1 - y0) * length / step)]
        kept.append((x1, y1))
        length -= step
    return kept
