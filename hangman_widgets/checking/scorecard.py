"""`scorecard`: where a student stands."""

import sys
from collections.abc import Collection, Mapping
from numbers import Real

from ..arguments import refusal
from ..errors import FeedbackError
from ..progress import progress
from ..streams import carry_any_text
from ..tracebacks import Namespace
from .check_call import Check
from .history import HISTORY
from .library import LIBRARY, ExerciseSet
from .results import RESULTS, Run, Score, total, verdict_on
from .verdict import Verdict

BY_STATUS = {
    "right": "✓ right",
    "wrong": "✗ not right yet",
    "not started": "○ not started",
    "unchecked": "? the check could not run",
}
# For an answer that could not be tried.
BY_CAUSE = {
    "not defined": "? its cell has not been run",
    "test not run": "? its test has not been run",
    "test cut short": "? its test has not been run to the end",
    "did not run": "✗ its cell has an error",
    "overwritten": "✗ its name has been overwritten",
}
NOT_RUN = ("not defined", "test not run", "test cut short")
RUN_ALL = "Choose Run ▸ Run All Cells"
NOTHING_RUN = (
    "No exercise has been run since this notebook was opened or restarted. Your code is still in "
    f"its cells.\n{RUN_ALL}, and then look here again."
)


def scorecard(
    *arguments: object,
    lesson: str = "",
    points: Mapping[str, float | None] | None = None,
    own_tests: Collection[str] = (),
    marked_later: float = 0,
) -> None:
    """Show each exercise as right, not right yet or not started, and add up the points.

    With nothing in its brackets, it shows the exercises that have been run. A hand-out tells it
    the `lesson`, and the `points` of all its exercises. `own_tests` then names any ready-made
    exercise whose test the teacher has changed, and `marked_later` has the points that it cannot
    know: those for written answers, and for exercises whose tests are all hidden.
    """
    carry_any_text()
    if arguments:
        raise FeedbackError("scorecard needs nothing in its brackets: scorecard()")
    _refuse_slips(points, own_tests, marked_later)
    if RESULTS.is_marking:
        return
    namespace = sys._getframe(1).f_globals
    is_told = points is not None
    if points is None:
        ready_made = _ready_made_lesson(namespace)
        lesson = ready_made.title if ready_made else "this notebook"
        points = dict.fromkeys(_exercises_that_ran(ready_made, namespace))
        own_tests = RESULTS.names()
    verdicts = [_verdict(name, name in own_tests, namespace) for name in points]
    scores = [Score(each.name, _worth(each.name, points), each.status) for each in verdicts]
    if scores or not marked_later:
        print(_card(lesson, verdicts, scores, is_told))
    if marked_later:
        print(f"Another {marked_later:g} can be earned when your work is marked.")


def _refuse_slips(points: object, own_tests: object, marked_later: object) -> None:
    if points is not None and not isinstance(points, Mapping):
        raise refusal("points", 'a dictionary, as in {"vowels": 2}', points)
    if isinstance(own_tests, str | bytes) or not isinstance(own_tests, Collection):
        raise refusal("own_tests", "a list of the names of exercises", own_tests)
    if not isinstance(marked_later, Real):
        raise refusal("marked_later", "a number of points", marked_later)


def _ready_made_lesson(namespace: Namespace) -> ExerciseSet | None:
    """The lesson that most of the checks which ran belong to, or else most of the answers."""
    checked = [name for name in RESULTS.names() if RESULTS.has_ready_made_check(name)]
    if not RESULTS.names():
        checked = [name for name in LIBRARY.names() if _has_an_answer(name, namespace)]
    lessons = [LIBRARY.set_of(name) for name in checked]
    return max(lessons, key=lessons.count, default=None)


def _exercises_that_ran(lesson: ExerciseSet | None, namespace: Namespace) -> list[str]:
    """An answer to a ready-made exercise still counts when its check has been deleted."""
    tested = RESULTS.names()
    names = []
    for name in lesson.points if lesson else ():
        if name in tested or _has_an_answer(name, namespace):
            names.append(name)
    return names + [name for name in tested if name not in names]


def _has_an_answer(name: str, namespace: Namespace) -> bool:
    return name in HISTORY.defined or getattr(namespace.get(name), "__module__", "") == "__main__"


def _verdict(name: str, has_own_test: bool, namespace: Namespace) -> Verdict:
    if name in LIBRARY and not has_own_test:
        runs = [Run(checks=[Check.plain(name)])]
    else:
        runs = RESULTS.runs_of(name)
    with progress() as show:
        return verdict_on(name, runs, namespace, report=show)


def _worth(name: str, told: Mapping[str, float | None]) -> float:
    worth = told[name]
    if worth is not None:
        return worth
    given = RESULTS.points_given(name)
    return given[-1] if given else LIBRARY.usual_points(name)


def _card(lesson: str, verdicts: list[Verdict], scores: list[Score], is_told: bool) -> str:
    if not scores:
        return NOTHING_RUN
    lines = [f"Scorecard for {lesson}", "", *_table(verdicts, scores), ""]
    unrun = [score for score, verdict in zip(scores, verdicts, strict=True) if _is_unrun(verdict)]
    if len(unrun) == len(scores):
        return "\n".join([*lines, NOTHING_RUN])
    lines.append(f"{total(scores):g} of {sum(each.worth for each in scores):g} points.")
    if any(score.worth for score in unrun):
        lines.append(f"{RUN_ALL} to count the cells that have not been run.")
    elif not is_told:
        lines.append("This counts only the exercises whose cells have been run.")
    return "\n".join(lines)


def _table(verdicts: list[Verdict], scores: list[Score]) -> list[str]:
    name_width = max(len(score.name) for score in scores)
    points_width = max(len("optional"), *(len(_points(score)) for score in scores))
    return [
        f"  {score.name:{name_width}}  {_points(score):{points_width}}  {_state(verdict)}"
        for verdict, score in zip(verdicts, scores, strict=True)
    ]


def _points(score: Score) -> str:
    return f"{score.points:g} of {score.worth:g}" if score.worth else "optional"


def _is_unrun(verdict: Verdict) -> bool:
    return verdict.cause is not None and verdict.cause.kind in NOT_RUN


def _state(verdict: Verdict) -> str:
    if verdict.cause and not verdict.was_tried and verdict.cause.kind in BY_CAUSE:
        return BY_CAUSE[verdict.cause.kind]
    if verdict.name in HISTORY.unrun and verdict.status != "not started":
        return f"{BY_STATUS[verdict.status]}, but its latest version did not run"
    return BY_STATUS[verdict.status]
