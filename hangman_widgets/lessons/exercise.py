"""What an exercise is made of."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

Function = Callable[..., Any]
Arguments = tuple[Any, ...]


class Prop:
    """An argument that is made afresh for each call, such as a file."""

    def make(self, folder: Path) -> object:
        raise NotImplementedError


class Objection(BaseException):
    """A fault seen while a function runs. A student's `except Exception` does not catch it."""


def call(function: Function, *arguments: object) -> object:
    return function(*arguments)


@dataclass(frozen=True)
class Exercise:
    solution: Function
    # The examples, then cases generated from a seeded Random and a word list.
    cases: Callable[[Random, list[str]], Iterable[Arguments]]
    hints: Sequence[str]
    # What to tell the student -> a function that makes that mistake. One whose results match the
    # student's is taken to be the likely cause.
    mistakes: Mapping[str, Function] = field(default_factory=dict)
    # What to tell a student whose function raises this.
    crashes: Mapping[type[Exception], str] = field(default_factory=dict)
    # The kit's functions that would do the whole job.
    off_limits: Sequence[Function] = ()
    # Turns a function and its arguments into the value that is compared.
    observe: Function = call
    # Lines of the student's code that one case may run: a limit that is the same on any machine.
    most_lines: int = 1_000_000
    too_slow: str = "Does a loop never end?"
