"""What the subcommands share: a parser with one-line errors, and kinds of option."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn, TypeAlias

from ..bundled import DICTIONARIES
from ..errors import HangmanError
from ..languages import LANGUAGES

SOURCE = f"a path, or a bundled list: {', '.join(DICTIONARIES)}"


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One line, where argparse would print the whole usage."""
        raise HangmanError(f"{message}. See `{self.prog} --help`.")


def at_least(least: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not text.isdecimal() or int(text) < least:
            raise argparse.ArgumentTypeError(f"give a whole number, {least} or more, not {text!r}")
        return int(text)

    return whole_number


Commands: TypeAlias = "argparse._SubParsersAction[Parser]"


def command(
    commands: Commands,
    name: str,
    run: Callable[[argparse.Namespace], int],
    about: str,
    usage: str | None = None,
) -> Callable[..., argparse.Action]:
    """Add a subcommand, and give the function that adds its arguments."""
    sub = commands.add_parser(name, help=about, description=about, usage=usage, allow_abbrev=False)
    sub.set_defaults(run=run)
    return sub.add_argument


def add_reading_options(add: Callable[..., object]) -> None:
    """The options of every command that reads a word file."""
    add("--column", metavar="NAME", help="a table's column of answers: its heading or number")
    add("--language", metavar="CODE", help=f"whose keys to use: {', '.join(sorted(LANGUAGES))}")
    add("--encoding", metavar="NAME", type=_encoding, help="the file's (default: detect it)")


def add_course_options(add: Callable[..., object]) -> None:
    about = "a folder of solved notebooks (default: the kit's own)"
    add("--from", dest="course", metavar="COURSE", type=Path, help=about)
    add("--only", metavar="LESSONS", help="the starts of the lessons' names, such as 01,02")


def _encoding(name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        raise argparse.ArgumentTypeError(f"{name!r} is unknown; try utf-8 or cp1252") from None
    return name
