"""The steps of `hangman mark`, and what it prints."""

from pathlib import Path

from ...errors import HangmanError
from ...experiments.progress import progress
from ...wording import counted
from ..supervisor import orderly_exit
from .class_marks import Gradebook, mark_class
from .download import files_in
from .reports import reports, tallies
from .saving import FEEDBACK, MARKS, SUMMARY, prepare, save
from .students import students_in

BAR_WIDTH = 30


def mark_submissions(download: Path, out: Path, seed: int) -> None:
    files = files_in(download, out)
    if not any(file.is_work for file in files):
        raise HangmanError(f"There is no notebook (.ipynb) in {download}.")
    students, strays = students_in(files, download.resolve().name)
    prepare(out)
    with orderly_exit(), progress() as show:
        book = mark_class(students, seed, lambda done, total: show(_bar(done, total)))
    earlier = save(out, reports(book, seed))
    _describe(book)
    if strays:
        print(f"\nLeft out, as no student's: {_printable(', '.join(strays))}")
    print(f"\nMarks:     {out / MARKS}\nSummary:   {out / SUMMARY}\nFeedback:  {out / FEEDBACK}")
    if earlier:
        print(f"The files that these replace are kept in {earlier}.")


def _bar(done: int, total: int) -> str:
    return (
        f"Marking [{'#' * (BAR_WIDTH * done // total):.<{BAR_WIDTH}}] {done} of {total} notebooks"
    )


def _describe(book: Gradebook) -> None:
    totals = [row.total for row in book.rows if row.total is not None]
    print(f"Marked {len(totals)} of {counted(len(book.rows), 'student')}", end="")
    if totals:
        mean = sum(totals) / len(totals)
        print(
            f" on {', '.join(book.lessons)}. The mean is {mean:.1f} of {book.most_points}", end=""
        )
    print(".")
    if missed := [tally for tally in tallies(book) if tally.misses and tally.exercise.points]:
        print("\nMost missed:")
    for tally in missed[:3]:
        print(f"  {tally.exercise.name}, by {tally.misses} of {tally.statuses.total()}")
        for cause, students in tally.mistakes[:2]:
            print(f"  {students:4}  {_printable(cause)}")
    if doubtful := [row for row in book.rows if row.needs_a_look]:
        print("\nNeeds a look:")
    for row in doubtful:
        print(" ", _printable(f"{row.student}: {' '.join(row.needs_a_look)}"))


def _printable(text: str) -> str:
    """A student's text must not steer the teacher's terminal."""
    return "".join(char if char.isprintable() else " " for char in text)
