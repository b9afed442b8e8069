"""The X-ray: what the evil host did with each guess."""

from html import escape
from math import log

from ..drawing.chart_data import describe_steps, steps
from ..rules.game import Game
from ..wording import counted
from .family_chart import chart_of, empty_chart
from .menus import button


def xray(game: Game, number: int | None) -> str:
    """The turn of that number, from 1, or else the last."""
    last = len(game.turns)
    number = last if number is None else min(number, last)
    left = counted(steps(game)[number].words_left, "word")
    when = f"after guess {number} of {last}" if number else "at the start"
    return (
        f"{chart_of(game.turns[number - 1]) if number else _intro(left)}"
        f'<div class="hm-stepper"><div><b>{left}</b> <span class="hm-quiet">{when}'
        '<span class="hm-scale"> (log scale)</span></span></div>'
        f"{button('‹ Earlier', 'step', -1, idle=number == 0)}"
        f"{button('Later ›', 'step', 1, idle=number == last)}</div>"
        f'<div class="hm-timeline">{_timeline(game, number)}</div>'
    )


def _intro(words: str) -> str:
    return empty_chart(
        "No word has been picked.",
        f"The host holds {words}. Each guess sorts them into families, by where the letter stands. "
        "The host keeps one family and drops the rest.",
    )


def _timeline(game: Game, number: int) -> str:
    """Bars on a log scale, since the words fall from thousands to one."""
    rows = steps(game)
    columns = []
    for place, step in enumerate(rows):
        height = 3 + 33 * log(step.words_left) / log(max(2, rows[0].words_left))
        kind = "start" if not step.letter else "hit" if step.hit else "miss"
        letter = game.language.upper(step.letter) or "all"
        columns.append(
            f'<span class="hm-{kind}{" hm-now" * (place == number)}">{step.words_left:,}'
            f'<i style="height:{height:.0f}px"></i><b>{letter}</b>'
            f"{step.mark or '&nbsp;'}</span>"
        )
    return f'<div role="img" aria-label="{escape(describe_steps(game))}">{"".join(columns)}</div>'
