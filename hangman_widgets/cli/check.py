"""`hangman check`"""

import argparse
from contextlib import closing
from pathlib import Path

from ..errors import HangmanError
from ..rules.evil import HOSTS
from .parsing import Commands, at_least, command

HOW_TO_CALL = (
    "Name the homework (honest or evil), then --, then the command that starts your "
    "program, as in: hangman check evil -- python mine.py"
)
_USAGE = (
    "%(prog)s {honest,evil} [--host HOST] [--seed N] [--seconds N] [--results FILE] -- COMMAND..."
)


def add_to(commands: Commands) -> None:
    add = command(commands, "check", _check, "Play games against a homework program.", _USAGE)
    add("homework", choices=["honest", "evil"], help="the game that COMMAND plays")
    hosts = [host for host in HOSTS if host != "perfect"]  # No course sets that one.
    about = f"whose tie-breaks the evil game follows: {', '.join(hosts)} (default: greedy)"
    add("--host", choices=hosts, metavar="HOST", help=about)
    add("--seed", type=at_least(0), default=0, metavar="N", help="generate other evil games")
    about = "the time allowed for each reply (default: 10)"
    add("--seconds", type=at_least(1), default=10, metavar="N", help=about)
    add("--results", type=_results_file, metavar="FILE", help="write Gradescope's results.json")


def _check(options: argparse.Namespace) -> int:
    from ..classroom.homework.playing import check_program
    from ..classroom.homework.report import print_report, write_results
    from ..classroom.supervisor import orderly_exit

    if options.host and options.homework == "honest":
        raise HangmanError("--host is for the evil game: the honest one has no ties to break.")
    host = options.host or "greedy"
    coming = check_program(options.homework, options.rest, host, options.seed, options.seconds)
    try:
        with orderly_exit(), closing(coming):
            results = print_report(coming)
    except HangmanError as error:
        if options.results:  # Without the file, Gradescope would blame the autograder.
            write_results(options.results, [], str(error))
        raise
    if options.results:
        write_results(options.results, results)
    return 0 if all(result.status == "passed" for result in results) else 1


def _results_file(name: str) -> Path:
    path = Path(name)
    if path.is_dir() or not path.parent.is_dir():
        raise argparse.ArgumentTypeError(f"give a file in a folder that exists, not {name!r}")
    if path.is_file() and path.suffix != ".json" and path.read_bytes()[:1] not in b"{":
        raise argparse.ArgumentTypeError(f"{name!r} holds something else, and would be lost")
    return path
