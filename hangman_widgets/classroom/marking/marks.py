"""The marks of one notebook."""

from dataclasses import dataclass
from threading import Event

from ..checks.feedback import gist
from ..checks.verdict import Cause, Verdict
from ..exercises import LESSONS
from ..exercises.exercise import Exercise
from .excerpts import Answer
from .running import run_answers
from .worker import Result


@dataclass(frozen=True)
class Mark:
    exercise: Exercise
    verdict: Verdict
    is_attempted: bool
    code: str
    notes: list[str]  # for the student, on how the notebook was read
    doubt: str  # for the teacher

    @property
    def points(self) -> int:
        return self.exercise.points if self.verdict.status == "right" else 0


@dataclass(frozen=True)
class Paper:
    """One lesson in one file."""

    lesson: str
    file: str
    marks: list[Mark]

    @property
    def points(self) -> int:
        return sum(mark.points for mark in self.marks)

    @property
    def attempts(self) -> int:
        return sum(mark.is_attempted for mark in self.marks)


def mark_paper(
    lesson: str, file: str, answers: dict[str, Answer], seed: int, cancelled: Event
) -> Paper:
    written = {name: answer.excerpts for name, answer in answers.items() if answer.is_written}
    results = run_answers(written, seed, cancelled)
    marks = [_mark(each, answers[each.name], results.get(each.name)) for each in LESSONS[lesson]]
    return Paper(lesson, file, marks)


def _mark(exercise: Exercise, answer: Answer, result: Result | None) -> Mark:
    broken = next((each for each in answer.broken if exercise.name in each.defines), None)
    notes = [
        f"A cell was left out, as Python cannot read it ({each.error}): {each.line}"
        for each in answer.broken
    ]
    name, code, failed = exercise.name, "", {}
    if result:
        verdict, code, failed = result.verdict, answer.attempts[-1].text, result.failed
    elif broken:
        verdict, code = Verdict(name, "wrong", cause=Cause("syntax error")), broken.cell.source
    elif answer.attempts:
        verdict = Verdict(name, "not started")
    else:
        verdict = Verdict(name, "wrong", cause=Cause("not defined"))
    if len(answer.attempts) > 1:
        notes.append(f"It is defined {len(answer.attempts)} times. The last one was marked.")
    needed = {statement.place: statement for each in answer.excerpts for statement in each}
    notes += [f"This could not be run ({why}): {needed[at].text}" for at, why in failed.items()]
    loses_points = exercise.points and verdict.status != "right"
    doubt = _doubt(verdict, failed, answer) if loses_points else ""
    return Mark(exercise, verdict, bool(code), code, notes, doubt)


def _doubt(verdict: Verdict, failed: dict[str, str], answer: Answer) -> str:
    """Why a miss may not be the fault of the answer."""
    if failed:
        return f"Code that it uses could not be run ({next(iter(failed.values()))})."
    if verdict.cause and not verdict.cases:
        return gist(verdict)
    return "A cell that it may need has a syntax error." if answer.broken else ""
