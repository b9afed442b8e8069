"""Handing out the lessons: students' copies are derived from the masters, never stored."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import nbformat

from ...bundled import DICTIONARIES, KERNEL_START, NOTEBOOKS
from ...errors import HangmanError
from ...wording import counted

SOLUTION = re.compile(r"^( *)#+ BEGIN SOLUTION\n.*?#+ END SOLUTION$", re.MULTILINE | re.DOTALL)
HIDDEN_CHECKS = re.compile(r"\n? *#+ BEGIN HIDDEN TESTS\n.*?#+ END HIDDEN TESTS", re.DOTALL)
PLACEHOLDER = r"\1# YOUR CODE HERE\n\1raise NotImplementedError()"  # the same as nbgrader's
RUN_CELL = re.compile(rb'"execution_count": *\d')
FIRST = "00_play.ipynb"


def run_lessons(folder: Path, solutions: bool, launch: bool, jupyter_arguments: list[str]) -> int:
    """The `hangman lessons` command."""
    written, kept = hand_out(folder, solutions)
    if written:
        print(f"Copied {counted(len(written), 'file')} to {folder}.")
    if kept:
        notebooks = "".join(f"\n  {name}" for name in kept if name.endswith(".ipynb"))
        print(f"Kept {counted(len(kept), 'file')} in {folder}, with any work in them.{notebooks}")
        print("For fresh copies, name another folder.")
    if not launch:
        return 0
    name = last_worked_on(folder)
    command = [sys.executable, "-m", "notebook", f"./{name}", *jupyter_arguments]
    os.environ.setdefault("PYTHONSTARTUP", str(KERNEL_START))
    print(f"Opening {name} in Jupyter Notebook. To stop it, press Ctrl-C here.", flush=True)
    if os.name == "posix":
        os.chdir(folder)
        os.execv(sys.executable, command)  # Becoming Jupyter leaves Ctrl-C and kill to it.
    return subprocess.call(command, cwd=folder)


def hand_out(folder: Path, solutions: bool = False) -> tuple[list[str], list[str]]:
    """Write the files that the folder lacks. Gives the names written, and the names left alone."""
    written: list[str] = []
    kept: list[str] = []
    for name, content in _files(solutions):
        try:
            (written if _write_new(folder / name, content) else kept).append(name)
        except OSError as error:
            raise HangmanError(
                f"Cannot write {folder / name}: {error.strerror}. Name a folder you can write to."
            ) from None
    return written, kept


def last_worked_on(folder: Path) -> str:
    """The notebook that was saved last after a cell was run in it, or else the first lesson."""
    masters = {master.read_bytes() for master in NOTEBOOKS.glob("*.ipynb")}
    saved = {}
    for path in folder.glob("*.ipynb"):
        with suppress(OSError):
            if RUN_CELL.search(content := path.read_bytes()) and content not in masters:
                saved[path.name] = path.stat().st_mtime
    return max(saved, key=saved.__getitem__, default=FIRST)


def student_copy(master: Path) -> Any:
    """A lesson with no solutions, no hidden checks and no outputs."""
    notebook = nbformat.reads(master.read_text(encoding="utf-8"), as_version=4)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.source = HIDDEN_CHECKS.sub("", SOLUTION.sub(PLACEHOLDER, cell.source))
            cell.outputs, cell.execution_count = [], None
    return notebook


def _files(solutions: bool) -> Iterator[tuple[str, bytes]]:
    for master in sorted(NOTEBOOKS.glob("*.ipynb")):
        derived = None if solutions else (nbformat.writes(student_copy(master)) + "\n").encode()
        yield master.name, derived or master.read_bytes()
    for path in sorted([*NOTEBOOKS.glob("data/*.*"), *NOTEBOOKS.glob("homework/*.*")]):
        yield path.relative_to(NOTEBOOKS).as_posix(), path.read_bytes()
    lists = [DICTIONARIES[name] for name in ("english", "phrases", "small")]
    for path in [*lists, lists[0].with_name("SCOWL-NOTICE.txt")]:
        yield f"homework/{path.name}", path.read_bytes()


def _write_new(path: Path, content: bytes) -> bool:
    """Write a file whole or not at all: half of one would be kept for ever as a student's work."""
    if os.path.lexists(path):
        return False
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if os.path.lexists(path):  # Another run got there first.
            return False
        draft.rename(path)
    finally:
        draft.unlink(missing_ok=True)
    for abandoned in path.parent.glob(f".{path.name}.*.part"):
        with suppress(OSError):
            abandoned.unlink()
    return True
