import shutil

import pytest
from driver import (
    cells,
    command,
    expect,
    run_first_cell,
    texts,
    wait_for_kernel,
    wait_until,
)

from hangman_widgets.bundled import NOTEBOOKS

pytestmark = pytest.mark.slow

PROMPT = "getComputedStyle(document.querySelector('.hm-typing'), '::before').content"


def test_lesson_07_is_played(jupyter, browser, app):
    shutil.copy(NOTEBOOKS / "07_own_board.ipynb", jupyter.folder / f"07-{app}.ipynb")
    page = jupyter.open(browser, f"07-{app}.ipynb", app)
    lesson = cells(page)
    command(page, "runmenu:run-all")
    wait_until(page, lambda: texts(page, ".hm-board[data-live]"))

    panel = page.locator(".jp-Cell", has_text="def control_panel")
    panel.scroll_into_view_if_needed()
    panel.get_by_role("button", name="Miss").click()
    expect(panel.locator(".jp-OutputArea")).to_contain_text("Lives: 5")
    expect(panel.get_by_role("img", name="1 of 6")).to_be_visible()

    board = page.locator(".jp-Cell", has_text='load_words("common")')
    board.scroll_into_view_if_needed()
    board.get_by_role("button", name="Q", exact=True).click()
    page.keyboard.type("xddz")  # To Jupyter: cut, delete, undo.
    expect(board.locator(".hm-letter:disabled:has(.fa-times)")).to_have_text(list("DQXZ"))
    expect(board.get_by_role("img", name="4 of 8")).to_be_visible()
    expect(board.locator("caption")).to_contain_text("“Z” splits")
    assert cells(page) == lesson
    page.keyboard.press("Escape")
    page.keyboard.press("b")
    wait_until(page, lambda: len(cells(page)) == len(lesson) + 1)


def test_keys_that_were_just_run_take_typing_and_show_an_error(jupyter, browser, app):
    code = "keys = LetterKeys(); keys.on_press(print); keys.on_press(int); keys"
    page = jupyter.open(browser, jupyter.write(f"from hangman_widgets import *; {code}", "#"), app)
    run_first_cell(page)
    wait_until(page, lambda: texts(page, ".hm-letter-keys[data-live]"))
    page.keyboard.press("x")
    expect(page.get_by_role("alert").filter(has_text="ValueError")).to_be_visible()
    expect(page.locator(".hm-letter-keys pre")).to_have_text("x")
    assert len(cells(page)) == 2


def test_in_a_frame_without_the_focus_a_board_asks_for_a_click(jupyter, browser):
    name = jupyter.write("from hangman_widgets import *; GameBoard()", "#")
    page = jupyter.open(browser, jupyter.write("#"))
    page.set_content(f"<input><iframe src='{jupyter.url}/notebooks/{name}' width=1200 height=700>")
    frame = page.frames[1]
    wait_for_kernel(frame)
    page.click("input")
    frame.evaluate("void jupyterapp.commands.execute('notebook:run-cell')")
    page.click("input")
    wait_until(frame, lambda: texts(frame, ".hm-board[data-live]"))
    assert "Click here" in frame.evaluate(PROMPT)
    frame.click(".hm-word")
    assert "Type a letter" in frame.evaluate(PROMPT)
    page.click("input")
    assert "Click here" in frame.evaluate(PROMPT)
    jupyter.stop_kernels()
