"""What a student's code does on one case: its variables, its loops and the types of its values."""

import ast
import re
import reprlib
import sys
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass
from types import FrameType
from typing import Any

from ... import limits
from ..exercises.trial import Case, Trial, without_folder
from .copies import PLAIN, Copy, with_steps
from .findings import Table
from .source import Definition, Line, Lines, end_of_block, text_of

STEPS_RECORDED = 2_000
SECONDS = 1.0
MANY_ROUNDS = 10_000  # of one `while` loop, on inputs of a few words

Types = dict[str, set[type]]  # an expression's text -> the types that it had

_brief = reprlib.Repr()
_brief.maxstring, _brief.maxdict, _brief.maxlist, _brief.maxlevel = 40, 8, 8, 4


@dataclass(frozen=True)
class Spin:
    """A `while` loop that went round and round."""

    function: str
    line: int
    stuck: bool  # Nothing that it tests was changing.


def table_of(copy: Copy, definition: Definition, case: Case, real: Trial) -> Table | None:
    """The changes to a function's variables, provided that the copy does what the original did."""
    calls: list[tuple[FrameType, list[tuple[int, dict[str, str]]]]] = []
    known: dict[str, str] = {}
    is_class = isinstance(definition.value, type)

    def note(number: int, starts: bool = False) -> None:
        frame = sys._getframe(1)
        if starts and (not calls or (real.error and _has_returned(calls[-1][0], frame))):
            calls.append(
                (frame, [])
            )  # A crash or a loop was in the last call; else show the first.
            known.clear()
            known.update(_variables(frame, case))
        elif calls and (is_class or frame is calls[-1][0]) and not starts:
            values = _variables(frame, case)
            if changed := {name: text for name, text in values.items() if known.get(name) != text}:
                calls[-1][1].append((number, changed))
                known.update(changed)

    replaced = {definition.name: _with_notes(definition.lines)}
    trial = copy.run(case, STEPS_RECORDED, SECONDS, replaced, __note__=note)
    cut_short = trial.stopped in ("steps", "time")
    if not calls or not calls[-1][1] or not (cut_short or fails_alike(trial, real)):
        return None
    return Table(definition.name, tuple(calls[-1][1]), finished=not cut_short)


def fails_alike(copied: Trial, real: Trial) -> bool:
    if real.stopped in ("time", "memory"):
        return copied.stopped in ("time", "memory", "steps")
    if isinstance(real.error, RecursionError) and copied.stopped == "steps":
        return True
    return type(copied.error) is type(real.error) and not copied.passed


def types_in(copy: Copy, cases: list[Case]) -> Types:
    """The types that each expression has, so that only edits that could work need be tried."""
    types: Types = defaultdict(set)

    def see(text: str, value: object) -> object:
        types[text].add(type(value))
        return value

    def note(*_: object, **__: object) -> None:
        for name, value in sys._getframe(1).f_locals.items():
            see(name, value)

    replaced = {}
    for each in copy.program.definitions:
        tree = _SeeValues().visit(ast.parse(text_of(with_steps(_with_notes(each.lines)))))
        replaced[each.name] = compile(ast.fix_missing_locations(tree), "<copy>", "exec")
    for case in cases:
        copy.run(case, STEPS_RECORDED, SECONDS / 20, replaced, __see__=see, __note__=note)
    return dict(types)


def spinning_loop(copy: Copy, case: Case) -> Spin | None:
    """The `while` loop, if there is one, that goes round MANY_ROUNDS times without a break."""
    rounds: Counter[tuple[str, int]] = Counter()
    halfway: dict[str, str] = {}
    spins = []

    def begin(*loop: Any) -> None:
        rounds[loop] = 0

    def go_round(function: str, line: int, tested: list[str]) -> None:
        rounds[function, line] += 1
        if rounds[function, line] % (MANY_ROUNDS // 2) == 0:
            variables = sys._getframe(1).f_locals
            now = {name: repr(variables[name]) for name in tested if name in variables}
            if rounds[function, line] == MANY_ROUNDS:
                spins.append(Spin(function, line, stuck=now == halfway))
                limits.stop("steps")
            halfway.update(now)

    replaced = {each.name: _with_rounds(each) for each in copy.program.definitions}
    if any(replaced[each.name] != each.lines for each in copy.program.definitions):
        copy.run(case, sys.maxsize, SECONDS, replaced, __begin__=begin, __round__=go_round)
    return spins[0] if spins else None


def _with_rounds(definition: Definition) -> Lines:
    lines, counted = definition.lines, []
    for index, line in enumerate(lines):
        if not line.text.startswith("while "):
            counted.append(line)
            continue
        tests = [
            each.text
            for each in lines[index : end_of_block(lines, index)]
            if each.text.startswith(("while ", "if ", "elif "))
        ]
        loop, tested = f"{definition.name!r}, {line.number}", re.findall(r"\w+", " ".join(tests))
        counted += [line._replace(text=f"__begin__({loop})"), line]
        counted.append(Line(line.depth + 1, f"__round__({loop}, {tested})", line.number))
    return tuple(counted)


def _with_notes(lines: Lines) -> Lines:
    noted = []
    for line in lines:
        noted.append(line)
        if line.text.startswith("def "):
            noted.append(Line(line.depth + 1, f"__note__({line.number}, True)", line.number))
        elif line.text.startswith(("for ", "while ", "with ")):
            noted.append(Line(line.depth + 1, f"__note__({line.number})", line.number))
        elif not line.text.endswith(":") and not line.text.startswith("@"):
            noted.append(line._replace(text=f"__note__({line.number})"))
    return tuple(noted)


def _has_returned(earlier: FrameType, now: FrameType | None) -> bool:
    while now and now is not earlier:
        now = now.f_back
    return now is None


def _variables(frame: FrameType, case: Case) -> dict[str, str]:
    values = dict(frame.f_locals)
    with suppress(KeyError, TypeError):
        values |= {f"self.{name}": value for name, value in vars(values["self"]).items()}
    return {
        name: _brief.repr(without_folder(value, case) if isinstance(value, str) else value)
        for name, value in values.items()
        if isinstance(value, PLAIN) and not name.startswith("__")
    }


class _SeeValues(ast.NodeTransformer):
    """Wraps each expression that is read in a call of `__see__`."""

    def visit(self, node: ast.AST) -> Any:
        reads = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
        if not (reads and isinstance(node, WORTH_SEEING)):
            return node if isinstance(node, ast.pattern) else self.generic_visit(node)
        text = ast.Constant(ast.unparse(node))
        self.generic_visit(node)
        return ast.Call(ast.Name("__see__", ast.Load()), [text, node], [])


WORTH_SEEING = (
    ast.Name | ast.Call | ast.Attribute | ast.Subscript | ast.BinOp | ast.UnaryOp | ast.List
    | ast.Tuple | ast.Dict | ast.ListComp | ast.SetComp | ast.DictComp | ast.IfExp | ast.Compare
)  # fmt: skip
