"""Marking a class's notebooks, and saying what in them needs a teacher's eye."""

from collections import Counter
from dataclasses import dataclass
from functools import partial
from pathlib import PurePosixPath

from ...errors import HangmanError
from ...lessons import LIBRARY
from ...terminal.console import warn
from ..course.files import files_of
from ..course.lessons import Course, Lesson
from ..parallel import Show, all_at_once
from ..running.scheme import Scheme, scheme_of
from .class_marks import ClassMarks, Paper, Row, WrittenQuestion
from .download import File
from .papers import MarkedWork, Work, mark_work
from .recognising import is_untouched, lessons_in, may_be
from .students import Layout, Student

Parts = dict[str, dict[str, float]]  # for each lesson, what each exercise is worth


def layout_of(course: Course) -> Layout:
    lessons = [*course.lessons, *course.withheld]

    def lessons_of(file: File) -> tuple[Lesson, ...]:
        return tuple(lessons_in(file.notebook, lessons)) if file.notebook else ()

    return Layout(
        "notebook (.ipynb)",
        is_work=lambda file: bool(file.notebook or file.trouble),
        handed_out=[lesson.name for lesson in lessons],
        kind_of=lessons_of,
        real_names={PurePosixPath(name).name for name in files_of(course)},
    )


@dataclass(frozen=True)
class NotebookMarker:
    course: Course
    is_told: bool  # whether the course's lessons are those that were set, or only may be
    seed: int
    shows_hidden: bool

    def __call__(self, students: list[Student], show: Show) -> ClassMarks:
        rows = [Row(student) for student in students]
        handed_in = [(row, work) for row in rows for work in self._work_of(row)]
        schemes = self._schemes([work for _, work in handed_in])
        handed_in = [(row, work) for row, work in handed_in if work.lesson in schemes]
        jobs = [
            partial(mark_work, work, schemes[work.lesson], self.shows_hidden)
            for _, work in handed_in
        ]
        marked: dict[str, list[MarkedWork]] = {student.name: [] for student in students}
        for (row, work), job in zip(handed_in, all_at_once(jobs, show), strict=True):
            if job.exception():
                row.notes.append(f"{work.file.name} could not be marked. {job.exception()}.")
            else:
                marked[row.student.name].append(job.result())
        return self._settle(rows, marked, schemes)

    def _work_of(self, row: Row) -> list[Work]:
        """Each lesson that is set, in each notebook. Other notebooks are noted in the row."""
        files, course = row.student.files, self.course
        row.notes += row.student.notes_on_unread_files
        found: list[Work] = []
        seen = set()
        for file in files:
            notebook = file.notebook
            if not notebook or notebook.fingerprint in seen:
                continue
            seen.add(notebook.fingerprint)
            lessons = lessons_in(notebook, [*course.lessons, *course.withheld])
            found += [Work(file, notebook, each, files) for each in lessons if _has_marks(each)]
            if not lessons:
                row.notes.append(f"{file.name} is not recognised as a lesson.")
                if course.is_the_kits:
                    row.notes.append("If it is from a course of your own, name that with --from.")
        if self.is_told:  # A lesson that was set may have been pasted into another.
            for lesson in set(course.lessons) - {work.lesson for work in found}:
                for file in files:
                    if file.notebook and may_be(file.notebook, lesson):
                        found.append(Work(file, file.notebook, lesson, files))

        was_set = [work for work in found if work.lesson in course.lessons]
        if not found and not row.notes:
            others = ", ".join([file.name for file in files if not file.is_folder][:3])
            only = f", only {others}" if others else ""
            row.notes.append(f"No notebook with exercises was handed in{only}.")
        elif found and not was_set:
            row.notes.append(f"It has {found[0].lesson.name}, which was not set.")
        for work in was_set:
            row.doubts += _what_is_strange(work, course)
        return was_set

    def _schemes(self, handed_in: list[Work]) -> dict[Lesson, Scheme]:
        """Unless it is known what was set, only the lessons that someone began are marked."""
        lessons = list(filter(_has_marks, self.course.lessons))
        if self.is_told and not lessons:
            raise HangmanError(f"--only: {self.course.lessons[0].name} has no exercise to mark.")
        if not self.is_told:
            begun = [work for work in handed_in if _may_be_begun(work)] or handed_in
            lessons = [each for each in lessons if any(work.lesson == each for work in begun)]
        jobs = [partial(scheme_of, lesson, self.course, self.seed) for lesson in lessons]
        try:
            schemes = [job.result() for job in all_at_once(jobs, lambda *_: None)]
        except HangmanError as error:
            raise HangmanError(f"Nobody was marked. {error}") from None
        for scheme in schemes:
            warn(scheme.remarks)
        return dict(zip(lessons, schemes, strict=True))

    def _settle(
        self, rows: list[Row], marked: dict[str, list[MarkedWork]], schemes: dict[Lesson, Scheme]
    ) -> ClassMarks:
        parts: Parts = {}
        for lesson, scheme in schemes.items():
            parts[lesson.name] = scheme.points | {q.name: q.points for q in lesson.questions}

        is_uneven = False
        if self.is_told:
            for row in rows:
                _fill_in(row, marked[row.student.name], parts)
        else:
            choices = Counter(filter(None, map(_lessons_begun, marked.values())))
            usual = _choice_of_most(choices)
            for row in rows:
                _fill_in_what_was_begun(row, marked[row.student.name], parts, usual)
            parts = {name: parts[name] for name in parts if any(name in r.papers for r in rows)}
            is_uneven = len(choices) > 1

        questions = [
            WrittenQuestion(lesson.name, each.name, each.points, each.model_answer)
            for lesson in schemes
            for each in lesson.questions
            if lesson.name in parts
        ]
        return ClassMarks(", ".join(parts), parts, rows, is_uneven=is_uneven, questions=questions)


