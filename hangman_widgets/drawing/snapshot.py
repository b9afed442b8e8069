"""A game as one still picture, for pages where no kernel runs.

Every board makes one as it appears, so this uses Pillow and leaves matplotlib unloaded.
"""

import textwrap
from importlib.machinery import PathFinder
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from ..rules.families import HIDDEN
from ..rules.game import Game
from ..rules.turn import Turn
from .canvas import DROPPED, INK, KEPT
from .chart_data import FamilyRow, chart_title, family_rows, right_to_left
from .frames import SIDE
from .pictures import PICTURES, Stroke

WIDTH, HEIGHT, MARGIN, ROW = 1280, 400, 20, 48  # pixels: twice the size that it is shown at


def snapshot(game: Game, picture: str, caption: str, with_chart: bool) -> bytes:
    """A PNG of the picture, the word and a caption, above the last turn's chart if wanted."""
    turn = game.turns[-1] if with_chart and game.turns else None
    rows, rest = family_rows(turn) if turn else ([], "")
    page = Image.new("RGB", (WIDTH, HEIGHT + (ROW * (len(rows) + 2) if rows else 0)), "white")
    strokes = PICTURES[picture].after(game.misses, game.lives)
    page.paste(_picture(strokes, HEIGHT - 2 * MARGIN), (MARGIN, MARGIN))
    pen, left = ImageDraw.Draw(page), HEIGHT + MARGIN
    _write_word(pen, game, left, bottom=220)
    pen.text((left, 240), textwrap.fill(caption, 52, max_lines=3), INK, _font("DejaVuSans", 28))
    if turn:
        _draw_families(pen, turn, rows, rest)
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


def _draw_families(pen: ImageDraw.ImageDraw, turn: Turn, rows: list[FamilyRow], rest: str) -> None:
    plain, bold = _font("DejaVuSans", 26), _font("DejaVuSans-Bold", 26)
    left = 2 * MARGIN + 28 * len(turn.pattern)
    longest = max(WIDTH - left - 320, 100)
    pen.text((MARGIN, HEIGHT), chart_title(turn), INK, bold)
    for place, row in enumerate(rows, 1):
        top, right = HEIGHT + place * ROW, left + longest * row.size / rows[0].size
        shown = row.pattern.replace(HIDDEN, "_")
        for column, char in enumerate(shown[::-1] if right_to_left(shown) else shown):
            pen.text((MARGIN + 28 * (column + 0.5), top), char, INK, plain, anchor="ma")
        pen.rectangle((left, top, right, top + 32), KEPT if row.kept else DROPPED)
        pen.text((right + 12, top), f"{row.size:,}  {row.marks}", INK, bold if row.kept else plain)
    pen.text((left, HEIGHT + (len(rows) + 1) * ROW), rest, INK, plain)


def _font(name: str, size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    """One of matplotlib's, which have many alphabets. Pillow also looks for it in the system."""
    spec = PathFinder.find_spec("matplotlib")
    folder = Path(spec.origin).parent / "mpl-data/fonts/ttf" if spec and spec.origin else Path()
    try:
        return ImageFont.truetype(str(folder / f"{name}.ttf"), size)
    except OSError:
        return ImageFont.load_default(size)
