"""feedback.zip: each student's feedback, named and shaped for their platform's bulk upload."""

import re
from dataclasses import dataclass
from pathlib import PurePosixPath

import nbformat
from nbformat.v4 import new_markdown_cell, new_notebook

from ..course.zipping import zipped
from .download import NOTEBOOK
from .students import CODE, Student

PAGE = "feedback.html"
# Canvas gives feedback the name of a file that was handed in, so it must be of that file's kind.
# These are the kinds that it can be, the best first.
KINDS = (".ipynb", ".html", ".zip", ".txt", ".md", *CODE)


@dataclass(frozen=True)
class Feedback:
    student: Student
    file_name: str  # of the page, where no platform needs another
    page: bytes
    text: str


def upload_of(everyone: list[Feedback]) -> tuple[bytes, list[str]]:
    """The ZIP, and the students who could not be put in it."""
    files: dict[str, bytes] = {}
    left_out = []
    for feedback in everyone:
        student = feedback.student
        if student.platform == "Canvas":
            for_canvas = _for_canvas(feedback)
            files |= for_canvas
            if not for_canvas:
                left_out.append(student.name)
        elif student.uploads:
            files[student.uploads[0].start + PAGE] = feedback.page
        else:
            files[feedback.file_name] = feedback.page
    return zipped(files), left_out


def _for_canvas(feedback: Feedback) -> dict[str, bytes]:
    for kind in KINDS:
        for upload in feedback.student.uploads:
            if PurePosixPath(NOTEBOOK.sub(".ipynb", upload.file)).suffix.lower() == kind:
                return {f"{upload.start}feedback{kind}": _as_kind(kind, feedback)}
    return {}


def _as_kind(kind: str, feedback: Feedback) -> bytes:
    if kind == ".ipynb":
        return _as_notebook(feedback.text)
    if kind == ".html":
        return feedback.page
    if kind == ".zip":
        return zipped({PAGE: feedback.page})
    return feedback.text.encode(errors="replace")


def _as_notebook(text: str) -> bytes:
    """In a fence longer than any run of backticks in it, a student's text stays text."""
    fence = "`" * (3 + max(map(len, re.findall("`+", text)), default=0))
    cell = new_markdown_cell(f"{fence}text\n{text}\n{fence}", id="feedback")
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook = new_notebook(cells=[cell], metadata={"kernelspec": kernel})
    return str(nbformat.writes(notebook)).encode(errors="replace")
