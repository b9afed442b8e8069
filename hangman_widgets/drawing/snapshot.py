"""A game as one still picture, for pages where no kernel runs.

Every board makes one as it appears, so this uses Pillow and leaves matplotlib unloaded.
"""

import textwrap
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from ..rules.game import Game
from .canvas import INK
from .chart_data import right_to_left
from .charts import plot_families
from .frames import SIDE
from .pictures import PICTURES, Stroke

WIDTH, HEIGHT, MARGIN = 1280, 400, 20  # pixels: twice the size that it is shown at


def snapshot(game: Game, picture: str, caption: str, with_chart: bool) -> bytes:
    """A PNG of the picture, the word and a caption, above the last turn's chart if wanted."""
    page = Image.new("RGB", (WIDTH, HEIGHT), "white")
    strokes = PICTURES[picture].after(game.misses, game.lives)
    page.paste(_picture(strokes, HEIGHT - 2 * MARGIN), (MARGIN, MARGIN))
    pen, left = ImageDraw.Draw(page), HEIGHT + MARGIN
    _write_word(pen, game, left, bottom=220)
    pen.text((left, 240), textwrap.fill(caption, 52, max_lines=3), INK, _font("DejaVuSans", 28))
    if with_chart and game.turns:
        png, _ = plot_families(game.turns[-1])._repr_png_()  # type: ignore[attr-defined]
        page = _above(page, Image.open(BytesIO(png)))
    file = BytesIO()
    file.name = "board.png"  # Told the format instead, Pillow loads four others as well.
    page.save(file, compress_level=3)
    return file.getvalue()


def _picture(strokes: list[Stroke], side: int) -> Image.Image:
    """Drawn at twice the size and shrunk, as Pillow does not smooth its lines."""
    image = Image.new("RGB", (2 * side, 2 * side), "white")
    pen = ImageDraw.Draw(image)
    for stroke in strokes:
        points, color = stroke.on_screen(2 * side), stroke.color or INK
        radius = stroke.width * side / SIDE
        if stroke.filled:
            pen.polygon(points, color)
        pen.line(points, color, round(2 * radius))
        for x, y in points:
            pen.ellipse((x - radius, y - radius, x + radius, y + radius), color)
    return image.reduce(2)


def _write_word(pen: ImageDraw.ImageDraw, game: Game, left: int, bottom: int) -> None:
    shown = game.language.upper("".join(tile or "_" for tile in game.tiles))
    across = 10 if len(shown) <= 10 else 20 if len(shown) <= 60 else 40
    step = (WIDTH - left - MARGIN) // across
    font = _font("DejaVuSans-Bold", step * 4 // 5)
    lines = textwrap.wrap(shown, across, max_lines=6)
    for row, line in enumerate(reversed(lines)):
        for place, char in enumerate(line[::-1] if right_to_left(game.candidates[0]) else line):
            middle = (left + (place + 0.5) * step, bottom - (1.3 * row + 0.4) * step)
            pen.text(middle, char, INK, font, anchor="ms")


def _above(top: Image.Image, bottom: Image.Image) -> Image.Image:
    both = Image.new("RGB", (top.width, top.height + bottom.height), "white")
    both.paste(top)
    both.paste(bottom, (0, top.height))
    return both


def _font(name: str, size: int) -> ImageFont.FreeTypeFont:
    """One of matplotlib's fonts. Linux distributions move them to where Pillow looks by name."""
    spec = find_spec("matplotlib")
    assert spec and spec.origin
    return ImageFont.truetype(
        str(Path(spec.origin).parent / f"mpl-data/fonts/ttf/{name}.ttf"), size
    )
