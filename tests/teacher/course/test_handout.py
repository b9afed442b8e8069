import os
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import nbformat
import pytest
from typed import hand_out

from hangman_widgets.bundled import NOTEBOOKS
from hangman_widgets.cli import main
from hangman_widgets.teacher.course.lessons import Lesson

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


def test_a_file_in_place_of_a_folder(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["lessons", str(tmp_path / "file"), "--no-open"]) == 2
    assert "Cannot write" in capsys.readouterr().err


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
def test_untouched_lessons_open_at_the_first(tmp_path, monkeypatch, launches, solutions):
    monkeypatch.chdir(tmp_path)
    main(["lessons", ".", *["--solutions"] * solutions])
    assert launches[0][1][-1] == "./00_play.ipynb"


def test_a_full_disk_leaves_no_file(tmp_path, monkeypatch, capsys):
    def refuse(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", refuse)
    assert main(["lessons", str(tmp_path), "--no-open"]) == 2
    assert "No space left" in capsys.readouterr().err
    assert files_in(tmp_path) == {}


@pytest.mark.slow
@pytest.mark.windows
def test_a_run_that_is_killed_while_writing_is_made_good_by_the_next(tmp_path):
    dies_half_way = """
import os, sys
from hangman_widgets.cli import main
def die(descriptor):
    os.ftruncate(descriptor, 100)
    os._exit(9)
os.fsync = die
main(["lessons", sys.argv[1], "--no-open"])
"""
    killed, clean = tmp_path / "killed", tmp_path / "clean"
    assert subprocess.run([sys.executable, "-c", dies_half_way, killed]).returncode == 9
    assert [len(content) for content in files_in(killed).values()] == [100]
    assert not list(killed.glob("*.ipynb"))
    hand_out(killed)
    hand_out(clean)
    assert files_in(killed) == files_in(clean)


@pytest.mark.parametrize("lost", ["data", "homework", "*.ipynb", "*", ".hangman"])
@pytest.mark.parametrize("options", [[], ["--only", "02,06"]])
def test_running_it_again_anywhere_inside_restores_what_was_lost(
    tmp_path, monkeypatch, lost, options
):
    before = files_in(hand_out(tmp_path, *options))
    for path in tmp_path.glob(lost):
        if path.name != ".hangman" or (lost == ".hangman" and not options):
            shutil.rmtree(path) if path.is_dir() else path.unlink()
    (tmp_path / "mine/deep").mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "mine/deep")
    assert main(["lessons", "--no-open"]) == 0
    assert files_in(tmp_path) == before


@pytest.mark.parametrize("damage", [None, b"", b'{"cells": ['])
def test_a_lost_notebook_comes_back_from_its_checkpoint(tmp_path, capsys, damage):
    lesson = hand_out(tmp_path) / "02_honest.ipynb"
    work = lesson.read_bytes().replace(b"YOUR CODE HERE", b"my work")
    (tmp_path / ".ipynb_checkpoints").mkdir()
    (tmp_path / ".ipynb_checkpoints/02_honest-checkpoint.ipynb").write_bytes(work)
    lesson.unlink() if damage is None else lesson.write_bytes(damage)
    hand_out(tmp_path)
    assert "02_honest-checkpoint.ipynb" in capsys.readouterr().err
    assert lesson.read_bytes() == (damage or work)


def test_an_empty_file_with_no_checkpoint_is_replaced(tmp_path):
    before = files_in(hand_out(tmp_path))
    for name in "03_evil.ipynb", "data/pets.txt":
        (tmp_path / name).write_bytes(b"")
    assert files_in(hand_out(tmp_path)) == before


def test_a_folder_of_solutions_is_called_one_and_gains_no_blank_lesson(tmp_path, capsys):
    (hand_out(tmp_path, solutions=True) / "05_minimax.ipynb").unlink()
    hand_out(tmp_path)
    assert "holds solutions, in 01_scanning.ipynb" in capsys.readouterr().err
    assert main(["lessons", str(tmp_path), "--only", "05", "--no-open"]) == 2
    assert not (tmp_path / "05_minimax.ipynb").exists()


@pytest.mark.slow
@pytest.mark.windows
def test_a_students_own_modules_stop_neither_the_command_nor_jupyter(tmp_path):
    for name in "random", "notebook", "json", "argparse":
        (tmp_path / f"{name}.py").write_text("raise SystemExit('mine')", encoding="utf-8")
    command = [sys.executable, "-m", "hangman_widgets", "lessons", ".", "--", "--version"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout.splitlines()[-1] == version("notebook")
    assert "random.py has the name of a module" in done.stderr


def test_lesson_06_ends_in_a_program_that_plays(tmp_path):
    program = (hand_out(tmp_path, "--only", "06") / "my_game.py").read_text(encoding="utf-8")
    command = [sys.executable, "my_game.py", "data/pets.txt", "7"]

    def played():
        typed = "\n".join(["z", "z", "12", *"hamster"])
        done = subprocess.run(command, cwd=tmp_path, input=typed, capture_output=True, text=True)
        return done.stdout + done.stderr

    assert played() == "Next, paste in your test_reveal.\n"
    pieces = ["letters_line", "words_of_length", "reveal", "test_reveal", "Game"]
    pasted = [c.source for path in MASTERS for c in Lesson(path).cells if c.id in pieces]
    program = program.replace("# The rest is", "\n".join([*pasted, "# The rest is"]))
    (tmp_path / "my_game.py").write_text(program, encoding="utf-8")
    assert played().startswith("Your tests pass.\n------- Lives: 6")
    assert played().endswith("a e h m s t z\nYour guess: You win! The word was hamster\n")
