import re

import pytest
from driver import expect

TWENTY = "etaoinshrdlucmfwypvb"
PANGRAM = "GameBoard(HonestGame('The quick brown fox jumps over the lazy dog'), 'pangram.txt')"
HOSTILE = "</div><script>window.hacked=1</script> <img src=x onerror=window.hacked=1> $x^$ $y$"


def key(page, letter):
    return page.locator(".hm-key", has_text=letter.upper())


def press(page, label):
    page.locator(".hm-board").get_by_role("button", name=label).click()


def expect_guessed(page, letters):
    shown = " ".join(sorted(letters.upper())) or "nothing yet"
    expect(page.locator(".hm-lives .hm-quiet")).to_have_text(f"Guessed: {shown}")


def test_a_full_game_by_mouse(show):
    page = show("GameBoard(EvilGame(load_words('small'), 4))")
    key(page, "e").click()
    expect(page.locator(".hm-families caption")).to_have_text("“E” splits 9 words into 5 families")
    expect(page.locator("tr.hm-kept")).to_contain_text("ally, cool, good")
    for letter in "ocgd":
        key(page, letter).click()
    expect(page.locator(".hm-message")).to_have_text("You win, with 2 misses! It was “good”.")
    expect(page.locator(".hm-word")).to_have_text("GOOD")
    for _ in range(4):
        press(page, "Earlier")
    expect(page.locator(".hm-families caption")).to_contain_text("“E” splits 9 words")


def test_a_full_game_by_keys_alone(show):
    page = show("GameBoard(HonestGame('ox', lives=2))")
    for _ in range(40):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.matches('.hm-key')"):
            break
    page.keyboard.press("Enter")
    expect_guessed(page, "a")
    page.keyboard.type("oz")
    expect(page.locator(".hm-message")).to_have_text("Out of lives. It was “ox”.")
    expect(page.locator(".hm-status")).to_have_attribute("aria-live", "polite")


def test_no_key_reaches_jupyters_shortcuts(show):
    page = show("GameBoard(EvilGame(load_words('english'), 7, lives=26))")
    spots = [".hm-key >> nth=4", ".hm-drawing", ".hm-word", ".hm-title", ".hm-families", ".hm-new"]
    for spot in [*spots, ".hm-board .widget-checkbox input", "button:text('Give up')"]:
        page.locator(spot).click()
        # A digit first: it is no guess, so the focus stays put, and 1 would make a heading.
        page.keyboard.type("1xddabm", delay=20)
        expect(page.locator(".jp-Cell")).to_have_count(2)
        expect(page.locator(".jp-CodeCell .hm-board")).to_be_visible()
    # The shortcuts do work outside the board, so the checks above could have failed.
    page.locator(".cm-content").last.click()
    page.keyboard.press("Escape")
    expect(page.locator(".jp-Notebook.jp-mod-commandMode")).to_be_visible()
    page.keyboard.press("x")
    expect(page.locator(".jp-Cell")).to_have_count(1)


def test_fast_typing_loses_and_repeats_nothing(show, jupyter):
    (jupyter.folder / "pangram.txt").write_text("Pack my box with five dozen liquor jugs\n")
    page = show(
        f"board = {PANGRAM}; play = board._keyboard._on_letter; "
        "log = open('typed.log', 'w', buffering=1); "
        "board._keyboard._on_letter = lambda letter: (print(letter, file=log), play(letter)); board"
    )
    page.get_by_label("Or type").press_sequentially(TWENTY, delay=30)
    expect_guessed(page, TWENTY)
    press(page, "Undo")
    page.keyboard.type("bg", delay=30)
    expect_guessed(page, TWENTY + "g")
    press(page, "New game")
    page.keyboard.type(TWENTY[::-1], delay=30)
    expect_guessed(page, TWENTY)
    received = (jupyter.folder / "typed.log").read_text().split()
    assert "".join(received) == TWENTY + "bg" + TWENTY[::-1]


def test_a_teachers_own_file(show, jupyter):
    (jupyter.folder / "año.csv").write_bytes("Word;Week\r\nNiño;1\r\nR2D2;2\r\n".encode("cp1252"))
    page = show("GameBoard()")
    page.get_by_label("Words").select_option("año.csv")
    expect(page.locator(".hm-notes")).to_contain_text("R2D2")
    for letter in "niño":
        key(page, letter).click()
    expect(page.locator(".hm-message")).to_contain_text("You win, with 0 misses! It was “niño”.")


def test_a_hostile_phrase_stays_text(show):
    page = show(f"GameBoard(HonestGame({HOSTILE!r}))")
    press(page, "Give up")
    expect(page.locator(".hm-message")).to_have_text(f"You gave up. It was “{HOSTILE}”.")
    expect(page.locator(".hm-word")).to_have_attribute("aria-label", HOSTILE)
    expect(page.locator(".hm-word")).to_have_text(HOSTILE.upper().replace(" ", ""))
    page.wait_for_timeout(1000)  # MathJax works a moment after the update.
    assert page.locator(".hm-board :is(img, script, mjx-container)").count() == 0
    assert page.evaluate("window.hacked") is None


def test_two_boards_keep_apart(show):
    page = show("display(GameBoard(HonestGame('ox')), GameBoard(HonestGame('be')))")
    first, second = page.locator(".hm-board").nth(0), page.locator(".hm-board").nth(1)
    expect(page.locator(".hm-board[data-guarded]")).to_have_count(2)
    second.locator(".hm-title").click()
    page.keyboard.type("b")
    expect_guessed(second, "b")
    key(first, "z").click()
    expect_guessed(first, "z")
    expect_guessed(second, "b")


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_board_fits_holds_still_and_passes_axe(show, axe, theme):
    page = show("GameBoard(source='english')", color_scheme=theme)
    expect(page.locator("body")).to_have_attribute("data-jp-theme-name", re.compile(theme, re.I))
    page.add_script_tag(path=axe)
    page.get_by_label("Game").select_option("evil")
    page.get_by_label("X-ray").click()
    expect(page.locator(".hm-intro")).to_be_visible()
    board, faults = page.locator(".hm-board"), []
    size = board.bounding_box()
    assert size["y"] + size["height"] <= 740
    for number, letter in enumerate("eaioqzjx", 1):
        key(page, letter).click()
        expect_guessed(page, "eaioqzjx"[:number])
        assert board.bounding_box() == size
        if number in (4, 8):
            faults += page.evaluate("axe.run('.hm-board')")["violations"]
    expect(page.locator(".hm-message")).to_contain_text("Out of lives")
    serious = [fault for fault in faults if fault["impact"] in ("serious", "critical")]
    assert [(fault["id"], fault["nodes"][0]["html"]) for fault in serious] == []

    page.set_viewport_size({"width": 720, "height": 900})
    page.wait_for_timeout(500)
    assert board.evaluate("node => node.scrollWidth <= node.clientWidth")
