"""Trying small edits of a student's code, smallest first, until one passes every case."""

import re
import time
import warnings
from collections.abc import Callable, Iterator
from itertools import groupby, islice
from operator import attrgetter
from typing import NamedTuple

from ..exercises.trial import Case, Trial
from .copies import Copy
from .expression_edits import expression_edits
from .material import Edit, Material, Size
from .oddness import oddness
from .source import Definition, Lines
from .statement_edits import statement_edits
from .watching import Types

SECONDS = 3.0  # of CPU time for single edits, and half as much again for pairs
PLENTY_OF_STEPS = 1_000_000
STEPS_A_CHARACTER = 2_000  # of a case, so that an edit that loops is soon given up
HOPEFULS = 20  # edits that are ranked by the cases that they mend
LEAST_HELP = 0.2  # the share of failures that an edit must mend, to be worth pointing at
STEPS_THAT_TELL = 300  # enough for work to be repeated, and few enough to try on every edit
LONG_CASE = 400  # characters
STARTS = 3  # edits that are tried with a second edit
# A stand-in for infinity. As an int, an edit could make it a length or a power, and no limit can
# interrupt one long step.
HUGE_NUMBER = re.compile(r"\b(\d+ \*\* ([5-9]|\d\d+)|\d{6,}|sys\.maxsize)\b")


class Repair(NamedTuple):
    definition: Definition
    edit: Edit

    @property
    def cost(self) -> float:
        return self.edit.size + oddness(self.definition.lines, self.edit.lines)


class Search:
    """`cases` are smallest first, and `failed` is the first that the student's code fails."""

    def __init__(
        self,
        copy: Copy,
        cases: list[Case],
        failed: Case,
        types: Types,
        report: Callable[[str], None],
    ) -> None:
        self._copy, self._cases, self._report = copy, cases, report
        self._deadline = time.process_time() + SECONDS
        self._tried: set[Lines] = set()
        self._hopeful: list[Repair] = []  # They mend the first failure, but fail another case.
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

    def demand_speed(self, slow: Case) -> None:
        """The slow case would take too long to try first. A quicker edit saves steps on others."""
        steps = {case: self._steps(case) for case in self._cases if case is not slow}
        telling = min(steps, key=lambda case: abs(steps[case] - STEPS_THAT_TELL))
        self._order = [telling, *(case for case in steps if case is not telling), slow]
        self._few_steps = steps[telling] - 1

    def single_edits(self, suspects: list[Definition]) -> list[Repair]:
        """The smallest edits that pass: the likeliest for each line, and the likeliest first."""
        repairs = [Repair(each, edit) for each in suspects for edit in self._edits(each.lines)]
        return self._smallest_that_pass(repairs)

    def first_of_several_edits(self) -> Repair | None:
        """An edit that mends the first failure: one that a second completes, or that helps most."""
        self._deadline = time.process_time() + SECONDS / 2
        failing = [case for case in self._order if not self._passes(None, case)]
        passing = [case for case in self._order if case not in failing]
        harmless = (e for e in self._hopeful if all(self._passes(e, case) for case in passing))
        mended = [
            (sum(self._passes(each, case) for case in failing), each)
            for each in islice(harmless, HOPEFULS)
        ]
        mended.sort(key=lambda pair: (-pair[0], pair[1].cost))
        starts: dict[int, Repair] = {}
        for each in (each for count, each in mended if count):
            starts.setdefault(each.edit.line, each)
        for first in islice(starts.values(), STARTS):
            if self._can_be_completed(first):
                return first
        enough = max(2, LEAST_HELP * len(failing))
        helpful = (each for count, each in mended if count >= enough)
        return next((each for each in helpful if each.edit.size <= Size.SMALL), None)

    def _can_be_completed(self, first: Repair) -> bool:
        for place, case in enumerate(self._order):
            if not self._passes(first, case):
                self._order.insert(0, self._order.pop(place))
                break
        self._few_steps = max(self._few_steps, 10 * len(repr(self._order[0].arguments)))
        edits = (edit for edit in self._edits(first.edit.lines) if edit.size <= Size.MEDIUM)
        return bool(self._smallest_that_pass([Repair(first.definition, edit) for edit in edits]))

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

    def _smallest_that_pass(self, repairs: list[Repair]) -> list[Repair]:
        size = attrgetter("edit.size")
        found: dict[tuple[str, int], Repair] = {}
        for least, equals in groupby(sorted(repairs, key=size), key=size):
            if any(each.cost < least for each in found.values()):
                break
            for repair in equals:
                place = repair.definition.name, repair.edit.line
                if self._mends_the_first_case(repair):
                    is_better = place not in found or repair.cost < found[place].cost
                    if is_better and self._passes_the_rest(repair):
                        found[place] = repair
        return sorted(found.values(), key=attrgetter("cost"))

    def _mends_the_first_case(self, repair: Repair) -> bool:
        if repair.edit.lines in self._tried or time.process_time() > self._deadline:
            return False
        self._tried.add(repair.edit.lines)
        self._report(f"Looking for the line to look at: {len(self._tried):,} small changes tried")
        return self._try(repair, self._order[0], self._few_steps).passed

    def _passes_the_rest(self, repair: Repair) -> bool:
        for place, case in enumerate(self._order[1:], 1):
            if not (trial := self._try(repair, case)).passed:
                self._hopeful.append(repair)
                if trial.steps < PLENTY_OF_STEPS // 100:  # Cheap, and may catch the next too.
                    self._order.insert(1, self._order.pop(place))
                return False
        return True

    def _passes(self, repair: Repair | None, case: Case) -> bool:
        return self._try(repair, case).passed

    def _try(self, repair: Repair | None, case: Case, steps: int = PLENTY_OF_STEPS) -> Trial:
        if time.process_time() > self._deadline:
            return Trial()
        if not case.exercise.too_slow:
            steps = min(steps, STEPS_A_CHARACTER * len(repr(case.arguments)))
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            replaced = {repair.definition.name: repair.edit.lines} if repair else {}
            return self._copy.run(case, steps, replaced)
