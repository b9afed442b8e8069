"""What stands in for a board where its kernel does not run."""

from base64 import b64encode
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import publish_display_data

from ..drawing.frames import svg_frame
from .news import position, title
from .state import State
from .view import asset


def picture(state: State) -> tuple[dict[str, Any], dict[str, Any]]:
    """A PNG and its metadata, for GitHub, a printout or a notebook that is not trusted."""
    try:
        from ..drawing.snapshot import WIDTH, snapshot
    except ImportError:  # Without Pillow, the position is still there as text.
        return {}, {}
    now = state.standing()
    caption = f"{title(state, now)}: {position(state, now)}"
    png = b64encode(snapshot(state.play.game, state.picture, caption, now.xray)).decode()
    return {"image/png": png}, {"image/png": {"width": WIDTH // 2, "alt": caption}}


def leave_note_for_next_day(state: State) -> None:
    """Add an output that stays unseen until Jupyter fails to find the board's widget.

    Jupyter then shows an error and never the picture, so the note must be an output of its own.
    Only a live notebook names its cell in a request: nbval and nbconvert get no note.
    """
    request = getattr(get_ipython(), "parent_header", {})
    if "cellId" not in request.get("metadata", {}):
        return
    note = (
        f'<style>{asset("still.css")}</style><div class="hm-note">'
        f"{svg_frame(0, state.play.game.lives, state.picture)}"
        "<p><b>This board has stopped.</b> Run the cell again to play.</p></div>"
    )
    publish_display_data({"text/html": note})
