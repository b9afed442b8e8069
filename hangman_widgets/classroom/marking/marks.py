"""The marks of one notebook."""

from dataclasses import dataclass
from threading import Event

from ..exercises import LESSONS
from ..exercises.exercise import Exercise
from .excerpts import Answer
from .running import run_answers
from .worker import Result


@dataclass(frozen=True)
class Mark:
    exercise: Exercise
    result: Result
    is_attempted: bool
    code: str
    notes: list[str]  # for the student, on how the notebook was read
    doubt: str  # for the teacher

    @property
    def points(self) -> int:
        return self.exercise.points if self.result.status == "right" else 0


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
    if result:
        code = answer.attempts[-1].text
    elif broken:
        result = Result.unjudged(exercise.name, "Its cell has a syntax error.")
        code = broken.cell.source
    elif answer.attempts:
        result, code = Result("not started"), ""
    else:
        result, code = Result.unjudged(exercise.name, "No code cell defines it."), ""
    if len(answer.attempts) > 1:
        notes.append(f"It is defined {len(answer.attempts)} times. The last one was marked.")
    needed = {statement.place: statement for each in answer.excerpts for statement in each}
    notes += [
        f"This could not be run ({why}): {needed[at].text}" for at, why in result.failed.items()
    ]
    doubt = _doubt(result, answer) if exercise.points and result.status != "right" else ""
    return Mark(exercise, result, bool(code), code, notes, doubt)


def _doubt(result: Result, answer: Answer) -> str:
    """Why a miss may not be the fault of the answer."""
    if result.failed:
        return f"Code that it uses could not be run ({next(iter(result.failed.values()))})."
    if result.is_doubtful:
        return result.cause
    return "A cell that it may need has a syntax error." if answer.broken else ""
