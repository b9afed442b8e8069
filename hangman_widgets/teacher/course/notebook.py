"""A notebook's cells, whoever wrote them. Its outputs are never read."""

import ast
import json
import re
import warnings
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from symtable import symtable
from textwrap import shorten
from typing import Any

from ...checking.reading import WrittenTest, defined_in, is_call_of, tests_in
from ...errors import HangmanError
from .markers import has_solution

MAGIC = re.compile(r"^([ \t]*)[%!](?=[%a-zA-Z]).*", re.MULTILINE)
MAY_RAISE = "raises-exception"  # the tag of a cell that Run All goes past, and that nbval forgives


@dataclass(frozen=True)
class Grading:
    """What nbgrader's metadata says of a cell."""

    id: str = ""
    points: float | None = None  # if it is graded, or a task
    is_solution: bool = False
    is_task: bool = False
    is_locked: bool = False


@dataclass(frozen=True)
class Cell:
    kind: str  # "code", "markdown" or "raw"
    number: int  # among the cells of its kind, from 1
    source: str
    id: str = ""
    grading: Grading = Grading()
    may_raise: bool = False

    @property
    def is_code(self) -> bool:
        return self.kind == "code"

    @property
    def defines(self) -> list[str]:
        """Its functions and classes."""
        return defined_in(self.source) if self.is_code else []

    @cached_property
    def statements(self) -> list[ast.stmt]:
        return statements_of(self.source) if self.is_code else []

    @cached_property
    def binds(self) -> set[str]:
        """The globals that it would give a value."""
        names = set(self.defines)
        with suppress(SyntaxError, RecursionError):
            table = symtable(ast.unparse(ast.Module(self.statements, [])), "<cell>", "exec")
            names |= {each.get_name() for each in table.get_symbols() if each.is_local()}
        return names

    @cached_property
    def tests(self) -> list[WrittenTest]:
        if "check" not in self.source and "exercise" not in self.source:
            return []  # Most cells need not be parsed.
        return tests_in(self.statements)

    @property
    def scorecard_calls(self) -> list[ast.Call]:
        if "scorecard" not in self.source:
            return []
        nodes = [node for statement in self.statements for node in ast.walk(statement)]
        return [n for n in nodes if isinstance(n, ast.Call) and is_call_of("scorecard", n)]

    @property
    def opening(self) -> str:
        """Its first line, to know it by."""
        return shorten(self.source.strip().partition("\n")[0], 50, placeholder=" …")


@dataclass(frozen=True)
class Notebook:
    cells: tuple[Cell, ...]
    edition: str  # the fingerprint that it had when it was handed out, if that is recorded
    fingerprint: str  # It changes with what is typed, but not with running and saving.

    @property
    def is_solved(self) -> bool:
        """Whether its code has a teacher's solution in it."""
        return any(cell.is_code and has_solution(cell.source) for cell in self.cells)


def read_notebook(content: bytes) -> Notebook:
    # Not nbformat, which objects to a pasted cell's id.
    try:
        notebook = json.loads(content)
        cells: list[Cell] = []
        counts = dict.fromkeys((cell["cell_type"] for cell in notebook["cells"]), 0)
        for cell in notebook["cells"]:
            counts[cell["cell_type"]] += 1
            cells.append(_cell(cell, counts[cell["cell_type"]]))
        edition = notebook.get("metadata", {}).get("hangman", {}).get("edition", "")
        return Notebook(tuple(cells), str(edition), fingerprint_of(notebook["cells"]))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise HangmanError("is damaged, or is not a notebook") from None


def fingerprint_of(cells: Iterable[Any]) -> str:
    """Of cells as a notebook's file holds them. Jupyter adds an empty one when the last is run."""
    typed = [("".join(cell["source"]), cell.get("attachments") or {}) for cell in cells]
    text = json.dumps([(source, pictures) for source, pictures in typed if source], sort_keys=True)
    return sha256(text.encode()).hexdigest()[:16]


def statements_of(source: str) -> list[ast.stmt]:
    """With `pass` for IPython's own commands. A cell that Python cannot read has none."""
    if source.startswith("%%writefile"):
        return []
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        for text in (source, MAGIC.sub(r"\1pass", source)):
            with suppress(SyntaxError, ValueError, RecursionError):
                return ast.parse(text).body
    return []


def _cell(cell: dict[str, Any], number: int) -> Cell:
    metadata = cell.get("metadata", {})
    return Cell(
        cell["cell_type"],
        number,
        "".join(cell["source"]),
        str(cell.get("id") or ""),
        _grading(metadata.get("nbgrader", {})),
        MAY_RAISE in metadata.get("tags", []),
    )


def _grading(given: dict[str, Any]) -> Grading:
    has_points = given.get("grade") or given.get("task")
    return Grading(
        str(given.get("grade_id") or ""),
        float(given.get("points") or 0) if has_points else None,
        bool(given.get("solution")),
        bool(given.get("task")),
        bool(given.get("locked")),
    )
