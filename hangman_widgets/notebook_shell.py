"""The IPython shell that the kit is running in, if there is one."""

import sys
from typing import Any


def running_shell() -> Any:
    """Without importing IPython, which would slow the start of the terminal games."""
    return sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None


def cells_run() -> list[str]:
    """Each cell as it was typed, the latest last."""
    history = getattr(running_shell(), "history_manager", None)
    return history.input_hist_raw if history else []
