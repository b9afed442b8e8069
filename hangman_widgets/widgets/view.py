"""The core widgets that show a board's markup and report its gestures. They hold no state."""

import json
from collections import Counter
from collections.abc import Callable
from typing import Any

import ipywidgets as w
from traitlets import Unicode

from .guard import Guard


class Wire(w.Text):  # type: ignore[misc]
    """A text box, hidden once view.js runs, into which it writes the latest gestures."""

    value = Unicode().tag(sync=True, echo_update=False)


class View:
    def __init__(self, on_gesture: Callable[[str, str], None]) -> None:
        self._on_gesture = on_gesture
        self._done: dict[str, int] = {}  # for each page that shows the board, its last gesture
        self.guard = Guard("view.js", "families.css", "board.css", "projector.css")
        self._screen = w.HTML().add_class("hm-markup")
        self._wire = Wire(placeholder="Type letters here").add_class("hm-wire")
        self._wire.observe(self._receive, "value")
        self.widgets = [self.guard, self._screen, self._wire]

    def show(self, markup: str) -> None:
        """The count makes every answer an update, even when nothing else has changed."""
        self._screen.value = f'<div data-answered="{sum(self._done.values())}">{markup}</div>'

    def _receive(self, change: Any) -> None:
        """A busy front end skips values, so each one repeats the gestures that came before it."""
        if not change.new.startswith("[["):  # A front end that runs no scripts: plain typing.
            for letter in Counter(change.new.replace(" ", "")) - Counter(change.old):
                self._on_gesture("guess", letter)
            return
        for page, number, gesture, value in json.loads(change.new):
            if number > self._done.get(page, 0):
                self._done[page] = number
                self._on_gesture(gesture, value)
