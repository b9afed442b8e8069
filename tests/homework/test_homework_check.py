"""`hangman check` against right and faulty programs, each run as a real process."""

import os
import re
import sys
import time
from pathlib import Path

import pytest

from hangman_widgets.bundled import DICTIONARIES, NOTEBOOKS
from hangman_widgets.cli import main
from hangman_widgets.homework import evil_cases, honest_cases, running
from hangman_widgets.lessons.handout import hand_out

PYTHON = [sys.executable, "-S"]  # quicker to start, and unable to import the kit


@pytest.fixture
def check(tmp_path, monkeypatch, capsys):
    """Check some source, by a relative command. Gives the names of failed cases and the report."""
    monkeypatch.chdir(tmp_path)

    def run(homework, source, only=""):
        Path("mine.py").write_text(source, encoding="utf-8")
        module = honest_cases if homework == "honest" else evil_cases
        cases = [case for case in module.CASES if only in case.name]
        assert cases
        monkeypatch.setattr(module, "CASES", cases)
        status = main(["check", homework, "--", *PYTHON, "mine.py"])
        report = capsys.readouterr().out
        failed = [line[7:] for line in report.splitlines() if line.startswith("FAILED")]
        assert status == bool(failed)
        assert f"{len(cases) - len(failed)} of {len(cases)} cases passed" in report
        return failed, report

    return run


def solution(homework, *changes):
    source = Path(__file__).with_name("programs") / f"{homework}_solution.py"
    text = source.read_text(encoding="utf-8")
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


@pytest.mark.parametrize("homework", ["honest", "evil"])
def test_our_own_games_pass(homework):
    assert main(["check", homework, "--", sys.executable, "-m", "hangman_widgets", homework]) == 0


@pytest.mark.parametrize("homework", ["honest", "evil"])
def test_a_blank_starter_fails_every_case_and_says_what_to_write(check, homework):
    starter = NOTEBOOKS / "homework" / f"{homework}_starter.py"
    _, report = check(homework, starter.read_text(encoding="utf-8"))
    assert "\n0 of " in report
    assert "Next, write the function" in report
    assert report.count("Typed:") <= 2  # One fault is not told over and over.


def test_every_file_that_a_brief_or_a_starter_names_is_handed_out_beside_it(tmp_path):
    hand_out(tmp_path)
    folder = tmp_path / "homework"
    texts = "\n".join(path.read_text(encoding="utf-8") for path in folder.glob("*_*.*"))
    names = set(re.findall(r"[\w./]+\.(?:txt|py|md)\b", texts))
    assert {"small.txt", "english.txt", "phrases.txt", "evil_brief.md"} <= names
    assert [name for name in names if not (folder / name).is_file()] == []


def test_an_error_that_names_the_word_file_is_told_once(check):
    _, report = check("evil", "import sys; sys.exit('Cannot use ' + sys.argv[1])", only="sample")
    assert report.count("Cannot use <the file>") == report.count("The same fault") == 1


def test_the_sample_runs_use_the_nine_words():
    nine = DICTIONARIES["small"].read_text(encoding="utf-8").split()
    assert [case.words.split() for case in evil_cases.CASES[:2]] == [nine, nine]


BOARD = "print(reveal(secret, guessed))"
LIVES = 'print("Lives:", lives_left)'
TRIED = 'print("Tried:", " ".join(guessed))'
END = 'print(result, "It was", secret)'
OTHER_HONEST_STYLES = {
    "as it is": [],
    "spaced underscores, last": [
        *(BOARD, "pass"),
        *(TRIED, "print(sorted(guessed)); print(*reveal(secret, guessed))"),
        *('join("-" if', 'join("_" if'),
    ],
    "one line, in colour, counting up": [
        *(BOARD, "print(f'\\x1b[1m{reveal(secret, guessed)}\\x1b[0m', end=' ')"),
        *(LIVES, "print(f'({8 - lives_left} wrong)', end=' ')"),
        *(TRIED, "print(guessed.lower(), end=' ')"),
    ],
    "hits and misses apart, shown again, exit 1": [
        *(TRIED, "[print(*(c for c in guessed if (c in secret) == hit)) for hit in (0, 1)]"),
        *('print("Not that one again.")', "return ''"),
        *(END, f"show_turn(secret, guessed, lives); {END}; raise SystemExit(1)"),
    ],
}


@pytest.mark.parametrize("style", OTHER_HONEST_STYLES)
def test_honest_wording_is_free(check, style):
    failed, report = check("honest", solution("honest", *OTHER_HONEST_STYLES[style]))
    assert not failed, report


@pytest.mark.parametrize(
    ("old", "new", "case", "message"),
    [
        ("LIVES = 8", "LIVES = 7", "a loss", "the number of guesses left"),
        ("lives == 0", "lives < 0", "a loss", "take no more guesses"),
        ("lives == 0", "lives == 1", "one guess left", "After 'f' (guess 7)"),
        ("lives -= guess not in secret", "lives -= 1", "run 1", "the number of guesses left"),
        ("elif guess in guessed", "elif False", "run 1", "the number of guesses left"),
        ("len(guess) != 1 or ", "", "anything but", "After 'q'"),
        (" or not guess.isalpha()", "", "anything but", "yours    | Lives: 5"),
        (".strip().upper()", ".strip().swapcase()", "either case", "After 'G'"),
        ("c.isalpha() and", "c != ' ' and", "punctuation", "yours    | Which file? --- ----"),
        ("c.isalpha() and", "", "quitting", "Before the first guess"),
        (BOARD, "print(reveal(secret, guessed).lower())", "quitting", "yours    | Letter? o--"),
        (BOARD, "print(reveal(secret, guessed) + '-')", "quitting", "Before the first guess"),
        (BOARD, f"print(secret); {BOARD}", "quitting", "yours    | Which file? ONE GOOD"),
        (TRIED, "pass", "a loss", "guessed letters"),
        (TRIED, "print(guessed[-1:])", "a loss", "guessed letters"),
        (END, "print(result)", "quitting", "show the phrase in capitals"),
        ("break", "continue", "quitting", "take no more guesses"),
        ("reveal(secret, guessed) != secret", "True", "run 1", "take no more guesses"),
        ("Bad luck.", "You win!", "a loss", "the player has lost"),
        ("Well done!", "You lose.", "run 1", "the player has won"),
        ('print("No such file.")', "raise", "run 1", "FileNotFoundError"),
        (".rstrip()", ".rstrip()[:80]", "long phrase", "Before the first guess"),
        ("random.randrange(count_lines(file_name))", "0", "random", "chose 'One red ox' 8 times"),
    ],
)
def test_honest_faults_fail(check, old, new, case, message):
    failed, report = check("honest", solution("honest", old, new), only=case)
    assert failed
    assert message in report, report


