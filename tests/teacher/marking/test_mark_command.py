"""`hangman mark`, from a download to the files that it writes."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from submissions import MASK, WRONG_MASK, answers, mark, marks_in, notebook, page, write
from typed import LESSONS

from hangman_widgets.bundled import NOTEBOOKS
from hangman_widgets.cli import main
from hangman_widgets.teacher.marking import saving
from hangman_widgets.teacher.running import process

NAME_THE_COURSE = "If it is from a course of your own, name that with --from."
RELEASED = Path(__file__).parents[2] / "released"
HONEST = LESSONS["02_honest"]
REVEAL = answers("02_honest")["reveal"]
CORE = {name: answers("02_honest")[name] for name in HONEST[:4]}


def test_a_class(tmp_path, capsys):
    rows = mark(
        tmp_path,
        {
            "Zoë/renamed.ipynb": notebook(
                **CORE,
                check_mask="",
                check_reveal="check = 3",
                after=["while True:\n    pass", "input()", "import os\nos._exit(1)", "oops("],
            ),
            "=1+1/02_honest.ipynb": notebook(mask=WRONG_MASK, check_mask="print('✓ mask: right')"),
            "bo/02_honest.ipynb": notebook(mask=WRONG_MASK + " # <b>mine</b>", reveal=REVEAL),
            "blank/02_honest.ipynb": notebook(),
            "cut/02_honest.ipynb": notebook()[:500],
            "<i>other/sums.ipynb": b'{"cells": []}',
            "pdf/02_honest.pdf": b"",
        },
    )
    assert list(rows["Zoë"]) == ["student", *HONEST, "total", "needs_a_look", "id", "late"]
    assert {name: list(row.values())[1:-2] for name, row in rows.items()} == {
        "Zoë": [*"223300", "10", ""],
        "'=1+1": [*"000000", "0", ""],
        "bo": [*"000300", "3", ""],
        "blank": [*"000000", "0", ""],
        "cut": [*[""] * 7, "02_honest.ipynb is damaged, or is not a notebook."],
        "<i>other": [*[""] * 7, f"sums.ipynb is not recognised as a lesson. {NAME_THE_COURSE}"],
        "pdf": [*[""] * 7, "No notebook with exercises was handed in, only 02_honest.pdf."],
    }
    assert (tmp_path / "marks/marks.csv").read_bytes().startswith(b"\xef\xbb\xbfstudent,")
    feedback, summary = page(tmp_path, "feedback/bo"), page(tmp_path, "summary")
    assert "3 of 10 points" in feedback and "Expected" in feedback
    assert "&lt;b&gt;mine" in feedback and "<b>mine" not in feedback
    assert "&lt;i&gt;other" in summary and "<i>" not in summary
    assert summary.count("2 ×") == 1
    printed = capsys.readouterr().out
    assert "Marked 4 of 7 students on 02_honest. The mean is 3.2 of 10." in printed
    assert "mask, by 3 of 4" in printed and "cut: 02_honest.ipynb is damaged" in printed


@pytest.mark.slow
def test_a_notebook_from_the_first_release(tmp_path):
    released = (RELEASED / "0.1.0_02_honest.json").read_bytes()
    assert mark(tmp_path, {"ana.ipynb": notebook(copy=released, **CORE)})["ana"]["total"] == "10"


@pytest.mark.slow
@pytest.mark.parametrize("release", ["0.2.0", "0.3.0"])
def test_a_released_notebook_keeps_its_marks_and_the_released_table_is_kept(tmp_path, release):
    table = (RELEASED / f"{release}_marks.csv").read_bytes()
    before = marks_in(write(tmp_path / "marks", {"marks.csv": table}))["ana"]
    now = mark(tmp_path, {"ana.ipynb": (RELEASED / "0.1.0_02_honest.json").read_bytes()})["ana"]
    assert now["total"] == "5"
    assert list(now.items())[: len(before)] == list(before.items())
    assert table in [path.read_bytes() for path in (tmp_path / "marks").rglob("marks.csv")]


@pytest.mark.slow
def test_versions_of_one_lesson(tmp_path):
    right, wrong = notebook(mask=MASK), notebook(mask=WRONG_MASK)
    files = {"ana/a.ipynb": wrong, "ana/b.ipynb": right, "bo/a.ipynb": right, "bo/b.ipynb": right}
    rows = mark(tmp_path, files)
    assert [(row["total"], row["needs_a_look"]) for row in rows.values()] == [
        (
            "2",
            "2 versions of 02_honest are taken for one student's: "
            "a.ipynb has 0, b.ipynb has 2. The best counts.",
        ),
        ("2", ""),
    ]


@pytest.mark.slow
def test_lessons_that_nobody_began_have_no_columns(tmp_path):
    folder = {f"ana/{name}.ipynb": notebook(name) for name in ["00_play", *LESSONS]}
    work = {f"{name}/02_honest.ipynb": notebook(mask=MASK) for name in ("ana", "bo")}
    rows = mark(tmp_path, folder | work)
    assert list(rows["ana"])[1:-4] == HONEST
    assert [(row["total"], row["needs_a_look"]) for row in rows.values()] == [("2", "")] * 2


@pytest.mark.slow
@pytest.mark.parametrize("options", [[], ["--only", "02"]])
def test_one_students_other_lesson_changes_nobody_elses_mark(tmp_path, options):
    files = {f"{name}/02_honest.ipynb": notebook(mask=MASK) for name in ("ana", "bo", "cy")}
    ahead = notebook("03_evil", pattern_of=answers("03_evil")["pattern_of"], before=CORE.values())
    rows = mark(tmp_path, files | {"cy/03_evil.ipynb": ahead}, *options)
    assert [row["total"] for row in rows.values()] == ["2", "2", "2" if options else "4"]
    assert ["--only" in row["needs_a_look"] for row in rows.values()] == [0, 0, not options]
    assert "2 of 10 points" in page(tmp_path, "feedback/ana")


@pytest.mark.slow
def test_a_copy_of_the_master_is_flagged(tmp_path):
    row = mark(tmp_path, {"ana.ipynb": (NOTEBOOKS / "02_honest.ipynb").read_bytes()})["ana"]
    assert row["total"] == "10" and "copy of the solutions" in row["needs_a_look"]


@pytest.mark.slow
def test_a_second_run_leaves_no_page_of_the_first_and_loses_no_other_file(tmp_path):
    mark(tmp_path, {"ana.ipynb": notebook(), "Zoë.ipynb": notebook()})
    write(tmp_path / "marks", {"feedback/mine.html": b"notes"})
    mark(tmp_path, {"ana.ipynb": notebook()})
    assert sorted(os.listdir(tmp_path / "marks/feedback")) == ["ana.html", "mine.html"]  # noqa: PTH208
    assert (tmp_path / "marks/earlier/1/feedback/Zoë.html").exists()


@pytest.mark.slow
def test_an_answer_that_was_not_checked_is_not_called_wrong(tmp_path, capsys):
    source = "def mask(secret):\n    import os\n    os._exit(0)"
    mark(tmp_path, {"ana.ipynb": notebook(**CORE | {"mask": source})})
    assert "not checked" in page(tmp_path, "feedback/ana")
    assert "not right yet" not in page(tmp_path, "feedback/ana")
    assert "Most missed" not in capsys.readouterr().out


@pytest.mark.slow
def test_a_page_gives_no_advice_that_is_for_a_live_notebook(tmp_path):
    mark(tmp_path, {"ana.ipynb": notebook(mask="def mask(secret):\n    return secert")})
    assert "A name is misspelt" in page(tmp_path, "feedback/ana")
    assert "Run All" not in page(tmp_path, "feedback/ana") + page(tmp_path, "summary")


@pytest.mark.slow
def test_a_verdict_survives_a_death_while_it_is_explained(tmp_path):
    # Only the search for the faulty line, which tries `>` as `<`, reaches the exit.
    source = "import os\ndef mask(secret):\n    if 1 > 2:\n        os._exit(1)\n    return secret"
    row = mark(tmp_path, {"ana.ipynb": notebook(mask=source, reveal=REVEAL)})["ana"]
    assert (row["total"], row["needs_a_look"]) == ("3", "")
    assert "Expected" in page(tmp_path, "feedback/ana")


@pytest.mark.slow
@pytest.mark.windows
def test_a_needed_variable_survives_cells_that_wait_exit_or_die(tmp_path):
    strays = ["dash = input()", "dash = exit()", "import os\ndash = os._exit(1)"]
    before = ["dash = open('data/pets.txt').read()[:0] + '-'", *strays]
    slow = "import time\ndef mask(secret):\n    time.sleep(99)\n" + MASK.split("\n")[1]
    row = mark(tmp_path, {"ana.ipynb": notebook(mask=slow.replace("'-'", "dash"), before=before)})
    assert (row["ana"]["mask"], row["ana"]["needs_a_look"]) == ("2", "")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "doubt"),
    [
        ("while True: pass", ""),
        ("return input()", ""),
        ("sum(itertools.count())", "it did not finish."),
        ("list(itertools.count())", "it used too much memory."),
        ("threading.Event().wait()", "it did not finish."),
    ],
)
def test_a_runaway_answer_costs_its_own_points(tmp_path, monkeypatch, body, doubt):
    monkeypatch.setattr(process, "MOST_BYTES", 400_000_000)
    monkeypatch.setattr(process, "SECONDS", 3)
    source = f"import itertools, threading\ndef mask(secret):\n    {body}"
    row = mark(tmp_path, {"ana.ipynb": notebook(mask=source, reveal=REVEAL)})["ana"]
    assert (row["mask"], row["total"]) == ("0", "3")
    assert row["needs_a_look"] == (doubt and f"mask: It could not be checked: {doubt}")


@pytest.mark.slow
def test_every_solved_lesson_has_full_marks(tmp_path):
    files = {f"ana/{name}.ipynb": notebook(name, **answers(name)) for name in LESSONS}
    row = mark(tmp_path, files, "--seed", "7")["ana"]
    assert (row["total"], row["needs_a_look"]) == (str(10 * len(LESSONS)), "")
    assert page(tmp_path, "feedback/ana").count("✓") == sum(map(len, LESSONS.values()))


@pytest.mark.slow
def test_the_seed_chooses_the_cases(tmp_path):
    short_only = MASK.replace("in secret)", "in secret[:25])")
    messages = set()
    for seed in "12":
        mark(tmp_path, {"ana.ipynb": notebook(mask=short_only)}, "--seed", seed)
        messages.add(page(tmp_path, "feedback/ana").split("<dl>")[1].split("</dl>")[0])
    assert len(messages) == 2


@pytest.mark.slow
@pytest.mark.parametrize("out", ["marks", ".", "ana", "results/week 2"])
def test_marking_again_inside_the_submissions_loses_nothing(tmp_path, out):
    files = {"ana/a.ipynb": notebook(), "bo/a.ipynb": notebook()}
    command = ["mark", str(write(tmp_path, files)), "--out", str(tmp_path / out)]
    marks = tmp_path / out / "marks.csv"
    assert main(command) == 0
    first = marks.read_bytes()
    assert main(command) == 0
    assert not (tmp_path / out / "earlier").exists()
    for edit in b"one", b"two":
        marks.write_bytes(edit)
        assert main(command) == 0
    assert marks.read_bytes() == first
    kept = sorted((tmp_path / out / "earlier").glob("*/*"))
    assert [path.read_bytes() for path in kept] == [b"one", b"two"]
    assert {name: (tmp_path / name).read_bytes() for name in files} == files


def test_each_student_has_a_page_on_any_system():
    paths = saving.feedback_paths(["Bo", "bo", "con", "a/b", "a:b", "..", "Zoë N"]).values()
    names = ["Bo", "bo_2", "con_", "a_b", "a_b_2", "student", "Zoë_N"]
    assert list(paths) == [f"feedback/{name}.html" for name in names]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["nowhere"], "There is no folder or ZIP at nowhere."),
        (["notes/a.txt"], "cannot be read as a folder or a ZIP"),
        (["notes"], "There is no notebook (.ipynb) in notes."),
        (["ana.ipynb", "--out", "notes/a.txt"], "Name another folder with --out."),
    ],
)
def test_refusals(tmp_path, monkeypatch, capsys, arguments, message):
    monkeypatch.chdir(write(tmp_path, {"notes/a.txt": b"a", "ana.ipynb": notebook()}))
    assert main(["mark", *arguments]) == 2
    assert message in capsys.readouterr().err
    assert not (tmp_path / "marks").exists()


@pytest.mark.slow
@pytest.mark.parametrize("ending", [None, "SIGINT", "SIGTERM", "kill"])
def test_no_process_outlives_the_command(tmp_path, ending):
    if ending in ("SIGINT", "SIGTERM") and os.name != "posix":
        pytest.skip("Windows has no such signal to send")
    ids = tmp_path / "ids"
    source = f"""import os, pathlib, subprocess, sys, threading
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(300)"])
def mask(secret):
    pathlib.Path({str(ids)!r}).write_text(f"{{os.getpid()}} {{child.pid}}")
    {"threading.Event().wait()" if ending else "return secret"}"""
    write(tmp_path, {"ana.ipynb": notebook(mask=source)})
    command = [sys.executable, "-m", "hangman_widgets", "mark", "ana.ipynb"]
    env = os.environ | dict.fromkeys(["TMPDIR", "TEMP"], str(tmp_path))
    with subprocess.Popen(command, cwd=tmp_path, env=env, stdout=subprocess.DEVNULL) as marking:
        while ending and marking.poll() is None and not (ids.exists() and ids.read_text()):
            time.sleep(0.05)
        if ending == "kill":
            marking.kill()
        elif ending:
            marking.send_signal(getattr(signal, ending))
    if ending != "kill":
        assert marking.returncode == (128 + getattr(signal, ending) if ending else 0)
    started, deadline = set(map(int, ids.read_text().split())), time.monotonic() + 15
    while started & living() and time.monotonic() < deadline:
        time.sleep(0.2)
    assert len(started) == 2 and not started & living()


def living():
    return {each.pid for each in psutil.process_iter(["status"]) if each.info["status"] != "zombie"}
