"""What a lesson's exercises are worth, and which files they need: from the teacher's own run."""

import ast
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from threading import Event

from ...checking.feedback import gist
from ...checking.reading import names_read
from ...errors import HangmanError
from ..course.files import (
    Files,
    Paths,
    files_for_students,
    files_of,
    named_in,
    with_what_they_name,
    without_solutions,
)
from ..course.lessons import Course, Lesson
from ..course.markers import SOLUTION
from ..course.notebook import Cell
from .job import Ending, Findings, Job, Outcome
from .process import run_job
from .splicing import key_of, steps_for

TOOLS = ("check", "exercise", "printed")


@dataclass(frozen=True)
class Scheme:
    lesson: Lesson
    points: dict[str, float]  # of each exercise that the teacher's solution passes
    handed_out: Files  # as students were given them
    with_blanks: frozenset[str]  # those of them that students are to fill in
    kept_back: Paths  # what else the tests need
    seed: int
    teachers_run: Ending
    remarks: list[str]

    def run(
        self, cells: Sequence[Cell], files: Files, cancelled: Event, explains: bool = True
    ) -> Findings:
        """A student's notebook, with their files in place of any that were handed out."""
        job = replace(self._job, steps=steps_for(cells, self.lesson), explains=explains)
        return run_job(job, {**self.handed_out, **files, **self.kept_back}, cancelled)

    @cached_property
    def _job(self) -> Job:
        needs = {name: answers_needed(self.lesson, name) for name in self.points}
        return Job([], needs, _given_names(self.lesson), _tools(self.lesson), self.seed)


def scheme_of(lesson: Lesson, course: Course, seed: int, cancelled: Event) -> Scheme:
    """The teacher's notebook is run as a student's is, and its solutions must pass."""
    out = files_for_students(course)
    handed_out = {name: without_solutions(path) for name, path in out.items()}
    with_blanks = frozenset(name for name in out if handed_out[name] != out[name].read_bytes())
    needs = {name: answers_needed(lesson, name) for name in lesson.exercises}
    job = Job(steps_for(lesson.cells, lesson), needs, seed=seed)
    available = files_of(course)
    findings = run_job(job, available, cancelled)

    points, remarks = {}, []
    for name in lesson.exercises:
        outcome = findings.outcomes[name]
        worth = _worth(lesson, name, outcome)
        if outcome.verdict.status == "right":
            points[name] = worth
        elif worth:
            raise HangmanError(f"{_failure(lesson, outcome)} Mend the solution or its test.")
        else:
            remarks.append(f"{_failure(lesson, outcome)} It is worth no points, and is left out.")
    needed = _needed_by_tests(lesson, available, findings.ending)
    kept_back = {name: path for name, path in needed.items() if name not in out}
    return Scheme(
        lesson, points, handed_out, with_blanks, kept_back, seed, findings.ending, remarks
    )


def answers_needed(lesson: Lesson, exercise: str) -> list[str]:
    """The names that an exercise's tests use, of those that students are to define."""
    checked = [test.function for test in lesson.tests_of(exercise) if test.function.isidentifier()]
    used = names_read(each for cell in lesson.test_cells_of(exercise) for each in cell.statements)
    to_define = {name for cell in lesson.cells if lesson.has_solution(cell) for name in cell.binds}
    return list(dict.fromkeys([*checked, *sorted(used & to_define - set(TOOLS))]))


def modules_of_solutions(lesson: Lesson, available: Paths) -> set[str]:
    """Those that the teacher's solutions import, which a student's need not."""
    solutions = [lesson.marked[cell].inside(SOLUTION) for cell in lesson.cells]
    solutions += [cell.source for cell in lesson.cells if cell.grading.is_solution]
    named = with_what_they_name(named_in("\n".join(solutions), available), available)
    return {name for name in named if name.endswith(".py")}


def _needed_by_tests(lesson: Lesson, available: Paths, teachers_run: Ending) -> Paths:
    read = (teachers_run.files_read & available.keys()) - modules_of_solutions(lesson, available)
    return with_what_they_name([*read, *named_in(lesson.hidden_text, available)], available)


def _given_names(lesson: Lesson) -> frozenset[str]:
    cells = [cell for cell in lesson.cells if not lesson.has_solution(cell)]
    return frozenset(name for cell in cells for name in cell.binds)


def _tools(lesson: Lesson) -> tuple[str, ...]:
    """The kit's names that the lesson imports, and gives no other meaning."""
    if not lesson.uses_the_kit:
        return ()
    tools = list(TOOLS)
    for cell in lesson.cells:
        imported = {
            alias.name
            for statement in cell.statements
            if isinstance(statement, ast.ImportFrom)
            for alias in statement.names
        }
        tools = [tool for tool in tools if tool not in cell.binds - imported]
    return tuple(tools)


def _worth(lesson: Lesson, exercise: str, outcome: Outcome) -> float:
    if len(outcome.points_given) > 1:
        raise HangmanError(
            f"{lesson.place(lesson.test_cells_of(exercise)[-1])}: the tests of {exercise} give it "
            "different points. An exercise earns its points when all of its tests pass, so give "
            "them once."
        )
    return next(iter(outcome.points_given), lesson.usual_points(exercise))


def _failure(lesson: Lesson, outcome: Outcome) -> str:
    verdict = outcome.verdict
    cells = lesson.test_cells_of(verdict.name)
    cell = next((each for each in cells if verdict.test_cell == key_of(each)), cells[0])
    why = " ".join(outcome.losses) or gist(verdict)
    if not why.endswith((".", "?", "!")):
        why += "."
    return f"Your own solution to {verdict.name} fails its test, in {lesson.place(cell)}. {why}"
