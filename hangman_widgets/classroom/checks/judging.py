"""Finding out whether a function is right, and what is known about why it is not."""

import inspect
import traceback
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from ...limits import Limiter, namespace_of
from ...rules.vocabulary import playable
from ...words import load_words
from ..course.given import is_given
from ..exercises import EXERCISES
from ..exercises.exercise import Exercise, Function, Objection
from ..exercises.trial import (
    LONGEST_VALUE,
    Case,
    Trial,
    attempt,
    own_work_only,
    shown,
    without_folder,
)
from ..tutor.copies import Copy
from ..tutor.pointing import line_to_look_at
from ..tutor.source import Definition, read_program, text_of
from ..tutor.watching import table_of
from .causes import cause_of
from .verdict import Cause, Crash, Verdict

Report = Callable[[str], None]  # shows the latest news of a long check


def judge(
    name: str,
    function: Function,
    seed: int = 0,
    words: Iterable[str] | None = None,
    explain: bool = True,
    report: Report = lambda news: None,
) -> Verdict:
    """Try a function on an exercise's cases, smallest first, and stop at the first that fails."""
    exercise, own_words = EXERCISES[name], None if words is None else playable(words)
    try:
        made = exercise.cases(Random(seed), own_words or list(_common_words()))
        ordered = sorted(made, key=lambda arguments: len(repr(arguments)))
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            cases = [Case(exercise, each, Path(folder)) for each in ordered]
            return _Examination(exercise, function, report).verdict(cases, explain)
    except Exception as error:  # What the student's code raises stays in its Trial.
        return Verdict(name, "unchecked", cause=Cause("fault of the kit", (str(Crash.of(error)),)))


@cache
def _common_words() -> list[str]:
    return playable(load_words("common"))


class _Examination:
    def __init__(self, exercise: Exercise, function: Function, report: Report) -> None:
        self.exercise, self.function, self.report = exercise, function, report
        self.limiter = Limiter(namespace_of(function))

    def verdict(self, cases: list[Case], explain: bool) -> Verdict:
        name = self.exercise.name
        for number, case in enumerate(cases, 1):
            self.report(f"Trying case {number} of {len(cases)}")
            trial = attempt(case, self.function, self.limiter, observe=own_work_only)
            if isinstance(trial.error, NotImplementedError):
                return Verdict(name, "not started", len(cases), waits_for=self._blank(trial.error))
            if not trial.passed:
                verdict = self._failure(cases, case, trial)
                with suppress(Exception):  # Code that baffles the tutor still gets its verdict.
                    cause = cause_of(trial, case, cases, self.function, self.limiter)
                    verdict = replace(verdict, cause=cause)
                    return self._explained(verdict, cases, case, trial) if explain else verdict
                return verdict
        return Verdict(name, "right", len(cases))

    def _blank(self, error: NotImplementedError) -> str:
        """The other exercise whose placeholder was reached, if it was not this one's."""
        blank = traceback.extract_tb(error.__traceback__)[-1].name
        return blank if blank in EXERCISES and blank != self.exercise.name else ""

    def _failure(self, cases: list[Case], case: Case, trial: Trial) -> Verdict:
        labels = self.exercise.labels or inspect.signature(self.exercise.solution).parameters
        pairs = zip(labels, case.arguments, strict=False)
        crash = None
        if trial.error and not trial.stopped and not isinstance(trial.error, Objection):
            message = without_folder(str(trial.error), case)[:LONGEST_VALUE]
            crash = Crash(type(trial.error).__name__, message)
        return Verdict(
            self.exercise.name,
            "wrong",
            len(cases),
            inputs=tuple((label, _brief(value)) for label, value in pairs),
            expected=shown(case.expected, case) if case.arguments else "",
            got=trial.got,
            crash=crash,
            stopped=trial.stopped,
            printed=without_folder(trial.printed, case),
        )

    def _explained(self, verdict: Verdict, cases: list[Case], case: Case, trial: Trial) -> Verdict:
        if not (program := read_program(self.function)):
            return verdict
        first, *helpers = program.definitions
        if trial.stopped == "memory":  # Each run of a copy might fill it again.
            return replace(verdict, code=first.as_typed)
        wrong = [each for each in helpers if each.name in EXERCISES and _fails(each)]
        others = (each for each in helpers if each.name not in EXERCISES)
        suspects = [*wrong, first, *(each for each in others if not is_given(text_of(each.lines)))]
        copy = Copy(program, self.limiter)
        finding = line_to_look_at(copy, suspects, cases, case, trial, self.report)
        focus = next(
            (e for e in (first, *helpers) if finding and e.name == finding.function), first
        )
        worth_showing = finding or self.exercise.repairable
        return replace(
            verdict,
            waits_for=wrong[0].name if wrong else "",
            finding=finding,
            code=focus.as_typed if worth_showing else (),
            table=table_of(copy, focus, case, trial) if self.exercise.repairable else None,
        )


def _fails(helper: Definition) -> bool:
    return judge(helper.name, helper.value, explain=False).status in ("wrong", "not started")


def _brief(value: object) -> str:
    if isinstance(value, list) and len(value) > 20:
        return f"a list of {len(value):,} words"
    return repr(value)
