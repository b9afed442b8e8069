import io
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from hangman_widgets.cli import main
from hangman_widgets.streams import carry_any_text

HANGMAN = [sys.executable, "-m", "hangman_widgets"]
GAMES = [["honest", "phrases"], ["evil", "small", "4", "5"]]
PIPES = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and pipes")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "honest"),
        ("play", "'play'"),
        ("evil small 4", "GUESSES"),
        ("evil small 1 5", "2 or more"),
        ("evil small four 5", "'four'"),
        ("evil small 4 0", "1 or more"),
        ("evil small 4 -3", "1 or more"),
        ("evil small 9 5", "No word has 9 letters"),
        ("evil small 4 5 --host kind", "cse143"),
        ("evil no-such-file 4 5", "no-such-file"),
        ("evil . 4 5", "folder"),
        ("honest no-such-file", "no-such-file"),
        ("honest --lives 0", "1 or more"),
        ("honest --seed x", "--seed"),
        ("honest --encoding klingon", "klingon"),
        ("honest --encoding hex", "hex"),
        ("honest phrases --language xx", "es (Spanish)"),
        ("lessons a b", "unrecognized"),
        ("check evil", "-- python mine.py"),
        ("check evil python mine.py", "-- python mine.py"),
        ("check kind -- python", "'kind'"),
        ("check evil -- ./no-such-program", "Could not start './no-such-program'"),
    ],
)
def test_bad_arguments_get_one_line_and_status_2(capsys, arguments, cause):
    assert main(arguments.split()) == 2
    out, err = capsys.readouterr()
    assert out == ""
    assert cause in err
    assert len(err.splitlines()) == 1


@pytest.mark.parametrize("command", ["", "lessons", "honest", "evil", "check", "mark", "worksheet"])
def test_help(capsys, command):
    assert main([*command.split(), "--help"]) == 0
    assert capsys.readouterr().out.startswith(f"usage: hangman {command}")


@pytest.mark.parametrize("game", GAMES)
def test_the_games_import_nothing_heavy(game):
    command = [sys.executable, "-X", "importtime", *HANGMAN[1:], *game, "--picture"]
    run = subprocess.run(command, input="e\n", capture_output=True, text=True, check=True)
    packages = {line.split("|")[-1].strip().split(".")[0] for line in run.stderr.splitlines()}
    assert "hangman_widgets" in packages
    assert not packages & {"matplotlib", "ipywidgets", "numpy", "IPython", "nbformat"}


@pytest.mark.parametrize("game", [["honest", "words.txt"], ["evil", "words.txt", "3", "5"]])
def test_pipes_carry_utf8_whatever_the_code_page(tmp_path, game):
    (tmp_path / "words.txt").write_text("φως\n", encoding="utf-8")
    env = os.environ | {"PYTHONIOENCODING": "cp1252:strict"}
    typed = "φ\n".encode("utf-8-sig") + b"\xff\xfe\n\xff\n"
    run = subprocess.run(HANGMAN + game, input=typed, capture_output=True, cwd=tmp_path, env=env)
    assert (run.returncode, run.stderr) == (0, b"")
    assert "letters guessed: φ" in run.stdout.decode().lower()
    assert "φως" in run.stdout.decode().lower()


def test_a_terminal_shows_a_letter_that_it_lacks_as_an_escape(monkeypatch):
    class Terminal(io.TextIOWrapper):
        def isatty(self):
            return True

    screen = Terminal(io.BytesIO(), encoding="ascii")
    monkeypatch.setattr("sys.stdout", screen)
    carry_any_text()
    print("año", end="", flush=True)
    assert screen.buffer.getvalue() == b"a\\xf1o"


@posix
@pytest.mark.parametrize("game", GAMES)
def test_a_closed_pipe_ends_the_game_quietly(game):
    with subprocess.Popen(HANGMAN + game, **PIPES) as process:
        process.stdout.close()
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_gets_one_line():
    with Path("/dev/full").open("w") as full:
        run = subprocess.run(HANGMAN + GAMES[1], input=b"", stdout=full, stderr=subprocess.PIPE)
    assert (run.returncode, len(run.stderr.splitlines())) == (2, 1)


@posix
@pytest.mark.parametrize("game", GAMES)
def test_ctrl_c_quits_and_shows_the_answer(game):
    with subprocess.Popen(HANGMAN + game, **PIPES) as process:
        while b"guesses left" not in (line := process.stdout.readline()):
            assert line
        process.send_signal(signal.SIGINT)
        assert process.wait(timeout=20) == 0
        out = process.stdout.read()
        assert process.stderr.read() == b""
    assert b"You quit" in out
    assert b" was" in out
