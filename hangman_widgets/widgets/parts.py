"""Small helpers for building with the core widgets."""

from collections.abc import Callable
from typing import Any

import ipywidgets as w


def styled(widget: Any, *classes: str) -> Any:
    """The widget, with classes from board.css."""
    for name in classes:
        widget.add_class(f"hm-{name}")
    return widget


def mark(widget: Any, name: str, on: bool) -> None:
    """Switch one class from board.css on or off."""
    (widget.add_class if on else widget.remove_class)(f"hm-{name}")


def button(label: str, action: Callable[[], None], *classes: str) -> Any:
    """A button. None is ever disabled: that would drop the focus, and keys would reach Jupyter."""
    made = styled(w.Button(description=label), *classes)
    made.on_click(lambda _: action())
    return made


def dispose(widget: Any) -> None:
    """Close a widget with all that it holds; ipywidgets keeps each alive until it is closed."""
    for child in getattr(widget, "children", ()):
        dispose(child)
    for part in (widget.layout, getattr(widget, "style", None), widget):
        if part is not None:
            w.Widget.close(part)
