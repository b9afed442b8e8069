"""The part of a notebook that one answer needs. Nothing else in the notebook is run."""

import ast
import builtins
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from .notebook import Cell
from .statements import BrokenCell, Definition, Statement, statements_in

Excerpt = tuple[Statement, ...]


@dataclass(frozen=True)
class Answer:
    attempts: list[Statement]  # each definition of it; the last counts
    excerpts: list[Excerpt]  # the answer is right if it is right in any
    broken: list[BrokenCell]  # the cells that would have defined it, or something that it needs

    @property
    def is_written(self) -> bool:
        return bool(self.attempts) and not is_blank(self.attempts[-1].node)


class Code:
    """A notebook's statements, from which answers are cut."""

    def __init__(self, cells: Iterable[Cell], exercises: Collection[str]) -> None:
        parsed = [statements_in(cell) for cell in cells]
        self.broken = [each for each in parsed if isinstance(each, BrokenCell)]
        every = [one for each in parsed if not isinstance(each, BrokenCell) for one in each]
        self.functions = {
            name: s for s in every if isinstance(s.node, Definition) for name in s.sets
        }
        self.attempts = {name: self._attempts(name, every) for name in exercises}
        # Nothing else may take an answer's name: not `play = input()`, and not an import.
        final = {name: tries[-1] for name, tries in self.attempts.items() if tries}
        answers = list(final.values())
        for name, answer in final.items():
            if name in answer.reads and not isinstance(answer.node, Definition):
                answers += self.attempts[name][-2:-1]  # It wraps the one before.
        kept = [s for s in every if s in answers or s.sets.isdisjoint(final)]
        self.statements = sorted(kept, key=lambda s: "*" not in s.sets)  # `import *` goes first.
        imported = {name for s in every if s.is_import for name in s.sets}
        self.not_data = imported | self.functions.keys() | final.keys()

    def answer(self, name: str) -> Answer:
        """With the notebook as it stood after the answer's cell, and as it stood at the end."""
        attempts, excerpts, wanted = self.attempts[name], [], {name}
        if attempts:
            for last_cell in attempts[-1].cell.number, max(s.cell.number for s in self.statements):
                excerpts.append(self._excerpt(name, last_cell))
            wanted.update(*(statement.reads for statement in excerpts[0]))
        broken = [cell for cell in self.broken if cell.defines & wanted]
        return Answer(attempts, list(dict.fromkeys(excerpts)), broken)

    def _attempts(self, name: str, statements: list[Statement]) -> list[Statement]:
        every = [s for s in statements if name in s.sets and self._makes_function(name, s.node)]
        return [s for s in every if not is_blank(s.node)] or every[-1:]

    def _makes_function(self, name: str, node: ast.stmt) -> bool:
        match node:
            case ast.Assign(value=ast.Lambda()):
                return True
            case ast.Assign(value=ast.Name(other) | ast.Call(args=[ast.Name(other), *_])):
                return other in self.functions  # mask = my_mask, or minimax = cache(minimax)
        return any(isinstance(part, Definition) and part.name == name for part in ast.walk(node))

    def _excerpt(self, name: str, last_cell: int) -> Excerpt:
        """A cell after the last may supply a name that is lacking, but may not replace one."""
        early = {s for s in self.statements if s.cell.number <= last_cell}
        known = set(dir(builtins)).union(*(statement.sets for statement in early))
        effects = {s: self._effects(s) - (set() if s in early else known) for s in self.statements}
        needed = {name, "*"}
        chosen: set[Statement] = set()
        while more := {s for s in self.statements if effects[s] & needed} - chosen:
            chosen |= more
            needed.update(*(statement.reads for statement in more))
        return tuple(statement for statement in self.statements if statement in chosen)

    def _effects(self, statement: Statement) -> frozenset[str]:
        """The names that running it sets or changes, by itself or through a function."""
        if isinstance(statement.node, Definition):
            return statement.sets
        called = statement.reads & self.functions.keys() - self.attempts.keys()
        changes = statement.changes.union(*(self.functions[name].changes for name in called))
        return statement.sets | (changes - self.not_data)


def is_blank(node: ast.AST) -> bool:
    """Whether a definition holds only the placeholders that it was handed out with."""
    match node:
        case ast.FunctionDef() | ast.ClassDef():
            return all(map(is_blank, node.body))
        case ast.Raise(exc=ast.Call(ast.Name("NotImplementedError"))):
            return True
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
