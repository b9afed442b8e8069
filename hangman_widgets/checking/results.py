"""The one rule for points, which the scorecard and `hangman mark` both apply.

An exercise earns its points when its whole test cell runs without an error. An `assert` is judged
where its cell stands. A check keeps its cases as they were, and is judged when the points are added
up, on the function that has the name by then.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace

from ..tracebacks import Namespace
from .check_call import Check
from .history import HISTORY
from .judging import judge
from .verdict import Cause, Status, Verdict


@dataclass
class Run:
    """What the latest run of one test cell showed about one exercise."""

    cell: str = ""
    points: float | None = None
    hints: Sequence[str] | None = None
    checks: list[Check] = field(default_factory=list)
    failure: Verdict | None = None  # of anything but a check


@dataclass(frozen=True)
class Score:
    name: str
    worth: float
    status: Status

    @property
    def points(self) -> float:
        return self.worth if self.status == "right" else 0


@dataclass
class Results:
    cells: dict[str, dict[str, Run]] = field(default_factory=dict)  # by cell, then by exercise
    running_cell: str | None = None
    # With nobody watching, a check need not be judged until the points are added up.
    is_marking: bool = False

    def run_of(self, name: str, place_in_script: str = "") -> Run:
        """In the cell that is running. A script has no cells, so the test's place serves as one."""
        if self.running_cell is None:
            self.cells[place_in_script] = {name: Run(place_in_script)}
            return self.cells[place_in_script][name]
        runs = self.cells.setdefault(self.running_cell, {})
        return runs.setdefault(name, Run(self.running_cell))

    def names(self) -> list[str]:
        """The exercises whose tests have run, in that order."""
        return list(dict.fromkeys(name for runs in self.cells.values() for name in runs))

    def runs_of(self, name: str) -> list[Run]:
        return [runs[name] for runs in self.cells.values() if name in runs]

    def has_ready_made_check(self, name: str) -> bool:
        return any(check.cases is None for run in self.runs_of(name) for check in run.checks)

    def points_given(self, name: str) -> list[float]:
        return [run.points for run in self.runs_of(name) if run.points is not None]


RESULTS = Results()


def total(scores: Iterable[Score]) -> float:
    return sum(score.points for score in scores)


def verdict_on(
    name: str,
    runs: list[Run],
    namespace: Namespace,
    explain: bool = False,
    report: Callable[[str], object] = lambda news: None,
    seed: int = 0,
) -> Verdict:
    """Whether an exercise is right, from the runs of all its test cells.

    `seed` is for the checks that have none of their own.
    """
    if not runs:
        return Verdict(name, "wrong", cause=Cause("test not run"))
    for run in runs:
        for check in run.checks:
            if _is_an_experiment(check, runs):
                continue
            function = check.function_in(namespace)
            if callable(function):
                verdict = judge(replace(check, seed=check.seed or seed), function, explain, report)
            else:
                verdict = no_function(name, check.function_name, namespace)
            if verdict.status != "right":
                return replace(verdict, test_cell=run.cell, test_line=check.line)
        if run.failure:
            return replace(run.failure, name=name, test_cell=run.cell)
    return Verdict(name, "right")


def no_function(exercise: str, name: str, namespace: Namespace) -> Verdict:
    """Why there is no function of this name to check."""
    if name in HISTORY.unrun:
        crash = HISTORY.unrun[name]
        if crash.kind == "NotImplementedError":
            return Verdict(exercise, "not started", cause=Cause("placeholder"))
        cause = Cause("did not run", (name, str(crash)))
    elif name in namespace:
        cause = Cause("overwritten", (name, type(namespace[name]).__name__))
    else:
        cause = Cause("not defined", (name,))
    return Verdict(exercise, "wrong", cause=cause)


def _is_an_experiment(check: Check, runs: list[Run]) -> bool:
    """A student may try a ready-made check on some other function, as well as on their answer."""
    if check.cases is not None or check.function_name == check.name:
        return False
    return any(other.function_name == check.name for run in runs for other in run.checks)
