"""`hangman mark`"""

import argparse
from pathlib import Path

from .parsing import Commands, command


def add_to(commands: Commands) -> None:
    about = "Mark a class's notebooks. It runs their code with your rights, and is no sandbox."
    add = command(commands, "mark", _mark, about)
    add("submissions", metavar="SUBMISSIONS", help="a folder or a ZIP, as it was downloaded")
    add("--out", metavar="DIR", default="marks", help="where to write; default: %(default)s")
    add("--seed", metavar="N", type=int, default=0, help="any but 0 gives cases unseen in class")


def _mark(options: argparse.Namespace) -> int:
    from ..classroom.marking.command import mark_submissions

    mark_submissions(Path(options.submissions), Path(options.out), options.seed)
    return 0
