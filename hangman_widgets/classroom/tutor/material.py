"""What trial edits are made from: the student's own names and expressions, sorted by type."""

import ast
from collections.abc import Iterator
from enum import IntEnum
from itertools import permutations
from typing import NamedTuple

from .findings import Evidence
from .source import Lines, text_of
from .watching import Types

COLLECTIONS = (list, tuple, set, frozenset, dict)


class Size(IntEnum):
    """How far an edit goes. The smaller it is, the likelier that it undoes the real mistake."""

    SLIP = 1
    SMALL = 2
    MEDIUM = 3
    LARGE = 4


class Edit(NamedTuple):
    size: Size
    line: int  # to point at, if the edit passes
    evidence: Evidence
    lines: Lines  # the whole definition, edited


class Material:
    def __init__(self, lines: Lines, types: Types, texts: list[str], helpers: list[str]) -> None:
        self.lines, self.types, self.helpers = lines, types, helpers
        self.tree = ast.parse(text_of(lines))
        self._first_set: dict[
            str, int
        ] = {}  # a variable -> the index of the line that first sets it
        self.expressions: dict[str, int] = {}
        strings = dict.fromkeys(texts)
        located = (node for node in ast.walk(self.tree) if isinstance(node, ast.expr | ast.arg))
        for node in sorted(located, key=lambda node: node.lineno):
            if isinstance(node, ast.arg):
                self._first_set.setdefault(node.arg, node.lineno - 1)
            elif isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Store):
                self._first_set.setdefault(ast.unparse(node), node.lineno - 1)
            elif isinstance(node, ast.Call | ast.Subscript | ast.BinOp):
                self.expressions.setdefault(ast.unparse(node), node.lineno - 1)
            elif isinstance(node, ast.Constant) and isinstance(node.value, str):
                strings[node.value] = None
        used = (node.id for node in ast.walk(self.tree) if isinstance(node, ast.Name))
        self.all_names = [
            name
            for name in dict.fromkeys(used)
            if name in self._first_set or name not in types or self.may_be(name, int, *COLLECTIONS)
        ]
        self.strings = [repr(text) for text in strings if len(text) < 15]

    def names(self, index: int, *kinds: type) -> list[str]:
        """The variables that are set by a line, or before it, and that may be of these types."""
        known = (name for name, first in self._first_set.items() if first <= index)
        return [name for name in known if not kinds or self.may_be(name, *kinds)]

    def may_be(self, text: str, *kinds: type) -> bool:
        return any(issubclass(kind, kinds) for kind in self.types.get(text, ()))

    def alike(self, one: str, other: str) -> bool:
        """True also where a type was never seen."""
        seen = self.types.get(one), self.types.get(other)
        return not (seen[0] and seen[1]) or bool(seen[0] & seen[1])

    def tests(self, index: int) -> Iterator[str]:
        """The conditions that a first-year might write at a line."""
        items = [
            text
            for text, first in self.expressions.items()
            if first <= index and text.endswith("]")
        ]
        joined = [f"''.join({name})" for name in self.names(0, list)]
        for text in (*self.names(index, str), *(item for item in items if self.may_be(item, str))):
            yield from (f"{text}.isalpha()", f"not {text}.isalpha()")
            for where in (*self.names(index, str, *COLLECTIONS), *joined):
                if where != text:
                    yield from (f"{text} in {where}", f"{text} not in {where}")
        for sized in self.names(index, str, *COLLECTIONS):
            yield from (f"len({sized}) == 1", f"len({sized}) != 1", sized, f"not {sized}")
        for one, other in permutations(self.names(index, str), 2):
            if one < other:
                yield from (f"{one} == {other}", f"{one} != {other}")
        for one, other in permutations(self.names(index, int, float), 2):
            yield from (f"{one} > {other}", f"{one} >= {other}")
        yield from (f"{name} is None" for name in self.names(index, type(None)))
