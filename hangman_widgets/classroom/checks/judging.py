"""Finding out whether a function is right, and what is known about why it is not."""

import inspect
import traceback
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from ...rules.vocabulary import playable
from ...words import load_words
from ..course.given import is_given
from ..exercises import EXERCISES
from ..exercises.exercise import Exercise, Function
from ..exercises.trial import Case, Trial, attempt, own_work_only, shown, without_folder
from ..tutor.copies import Copy
from ..tutor.pointing import line_to_look_at
from ..tutor.source import Definition, read_program, text_of
from ..tutor.watching import Spin, spinning_loop, table_of
from .causes import cause_of, what_it_gave
from .verdict import Verdict

# Seconds of CPU time for one case.
AT_FIRST = 1.0  # after which the check looks for an endless loop
IF_IT_MAY_BE_ENDLESS = 4.0
IF_IT_MUST_BE_QUICK = 4.0
IF_ONLY_SLOW = 15.0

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
    exercise = EXERCISES[name]
    made = exercise.cases(Random(seed), list(_common_words()) if words is None else playable(words))
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        ordered = sorted(made, key=lambda arguments: len(repr(arguments)))
        examination = _Examination(exercise, function, report)
        return examination.verdict(
            [Case(exercise, each, Path(folder)) for each in ordered], explain
        )


@cache
def _common_words() -> list[str]:
    return playable(load_words("common"))


class _Examination:
    def __init__(self, exercise: Exercise, function: Function, report: Report) -> None:
        self.exercise, self.function, self.report = exercise, function, report
        self.seconds = IF_IT_MUST_BE_QUICK if exercise.too_slow else AT_FIRST
        self.spin: Spin | None = None

    @cached_property
    def copy(self) -> Copy | None:
        program = read_program(self.function)
        return Copy(program) if program else None

    def verdict(self, cases: list[Case], explain: bool) -> Verdict:
        name = self.exercise.name
        for number, case in enumerate(cases, 1):
            self.report(f"Trying case {number} of {len(cases)}")
            trial = self._try(case)
            if isinstance(trial.error, NotImplementedError):
                return Verdict(name, "not started", len(cases), waits_for=self._blank(trial.error))
            if not trial.passed:
                verdict = self._failure(cases, case, trial)
                with suppress(Exception):  # Code that baffles the tutor still gets its verdict.
                    return self._explained(verdict, cases, case, trial) if explain else verdict
                return verdict
        return Verdict(name, "right", len(cases))

    def _try(self, case: Case) -> Trial:
        trial = attempt(case, self.function, self.seconds, own_work_only)
        if trial.stopped != "time" or self.seconds == IF_ONLY_SLOW:
            return trial
        self.report("It is taking a long time. Looking for an endless loop")
        self.spin = spinning_loop(self.copy, case) if self.copy else None
        if self.spin and self.spin.stuck:
            return trial
        known_slow = self.copy and not self.spin and not self.exercise.too_slow
        seconds = IF_ONLY_SLOW if known_slow else IF_IT_MAY_BE_ENDLESS
        if seconds <= self.seconds:
            return trial
        self.seconds = seconds
        self.report(f"It is slow. Giving it up to {seconds:.0f} seconds")
        return attempt(case, self.function, seconds, own_work_only)

    def _blank(self, error: NotImplementedError) -> str:
        """The other exercise whose placeholder was reached, if it was not this one's."""
        blank = traceback.extract_tb(error.__traceback__)[-1].name
        return blank if blank in EXERCISES and blank != self.exercise.name else ""

    def _failure(self, cases: list[Case], case: Case, trial: Trial) -> Verdict:
        labels = self.exercise.labels or inspect.signature(self.exercise.solution).parameters
        pairs = zip(labels, case.arguments, strict=False)
        return Verdict(
            self.exercise.name,
            "wrong",
            len(cases),
            inputs=", ".join(f"{label} = {_brief(value)}" for label, value in pairs),
            expected=shown(case.expected, case) if case.arguments else "",
            got=what_it_gave(trial, case, self.seconds),
            printed=without_folder(trial.printed, case),
            stopped=trial.stopped in ("time", "memory"),
            cause=cause_of(trial, case, cases, self.function, spinning=bool(self.spin)),
        )

    def _explained(self, verdict: Verdict, cases: list[Case], case: Case, trial: Trial) -> Verdict:
        if not (copy := self.copy):
            return verdict
        first, *helpers = copy.program.definitions
        wrong = [each for each in helpers if each.name in EXERCISES and not _is_right(each)]
        others = (each for each in helpers if each.name not in EXERCISES)
        suspects = [*wrong, first, *(each for each in others if not is_given(text_of(each.lines)))]
        finding = line_to_look_at(copy, suspects, cases, case, trial, self.spin, self.report)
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


def _is_right(helper: Definition) -> bool:
    return judge(helper.name, helper.value, explain=False).status == "right"


def _brief(value: object) -> str:
    if isinstance(value, list) and len(value) > 20:
        return f"a list of {len(value):,} words"
    return repr(value)
