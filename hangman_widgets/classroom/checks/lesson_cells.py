"""Limits on a lesson's own cells that call the student's answers, so that Run All ends.

A cell that the student has written or changed is theirs, and runs as ordinary Python.
"""

from contextlib import ExitStack
from typing import Any

from ...limits import Budget, Limiter
from ..course.given import code_cells

A_CELL = Budget(seconds=30)


def limit_lesson_cells(shell: Any) -> None:
    limits = ExitStack()

    def before(cell: Any) -> None:
        if any(cell.raw_cell.strip() in own for own in code_cells("uses-exercise").values()):
            limits.enter_context(Limiter(shell.user_global_ns).limiting(A_CELL))

    shell.events.register("pre_run_cell", before)
    shell.events.register("post_run_cell", lambda result: limits.close())
