"""The `hangman` command: its arguments and its exit status."""

import argparse
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from .bundled import DICTIONARIES
from .errors import HangmanError
from .rules.games import EvilGame, HonestGame
from .rules.hosts import HOSTS
from .terminal import evil, honest
from .terminal.console import Console, tolerate_any_text, warn
from .words import load_words


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    tolerate_any_text()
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


def _lessons(options: argparse.Namespace) -> int:
    from .lessons.handout import run_lessons

    return run_lessons(
        Path(options.folder),
        solutions=options.solutions,
        launch=not options.no_open,
        jupyter_arguments=options.rest,
    )


def _honest(options: argparse.Namespace) -> int:
    console, reading = Console(), (options.seed, options.encoding)
    phrase = None if options.file is None else honest.choose_phrase(options.file, *reading)
    console.say(honest.GREETING.format(lives=options.lives))
    try:
        phrase = phrase or honest.ask_for_phrase(console, *reading)
    except (EOFError, KeyboardInterrupt):
        console.say("", "You quit")
    else:
        honest.play(HonestGame(phrase, options.lives), console, picture=options.picture)
    return 0


def _evil(options: argparse.Namespace) -> int:
    words = load_words(options.dictionary, encoding=options.encoding)
    game = EvilGame(words, options.length, options.guesses, host=options.host)
    warn(words.notes)
    evil.play(game, Console(), picture=options.picture, show_families=options.show_families)
    return 0


def _check(options: argparse.Namespace) -> int:
    from .homework.report import check_program

    return 0 if check_program(options.homework, options.rest) else 1


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One line, where argparse would print the whole usage."""
        raise HangmanError(f"{message}. See `{self.prog} --help`.")


def _at_least(least: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not text.isdecimal() or int(text) < least:
            raise argparse.ArgumentTypeError(f"give a whole number, {least} or more, not {text!r}")
        return int(text)

    return whole_number


def _encoding(name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        raise argparse.ArgumentTypeError(f"{name!r} is unknown; try utf-8 or cp1252") from None
    return name


def _parse(arguments: list[str]) -> argparse.Namespace:
    # What follows "--" belongs to another program, and argparse would read its options as ours.
    rest: list[str] = []
    if arguments[:1] in (["lessons"], ["check"]) and "--" in arguments:
        split = arguments.index("--")
        arguments, rest = arguments[:split], arguments[split + 1 :]
    if arguments[:1] == ["check"] and not rest and not {"-h", "--help"} & set(arguments):
        raise HangmanError(
            "Name the homework (honest or evil), then --, then the command that starts your "
            "program, as in: hangman check evil -- python mine.py"
        )
    return _parser().parse_args(arguments, argparse.Namespace(rest=rest))


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="hangman", description="Honest and Evil Hangman.", allow_abbrev=False)
    commands = parser.add_subparsers(required=True)
    source = f"a path, or a bundled list: {', '.join(DICTIONARIES)}"

    def command(
        name: str, run: Callable[[argparse.Namespace], int], about: str, usage: str | None = None
    ) -> Callable[..., object]:
        sub = commands.add_parser(
            name, help=about, description=about, usage=usage, allow_abbrev=False
        )
        sub.set_defaults(run=run)
        return sub.add_argument

    usage = "%(prog)s [DIR] [--no-open] [--solutions] [-- JUPYTER ARGS]"
    add = command("lessons", _lessons, "Copy the lessons to a folder and open the first.", usage)
    add("folder", metavar="DIR", nargs="?", default="hangman-lessons", help="default: %(default)s")
    add("--no-open", action="store_true", help="only copy; do not start Jupyter")
    add("--solutions", action="store_true", help="copy the versions with the solutions")

    add = add_to_honest = command("honest", _honest, "Guess a random phrase (CS21).")
    add("file", metavar="FILE", nargs="?", help=f"{source}; asked for if left out")
    add("--lives", metavar="N", type=_at_least(1), default=8, help="misses that lose (default: 8)")
    add("--seed", metavar="N", type=int, help="the same seed and file give the same phrase")

    add = add_to_evil = command("evil", _evil, "Guess a word from a host that cheats (EE 312).")
    add("dictionary", metavar="DICTIONARY", help=source)
    add("length", metavar="LENGTH", type=_at_least(2), help="letters in the word, 2 or more")
    add("guesses", metavar="GUESSES", type=_at_least(1), help="misses that lose, 1 or more")
    add("--host", choices=HOSTS, default="greedy", help="whose rules to use (default: greedy)")
    add("--show-families", action="store_true", help="print the words left and their families")

    for add in add_to_honest, add_to_evil:
        add("--picture", action="store_true", help="draw the gallows")
        add("--encoding", metavar="NAME", type=_encoding, help="the file's (default: detect it)")

    usage = "%(prog)s {honest,evil} -- COMMAND..."
    add = command("check", _check, "Play scripted games against a homework program.", usage)
    add("homework", choices=["honest", "evil"], help="the game that COMMAND plays")
    return parser
