"""A gradebook as a spreadsheet, a page for each student and a summary for the teacher."""

import csv
import re
from collections import Counter
from dataclasses import dataclass
from io import StringIO

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from ...wording import counted
from ..checks.feedback import explanation, gist
from ..exercises import LESSONS
from ..exercises.exercise import Exercise
from .class_marks import Gradebook
from .saving import MARKS, SUMMARY, feedback_paths

BYTE_ORDER_MARK = "\ufeff"  # Without it, Excel garbles accents.
FORMULA_STARTS = ("=", "+", "-", "@")


@dataclass(frozen=True)
class Tally:
    """How the class did at one exercise."""

    exercise: Exercise
    statuses: Counter[str]
    mistakes: list[tuple[str, int]]  # the commonest first

    @property
    def misses(self) -> int:
        return self.statuses["wrong"] + self.statuses["not started"]


def tallies(book: Gradebook) -> list[Tally]:
    """The most missed first, and the optional exercises last."""
    found = []
    for exercise in book.exercises:
        verdicts = [mark.verdict for row in book.rows if (mark := row.marks.get(exercise.name))]
        causes = Counter(gist(verdict) for verdict in verdicts if verdict.status == "wrong")
        found.append(Tally(exercise, Counter(v.status for v in verdicts), causes.most_common()))
    return sorted(found, key=lambda tally: (not tally.exercise.points, -tally.misses))


def reports(book: Gradebook, seed: int) -> dict[str, str]:
    """Each file's text, under its path in the folder of marks."""
    pages = Environment(
        loader=PackageLoader(__package__, "pages"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    paths = feedback_paths(row.student for row in book.rows)
    pages.globals |= {"book": book, "seed": seed, "counted": counted, "LESSONS": LESSONS}
    pages.filters |= {"with_code": _with_code, "explanation": explanation, "gist": gist}
    feedback, summary = map(pages.get_template, ["feedback.html", "summary.html"])
    return {
        MARKS: _spreadsheet(book),
        SUMMARY: summary.render(tallies=tallies(book), paths=paths),
        **{paths[row.student]: feedback.render(row=row) for row in book.rows},
    }


def _with_code(text: str) -> Markup:
    """The checks put code between backticks."""
    return Markup(re.sub("`([^`]+)`", r"<code>\1</code>", str(escape(text))))


def _spreadsheet(book: Gradebook) -> str:
    text = StringIO()
    names = [exercise.name for exercise in book.exercises]
    writer = csv.writer(text)
    writer.writerow(["student", *names, "total", "needs_a_look"])
    for row in book.rows:
        points = [mark.points if (mark := row.marks.get(name)) else None for name in names]
        doubts = " ".join(row.needs_a_look)
        writer.writerow([_as_text(row.student), *points, row.total, _as_text(doubts)])
    return BYTE_ORDER_MARK + text.getvalue()


def _as_text(text: str) -> str:
    """So that a spreadsheet does not take it for a formula."""
    return f"'{text}" if text.lstrip().startswith(FORMULA_STARTS) else text
