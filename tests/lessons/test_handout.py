import nbformat
import pytest
from nbclient import NotebookClient

from hangman_widgets import HangmanError
from hangman_widgets.bundled import NOTEBOOKS
from hangman_widgets.cli import main
from hangman_widgets.lessons.exercises import EXERCISES
from hangman_widgets.lessons.handout import hand_out, student_copy

MASTERS = sorted(NOTEBOOKS.glob("*.ipynb"))
each_master = pytest.mark.parametrize("master", MASTERS, ids=lambda path: path.stem)


def cells(path, role):
    found = nbformat.read(path, as_version=4).cells
    return [cell for cell in found if cell.metadata.get("nbgrader", {}).get(role)]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("student")
    hand_out(folder)
    return folder


def test_each_exercise_is_set_once_and_checked_once():
    assert [cell.id for path in MASTERS for cell in cells(path, "solution")] == list(EXERCISES)
    checks = [cell.source for path in MASTERS for cell in cells(path, "grade")]
    assert checks == [f'check("{name}", {name})' for name in EXERCISES]


@each_master
def test_a_student_copy_gives_nothing_away(master, folder):
    copy = nbformat.read(folder / master.name, as_version=4)
    nbformat.validate(copy)
    assert not any(cell.get("outputs") for cell in copy.cells)
    for cell in cells(folder / master.name, "solution"):
        body = cell.source.splitlines()[1:]
        assert body == ["    # YOUR CODE HERE", "    raise NotImplementedError()"]


@each_master
def test_a_student_who_solves_nothing_can_run_on(master, folder):
    notebook = nbformat.read(folder / master.name, as_version=4)
    # This raises at an error in any cell that is not tagged as a check or as using an exercise.
    NotebookClient(notebook, resources={"metadata": {"path": folder}}).execute()
    for cell in notebook.cells:
        if cell.id.startswith("check_"):
            assert [output.get("ename") for output in cell.outputs] == ["NotStartedError"]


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
