"""Calling a student's own function, and saying in a student's terms what is wrong with it."""

import reprlib
import traceback
from collections import Counter
from collections.abc import Callable
from typing import Any

from ..errors import StudentFunctionError
from ..letters import fold
from .families import Families, Pattern, Word, partition, reveal
from .hosts import Choice, Host, Position

Reveal = Callable[[str, str], Pattern]
Partition = Callable[[list[Word], str], Families]


def describe_crash(error: BaseException, function: object) -> str:
    """An exception in one line, with the line of the function's own source that led to it."""
    source = getattr(getattr(function, "__code__", None), "co_filename", None)
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.line for frame in frames if frame.filename == source and frame.line]
    return f"{type(error).__name__}: {error}" + (f" (at `{lines[-1]}`)" if lines else "")


def raised_in(error: BaseException) -> str:
    """The name of the function that raised an error."""
    return traceback.extract_tb(error.__traceback__)[-1].name


def call(role: str, function: Callable[..., Any], *arguments: object) -> Any:
    """What a student's function returns, provided that it returns something."""
    try:
        result = function(*arguments)
    except NotImplementedError as error:
        message = f"Your {raised_in(error)} is not written yet. Finish it first."
        raise StudentFunctionError(message) from None
    except Exception as error:
        crash = describe_crash(error, function)
        raise StudentFunctionError(f"Your {role} stopped with {crash}.") from error
    if result is None:
        raise StudentFunctionError(f"Your {role} returned None. Is a `return` missing?")
    return result


def checked_reveal(function: Reveal, secret: str, guessed: str) -> None:
    """Run a student's `reveal`, which must show what the rules show."""
    pattern, right = call("reveal", function, secret, guessed), reveal(secret, guessed)
    if not isinstance(pattern, str) or fold(pattern) != right:
        raise StudentFunctionError(
            f"With {guessed!r} guessed, your reveal returned {pattern!r}, "
            f"but the player should see {right!r}."
        )


def checked_partition(function: Partition, words: list[Word], letter: str) -> Families:
    """Run a student's `partition`, which must file each word once, under its own pattern."""
    families = call("partition", function, list(words), letter)
    if not isinstance(families, dict) or not all(
        isinstance(family, list | tuple | set) and all(isinstance(word, str) for word in family)
        for family in families.values()
    ):
        raise StudentFunctionError(
            f"Your partition returned {reprlib.repr(families)}. It should return a dictionary "
            "from each pattern to a list of words."
        )
    filed = Counter(word for family in families.values() for word in family)
    for word in (Counter(words) - filed) + (filed - Counter(words)):
        fault = "lost" if word not in filed else "repeated" if word in words else "made up"
        raise StudentFunctionError(
            f"Your partition {fault} the word {word!r}. Each word belongs in exactly one family."
        )
    for pattern, family in families.items():
        for right, members in partition(sorted(family), letter).items():
            if pattern != right:
                raise StudentFunctionError(
                    f"For {letter!r}, your partition put {members[0]!r} under {pattern!r}, "
                    f"but its pattern is {right!r}."
                )
    return {pattern: sorted(family) for pattern, family in families.items() if family}


def checked_host(host: Host, families: Families, letter: str, game: Position) -> Choice:
    """Run a host, which must choose one of the families."""
    copies = {pattern: list(words) for pattern, words in families.items()}
    choice = call("host", host, copies, letter, game)
    explained = isinstance(choice, tuple) and len(choice) == 2 and isinstance(choice[1], str)
    pattern, reason = choice if explained else (choice, "Your host chose this family.")
    if not isinstance(pattern, str) or pattern not in families:
        raise StudentFunctionError(
            f"Your host returned {reprlib.repr(choice)}. It should return one of the patterns, "
            f"such as {next(iter(families))!r}."
        )
    return pattern, reason