def _choice_of_most(choices: Counter[frozenset[str]]) -> frozenset[str] | None:
    for lessons, students in choices.items():
        if 2 * students > choices.total():
            return lessons
    return None


def _has_marks(lesson: Lesson) -> bool:
    return bool(lesson.exercises or lesson.questions)


def _may_be_begun(work: Work) -> bool:
    """An answer may be in a module, beside a notebook that is untouched."""
    modules = [PurePosixPath(file.name) for file in work.all_files if file.opened]
    names_one = any(module.stem in work.lesson.visible_text for module in modules)
    return names_one or not is_untouched(work.notebook, work.lesson)


def _what_is_strange(work: Work, course: Course) -> list[str]:
    name, cells = work.file.name, work.notebook.cells
    doubts = []
    if work.notebook.is_solved:
        doubts.append(f"{name} has `# BEGIN SOLUTION` in it, so it is a copy of the solutions.")
    if course.is_the_kits:
        for test in (test for cell in cells for test in cell.tests):
            if not test.is_ready_made or test.points not in (None, LIBRARY.usual_points(test.name)):
                advice = "For a course of your own, add --from."
                doubts.append(f"Its test of {test.name} is not the kit's. {advice}")
                break
    return doubts


def _fill_in_what_was_begun(
    row: Row, marked: list[MarkedWork], parts: Parts, usual: frozenset[str] | None
) -> None:
    """For when nobody has said what was set. `usual` has the lessons that most students began."""
    begun = _lessons_begun(marked)
    handed_in = frozenset(each.paper.part for each in marked)
    lessons = begun or usual or handed_in
    _fill_in(row, marked, {name: parts[name] for name in parts if name in lessons})
    if begun and begun != usual:
        row.doubts.append(
            f"Marked on {', '.join(row.papers)}, unlike others in the class. "
            "Say what was set with --only."
        )


def _fill_in(row: Row, marked: list[MarkedWork], parts: Parts) -> None:
    for lesson, worths in parts.items():
        row.most_points += sum(worths.values())
        versions = [each for each in marked if each.paper.part == lesson]
        if not versions:
            if marked:
                row.notes.append(f"No notebook of {lesson} was found.")
            continue
        best = max(versions, key=lambda each: (each.paper.points, _is_begun(each.paper)))
        row.papers[lesson] = best.paper
        row.notes += [note for note in best.notes if note not in row.notes]
        row.had_older_version = row.had_older_version or best.is_older_version
        begun = [each.paper for each in versions if _is_begun(each.paper)]
        if len(begun) > 1:
            scores = ", ".join(f"{paper.file} has {paper.points:g}" for paper in begun)
            row.notes.append(
                f"{len(begun)} versions of {lesson} are taken for one student's: {scores}. "
                "The best counts."
            )
    if not marked and not row.notes:
        row.notes.append("No notebook that was worked on was handed in.")


def _lessons_begun(marked: list[MarkedWork]) -> frozenset[str]:
    return frozenset(each.paper.part for each in marked if _is_begun(each.paper))


def _is_begun(paper: Paper) -> bool:
    return any(
        mark.status != "not started" and not mark.is_from_older_version for mark in paper.marks
    )
