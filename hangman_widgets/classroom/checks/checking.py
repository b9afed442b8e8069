"""`check` and `hint`: the two lines that a student runs beside each exercise."""

import reprlib
from collections import Counter
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any

from ...arguments import whole_number
from ...errors import FeedbackError
from ...experiments.progress import progress
from ...streams import carry_any_text
from ..exercises import EXERCISES
from ..exercises.exercise import Exercise, Function
from .feedback import MARK, report
from .judging import judge
from .scorecard import remember

BOLD = "\x1b[1m{}\x1b[0m"
MISSING: Any = object()  # so that a forgotten argument gets advice, not a TypeError

_hints_given: Counter[str] = Counter()


class CheckError(FeedbackError):
    """An exercise is not right yet. It is an error so that a grader gives no marks."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line  # the line to look at, from 1 in its cell, if the check knows it

    def _render_traceback_(self) -> list[str]:
        lines = super()._render_traceback_()
        return [BOLD.format(line) if line.startswith(MARK) else line for line in lines]


class NotStartedError(CheckError):
    """The exercise still has its placeholder."""


def check(
    name: str = MISSING,
    function: Function = MISSING,
    *extra: object,
    seed: int = 0,
    words: Iterable[str] | None = None,
) -> None:
    """Try a function on an exercise's cases, smallest first, and explain the first that fails.

    Another `seed` or list of `words` gives other cases, for a teacher's hidden checks.
    """
    carry_any_text()
    _find(name, 'check("{0}", {0})')
    if not callable(function):
        slip = "" if function is MISSING else ", with no () and no quotes"
        raise CheckError(f'Give check the function itself{slip}: check("{name}", {name})')
    if extra:
        raise CheckError(
            f'check brings its own inputs: check("{name}", {name}). For other cases, add seed=7.'
        )
    seed = _seed(seed)
    with progress() as show:
        verdict = judge(name, function, seed, words, report=show)
    remember(function, verdict, usual_cases=seed == 0 and words is None)
    if verdict.status == "not started":
        raise NotStartedError(report(verdict))
    if verdict.status != "right":
        raise CheckError(report(verdict), verdict.line)
    print(report(verdict))


def hint(name: str = MISSING) -> None:
    """Show one more hint for an exercise each time this is run."""
    carry_any_text()
    hints = _find(name, 'hint("{0}")').hints
    _hints_given[name] += 1
    for number, text in enumerate(hints[: _hints_given[name]], 1):
        print(f"Hint {number} of {len(hints)}: {text}")


def _seed(seed: Any) -> Any:
    """Random takes text as well, such as a student's name."""
    if isinstance(seed, str | bytes | int | float | None):
        return seed
    return whole_number(seed, "seed")


def _find(name: object, call: str) -> Exercise:
    if not isinstance(name, str):
        meant = getattr(name, "__name__", "")
        example = call.format(meant if meant in EXERCISES else "mask")
        raise CheckError(f"The exercise's name comes first, in quotes: {example}")
    if name not in EXERCISES:
        close = get_close_matches(name.lower(), EXERCISES, n=1)
        advice = f"Did you mean {close[0]}?" if close else f"There are: {', '.join(EXERCISES)}."
        raise CheckError(f"There is no exercise {reprlib.repr(name)}. {advice}")
    return EXERCISES[name]
