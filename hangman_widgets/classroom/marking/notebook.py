"""A notebook's code. Its outputs and execution counts are never read."""

import json
from dataclasses import dataclass

from ...errors import HangmanError


@dataclass(frozen=True)
class Cell:
    number: int  # among the code cells, from 1
    name: str  # the exercise's, in a cell that was handed out for an answer
    source: str

    @property
    def lines(self) -> list[str]:
        return self.source.split("\n")


def code_cells(content: bytes) -> tuple[Cell, ...]:
    # Not nbformat, which objects to what marking doesn't need, such as a pasted cell's id.
    try:
        cells = [cell for cell in json.loads(content)["cells"] if cell["cell_type"] == "code"]
        return tuple(
            Cell(number, str(_name(cell)), "".join(cell["source"]))
            for number, cell in enumerate(cells, 1)
        )
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise HangmanError("is damaged, or is not a notebook") from None


def _name(cell: dict[str, dict[str, dict[str, str]]]) -> object:
    return cell.get("metadata", {}).get("nbgrader", {}).get("grade_id") or cell.get("id")
