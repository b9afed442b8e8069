"""A notebook's top-level statements, each with the names that it sets, changes and reads."""

import ast
import dis
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from types import CodeType

from .notebook import Cell

DEFINITION = re.compile(r"^[ \t]*(?:def|class) +(\w+)", re.MULTILINE)
IMPORT = re.compile(r"^(?:from \S+ )?import (.*)", re.MULTILINE)
WRAPS_PYTHON = re.compile(r"\A(\s*)%%(?:time|timeit|capture|prun)\b")
MAGIC = re.compile(r"^([ \t]*)get_ipython\(\)\..*", re.MULTILINE)
Definition = ast.FunctionDef | ast.ClassDef


@dataclass(frozen=True, eq=False)
class Statement:
    cell: Cell
    node: ast.stmt
    sets: frozenset[str]
    changes: frozenset[str]  # in place; in a function, when it is called
    reads: frozenset[str]

    @property
    def place(self) -> str:
        return f"{self.cell.number}:{self.node.lineno}:{self.node.col_offset}:{sorted(self.sets)}"

    @property
    def text(self) -> str:
        return "\n".join(self.cell.lines[self.node.lineno - 1 : self.node.end_lineno])

    @property
    def is_import(self) -> bool:
        return isinstance(self.node, ast.Import | ast.ImportFrom)


@dataclass(frozen=True)
class BrokenCell:
    """A cell that Python cannot read, so that none of it runs."""

    cell: Cell
    defines: frozenset[str]  # as far as can be seen
    error: str
    line: str


def file_name(cell: Cell) -> str:
    return f"<cell {cell.number}>"


def compiled(node: ast.stmt, cell: Cell) -> CodeType:
    module = ast.Module([node], type_ignores=[])
    return compile(module, file_name(cell), "exec")


@cache  # Most cells are the same in every student's copy.
def statements_in(cell: Cell) -> tuple[Statement, ...] | BrokenCell:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            nodes = [part for node in _parse(cell.source).body for part in _one_import_each(node)]
            return tuple(_statement(node, cell) for node in nodes)
    except Exception as error:  # A null byte or deep nesting raises other kinds than SyntaxError.
        said = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        imported = re.findall(r"\w+", " ".join(IMPORT.findall(cell.source)))
        names = frozenset([cell.name, *DEFINITION.findall(cell.source), *imported])
        number = getattr(error, "lineno", None) or 0
        return BrokenCell(cell, names, said, "".join(cell.lines[number - 1 : number]).strip())


def _parse(source: str) -> ast.Module:
    """As Jupyter reads a cell, but with `pass` for each magic and shell line."""
    try:
        return ast.parse(source)
    except SyntaxError:
        from IPython.core.inputtransformer2 import TransformerManager

    source = WRAPS_PYTHON.sub(r"\1#", source)
    python = TransformerManager().transform_cell(source)
    blank_lines = source[: -len(source.lstrip())].count("\n")  # which IPython drops
    return ast.parse("\n" * blank_lines + MAGIC.sub(r"\1pass", python))


def _one_import_each(node: ast.stmt) -> Iterator[ast.stmt]:
    """An answer that needs one name of an import should not wait for, or fail with, the rest."""
    if isinstance(node, ast.Import):
        yield from (ast.copy_location(ast.Import([name]), node) for name in node.names)
    elif isinstance(node, ast.ImportFrom):
        for name in node.names:
            yield ast.copy_location(ast.ImportFrom(node.module, [name], node.level), node)
    else:
        yield node


def _statement(node: ast.stmt, cell: Cell) -> Statement:
    code = compiled(node, cell)
    steps = list(_instructions(code))
    sets = {step.argval for step in dis.get_instructions(code) if step.opname == "STORE_NAME"}
    reads = {step.argval for step in steps if step.opname in ("LOAD_NAME", "LOAD_GLOBAL")}
    changes = {step.argval for step in steps if step.opname == "STORE_GLOBAL"}
    if not isinstance(node, Definition):  # A := in a comprehension is stored as a global.
        sets |= changes
    changes |= reads & {name for part in ast.walk(node) for name in _changed_by(part)}
    if isinstance(node, ast.ImportFrom) and node.names[0].name == "*":
        sets = {"*"}
    return Statement(cell, node, frozenset(sets), frozenset(changes), frozenset(reads))


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _instructions(constant)


def _changed_by(node: ast.AST) -> Iterator[str]:
    """`table` in `table[key] = 1`, `table.update(more)` and `fill(table)`."""
    targets: list[ast.expr] = []
    if isinstance(node, ast.Subscript | ast.Attribute) and not isinstance(node.ctx, ast.Load):
        targets = [node]
    elif isinstance(node, ast.Expr) and isinstance(call := node.value, ast.Call):
        only_shows = getattr(call.func, "id", "") in ("print", "display")
        targets = [] if only_shows else [call.func, *call.args]
    for target in targets:
        while isinstance(target, ast.Subscript | ast.Attribute):
            target = target.value
        if isinstance(target, ast.Name):
            yield target.id
