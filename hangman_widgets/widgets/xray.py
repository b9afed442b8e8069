"""The X-ray: what the evil host did with each guess.

These charts are HTML, which redraws within a click, follows the theme and can be read aloud.
"""

from html import escape
from math import log

from ..drawing.chart_data import (
    FamilyRow,
    describe_steps,
    family_rows,
    family_title,
    right_to_left,
    steps,
)
from ..rules.families import HIDDEN
from ..rules.game import Game
from ..rules.turn import Turn
from ..wording import counted
from .controls import button


def xray(game: Game, number: int | None) -> str:
    """The turn of that number, from 1, or else the last."""
    last = len(game.turns)
    number = last if number is None else min(number, last)
    left = counted(steps(game)[number].words_left, "word")
    when = f"after guess {number} of {last}" if number else "at the start"
    return (
        f'<div class="hm-families" style="--letters:{len(game.tiles)}">'
        f"{_family_chart(game.turns[number - 1]) if number else _intro(left)}</div>"
        f'<div class="hm-stepper"><div><b>{left}</b> <span class="hm-quiet">{when}'
        '<span class="hm-scale"> (log scale)</span></span></div>'
        f"{button('‹ Earlier', 'step', -1, idle=number == 0)}"
        f"{button('Later ›', 'step', 1, idle=number == last)}</div>"
        f'<div class="hm-timeline">{_timeline(game, number)}</div>'
    )


def _intro(words: str) -> str:
    return (
        f'<div class="hm-intro"><b>No word has been picked.</b><p>The host holds {words}. '
        "Each guess sorts them into families, by where the letter stands. "
        "The host keeps one family and drops the rest.</p></div>"
    )


def _family_chart(turn: Turn) -> str:
    rows, caption = family_rows(turn)
    body = "".join(_family(row, rows[0].size) for row in rows)
    return (
        f"<table><caption>{escape(family_title(turn))}</caption>"
        '<tr class="hm-quiet"><th>Pattern</th><th colspan="3">Words</th>'
        '<th class="hm-examples">For example</th></tr>'
        f'{body}</table><div class="hm-quiet hm-tail">{caption}</div>'
        f'<div class="hm-reason"><b>Kept {_pattern(turn.pattern)}.</b> '
        f"{escape(turn.reason)}</div>"
    )


def _family(row: FamilyRow, largest: int) -> str:
    classes = "hm-kept " * row.kept + "hm-missing" * row.miss
    # A word that does not fit is hidden, and takes its comma with it.
    samples = "</span><span>, ".join(map(escape, row.samples))
    return (
        f'<tr class="{classes}"><td>{_pattern(row.pattern)}</td><td>{row.size:,}</td>'
        f'<td><i style="width:{100 * row.size / largest:.1f}%"></i></td><td>{row.marks}</td>'
        f'<td class="hm-examples"><div dir="auto"><span>{samples}</span></div></td></tr>'
    )


def _pattern(pattern: str) -> str:
    direction = "rtl" if right_to_left(pattern) else "ltr"
    return f'<tt dir="{direction}">{escape(pattern.replace(HIDDEN, "_"))}</tt>'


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
