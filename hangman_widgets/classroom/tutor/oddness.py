"""Telling an edit that mends a mistake from one that only makes up for it somewhere else."""

import ast
import re
from collections import Counter
from functools import lru_cache

from .source import Lines, text_of

WORD_LOST = 0.15
WORD_ADDED = 0.05
IDLE_VARIABLE = 0.6


def oddness(before: Lines, after: Lines) -> float:
    """A true mend keeps what the student wrote, and leaves each of their variables with a use."""
    old, new = _words(before), _words(after)
    if new["raise"] > old["raise"]:
        return 0  # It is likelier than an edit such as `min([])`, which raises by accident.
    cost = WORD_LOST * (old - new).total() + WORD_ADDED * (new - old).total()
    calls, more_calls = _method_calls(before), _method_calls(after)
    if more_calls > calls and more_calls.keys() == calls.keys():
        cost -= WORD_ADDED  # It does here what the student already does elsewhere.
    return min(cost, 0.9) + IDLE_VARIABLE * (_idle_variables(after) - _idle_variables(before))


def _words(lines: Lines) -> Counter[str]:
    return Counter(re.findall(r"\w+|[-+*/<>=!]+", text_of(lines)))


def _method_calls(lines: Lines) -> Counter[tuple[str, str]]:
    return Counter(re.findall(r"(\w+)\)*\.(\w+)", text_of(lines)))


@lru_cache(maxsize=8)
def _idle_variables(lines: Lines) -> int:
    nodes = list(ast.walk(ast.parse(text_of(lines))))
    names = [node for node in nodes if isinstance(node, ast.Name)]
    given = {node.id for node in names} | {node.arg for node in nodes if isinstance(node, ast.arg)}
    return len(given - {node.id for node in names if isinstance(node.ctx, ast.Load)})
