"""What there is to mark, and which lessons a notebook holds."""

from collections.abc import Sequence
from functools import cache

from ...bundled import NOTEBOOKS
from ..exercises import LESSONS
from .notebook import Cell
from .statements import DEFINITION


@cache
def notebook_names() -> list[str]:
    """Those that are handed out, with or without exercises."""
    return sorted(path.stem for path in NOTEBOOKS.glob("*.ipynb"))


def lessons_in(cells: Sequence[Cell]) -> list[str]:
    """Each lesson of which it has half the exercises or more, whatever the file is called."""
    names = {cell.name for cell in cells}
    names.update(*(DEFINITION.findall(cell.source) for cell in cells))
    return [
        lesson
        for lesson, exercises in LESSONS.items()
        if 2 * sum(exercise.name in names for exercise in exercises) >= len(exercises)
    ]
