"""Programs that are slow, stuck, broken or hard to talk to, and a check that is interrupted."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
import pytest

from hangman_widgets.teacher import supervisor
from hangman_widgets.teacher.homework import terminals

ASK = 'input("Enter guess: ")'
MAIN = "def main():"
SHORT = "1" if sys.platform == "linux" else "5"  # Only Linux tells sleep from a wait for a core.
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux shows a waiting read")


def test_lines_are_typed_one_at_a_time(check, solution, any_terminal):
    # Like a new Scanner in Java, this takes all that has been typed and keeps the first line.
    greedy = 'print("Enter guess: ", end="") or __import__("os").read(0, 999).decode().split()[0]'
    checked = check("evil", solution("evil", ASK, f"({greedy})"), only="run 2")
    assert not checked.failed, checked.report


HOLD = f"{MAIN}\n    sys.stdout = open(1, 'w', buffering=65536, closefd=False)"
SILENT = ASK, '(print("Enter guess: ", end="") or sys.stdin.readline())'


@pytest.mark.slow
@pytest.mark.windows
def test_output_held_back_until_the_end_is_cut_into_turns(check, solution, any_terminal):
    checked = check("evil", solution("evil", MAIN, HOLD, *SILENT), only="run 2")
    assert not checked.failed, checked.report


@pytest.mark.slow
@pytest.mark.windows
@pytest.mark.parametrize(("homework", "case"), [("evil", "run 2"), ("honest", "plain")])
def test_a_program_that_reads_all_its_input_first(check, solution, any_terminal, homework, case):
    slurp = f"{MAIN}\n    import io, sys; sys.stdin = io.StringIO(sys.stdin.read())"
    checked = check(homework, solution(homework, MAIN, slurp), only=case)
    assert not checked.failed, checked.report


@pytest.mark.slow
@pytest.mark.windows
def test_a_fault_in_held_back_output_is_only_a_doubt(check, solution):
    source = solution("evil", MAIN, HOLD, *SILENT, "places[::-1]", "places")
    checked = check("evil", source, only="the rightmost")
    assert checked.failed == checked.names("unread") == ["tie-break: the rightmost copy"]
    assert "fflush(stdout)" in checked.report


@linux_only
def test_a_pause_after_a_greeting_is_not_taken_for_a_question(check, solution):
    pause = f"{MAIN}\n    print('Loading:', end=''); __import__('time').sleep(0.6)"
    assert not check("evil", solution("evil", MAIN, pause), only="plain").failed


def test_waiting_to_type_does_not_use_up_the_programs_time(check, solution, monkeypatch):
    monkeypatch.setattr(terminals, "BEST", terminals.Terminal)
    source = solution("evil", '"Enter guess: "', '"Your turn\\n"')
    assert not check("evil", source, "--seconds", SHORT, only="plain").failed


def test_hearts_and_an_accented_temporary_folder_do_no_harm(check, solution, monkeypatch, tmp_path):
    (tmp_path / "Zoë Ω").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "Zoë Ω"))
    # As with C's scanf, the name ends at a space.
    source = solution("honest", "Lives:", "♥", 'file? ")', 'file? ").split()[0]')
    checked = check("honest", source, only="run 1")
    assert not checked.failed, checked.report
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["Zoë Ω", "mine.py", "r.json"]


@pytest.mark.parametrize("homework", ["honest", pytest.param("evil", marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    ("afterwards", "message"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("import os; os._exit(139)", "stopped with an error"),
        ("while True: print('more ' * 99)", "far too much"),
        ("import sys\nwhile True: print('more ' * 99, file=sys.stderr)", "far too much"),
    ],
)
def test_a_crash_or_a_flood_fails_after_a_right_game(
    check, solution, homework, afterwards, message
):
    checked = check(homework, solution(homework) + afterwards, only="run 1")
    assert len(checked.failed) == 2
    assert checked.report.count(message) == 1
    assert len(checked.report) < 3000


@linux_only
def test_a_fatal_signal_is_named(check):
    assert "(Terminated)" in check("evil", "import os; os.kill(os.getpid(), 15)").report


@pytest.mark.slow
@pytest.mark.windows
def test_a_hang_is_reported_once_and_ends_the_check(check, solution):
    source = solution("evil", 'print("You have already', 'while True: pass  # ("')
    checked = check("evil", source, "--seconds", SHORT, only=("sample", "a repeat", "capitals"))
    assert checked.report.count("FAILED") == checked.report.count(f"in {SHORT} second") == 1
    assert "After 'e' (guess 4)" in checked.report
    assert len(checked.names("skipped")) == 3


def test_a_program_that_allocates_for_ever_fails_that_case(check, solution):
    greedy = 'hoard = []\n            while True: hoard.append(b"x" * 100_000)  # ("'
    source = solution("evil", 'print("You have already', greedy)
    checked = check("evil", source, "--megabytes", "90", only=("a repeat costs", "capitals"))
    assert checked.failed == ["a repeat costs nothing"]
    assert "more memory than the limit of 90 MB" in checked.report


def test_each_game_and_the_build_have_a_home_and_a_temporary_folder(
    check, solution, tmp_path, monkeypatch
):
    (real := tmp_path / ".real").mkdir()
    for variable in "HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP", "XDG_CONFIG_HOME":
        monkeypatch.setenv(variable, str(real))
    leave_files = (
        "import os\n"
        "home = os.path.expanduser('~')\n"
        "folders = {home, os.getenv('XDG_CONFIG_HOME', home)}\n"
        "for folder in folders | {os.environ[name] for name in ('TMPDIR', 'TEMP', 'TMP')}:\n"
        "    open(os.path.join(folder, 'mine'), 'x').close()\n"
    )
    (tmp_path / "build.py").write_text(leave_files)
    build = f'"{sys.executable}" -S build.py'
    checked = check("evil", leave_files + solution("evil"), "--build", build, only="sample")
    assert not checked.failed, checked.report
    assert list(real.iterdir()) == []


# It ignores what signals it can, and starts a child that leaves its session.
STUBBORN = """
import os, signal, subprocess, sys, time
signal.signal(signal.SIGINT, signal.SIG_IGN)
signal.signal(signal.SIGTERM, signal.SIG_IGN)
if len(sys.argv) > 1:
    child = subprocess.Popen([sys.executable, "-S", __file__], start_new_session=True)
    with open("half", "w") as file:
        print(os.getpid(), child.pid, file=file)
    os.replace("half", os.environ["PIDS"])
    print("Thinking")
