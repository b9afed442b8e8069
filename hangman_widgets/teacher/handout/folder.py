"""A student's folder: filling it, mending it and bringing it up to date.

Nothing that holds work is ever written over or deleted.
"""

import os
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from ...bundled import NOTEBOOKS
from ...errors import HangmanError
from ...settings import HANDED_OUT
from ..course.files import Files, files_under, named_in, with_what_they_name
from ..course.notebook import Notebook, read_notebook
from .record import Given, fingerprint
from .writing import write_whole


@dataclass
class Changes:
    written: list[str] = field(default_factory=list)
    replaced: list[str] = field(default_factory=list)
    withdrawn: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)  # as they differ from what would be written
    remarks: list[str] = field(default_factory=list)


@dataclass
class Folder:
    path: Path
    given: Given = field(default_factory=dict)  # before this hand-out
    changes: Changes = field(default_factory=Changes)

    def fill(self, files: Files) -> None:
        """Write the files that it lacks, and replace those that are untouched and out of date."""
        for name, content in files.items():
            path = self.path / name
            self._drop_stale_checkpoint(name, content)
            if _is_lacking(path):
                self._restore(name, content)
            elif self._is_stale(path, name, content):
                write_whole(path, content)
                self.changes.replaced.append(name)
            else:
                self._keep(name, content)
        with suppress(OSError):  # A folder that is whole may be read-only.
            (self.path / HANDED_OUT).mkdir(exist_ok=True)

    def withdraw_all_but(self, wanted: Collection[str]) -> None:
        """Delete untouched files of earlier hand-outs, but for what a lesson still here names."""
        unwanted = [name for name in self.given if name not in wanted]
        for name in unwanted:
            if name.endswith(".ipynb"):
                self._withdraw(name)
        still_named = self._named_by_notebooks()
        for name in unwanted:
            if not name.endswith(".ipynb") and name not in still_named:
                self._withdraw(name)

    def _restore(self, name: str, content: bytes) -> None:
        path = self.path / name
        saved = _usable_checkpoint(path)
        write_whole(path, saved.read_bytes() if saved else content)
        self.changes.written.append(name)
        if saved:
            remark = f"{name} was lost, and is restored from its checkpoint, {saved}."
            self.changes.remarks.append(remark)

    def _keep(self, name: str, content: bytes) -> None:
        path = self.path / name
        if not _is_up_to_date(path, name, content):
            self.changes.kept.append(name)
        if path.suffix == ".ipynb" and notebook_at(path) is None:
            saved = _usable_checkpoint(path)
            source = f"its checkpoint, {saved}" if saved else "a fresh copy"
            remark = f"{name} is damaged. Rename it and run this again for {source}."
            self.changes.remarks.append(remark)
        elif self._was_begun_before_a_change(path, name, content):
            beside = self._put_beside(name, content)
            self.changes.remarks.append(
                f"{name} has changed since work on it began. That work is kept, and the new "
                f"version is beside it, as {beside.name}. Copy the answers across."
            )

    def _was_begun_before_a_change(self, path: Path, name: str, content: bytes) -> bool:
        versions = self.given.get(name)
        if not versions or not path.is_file() or _is_up_to_date(path, name, content):
            return False
        latest = fingerprint(name, content)
        notebook = notebook_at(path)
        if notebook and notebook.edition:
            return notebook.edition in versions and notebook.edition != latest
        return versions[-1] != latest

    def _put_beside(self, name: str, content: bytes) -> Path:
        latest = fingerprint(name, content)
        for path in _names_beside(self.path / name):
            if _is_lacking(path) or self._is_untouched(path, name):
                write_whole(path, content)
                break
            notebook = notebook_at(path)
            if notebook and notebook.edition == latest:  # Work has begun on it already.
                break
        return path

    def _withdraw(self, name: str) -> None:
        path = self.path / name
        for each in (_checkpoint(path), next(_names_beside(path)), path):
            if self._is_untouched(each, name):
                each.unlink()
                if each == path:
                    self.changes.withdrawn.append(name)

    def _drop_stale_checkpoint(self, name: str, content: bytes) -> None:
        """Jupyter makes one when a file is so much as opened, and it may hold what has leaked."""
        checkpoint = _checkpoint(self.path / name)
        if self._is_stale(checkpoint, name, content):
            checkpoint.unlink()

    def _is_stale(self, path: Path, name: str, content: bytes) -> bool:
        return self._is_untouched(path, name) and not _is_up_to_date(path, name, content)

    def _is_untouched(self, path: Path, name: str) -> bool:
        if name not in self.given or not path.is_file():
            return False
        return fingerprint(name, path.read_bytes()) in self.given[name]

    def _named_by_notebooks(self) -> Collection[str]:
        notebooks = filter(None, map(notebook_at, self.path.glob("*.ipynb")))
        text = "\n".join(cell.source for notebook in notebooks for cell in notebook.cells)
        available = files_under(self.path)
        try:
            return with_what_they_name(named_in(text, available), available)
        except HangmanError:  # A student's file has something like a marker in it.
            return available


def lessons_folder_around(start: Path) -> Path | None:
    for folder in (start, *start.parents):
        is_filled = (folder / HANDED_OUT).is_dir() or _has_most_of_the_kit(folder)
        if is_filled and folder != NOTEBOOKS.resolve():
            return folder
    return None


def solved_in(folder: Path) -> list[str]:
    solved = []
    for path in sorted(folder.glob("*.ipynb")):
        notebook = notebook_at(path)
        if notebook and notebook.is_solved:
            solved.append(path.name)
    return solved


def notebook_at(path: Path) -> Notebook | None:
    if path.suffix != ".ipynb":
        return None
    try:
        return read_notebook(path.read_bytes())
    except (HangmanError, OSError):
        return None


def _has_most_of_the_kit(folder: Path) -> bool:
    """Before version 0.3.0, a folder had no .hangman/. A lesson or two may be mere downloads."""
    lessons = [path.name for path in NOTEBOOKS.glob("*.ipynb")]
    present = [name for name in lessons if (folder / name).exists()]
    return 2 * len(present) >= len(lessons)


def _is_up_to_date(path: Path, name: str, content: bytes) -> bool:
    return path.is_file() and fingerprint(name, path.read_bytes()) == fingerprint(name, content)


def _names_beside(path: Path) -> Iterator[Path]:
    yield path.with_stem(f"{path.stem} (new)")
    for number in count(2):
        yield path.with_stem(f"{path.stem} (new {number})")


def _checkpoint(path: Path) -> Path:
    """Where Jupyter keeps a copy from the last time that the student saved."""
    return path.parent / ".ipynb_checkpoints" / f"{path.stem}-checkpoint{path.suffix}"


def _usable_checkpoint(path: Path) -> Path | None:
    saved = _checkpoint(path)
    if _is_lacking(saved):
        return None
    if path.suffix == ".ipynb":
        notebook = notebook_at(saved)
        if notebook is None or notebook.is_solved:
            return None
    return saved


def _is_lacking(path: Path) -> bool:
    """An empty file counts as lacking."""
    return not os.path.lexists(path) or (path.is_file() and not path.stat().st_size)
