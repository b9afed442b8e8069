"""The `hangman` command, and its exit status. Each module here adds its own subcommands."""

import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from ..errors import HangmanError
from ..streams import accept_any_text, carry_any_text
from ..terminal.console import warn
from . import check, games, lessons, mark, site, worksheet
from .parsing import Parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    accept_any_text()
    carry_any_text()
    try:
        options = _parse(list(sys.argv[1:] if argv is None else argv))
        status: int = options.run(options)
        print(end="", flush=True)  # A closed pipe shows itself only when something is written.
    except HangmanError as error:
        warn([str(error)])
        return 2
    except SystemExit as leaving:  # argparse leaves this way after --help.
        return int(leaving.code or 0)
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return 130
    except OSError as error:
        # Python flushes stdout again at exit, and would complain if that failed too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return 141
        warn([f"The system refused: {error}"])  # a full disk, say
        return 2
    return status


def _parse(arguments: list[str]) -> Namespace:
    parser = Parser(prog="hangman", description="Honest and Evil Hangman.", allow_abbrev=False)
    commands = parser.add_subparsers(required=True)
    for module in lessons, site, games, check, mark, worksheet:
        module.add_to(commands)
    # What follows "--" belongs to another program, and argparse would read its options as ours.
    rest: list[str] = []
    if arguments[:1] in (["lessons"], ["check"], ["mark"]) and "--" in arguments:
        split = arguments.index("--")
        arguments, rest = arguments[:split], arguments[split + 1 :]
    if arguments[:1] == ["check"] and not rest and not {"-h", "--help"} & set(arguments):
        raise HangmanError(check.HOW_TO_CALL)
    return parser.parse_args(arguments, Namespace(rest=rest))
