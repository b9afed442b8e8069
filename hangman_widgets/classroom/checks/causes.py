"""What a failed trial shows for certain. A cause that would be a guess is left unsaid."""

import inspect

from ...limits import Limiter
from ..course.given import other_home_of
from ..exercises import EXERCISES, LESSON_OF
from ..exercises.exercise import Function, Objection
from ..exercises.trial import Case, Trial, attempt, same
from .verdict import Cause, Crash


def cause_of(
    trial: Trial, case: Case, cases: list[Case], function: Function, limiter: Limiter
) -> Cause | None:
    if trial.stopped:
        return _advice(case.exercise.too_slow) if trial.stopped in ("steps", "time") else None
    if isinstance(trial.error, Objection):
        return _advice(str(trial.error))
    if isinstance(trial.error, TypeError) and (heading := _wrong_parameters(function, case)):
        return Cause("wrong parameters", (heading,))
    if trial.error:
        return _cause_of_crash(trial.error, case)
    if trial.changed_argument:
        return Cause("changes its argument")
    if trial.value is None:
        prints = trial.printed.strip() and trial.printed.splitlines()[-1] == str(case.expected)
        return Cause("prints its answer" if prints else "returns None")
    if listed := _listed_mistake(case, cases, function, limiter):
        return _advice(listed)
    kind, right_kind = type(trial.value), type(case.expected)
    if right_kind.__module__ == "builtins" and not _alike(trial.value, case.expected):
        return Cause("wrong type", (kind.__name__, right_kind.__name__))
    return None


def _advice(text: str) -> Cause | None:
    return Cause("advice", (text,)) if text else None


def _wrong_parameters(function: Function, case: Case) -> str:
    """The exercise's `def` line, if the function cannot take what it is given."""
    if not inspect.isfunction(function) or not inspect.isfunction(case.exercise.solution):
        return ""
    names = inspect.signature(case.exercise.solution).parameters
    try:
        inspect.signature(function).bind(*names)
    except TypeError:
        return f"def {case.exercise.name}({', '.join(names)}):"
    return ""


def _alike(one: object, other: object) -> bool:
    groups = (type(other), list | tuple, int | float)
    return any(isinstance(one, kinds) and isinstance(other, kinds) for kinds in groups)


def _cause_of_crash(error: BaseException, case: Case) -> Cause | None:
    for sign, advice in case.exercise.crashes.items():
        if sign in str(Crash.of(error)):
            return _advice(advice)
    if isinstance(error, UnboundLocalError):
        return Cause("unset variable")
    if isinstance(error, NameError):
        name = error.name or ""
        if home := other_home_of(name, LESSON_OF.get(case.exercise.name, "")):
            return Cause("in another lesson", (name, home))
        return Cause("cell not run", (name,)) if name in EXERCISES else Cause("unknown name")
    return Cause("endless recursion") if isinstance(error, RecursionError) else None


def _listed_mistake(failed: Case, cases: list[Case], function: Function, limiter: Limiter) -> str:
    """A listed mistake that gives the student's value on every case."""
    alike = dict(failed.exercise.mistakes)
    for case in (failed, *cases):
        if not alike:
            break
        students = attempt(case, function, limiter)
        alike = {
            advice: mistaken
            for advice, mistaken in alike.items()
            if _agree(students, attempt(case, mistaken, limiter))
        }
    return next(iter(alike), "")


def _agree(one: Trial, other: Trial) -> bool:
    return type(one.error) is type(other.error) and same(one.value, other.value)
