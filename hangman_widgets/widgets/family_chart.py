"""A turn's families, as a widget.

The chart is an HTML table, which redraws within a click, follows the theme and can be read aloud.
"""

from html import escape
from typing import Any

import ipywidgets as w
from traitlets import Any as AnyValue
from traitlets import observe, validate

from ..arguments import refusal
from ..drawing.chart_data import (
    FEW_WORDS,
    Family,
    describe_split,
    describe_the_rest,
    direction_of,
    families_with_bars,
    words_before,
)
from ..rules.families import HIDDEN
from ..rules.turn import Turn
from .assets import styles
from .one_line_errors import OneLineErrors


class FamilyChart(OneLineErrors, w.HTML):  # type: ignore[misc]
    """A bar for each family of `turn`, which is what `game.guess(letter)` returns, or None."""

    turn = AnyValue()

    def __init__(self, turn: Turn | None = None, **options: Any) -> None:
        super().__init__(**options)
        self._dom_classes += ("hm-kit", "hm-family-chart", "tex2jax_ignore", "mathjax_ignore")
        self.turn = turn
        self._draw()

    @validate("turn")
    def _a_turn_or_none(self, proposal: Any) -> Turn | None:
        turn = proposal.value
        if turn is None or isinstance(turn, Turn):
            return turn
        raise refusal("turn", "what game.guess(letter) returns, or None", turn)

    @observe("turn")
    def _draw(self, _: object = None) -> None:
        if self.turn is None:
            chart = empty_chart("No guess yet.", "Each family of words will have a bar here.")
        elif not self.turn.families:
            chart = empty_chart("No families to show.", "A board tells them while its X-ray is on.")
        else:
            chart = chart_of(self.turn)
        self.value = styles("families.css") + chart

    def __repr__(self) -> str:
        return f"FamilyChart({self.turn!r})"


def empty_chart(heading: str, text: str) -> str:
    return (
        f'<div class="hm-families"><div class="hm-intro"><b>{heading}</b><p>{text}</p></div></div>'
    )


def chart_of(turn: Turn) -> str:
    families = families_with_bars(turn)
    has_few_words = words_before(turn) <= FEW_WORDS
    rows = []
    for family in families:
        words = family.words if has_few_words else family.examples
        rows.append(_row(family, words, largest=families[0].size))
    classes = "hm-families hm-few-words" if has_few_words else "hm-families"
    return (
        f'<div class="{classes}" style="--letters:{len(turn.pattern)}">'
        f"<table><caption>{escape(describe_split(turn))}</caption>"
        '<tr class="hm-quiet"><th>Pattern</th><th colspan="3">Words</th>'
        '<th class="hm-examples">For example</th></tr>'
        f"{''.join(rows)}</table>"
        f'<div class="hm-quiet hm-tail">{describe_the_rest(turn, families)}</div>'
        f'<div class="hm-reason"><b>Kept {_pattern(turn.pattern)}.</b> {escape(turn.reason)}</div>'
        "</div>"
    )


def _row(family: Family, words: list[str], largest: int) -> str:
    classes = []
    if family.kept:
        classes.append("hm-kept")
    if family.miss:
        classes.append("hm-missing")
    bar = f'<i style="width:{100 * family.size / largest:.1f}%"></i>'
    spans = ",</span> <span>".join(escape(word) for word in words)
    return (
        f'<tr class="{" ".join(classes)}"><td>{_pattern(family.pattern)}</td>'
        f"<td>{family.size:,}</td><td>{bar}</td><td>{family.marks}</td>"
        f'<td class="hm-examples"><div dir="auto"><span>{spans}</span></div></td></tr>'
    )


def _pattern(pattern: str) -> str:
    return f'<tt dir="{direction_of(pattern)}">{escape(pattern.replace(HIDDEN, "_"))}</tt>'
