"""What a failed trial shows for certain. A cause that would be a guess is left unsaid."""

import inspect

from ...limits import MOST_BYTES
from ..course.given import from_another_lesson
from ..exercises import EXERCISES, LESSON_OF
from ..exercises.exercise import Function, Objection
from ..exercises.trial import LONGEST_VALUE, Case, Trial, attempt, same, without_folder

SECONDS = 0.5  # for each case, when comparing with a listed mistake
RUN_ALL = "If you have just opened this notebook, choose Run ▸ Run All Cells."
MAY_BE_SLOW = "It may only be slow, or it may never end. Either way, it does far too much work."
STOPS = {
    "input": "It asks for typing with `input`, but nobody types during a check. Use its arguments.",
    "exit": "It calls `exit`, which ends all of Python. To leave a function, use `return`.",
}


def what_it_gave(trial: Trial, case: Case, seconds: float) -> str:
    unfinished = {
        "time": f"no answer: it was stopped after {seconds:.0f} s",
        "memory": f"no answer: it was stopped after filling {MOST_BYTES // 10**6} MB of memory",
    }
    if trial.stopped or isinstance(trial.error, Objection):
        return unfinished.get(trial.stopped, "")
    return without_folder(_crash(trial), case)[:LONGEST_VALUE] if trial.error else trial.got


def cause_of(
    trial: Trial, case: Case, cases: list[Case], function: Function, spinning: bool
) -> str:
    if trial.stopped == "time":
        return "" if spinning else case.exercise.too_slow or MAY_BE_SLOW
    if trial.stopped:
        return STOPS.get(trial.stopped, "")
    if isinstance(trial.error, Objection):
        return str(trial.error)
    if isinstance(trial.error, TypeError) and (heading := _wrong_parameters(function, case)):
        return f"It takes the wrong number of arguments. Its first line should be `{heading}`"
    if trial.error:
        return _cause_of_crash(trial, case)
    if trial.changed_argument:
        return "It changes an argument that it was given. Build a new value instead."
    if trial.value is None:
        if trial.printed.strip() and trial.printed.splitlines()[-1] == str(case.expected):
            return "It prints its answer. Use `return` to hand the answer back."
        return "It returns None: it reached no `return`, or returned something that is None."
    if listed := _listed_mistake(case, cases, function):
        return listed
    kind, wanted = type(trial.value), type(case.expected)
    if wanted.__module__ == "builtins" and not _alike(trial.value, case.expected):
        return f"It returns a value of type {kind.__name__}, not {wanted.__name__}."
    return ""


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


def _crash(trial: Trial) -> str:
    return f"{type(trial.error).__name__}: {trial.error}".removesuffix(": ")


def _cause_of_crash(trial: Trial, case: Case) -> str:
    error = trial.error
    for sign, advice in case.exercise.crashes.items():
        if sign in _crash(trial):
            return advice
    if isinstance(error, UnboundLocalError):
        return "It uses a variable that has not been given a value on this input."
    if isinstance(error, NameError):
        if advice := from_another_lesson(error.name or "", LESSON_OF.get(case.exercise.name, "")):
            return advice
        if error.name in EXERCISES:
            return f"It uses `{error.name}`, whose cell has not been run. {RUN_ALL}"
        return f"A name is misspelt, or no cell that has run defines it. {RUN_ALL}"
    if isinstance(error, RecursionError):
        return "It calls itself again and again, and never reaches an answer."
    return ""


def _listed_mistake(failed: Case, cases: list[Case], function: Function) -> str:
    """A listed mistake that gives the student's value on every case."""
    alike = dict(failed.exercise.mistakes)
    for case in (failed, *cases):
        if not alike:
            break
        students = attempt(case, function, SECONDS)
        alike = {
            advice: mistaken
            for advice, mistaken in alike.items()
            if _agree(students, attempt(case, mistaken, SECONDS))
        }
    return next(iter(alike), "")


def _agree(one: Trial, other: Trial) -> bool:
    return type(one.error) is type(other.error) and same(one.value, other.value)