RANK = "len(families[p]), -len(places), places[::-1]"
INVALID = 'print("invalid input")'


@pytest.mark.parametrize(
    "changes",
    [
        [],
        [
            *(INVALID, f"{INVALID}; again = True"),
            *("        show_turn(", "        again or show_turn("),
            *("        letter = input(", "        again = False; letter = input("),
            *('guessed = ""', 'guessed, again = "", False'),
            *("*sorted(guessed))", '*sorted(guessed), end=" \\r\\n")'),
        ],
    ],
)
def test_right_evil_programs_pass(check, changes):
    failed, report = check("evil", solution("evil", *changes))
    assert not failed, report


@pytest.mark.parametrize(
    ("rank", "case"),
    [
        ("not places, len(families[p]), -len(places), places[::-1]", "the largest"),
        ("len(families[p]), bool(places), -len(places), places[::-1]", "without the letter"),
        ("len(families[p]), not places, places[::-1]", "fewest copies"),
        ("len(families[p]), -len(places), places", "the rightmost"),  # from the wrong end
        ("len(families[p]), -len(places), sum(places)", "the rightmost"),
        ("len(families[p]), -len(places), [-ord(c) for c in p]", "the rightmost"),
        ("len(families[p]), -len(places), places[-1:]", "next rightmost"),
        ("len(families[p]), -len(places), places[-1:], p", "next rightmost"),
        ("len(families[p]), -len(places), places[::-1][:2]", "and so on"),
    ],
)
def test_each_wrong_tie_break_fails_its_case(check, rank, case):
    failed, report = check("evil", solution("evil", RANK, rank), only=case)
    assert len(failed) == 1, report


@pytest.mark.parametrize(
    ("old", "new", "case", "expected", "got"),
    [
        ("Sorry there", "Sorry, there", "run 1", "Sorry there are no e's", "Sorry, there are no"),
        ("You win!", "You Win!", "run 1", "You win!", "You Win!"),
        ("    print()\n", "", "run 1", "<a blank line>", "You have 4 guesses left"),
        ("*sorted(guessed)", "*guessed", "run 1", "Letters guessed: c e o", "Letters guessed: e o"),
        ("min(words))", "min(words), '\\nBye')", "run 1", "<nothing more>", "Bye"),
        ("min(words)", "max(words)", "run 2", "The word was: cool", "The word was: good"),
        ("len(letter) != 1 or ", "", "two letters", "invalid input", "Sorry there are no ab's"),
        (" or not letter.isalpha()", "", "not a letter", "invalid input", "Sorry there are no 7's"),
        (".read().lower()", ".read()", "capitals", "Yes, there is 1 e", "Sorry there are no e's"),
        (".strip().lower()", ".strip()", "capitals", "Yes, there is 1 e", "Sorry there are no E's"),
    ],
)
def test_evil_faults_show_the_first_line_that_differs(check, old, new, case, expected, got):
    _, report = check("evil", solution("evil", old, new), only=case)
    assert f"expected | {expected}\n         yours    | {got}" in report, report


@pytest.mark.parametrize("homework", ["honest", "evil"])
@pytest.mark.parametrize(
    ("afterwards", "message"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("import os; os.kill(os.getpid(), 15); 1 / 0", "stopped with an error"),
        ("while True: print('more ' * 99)", "far too much"),
        ("import sys\nwhile True: print('more ' * 99, file=sys.stderr)", "far too much"),
    ],
)
def test_a_crash_or_a_flood_fails_even_after_a_right_game(check, homework, afterwards, message):
    failed, report = check(homework, solution(homework) + afterwards, only="run 1")
    assert failed
    assert message in report
    assert len(report) < 3000


def test_control_characters_do_not_reach_the_report(check):
    _, report = check("evil", r"import os; os.write(1, b'a\x00\x07\xff\x1bc')", only="run 1")
    assert r"yours    | a\x00\x07" in report
    assert "\x1b" not in report


@pytest.mark.skipif(os.name != "posix", reason="children are stopped only on POSIX")
def test_a_hang_fails_and_leaves_no_child_running(check, monkeypatch):
    monkeypatch.setattr(running, "SECONDS", 1.5)
    source = """
import os, time
print("Thinking")
if os.fork() == 0:
    for _ in range(2000):
        open("pulse", "ab").write(b".")
        time.sleep(0.01)
time.sleep(20)
"""
    _, report = check("evil", source, only="run 1")
    assert "still running after 1.5 seconds" in report
    assert "yours    | Thinking" in report
    beats = Path("pulse").stat().st_size
    time.sleep(0.2)
    assert Path("pulse").stat().st_size <= beats + 1
