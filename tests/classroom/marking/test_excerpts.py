"""Which of a notebook's statements are run for an answer."""

import pytest

from hangman_widgets.classroom.exercises import EXERCISES
from hangman_widgets.classroom.marking.excerpts import Code
from hangman_widgets.classroom.marking.notebook import Cell
from hangman_widgets.classroom.marking.statements import compiled

RIGHT = "def mask():\n    return 1"
WRONG = "def mask():\n    return 0"
BLANK = 'def mask():\n    """Hide."""\n    # YOUR CODE HERE\n    raise NotImplementedError()'
USES_X = "def mask():\n    return x"
USES_HELPER = "def mask():\n    return helper()"
USES_TABLE = "def mask():\n    return len(table)"
# In each, mask() must give 1, and no 1 / 0 may be run.
NOTEBOOKS = {
    "stray cells": ["1 / 0", "while 1 / 0:\n    mask()", RIGHT + "\nprint(mask(), 1 / 0)"],
    "a local's name": ["x = 1 / 0", "def mask():\n    x = 1\n    return x"],
    "check cells": ["check = 1 / 0", RIGHT, "check('mask', mask)", "check('mask', mask"],
    "magics": ["%pip install x\nx = 1\n!ls", "\n\n%%time\n" + USES_X, "mask?", "%%bash\nx = 0"],
    "a magic inside": ["def mask():\n    !echo here\n    %time 1 / 0\n    return 1"],
    "indented": ["  def mask():\n      return 1"],
    "moved up": [RIGHT, BLANK],
    "moved down": [BLANK, RIGHT],
    "redefined": [WRONG, RIGHT],
    "then broken": [RIGHT, "def mask()\n    return 0"],
    "a lambda": [BLANK, "mask = lambda: 1"],
    "another name": [BLANK, "def mine():\n    return 1\nmask = mine"],
    "wrapped": ["from functools import cache", RIGHT, "mask = cache(mask)"],
    "in an if": ["if True:\n    def mask():\n        return 1"],
    "its name reused": [RIGHT + "\nmask = mask()", "mask = 1 / 0", "for mask in 'ab':\n    pass"],
    "imported over": [RIGHT, "from os import sep as mask"],
    "a helper before": ["def helper():\n    return 1", USES_HELPER],
    "a helper after": [USES_HELPER, "x = 1", "def helper():\n    return x"],
    "a helper's name reused": ["helper = lambda: 1", USES_HELPER, "def helper():\n    return 0"],
    "a variable reused": ["x = 1", USES_X, "x = 0"],
    "a builtin hidden later": ["table = [0]", USES_TABLE, "len = 5"],
    "one import of many": ["from math import no_such, e as table\nx = int(table > 2)", USES_X],
    "import *": ["from math import *", "def mask():\n    return floor(1.5)"],
    "filled in a loop": ["table = {}\nfor key in 'a':\n    table[key] = 0", USES_TABLE],
    "filled by a method": ["table = []", "table.append(0)", "print(table, 1 / 0)", USES_TABLE],
    "filled by a function": ["table = []\ndef fill(t):\n    t += [0]\nfill(table)", USES_TABLE],
    "set by a function": ["def start():\n    global x\n    x = 1\nstart()", USES_X],
    "an earlier answer": [
        "def play():\n    return 1",
        "play = 0",
        "def mask():\n    return play()",
    ],
    "a class": ["class A:\n    n = 1\n    def f(self):\n        return A.n", "x = A().f()", USES_X],
}


def answer(sources):
    cells = [Cell(number, "", source) for number, source in enumerate(sources, 1)]
    return Code(cells, EXERCISES).answer("mask")


def value(excerpt):
    namespace = {}
    for statement in excerpt:
        exec(compiled(statement.node, statement.cell), namespace)
    return namespace["mask"]()


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_an_answer_gets_what_it_needs_and_no_more(name):
    assert value(answer(NOTEBOOKS[name]).excerpts[0]) == 1


def test_a_helper_that_was_mended_further_down_gets_a_second_reading():
    sources = ["def helper():\n    return 0", USES_HELPER, "def helper():\n    return 1"]
    assert [value(excerpt) for excerpt in answer(sources).excerpts] == [0, 1]


def test_the_last_definition_counts():
    assert [value(excerpt) for excerpt in answer([RIGHT, WRONG]).excerpts] == [0]


def test_a_placeholder_is_no_answer():
    assert not answer([BLANK]).is_written
    assert answer([BLANK.replace("# YOUR CODE HERE", "return 1")]).is_written


def test_lines_keep_their_numbers_past_a_magic():
    assert answer(["\n\n!ls\n" + RIGHT]).attempts[0].text == RIGHT


def test_only_a_broken_cell_that_matters_is_named():
    (broken,) = answer(["oops(", "def helper():\n    retrun 1", "\0", USES_HELPER]).broken
    assert (broken.error, broken.line) == ("SyntaxError: invalid syntax", "retrun 1")
