"""`scorecard`: where a student stands in the lesson that is open."""

import sys
from typing import Any

from ...errors import FeedbackError
from ...experiments.progress import progress
from ...streams import carry_any_text
from ..exercises import EXERCISES, LESSONS
from ..exercises.exercise import Exercise, Function
from ..tutor.source import read_program
from .judging import judge
from .verdict import Verdict

WORDS = {
    "right": "✓ right",
    "wrong": "✗ not right yet",
    "not started": "○ not started",
    "unchecked": "? the check could not run",
}
NOT_RUN = "? its cell has not been run"
RUN_ALL = "Choose Run ▸ Run All Cells"

# Each exercise's latest check, with the student's functions as they were then.
_checked: dict[str, tuple[list[object], Verdict]] = {}


def scorecard(*arguments: object) -> None:
    """Show this notebook's exercises: right, not right yet or not started, and the points."""
    carry_any_text()
    if arguments:
        raise FeedbackError("scorecard needs nothing in its brackets: scorecard()")
    caller = sys._getframe(1)
    answers = _answers(caller.f_globals | caller.f_locals)
    if not answers:
        print(
            "No exercise has been run since this notebook was opened or restarted. Your code is "
            f"still in its cells.\n{RUN_ALL}, and then look here again."
        )
        return
    cards = [_card(lesson, answers) for lesson in _lessons_of(answers)]
    print("\n\n".join(cards))


def remember(function: Function, verdict: Verdict, usual_cases: bool) -> None:
    """Spare the scorecard from repeating a check."""
    if usual_cases and verdict.status != "unchecked":
        _checked[verdict.name] = _all_that_it_may_call(function), verdict


def _all_that_it_may_call(function: Function) -> list[object]:
    program = read_program(function)
    if not program:
        return [object()]  # It is equal to nothing, so the check is repeated.
    return [*(each.value for each in program.definitions), repr(program.outside)]


def _answers(names: dict[str, Any]) -> dict[str, Function]:
    """The student's own functions, and not the kit's `partition`, which later lessons import."""
    return {
        name: names[name]
        for name in EXERCISES
        if callable(names.get(name))
        and not str(getattr(names[name], "__module__", "")).startswith("hangman_widgets")
    }


def _lessons_of(answers: dict[str, Function]) -> list[str]:
    """A lesson may borrow a function from another, so one name is not enough to go by."""
    defined = {
        lesson: sum(each.name in answers for each in exercises)
        for lesson, exercises in LESSONS.items()
    }
    checked = {
        lesson
        for lesson, exercises in LESSONS.items()
        if any(each.name in _checked and each.name in answers for each in exercises)
    }
    return [name for name in LESSONS if name in checked or defined[name] == max(defined.values())]


def _card(lesson: str, answers: dict[str, Function]) -> str:
    exercises = LESSONS[lesson]
    width = max(len(each.name) for each in exercises)
    lines, earned = [f"Scorecard for {lesson}", ""], 0
    for each in exercises:
        status = _status(each, answers[each.name]) if each.name in answers else None
        points = each.points if status == "right" else 0
        earned += points
        worth = f"{points} of {each.points}" if each.points else "optional"
        lines.append(f"  {each.name:{width}}  {worth:8}  {WORDS[status] if status else NOT_RUN}")
    lines += ["", f"{earned} of {sum(each.points for each in exercises)} points."]
    if any(each.points and each.name not in answers for each in exercises):
        lines.append(f"{RUN_ALL} to count the cells that have not been run.")
    return "\n".join(lines)


def _status(exercise: Exercise, function: Function) -> str:
    then, verdict = _checked.get(exercise.name, (None, None))
    if verdict is None or then != _all_that_it_may_call(function):
        with progress() as show:
            verdict = judge(exercise.name, function, explain=False, report=show)
    return verdict.status
