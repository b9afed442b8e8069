"""`hangman lessons`"""

import argparse
from pathlib import Path

from ..bundled import NOTEBOOKS
from .parsing import Commands, command

NEW_FOLDER = "hangman-lessons"


def add_to(commands: Commands) -> None:
    usage = "%(prog)s [DIR] [--no-open] [--solutions] [-- JUPYTER ARGS]"
    summary = "Copy the lessons to a folder, and open the first or the one last worked on."
    add = command(commands, "lessons", _lessons, summary, usage)
    default = f"default: the lessons' folder if you are in it, or else {NEW_FOLDER}"
    add("folder", metavar="DIR", nargs="?", help=default)
    add("--no-open", action="store_true", help="only copy; do not start Jupyter")
    add("--solutions", action="store_true", help="copy the versions with the solutions")


def _lessons(options: argparse.Namespace) -> int:
    from ..classroom.course.handout import run_lessons

    return run_lessons(
        _usual_folder() if options.folder is None else Path(options.folder),
        solutions=options.solutions,
        launch=not options.no_open,
        jupyter_arguments=options.rest,
    )


def _usual_folder() -> Path:
    """A blank copy inside the student's own would make the work seem lost."""
    for folder in (Path.cwd(), *Path.cwd().parents):
        handed_out = (folder / "data/sayings.txt").is_file() and any(folder.glob("*.ipynb"))
        if handed_out and folder != NOTEBOOKS.resolve():
            return folder
    return Path(NEW_FOLDER)
