import gc
import re
from base64 import b64decode
from html import unescape

import ipywidgets
import pytest
from IPython.core.formatters import DisplayFormatter

from hangman_widgets import EvilGame, GameBoard, HangmanError, HonestGame, load_words

HOSTILE = "</div><script>alert(1)</script> $x^$"


def parts(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from parts(child)


def find(board, description):
    return next(part for part in parts(board) if getattr(part, "description", "") == description)


def html(board):
    markup = (part for part in parts(board) if isinstance(part, ipywidgets.HTML))
    return "".join(part.value for part in markup if "hm-assets" not in part._dom_classes)


def message(board):
    return unescape(re.search(r'class="hm-message[^>]*>([^<]*)', html(board))[1])


def open_widgets():
    gc.collect()
    return sum(isinstance(thing, ipywidgets.Widget) for thing in gc.get_objects())


@pytest.fixture
def board():
    return GameBoard(EvilGame(load_words("small")))


def test_a_game_by_buttons(board):
    for letter in "EOCGD":
        find(board, letter).click()
    assert message(board) == "You win, with 2 misses! It was “good”."
    assert "hm-miss" in find(board, "E")._dom_classes
    assert "hm-hit" in find(board, "O")._dom_classes
    find(board, "Z").click()
    assert message(board).startswith("You win")
    find(board, "Undo").click()
    assert board.game.pattern == "goo-"
    assert "hm-hit" not in find(board, "D")._dom_classes


def test_typing_plays_each_new_letter_once(board):
    for text in ["e", "eo", "e", "e Z", "xe Z"]:
        find(board, "Or type").value = text
    assert [turn.letter for turn in board.game.turns] == list("eozx")


def test_the_xray_steps_back_without_changing_the_game(board):
    board.guess("e")
    board.guess("o")
    assert "“O” splits 3 words" in html(board)
    find(board, "‹ Earlier").click()
    assert "“E” splits 9 words" in html(board)
    assert board.game.guessed == "eo"
    board.xray = False
    assert "splits" not in html(board)


def test_a_students_error_is_shown_and_the_game_goes_on():
    def reveal(secret, guessed):
        return {"o": "o-"}[guessed]

    board = GameBoard(HonestGame("ox", reveal=reveal))
    board.guess("z")
    assert message(board).startswith("Your reveal stopped with KeyError")
    board.guess("o")
    assert (board.game.pattern, board.game.lives_left) == ("o-", 8)


@pytest.mark.parametrize("seed", range(4))
def test_a_mystery_gives_nothing_away_until_the_end(seed, monkeypatch):
    kind = ["honest", "evil"][seed % 2]
    board = GameBoard()
    monkeypatch.setattr("random.choice", lambda among: kind if kind in among else among[seed])
    find(board, "Game").value = "mystery"
    board.xray = True
    board.guess("e")
    assert not re.search("evil|honest|famil|words left", html(board) + repr(board), re.I)
    board.undo()
    assert board.game.guessed == "e"
    board.give_up()
    assert f"The host was {kind}" in message(board)


def test_the_set_up_deals_what_it_says():
    board = GameBoard()
    choices = {"Game": "evil", "Words": "english", "Length": 9, "Lives": 3, "Host": "perfect"}
    for name, value in choices.items():
        find(board, name).value = value
    assert (len(board.game.pattern), board.game.lives, board.game.host) == (9, 3, "perfect")
    find(board, "Picture").value = "snowman"
    assert "The snowman after 0 of 3 misses" in html(board)


def test_a_bad_file_leaves_the_game_on_show(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "empty.txt").touch()
    board = GameBoard()
    game, menu = board.game, find(board, "Words")
    menu.value = dict(menu.options)["empty.txt"]
    assert "empty.txt" in message(board)
    assert (board.game, menu.value) == (game, "common")


def test_the_keys_cover_the_list_and_not_just_the_secret(tmp_path):
    (tmp_path / "words.txt").write_text("año\ncafé\n", encoding="utf-8")
    board = GameBoard(source=tmp_path / "words.txt")
    keys = [part.description for part in parts(board) if "hm-key" in part._dom_classes]
    assert "".join(keys) == "ABCDEÉFGHIJKLMNÑOPQRSTUVWXYZ"


def test_a_hint_names_a_letter_and_plays_nothing(board):
    find(board, "Hint").click()
    assert message(board) == "Try E: it is in 6 of 9 possible words."
    assert board.game.turns == []


def test_a_hostile_phrase_is_escaped():
    board = GameBoard(HonestGame(HOSTILE))
    board.give_up()
    assert HOSTILE in message(board)
    assert "<script" not in html(board).lower()
    assert HOSTILE in board._repr_mimebundle_()[1]["image/png"]["alt"]


def test_new_games_and_a_closed_board_leave_nothing_behind():
    before = open_widgets()
    board = GameBoard()
    with_board = open_widgets()
    for kind in ["evil", "mystery", "honest"] * 2:
        find(board, "Game").value = kind
        board.guess("e")
        board.new_game()
    assert open_widgets() == with_board > before
    board.close()
    del board
    assert open_widgets() == before


def test_a_new_game_keeps_the_rules_and_spares_the_old_game():
    game = EvilGame(load_words("small"), lives=3, host="cse143")
    board = GameBoard(game)
    board.guess("e")
    board.new_game()
    assert (board.game.guessed, board.game.lives, board.game.host) == ("", 3, "cse143")
    assert game.guessed == "e"


def test_a_board_displays_as_a_widget_a_picture_and_its_position(board):
    board.guess("e")
    bundle, _ = DisplayFormatter().format(board)
    assert bundle["application/vnd.jupyter.widget-view+json"]["model_id"] == board.model_id
    assert b64decode(bundle["image/png"]).startswith(b"\x89PNG")
    assert bundle["text/plain"].startswith("<Evil Hangman '----': 7 lives left, guessed e, 3 words")


def test_a_file_name_in_place_of_a_game():
    with pytest.raises(HangmanError, match="source="):
        GameBoard("words.txt")
