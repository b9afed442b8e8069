"""Trying small edits of a student's code, smallest first, until one passes every case."""

import re
import time
import warnings
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..trial import Case, Trial
from .copies import Copy
from .expression_edits import expression_edits
from .material import Edit, Material, Size
from .source import Definition, Lines
from .statement_edits import statement_edits
from .watching import Types

SECONDS = 4.0  # of processor time
PLENTY_OF_STEPS = 1_000_000
STEPS_A_CHARACTER = 2_000  # of a case, so that an edit that loops is soon given up
LONG_CASE = 400  # characters
# A stand-in for infinity. As an int, an edit could make it a length or a power, and no limit can
# interrupt one long step.
HUGE_NUMBER = re.compile(r"\b(\d+ \*\* ([5-9]|\d\d+)|\d{6,}|sys\.maxsize)\b")


class Repair(NamedTuple):
    definition: Definition
    edit: Edit


class Search:
    """`cases` are smallest first, and `failed` is the first that the student's code fails."""

    def __init__(
        self,
        copy: Copy,
        cases: list[Case],
        failed: Case,
        types: Types,
        report: Callable[[str], object],
    ) -> None:
        self._copy, self._report = copy, report
        self._deadline = time.process_time() + SECONDS
        self._tried: set[Lines] = set()
        self._types = types
        answers = {case.expected for case in cases[:12] if type(case.expected) is str}
        self._texts = ["-", "", *(sorted(answers) if len(answers) <= 3 else [])]
        # Most edits fail the first case, and many loop, so that case gets few steps.
        self._order = [failed, *(case for case in cases if case is not failed)]
        if len(repr(failed.arguments)) > LONG_CASE and failed is not cases[0]:
            # Most edits fail a short case too, and sooner.
            self._order.insert(0, self._order.pop((cases.index(failed) + 1) // 2))
        first = self._order[0]
        self._few_steps = 200 + 10 * len(repr(first.arguments)) + 3 * self._steps(first)

    def smallest_repairs(self, suspects: list[Definition]) -> list[Repair]:
        """One for each line on which an edit passes, among the smallest edits that do."""
        repairs = [Repair(each, edit) for each in suspects for edit in self._edits(each.lines)]
        for size in Size:
            found: dict[tuple[str, int], Repair] = {}
            for repair in repairs:
                place = repair.definition.name, repair.edit.line
                if time.process_time() > self._deadline:
                    return []  # An edit that was not tried might have passed on another line.
                if repair.edit.size == size and place not in found and self._passes(repair):
                    found[place] = repair
            if found:
                return list(found.values())
        return []

    def _steps(self, case: Case) -> int:
        trial = self._copy.run(case, PLENTY_OF_STEPS // 10)
        return 0 if trial.stopped or isinstance(trial.error, RecursionError) else trial.steps

    def _edits(self, lines: Lines) -> Iterator[Edit]:
        helpers = [each.name for each in self._copy.program.definitions]
        lines = tuple(line._replace(text=HUGE_NUMBER.sub("1e99", line.text)) for line in lines)
        material = Material(lines, self._types, self._texts, helpers)
        self._tried.add(lines)
        yield from statement_edits(material)
        yield from expression_edits(material)

    def _passes(self, repair: Repair) -> bool:
        if repair.edit.lines in self._tried:
            return False
        self._tried.add(repair.edit.lines)
        self._report(f"Looking for the line to look at: {len(self._tried):,} small changes tried")
        for place, case in enumerate(self._order):
            trial = self._try(repair, case, PLENTY_OF_STEPS if place else self._few_steps)
            if not trial.passed:
                if place and trial.steps < PLENTY_OF_STEPS // 100:  # It may catch the next too.
                    self._order.insert(1, self._order.pop(place))
                return False
        return True

    def _try(self, repair: Repair, case: Case, steps: int) -> Trial:
        if not case.exercise.too_slow:
            steps = min(steps, STEPS_A_CHARACTER * len(repr(case.arguments)))
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return self._copy.run(case, steps, {repair.definition.name: repair.edit.lines})
