import os
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

from hangman_widgets import HangmanError
from hangman_widgets.bundled import NOTEBOOKS
from hangman_widgets.classroom.course.handout import hand_out, last_worked_on, student_copy
from hangman_widgets.cli import main

MASTERS = sorted(NOTEBOOKS.glob("*.ipynb"))


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder): path.read_bytes() for path in paths}


def work_on(path, when):
    notebook = nbformat.read(path, as_version=4)
    next(cell for cell in notebook.cells if cell.cell_type == "code").execution_count = 1
    nbformat.write(notebook, path)
    os.utime(path, (when, when))


@pytest.fixture
def launches(monkeypatch):
    """The folder, command and start-up file of each Jupyter that would have been started."""
    seen = []

    def launch(command, cwd="."):
        seen.append((Path(cwd).resolve(), command, os.environ["PYTHONSTARTUP"]))
        raise SystemExit  # as os.execv, which never returns

    monkeypatch.setattr(os, "environ", {k: v for k, v in os.environ.items() if "STARTUP" not in k})
    monkeypatch.setattr(os, "execv", lambda program, command: launch(command))
    monkeypatch.setattr(subprocess, "call", launch)
    return seen


def test_hidden_checks_are_left_out(tmp_path):
    source = "check()\n# BEGIN HIDDEN TESTS\ncheck(seed=7)\n# END HIDDEN TESTS"
    master = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source)])
    nbformat.write(master, tmp_path / "master.ipynb")
    assert student_copy(tmp_path / "master.ipynb").cells[0].source == "check()"


def test_a_second_run_keeps_work_and_restores_what_is_missing(tmp_path, capsys):
    main(["lessons", str(tmp_path), "--no-open"])
    (tmp_path / "02_honest.ipynb").write_text("my work", encoding="utf-8")
    (tmp_path / "data/pets.txt").unlink()
    capsys.readouterr()
    main(["lessons", str(tmp_path), "--no-open", "--solutions"])
    assert (tmp_path / "02_honest.ipynb").read_text(encoding="utf-8") == "my work"
    said = capsys.readouterr().out
    assert "Copied 1 file" in said
    assert "02_honest.ipynb" in said.partition("Kept")[2]


def test_solutions_are_the_masters(tmp_path):
    hand_out(tmp_path, solutions=True)
    assert all((tmp_path / path.name).read_bytes() == path.read_bytes() for path in MASTERS)


def test_a_file_in_place_of_a_folder(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(HangmanError, match="Cannot write"):
        hand_out(tmp_path / "file")


@pytest.mark.parametrize("inside", [".", "homework"])
def test_inside_the_folder_it_opens_the_work(tmp_path, monkeypatch, launches, inside):
    hand_out(tmp_path)
    work_on(tmp_path / "03_evil.ipynb", when=1_000_000_000)
    work_on(tmp_path / "02_honest.ipynb", when=1_000_000_100)
    before = files_in(tmp_path)
    monkeypatch.chdir(tmp_path / inside)
    main(["lessons"])
    ((folder, command, startup),) = launches
    assert (folder, command[-1]) == (tmp_path.resolve(), "./02_honest.ipynb")
    assert Path(startup).name == "kernel_start.py"
    assert files_in(tmp_path) == before


def test_a_stray_lesson_does_not_make_a_folder_the_lessons(tmp_path, monkeypatch):
    (tmp_path / "01_scanning.ipynb").write_text("a download", encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    main(["lessons", "--no-open"])
    assert {path.name for path in tmp_path.iterdir()} == {"01_scanning.ipynb", "hangman-lessons"}


def test_a_named_folder_is_made_even_inside_the_lessons(tmp_path, monkeypatch):
    hand_out(tmp_path)
    monkeypatch.chdir(tmp_path)
    main(["lessons", "hangman-lessons", "--no-open"])
    assert (tmp_path / "hangman-lessons/01_scanning.ipynb").is_file()


@pytest.mark.parametrize("solutions", [False, True])
def test_untouched_lessons_open_at_the_first(tmp_path, solutions):
    hand_out(tmp_path, solutions)
    assert last_worked_on(tmp_path) == "00_play.ipynb"


def test_a_full_disk_leaves_no_file(tmp_path, monkeypatch):
    def refuse(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", refuse)
    with pytest.raises(HangmanError, match="No space left"):
        hand_out(tmp_path)
    assert files_in(tmp_path) == {}


def test_a_run_that_is_killed_while_writing_is_made_good_by_the_next(tmp_path):
    dies_half_way = """
import os, pathlib, sys
from hangman_widgets.classroom.course.handout import hand_out
def die(descriptor):
    os.ftruncate(descriptor, 100)
    os._exit(9)
os.fsync = die
hand_out(pathlib.Path(sys.argv[1]))
"""
    killed, clean = tmp_path / "killed", tmp_path / "clean"
    assert subprocess.run([sys.executable, "-c", dies_half_way, killed]).returncode == 9
    assert [len(content) for content in files_in(killed).values()] == [100]
    assert not list(killed.glob("*.ipynb"))
    hand_out(killed)
    hand_out(clean)
    assert files_in(killed) == files_in(clean)
