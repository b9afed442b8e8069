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
from .canvas import DROPPED, INK, KEPT, MISS
from .chart_data import FamilyRow, chart_title, family_rows, right_to_left

WIDTH, HEIGHT, MARGIN, ROW = 1280, 300, 20, 48  # pixels: twice the size that it is shown at


def snapshot(game: Game, caption: str, with_chart: bool) -> bytes:
    """A PNG of the word, the lives and a caption, above the last turn's chart if wanted."""
    turn = game.turns[-1] if with_chart and game.turns else None
    rows, rest = family_rows(turn) if turn else ([], "")
    page = Image.new("RGB", (WIDTH, HEIGHT + (ROW * (len(rows) + 2) if rows else 0)), "white")
    pen = ImageDraw.Draw(page)
    _write_word(pen, game)
    hearts = "♥" * game.lives_left + "♡" * game.misses if game.lives <= 26 else ""
    pen.text((MARGIN, 160), hearts, MISS, _font("DejaVuSans", 36))
    pen.text((MARGIN, 212), textwrap.fill(caption, 80, max_lines=2), INK, _font("DejaVuSans", 28))
    if turn:
        _draw_families(pen, turn, rows, rest)
    file = BytesIO()
    file.name = "board.png"  # Told the format instead, Pillow loads four others as well.
    page.save(file, compress_level=3)
    return file.getvalue()


def _write_word(pen: ImageDraw.ImageDraw, game: Game) -> None:
    shown = game.language.upper("".join(tile or "_" for tile in game.tiles))
    across = 15 if len(shown) <= 15 else 30 if len(shown) <= 45 else 50
    step = (WIDTH - 2 * MARGIN) // across
    font = _font("DejaVuSans-Bold", step * 4 // 5)
    for row, line in enumerate(reversed(textwrap.wrap(shown, across, max_lines=4))):
        for place, char in enumerate(line[::-1] if right_to_left(game.candidates[0]) else line):
            middle = (MARGIN + (place + 0.5) * step, 145 - (1.3 * row + 0.4) * step)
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
