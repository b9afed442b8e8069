"""The marks of a class, as plain data, and what in them needs a teacher's eye."""

import os
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from threading import Event

from ..course.handout import FIRST
from ..exercises import EXERCISES, LESSONS
from ..exercises.exercise import Exercise
from .excerpts import Code
from .marks import Mark, Paper, mark_paper
from .notebook import Cell
from .students import Student
from .syllabus import lessons_in

MOST_WORKERS = 8  # as each may be given a good deal of memory


@dataclass
class Row:
    student: str
    papers: dict[str, Paper] = field(default_factory=dict)  # by lesson
    needs_a_look: list[str] = field(default_factory=list)

    @property
    def marks(self) -> dict[str, Mark]:
        return {mark.exercise.name: mark for paper in self.papers.values() for mark in paper.marks}

    @property
    def total(self) -> int | None:
        """None, not 0, where nothing could be marked."""
        return sum(paper.points for paper in self.papers.values()) if self.papers else None


@dataclass(frozen=True)
class Gradebook:
    lessons: list[str]
    rows: list[Row]

    @property
    def exercises(self) -> list[Exercise]:
        return [exercise for lesson in self.lessons for exercise in LESSONS[lesson]]

    @property
    def most_points(self) -> int:
        return sum(exercise.points for exercise in self.exercises)


def mark_class(students: list[Student], seed: int, show: Callable[[int, int], None]) -> Gradebook:
    """`show` is told, now and then, how many notebooks are marked and how many there are."""
    rows, cancelled = [Row(student.name) for student in students], Event()
    jobs: dict[Future[Paper], tuple[Row, str]] = {}
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_WORKERS))
    try:
        for student, row in zip(students, rows, strict=True):
            for file, cells, lesson in _papers_of(student, row.needs_a_look):
                code = Code(cells, EXERCISES)
                answers = {each.name: code.answer(each.name) for each in LESSONS[lesson]}
                jobs[pool.submit(mark_paper, lesson, file, answers, seed, cancelled)] = row, file
        while waiting := wait(jobs, timeout=0.2).not_done:
            show(len(jobs) - len(waiting), len(jobs))
    finally:
        cancelled.set()
        pool.shutdown(cancel_futures=True)
    versions: dict[str, list[Paper]] = {row.student: [] for row in rows}
    for job, (row, file) in jobs.items():
        if error := job.exception():
            row.needs_a_look.append(f"{file} could not be marked. {error}.")
        else:
            versions[row.student].append(job.result())
    return _settle(rows, versions)


def _papers_of(student: Student, doubts: list[str]) -> Iterator[tuple[str, tuple[Cell, ...], str]]:
    """Each lesson in each notebook. What is wrong with the other files is added to `doubts`."""
    seen = set()
    for file in student.files:
        if file.trouble:
            doubts.append(f"{file.name} {file.trouble}.")
        elif file.cells is not None and file.cells not in seen:
            seen.add(file.cells)
            lessons = lessons_in(file.cells)
            yield from ((file.name, file.cells, lesson) for lesson in lessons)
            if not lessons and FIRST.removesuffix(".ipynb") not in file.parts[-1]:
                doubts.append(f"{file.name} is not recognised as a lesson.")
    if not doubts and not any(map(lessons_in, seen)):
        others = ", ".join([file.name for file in student.files if not file.is_folder][:3])
        doubts.append(f"No notebook with exercises was handed in{others and ', only ' + others}.")


def _settle(rows: list[Row], versions: dict[str, list[Paper]]) -> Gradebook:
    """Keep the lessons that somebody worked on, and one version of each for each student."""
    workers = Counter(
        lesson for own in versions.values() for lesson in {p.lesson for p in own if p.attempts}
    )
    handed_in = {paper.lesson for own in versions.values() for paper in own}
    lessons = [lesson for lesson in LESSONS if lesson in (workers or handed_in)]
    for row in rows:
        own = versions[row.student]
        for lesson in lessons:
            if papers := [paper for paper in own if paper.lesson == lesson]:
                row.papers[lesson] = _best(papers, row.needs_a_look)
        # One student who works ahead does not put the rest of the class behind.
        lacking = [name for name in lessons if name not in row.papers]
        expected = [name for name in lacking if 2 * workers[name] > len(rows) or not row.papers]
        if own and expected:
            row.needs_a_look.append(f"No notebook of {', '.join(expected)} was found.")
        row.needs_a_look += [f"{name}: {m.doubt}" for name, m in row.marks.items() if m.doubt]
    return Gradebook(lessons, rows)


def _best(papers: list[Paper], doubts: list[str]) -> Paper:
    best = max(papers, key=lambda paper: (paper.points, paper.attempts))
    if len(papers) > 1 and any(paper.attempts for paper in papers):
        scores = ", ".join(f"{paper.file} has {paper.points}" for paper in papers)
        doubts.append(f"{len(papers)} versions of {best.lesson}: {scores}. The best counts.")
    return best
