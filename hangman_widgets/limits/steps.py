"""Compiling a student's code again, with a call of the meter in every loop and function.

def mask(secret):                def mask(secret):
    while secret:          ->        __meter__.step()
        ...                          __meter__.begin_loop(place)
                                     while secret:
                                         __meter__.go_round(place)
                                         ...
"""

import __future__

import ast
import linecache
import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from types import CodeType
from typing import Any, TypeVar

from .meter import METER

Tree = TypeVar("Tree", bound=ast.AST)


def compile_with_steps(tree: ast.Module, filename: str, flags: int = 0) -> CodeType:
    code: CodeType = compile(add_steps(tree, filename), filename, "exec", flags, dont_inherit=True)
    return code


def add_steps(tree: Tree, filename: str) -> Tree:
    """The steps are added to the tree itself. Every line keeps its number."""
    for node in list(ast.walk(tree)):
        match node:
            case ast.While():
                node.body.insert(0, _statement(node, "go_round", (filename, node.lineno)))
            case ast.For() | ast.AsyncFor():
                node.body.insert(0, _statement(node, "step"))
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                has_docstring = ast.get_docstring(node, clean=False) is not None
                node.body.insert(int(has_docstring), _statement(node, "step"))
            case ast.Lambda():
                node.body = ast.BoolOp(ast.And(), [_call(node, "step"), node.body], **_at(node))
            case ast.comprehension():
                node.ifs.insert(0, _call(node.iter, "step"))
        if isinstance(node, ast.mod | ast.stmt | ast.ExceptHandler | ast.match_case):
            for name in ("body", "orelse", "finalbody"):
                _announce_loops(getattr(node, name, []), filename)
    return tree


def with_steps(code: CodeType) -> CodeType | None:
    """A function's code with steps, or None if its source is not to be had, or has changed."""
    if METER in code.co_names:
        return code
    source = "".join(linecache.getlines(code.co_filename))
    flags = code.co_flags & __future__.annotations.compiler_flag
    return _versions(source, code.co_filename, flags).get(code)


@lru_cache(maxsize=256)
def _versions(source: str, filename: str, flags: int) -> dict[CodeType, CodeType]:
    """From the code of each function in a cell or a file to the same with steps."""
    versions: dict[CodeType, CodeType] = {}
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # The student saw them when the cell ran.
        for unit in _units(source):
            with suppress(SyntaxError):  # an `await` outside a function, which IPython allows
                plain = compile(unit, filename, "exec", flags, dont_inherit=True)
                stepped = compile_with_steps(unit, filename, flags)
                versions.update(zip(_inside(plain), _inside(stepped), strict=True))
    return versions


def _units(source: str) -> Iterator[ast.Module]:
    """Python compiles a file whole, and IPython a statement at a time. Their code can differ."""
    with suppress(SyntaxError):
        yield ast.parse(source)
        yield from (ast.Module([statement], []) for statement in ast.parse(source).body)


def _inside(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from _inside(constant)


def _announce_loops(block: list[ast.stmt], filename: str) -> None:
    for loop in [statement for statement in block if isinstance(statement, ast.While)]:
        block.insert(block.index(loop), _statement(loop, "begin_loop", (filename, loop.lineno)))


def _statement(beside: ast.stmt, method: str, *arguments: Any) -> ast.stmt:
    return ast.Expr(_call(beside, method, *arguments), **_at(beside))


def _call(beside: ast.stmt | ast.expr, method: str, *arguments: Any) -> ast.expr:
    at = _at(beside)
    function = ast.Attribute(ast.Name(METER, ast.Load(), **at), method, ast.Load(), **at)
    return ast.Call(function, [ast.Constant(each, **at) for each in arguments], [], **at)


def _at(node: ast.stmt | ast.expr) -> dict[str, Any]:
    return {"lineno": node.lineno, "col_offset": 0, "end_lineno": node.lineno, "end_col_offset": 0}
