import io

import pytest

from hangman_widgets import GameBoard, HangmanError
from hangman_widgets.cli import main
from hangman_widgets.drawing.pictures import picture_name
from hangman_widgets.settings import chosen_language

# Format version 1, as its manual gave it and as Notepad saves it.
VERSION_1 = [b"[hangman]\npicture = snowman\n", b'\xef\xbb\xbf[hangman]\r\nPicture="Snowman"\r\n']


@pytest.fixture
def ini(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    return tmp_path / "hangman.ini"


@pytest.mark.parametrize("saved", VERSION_1)
def test_a_version_1_file_opens(ini, saved):
    ini.write_bytes(saved)
    assert (picture_name(None), chosen_language(None).code) == ("snowman", None)


def test_an_argument_comes_before_the_file(ini):
    ini.write_text("[hangman]\nlanguage = ES\n")
    assert (chosen_language(None).code, chosen_language("de").code) == ("es", "de")
    assert picture_name(None) == "gallows"


@pytest.mark.parametrize(
    ("text", "cause"), [("language = es", "first line"), ("[hangman]\nlanguage = xx", "'xx'")]
)
def test_a_faulty_file_is_explained(ini, text, cause):
    ini.write_text(text)
    with pytest.raises(HangmanError, match=cause):
        chosen_language(None)


def test_an_unknown_key_or_section_is_named_once(ini, capsys):
    ini.write_text("[hangman]\nlangauge = es\n[Hangman]\nlives = 3\n")
    assert (chosen_language(None).code, picture_name(None)) == (None, "gallows")
    assert capsys.readouterr().err.splitlines() == [
        "hangman.ini: [Hangman] is ignored. The settings go under [hangman].",
        "hangman.ini: there is no setting 'langauge'. Did you mean 'language'?",
    ]


@pytest.fixture
def rules(ini):
    (ini.parent / "100% Pets.txt").write_text("cat\ndog\n")
    ini.write_text("[hangman]\nhost = CSE143\nlives = 30  # plenty\nwords = 100% Pets.txt\n")


def test_the_boards_set_up_follows_the_class_and_an_argument_has_the_last_word(rules):
    board = GameBoard()
    assert (board.game.lives, board.game.pattern) == (30, "---")
    board._on_gesture("kind", "evil")
    assert board.game.host == "cse143"
    assert GameBoard(source=["horse"]).game.pattern == "-----"


@pytest.mark.parametrize(
    ("command", "lives", "pattern"),
    [
        ("evil 3", 30, "---"),
        ("evil 3 2", 2, "---"),
        ("evil small 4", 30, "----"),
        ("evil small --host greedy 4 5", 5, "----"),
        ("honest", 30, "- - -"),
        ("honest --lives 2", 2, "- - -"),
    ],
)
def test_so_do_the_games_even_from_a_folder_below(
    ini, rules, monkeypatch, capsys, command, lives, pattern
):
    for name in ".hangman", "homework":
        (ini.parent / name).mkdir()
    monkeypatch.chdir(ini.parent / "homework")
    monkeypatch.setattr("sys.stdin", io.StringIO())
    assert main(command.split()) == 0
    said = capsys.readouterr().out
    assert f"You have {lives} guesses left" in said
    assert any(line.rstrip().endswith(f": {pattern}") for line in said.splitlines())


@pytest.mark.parametrize(("line", "cause"), [("lives = six", "'six'"), ("host = cs143", "cse143")])
def test_a_faulty_value_is_refused(ini, line, cause):
    ini.write_text(f"[hangman]\n{line}\n")
    with pytest.raises(HangmanError, match=f"hangman.ini: .*{cause}"):
        GameBoard()
