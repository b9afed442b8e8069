"""Source text as a student's cell."""

import linecache
from itertools import count
from textwrap import dedent

import pytest

from hangman_widgets import check
from hangman_widgets.classroom.checks.checking import CheckError

_numbers = count()


def run_cell(source, namespace=None):
    """The namespace after a cell has run, with its source where Jupyter would keep it."""
    source, cell = dedent(source).lstrip("\n"), f"<typed cell {next(_numbers)}>"
    namespace = {"__name__": "__main__"} if namespace is None else namespace
    linecache.cache[cell] = (len(source), None, source.splitlines(True), cell)
    exec(compile(source, cell, "exec"), namespace)
    return namespace


def failure(name, source, namespace=None):
    """The error from checking a cell's answer."""
    with pytest.raises(CheckError) as caught:
        check(name, run_cell(source, namespace)[name])
    return caught.value