time.sleep(100)
"""


def has_ended(pid):
    deadline = time.monotonic() + 10
    while time.monotonic() < deadline:
        try:
            if psutil.Process(pid).status() == psutil.STATUS_ZOMBIE:
                return True
        except psutil.NoSuchProcess:
            return True
        time.sleep(0.02)
    return False


@pytest.mark.slow
@pytest.mark.windows
@linux_only
def test_a_sleeping_hang_fails_and_leaves_no_process(check, monkeypatch, tmp_path):
    monkeypatch.setenv("PIDS", str(tmp_path / "pids"))
    checked = check("evil", STUBBORN, "--seconds", "1")
    assert "neither asked for a line nor ended in 1 second." in " ".join(checked.report.split())
    assert "yours | Thinking" in checked.report
    assert "Logic: no verdict" in checked.report
    assert all(has_ended(int(pid)) for pid in Path("pids").read_text().split())


# Windows can send Ctrl-C only to a whole console, so the checker raises the signal in itself.
INTERRUPTED = """
import os, signal, sys, threading, time
from hangman_widgets.cli import main
def interrupt():
    while not os.path.exists("pids"):
        time.sleep(0.02)
    signal.raise_signal(int(sys.argv[1]))
usual = signal.default_int_handler if sys.argv[1] == "2" else signal.SIG_DFL
signal.signal(int(sys.argv[1]), usual)  # The test run itself may be ignoring it.
threading.Thread(target=interrupt, daemon=True).start()
sys.exit(main(["check", "evil", "--seconds", "90", "--", sys.executable, "-S", "mine.py"]))
"""


@pytest.mark.parametrize(
    "name", [name for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]
)
def test_no_process_or_file_outlives_an_interrupted_check(tmp_path, name):
    (tmp_path / "mine.py").write_text(STUBBORN)
    (tmp_path / "temporary").mkdir()
    number = int(getattr(signal, name))
    places = {"TMPDIR": str(tmp_path / "temporary"), "PYTHONPATH": str(Path(__file__).parents[3])}
    run = subprocess.run(
        [sys.executable, "-c", INTERRUPTED, str(number)],
        cwd=tmp_path,
        env=os.environ | places | {"PIDS": str(tmp_path / "pids")},
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (run.returncode, run.stderr.strip()) == (128 + number, "")
    assert all(has_ended(int(pid)) for pid in (tmp_path / "pids").read_text().split())
    assert not list((tmp_path / "temporary").iterdir())


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no groups of processes")
@pytest.mark.parametrize("when", ["in a game", "in the build"])
def test_no_process_outlives_a_check_that_is_killed(tmp_path, when):
    (tmp_path / "mine.py").write_text(STUBBORN.replace(", start_new_session=True", ""))
    (tmp_path / ".temporary").mkdir()
    pids = tmp_path / "pids"
    options = ["--build", f'"{sys.executable}" mine.py now'] if when == "in the build" else []
    command = ["check", "evil", "--seconds", "90", *options, "--", sys.executable, "mine.py"]
    environment = os.environ | {"PIDS": str(pids), "TMPDIR": str(tmp_path / ".temporary")}
    with subprocess.Popen(
        [sys.executable, "-m", "hangman_widgets", *command], cwd=tmp_path, env=environment
    ) as checker:
        while checker.poll() is None and not pids.exists():
            time.sleep(0.02)
        checker.kill()
    assert all(has_ended(int(pid)) for pid in pids.read_text().split())


def test_a_runtime_that_keeps_house_while_it_waits_is_idle(check, solution, monkeypatch):
    """As Java on macOS: nothing tells that it is reading, and its threads use some processor."""
    monkeypatch.setattr(terminals.BEST, "is_being_read", lambda terminal: False)
    monkeypatch.setattr(supervisor, "_wants_to_run", lambda process: False)
    monkeypatch.setattr(supervisor, "_cpu_seconds", lambda process: time.monotonic() / 50)
    checked = check("evil", solution("evil"), "--seconds", "5", only="plain")
    assert not checked.failed, checked.report
