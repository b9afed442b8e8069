"""Marking a class's homework programs, each as `hangman check` does."""

from collections.abc import Sequence
from functools import partial
from html import escape
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from threading import Event

from ...checking.verdict import Status
from ...errors import HangmanError
from ..homework.playing import check_program
from ..homework.records import Result, Results
from ..homework.rules import Recipe, Rules
from ..homework.sentences import explanation, gist, open_questions
from ..homework.toolchains import toolchain_of
from ..homework.weights import Weights, top_score, weights_of
from ..parallel import Show, all_at_once
from ..running.process import unpack
from .class_marks import ClassMarks, Mark, Paper, Row
from .download import File, belongings_in
from .students import Layout, Student

PAPERWORK = (".txt", ".md", ".pdf", ".html", ".docx", ".csv", ".ini", ".ipynb")
STATUSES: dict[str, Status] = {"passed": "right", "failed": "wrong"}


def layout_of(command: Sequence[str]) -> Layout:
    def is_work(file: File) -> bool:
        if file.trouble:
            return True
        if not file.opened:
            return False
        if command:  # Then a program may be in any language.
            return PurePosixPath(file.name).suffix.lower() not in PAPERWORK
        return toolchain_of(file.name.lower()) is not None

    real_names = {PurePosixPath(word).name for word in command}
    starters = ["honest_starter", "evil_starter"]
    return Layout("program", is_work, starters, lambda file: file.parts[-1], real_names)


def mark_programs(rules: Rules, recipe: Recipe, students: list[Student], show: Show) -> ClassMarks:
    weights = weights_of(rules)
    rows = [Row(student, most_points=top_score(weights)) for student in students]
    checks = all_at_once([partial(_check, rules, recipe, row) for row in rows], show)
    for row, check in zip(rows, checks, strict=True):
        try:
            _fill_in(row, check.result(), weights)
        except HangmanError as error:  # It could not be found, built or started.
            row.notes += str(error).splitlines()
    parts: dict[str, dict[str, float]] = {kind: dict(weights[kind]) for kind in weights}
    return ClassMarks(f"the {rules.homework} homework", parts, rows, rules=str(rules))


def _check(rules: Rules, recipe: Recipe, row: Row, cancelled: Event) -> Results:
    belongings = belongings_in((), row.student.files)
    row.notes += row.student.notes_on_unread_files
    row.notes += belongings.notes
    with TemporaryDirectory(prefix="hangman-", ignore_cleanup_errors=True) as temporary:
        folder = Path(temporary, "work")
        unpack(belongings.files, folder)
        return check_program(rules, recipe, _unwrapped(folder), cancelled=cancelled)


def _unwrapped(folder: Path) -> Path:
    """A folder that holds nothing but another, or a ZIP, is only its wrapping."""
    entries = list(folder.iterdir())
    if len(entries) == 1 and entries[0].is_dir():
        return _unwrapped(entries[0])
    return folder


def _fill_in(row: Row, results: Results, weights: Weights) -> None:
    by_name = {result.name: result for result in results.cases}
    for kind, names in weights.items():
        marks = [_mark(by_name[name], results.command) for name in names]
        row.papers[kind] = Paper(kind, "", marks)
    row.notes += [note for note in (results.remark, open_questions(results)) if note]


def _mark(result: Result, command: Sequence[str]) -> Mark:
    status = STATUSES.get(result.outcome, "unchecked")
    if not result.finding:
        return Mark(result.name, result.weight, status)
    told = "\n".join(explanation(result, command))
    html = f"<pre>{escape(told)}</pre>"
    return Mark(result.name, result.weight, status, gist(result.finding), html, told)
