"""An Axes that shows itself in a notebook, and the colours that all drawings share."""

from io import BytesIO
from typing import Any, cast

from matplotlib.axes import Axes
from matplotlib.figure import Figure

INK = "#22272e"
KEPT = "#1f66c1"
DROPPED = "#c3cad4"
HIT = "#13795b"
MISS = "#bf3a1e"


class Canvas(Axes):
    """A Figure made without pyplot displays as text only, so this renders its own picture.

    Its text form is its label, which states the data: nbval compares that and ignores pictures.
    """

    def __repr__(self) -> str:
        return f"<{self.get_label()}>"

    def _repr_png_(self) -> tuple[bytes, dict[str, Any]]:
        figure, png = cast(Figure, self.figure), BytesIO()
        # Twice the pixels of the size it is shown at, to be crisp on a 2x screen.
        figure.savefig(png, format="png", dpi=200, facecolor="white", metadata={"Software": None})
        return png.getvalue(), {
            "width": round(figure.get_figwidth() * 100),
            "alt": self.get_label(),
        }


def new_canvas(width: float, height: float) -> Canvas:
    """A Canvas on a figure of its own, which pyplot does not know of and so cannot leak."""
    figure = Figure(figsize=(width, height), layout="constrained")
    return cast(Canvas, figure.add_subplot(axes_class=Canvas))
