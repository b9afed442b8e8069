"""One watched call of a student's function."""

import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from copy import deepcopy
from dataclasses import dataclass
from io import StringIO
from pathlib import Path
from types import FrameType
from typing import Any

from .exercise import Arguments, Exercise, Function, Objection, Prop


@dataclass
class Trial:
    value: Any = None
    error: Exception | Objection | None = None
    printed: bool = False
    changed_argument: bool = False


def attempt(
    exercise: Exercise, function: Function, case: Arguments, folder: Path, watch: bool = False
) -> Trial:
    """Call a function on copies of a case's arguments, with its printing held back."""
    arguments = [each.make(folder) if isinstance(each, Prop) else deepcopy(each) for each in case]
    trial, output, state = Trial(), StringIO(), random.getstate()
    random.seed(repr(case))  # A function that uses chance gets the same verdict every time.
    try:
        with redirect_stdout(output), _watching(exercise, function, watch):
            trial.value = exercise.observe(function, *arguments)
    except (Exception, Objection) as error:
        trial.error = error
    finally:
        random.setstate(state)
    trial.printed = bool(output.tell())
    trial.changed_argument = any(
        before != after
        for before, after in zip(case, arguments, strict=True)
        if not isinstance(before, Prop)
    )
    return trial


@contextmanager
def _watching(exercise: Exercise, function: Function, watch: bool) -> Iterator[None]:
    """Object to an endless loop, and to a call of the kit's own answer, even from a wrapper."""
    forbidden = {each.__code__ for each in (exercise.solution, *exercise.off_limits)}
    students_modules = {"__main__", getattr(function, "__module__", None)}
    lines = 0

    def on_call(frame: FrameType, *_: object) -> Any:
        if frame.f_code in forbidden and frame.f_globals["__name__"].startswith("hangman_widgets"):
            raise Objection(f"It uses the kit's own `{frame.f_code.co_name}`. Write yours.")
        return on_line if frame.f_globals.get("__name__") in students_modules else None

    def on_line(*_: object) -> Any:
        nonlocal lines
        lines += 1
        if lines > exercise.most_lines:
            raise Objection(
                f"It ran {exercise.most_lines:,} lines and was stopped. {exercise.too_slow}"
            )
        return on_line

    previous = sys.gettrace()
    if watch:
        sys.settrace(on_call)
    try:
        yield
    finally:
        sys.settrace(previous)
