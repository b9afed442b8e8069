"""What stands in for a board where its kernel does not run.

Neither stand-in has the gallows in it: they are stored before a class can choose the snowman.
"""

from base64 import b64encode
from typing import Any

from IPython.display import publish_display_data

from .assets import styles
from .guard import cell_sent_at
from .news import position, title
from .state import State


def picture(state: State) -> tuple[dict[str, Any], dict[str, Any]]:
    """A PNG and its metadata, for GitHub, a printout or a notebook that is not trusted."""
    try:
        from ..drawing.snapshot import WIDTH, snapshot
    except ImportError:  # Without Pillow, the position is still there as text.
        return {}, {}
    now = state.standing()
    caption = f"{title(state, now)}: {position(state, now)}"
    png = b64encode(snapshot(state.play.game, caption, now.xray)).decode()
    return {"image/png": png}, {"image/png": {"width": WIDTH // 2, "alt": caption}}


def leave_note_for_next_day() -> None:
    """Add an output that stays unseen until Jupyter fails to find the board's widget.

    Jupyter then shows an error and never the picture, so the note must be an output of its own.
    """
    if cell_sent_at():
        advice = "<b>This board has stopped.</b> To play, choose Run ▸ Run All Cells."
        note = f'{styles("still.css")}<div class="hm-note">{advice}</div>'
        publish_display_data({"text/html": note})
