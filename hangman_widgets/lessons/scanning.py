"""Lesson 01: scanning a file."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from math import sqrt
from pathlib import Path

from ..checking.exercise import Arguments, Exercise, FaultFound, FreshArgument, Function
from ..words import pick_phrase, scan
from .samples import phrase

PICKS = 1200
FIRST_PICKS = 120  # enough to have seen every line of a case
Ask = Callable[[str], str]


@dataclass(frozen=True, repr=False)
class File(FreshArgument):
    text: str
    encoding: str = "utf-8"

    def make(self, folder: Path) -> str:
        (folder / "case.txt").write_bytes(self.text.encode(self.encoding))
        return str(folder / "case.txt")

    def __repr__(self) -> str:
        saved = "" if self.text.isascii() else f", saved as {self.encoding}"
        return f"a file that holds {self.text!r}{saved}" if self.text else "an empty file"


@dataclass(frozen=True, repr=False)
class Typist(FreshArgument):
    """A user who types names until the last, which is the only file that exists."""

    names: tuple[str, ...]

    def make(self, folder: Path) -> Ask:
        (folder / self.names[-1]).write_text("A rolling stone\n", encoding="utf-8")
        waiting = [str(folder / name) for name in self.names]

        def ask(prompt: str = "") -> str:
            if not waiting:
                raise FaultFound("It asks again after the user has named a file that exists.")
            return waiting.pop(0)

        return ask

    def __repr__(self) -> str:
        return f"a user who types {', then '.join(map(repr, self.names))} (which exists)"


class Tally(Counter[object]):
    """How often each value came back. Two are equal if only chance separates them."""

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Tally) or self.keys() != other.keys():
            return False
        leeway = 3.5 / sqrt(min(self.total(), other.total()))  # five standard deviations
        return all(abs(self.share(value) - other.share(value)) < leeway for value in self)

    def share(self, value: object) -> float:
        return self[value] / self.total()

    def __repr__(self) -> str:
        values = sorted(self, key=repr)
        if len(values) == 1:
            return f"{values[0]!r} every time"
        if all(abs(self.share(value) - 1 / len(self)) < 0.04 for value in values):
            return f"{' or '.join(map(repr, values))}, about equally often"
        shares = (f"{value!r} {self.share(value):.0%}" for value in values)
        return f"in {self.total():,} calls, {', '.join(shares)}"


def _tally(function: Function, source: str | list[str]) -> object:
    """What many picks give. It takes few to show that the wrong lines come back."""
    lines = source if isinstance(source, list) else _lines(source)
    tally = Tally()
    for count in range(1, PICKS + 1 if len(lines) > 1 else FIRST_PICKS + 1):
        pick = function(iter(source) if isinstance(source, list) else source)
        if not isinstance(pick, str | None):
            return pick
        tally[pick] += 1
        if count == FIRST_PICKS and tally.keys() != set(lines):
            break
    return None if list(tally) == [None] else tally


def _file_name(function: Function, ask: Ask) -> object:
    asked = False

    def noting(prompt: str = "") -> str:
        nonlocal asked
        asked = True
        return ask(prompt)

    name = function(noting)
    if not asked:
        raise FaultFound("It never calls `ask`, which is how it must get each name.")
    return Path(name).name if isinstance(name, str) else name


def _raw(path: str) -> list[str]:
    return Path(path).read_bytes().decode().splitlines(keepends=True)


def _lines(path: str) -> list[str]:
    return [line.rstrip("\n") for line in _raw(path)]


def _longest(lines: Iterable[str]) -> int:
    return max(map(len, lines), default=0)


def count_lines(path: str) -> int:
    return len(_raw(path))


def scan_file(path: str) -> tuple[int, int]:
    return count_lines(path), _longest(_lines(path))


def ask_for_file(ask: Ask) -> str:
    while True:
        name = ask("File name: ")
        if Path(name).is_file():
            return name


def pick_line(path: str) -> str:
    return random.choice(_lines(path))


def read_any(path: str) -> str:
    try:
        return Path(path).read_text(encoding="utf-8")
    except UnicodeDecodeError:
        return Path(path).read_text(encoding="cp1252")


def pick_in_one_pass(lines: Iterable[str]) -> str:
    return random.choice(list(lines))


def _files(rng: random.Random, words: list[str]) -> Iterator[Arguments]:
    for text in ["", "cat\n", "cat", "a\nb\n", "horse\nox\n", "ox\nhorse", "a\n\nb\n", " ox \n"]:
        yield (File(text),)
    for text in ["\n", "horse\nox\ncat\n", "a\na\na\nox\n", "ox\n\n", "a\nb\nc\nd\nhorse\nox"]:
        yield (File(text),)
    for _ in range(20):
        lines = [phrase(rng, words) for _ in range(rng.randint(1, 9))]
        yield (File("\n".join(lines) + rng.choice(["", "\n"])),)


def _typists(rng: random.Random, words: list[str]) -> Iterator[Arguments]:
    # Each case has names of its own, as one case's file must not exist for the next.
    yield from [(Typist(("a.txt",)),), (Typist(("b", "b.txt")),), (Typist(("c", "c", "c.txt")),)]
    yield (Typist((*"defghijklmn", "d.txt")),)
    for tries in range(4, 7):
        yield (Typist(tuple(f"{rng.choice(words)}-{tries}{n}.txt" for n in range(tries))),)


def _line_lists(rng: random.Random, words: list[str]) -> Iterator[Arguments]:
    for lines in [["a"], ["a", "b"], ["a", "a", "b"], [" A \n", "\n", "a long line\n", "b"]]:
        yield (lines,)
    yield ([phrase(rng, words) for _ in range(5)],)


def _files_to_pick_from(rng: random.Random, words: list[str]) -> Iterator[Arguments]:
    for text in ["a\n", "a\nb\n", "a\na\nb\n", "a\n\n A \na long line"]:
        yield (File(text),)
    yield (File("".join(phrase(rng, words) + "\n" for _ in range(5))),)


def _encoded_files(rng: random.Random, words: list[str]) -> Iterator[Arguments]:
    plain = [word for word in words if word.isascii()] or ["menu"]
    texts = ["tea", "café", "It’s 5 €", " tea\nthé\n"]
    for text in [*texts, *(f"{rng.choice(plain)} à la crème" for _ in range(5))]:
        yield from [(File(text),), (File(text, "cp1252"),)]


def _asks_twice(ask: Ask) -> str:
    name = ask("")
    return name if Path(name).is_file() else ask("")


def _coin_for_each(lines: Iterable[str]) -> str:
    first, *rest = lines
    return next((line for line in reversed(rest) if random.random() < 0.5), first)


def _last_rise(path: str) -> tuple[int, int]:
    lengths = list(map(len, _lines(path)))
    rises = [length for before, length in pairwise([0, *lengths]) if length > before]
    return len(lengths), rises[-1] if rises else 0


def _number_for_each(path: str) -> str | None:
    lines = _lines(path)
    return next((line for n, line in enumerate(lines) if n == random.randrange(len(lines))), None)


OTHER_FILE = {"FileNotFoundError": "The file named by `path` exists, so it opens some other name."}

EXERCISES = [
    Exercise(
        count_lines,
        _files,
        hints=[
            "Start a counter at 0 before the loop, and add 1 for each line.",
            "Open the file and loop over it, just as `show_file` does.",
            "`return count` goes after the loop, not inside it.",
        ],
        mistakes={
            "It counts the line ends, but the last line may have none.": (
                lambda path: "".join(_raw(path)).count("\n")
            ),
            "It counts a line after the last line end, even when nothing is there.": (
                lambda path: "".join(_raw(path)).count("\n") + 1
            ),
            "It counts the characters of the file's name. Open the file first.": len,
            "It skips blank lines, but they are lines too.": (
                lambda path: sum(map(bool, _lines(path)))
            ),
        },
        crashes=OTHER_FILE,
        off_limits=[scan],
    ),
    Exercise(
        scan_file,
        _files,
        hints=[
            "There are two bugs. One is in how a line is measured, and one in what is compared.",
            '`len(line) - 1` assumes a line end. `line.rstrip("\\n")` removes one if it is there.',
            "A line is the longest so far if it beats `longest`, not just the line before it.",
        ],
        mistakes={
            "It takes a character off every line, but the last line may have no line end.": (
                lambda path: (count_lines(path), _longest(line[:-1] for line in _raw(path)))
            ),
            "It compares each line with the one before, not with the longest so far.": _last_rise,
            "It counts the line end as a character of the line.": (
                lambda path: (count_lines(path), _longest(_raw(path)))
            ),
            "It leaves out spaces at the ends of a line, but they are part of it.": (
                lambda path: (count_lines(path), _longest(line.strip() for line in _raw(path)))
            ),
        },
        off_limits=[scan],
        crashes=OTHER_FILE,
    ),
    Exercise(
        ask_for_file,
        _typists,
        hints=[
            "It has the shape of `ask_for_yes`: in a `while True:` loop, ask, and then test.",
            'Make `name = ask("File name: ")` come first in the loop. Return `name` if it opens.',
            "To find out, put `with open(name):` in a `try`, and `return name` in the `with`. In "
            "`except FileNotFoundError:` just print a message. The loop then goes round again.",
        ],
        mistakes={
            "It returns the first name, whether or not that file opens.": lambda ask: ask(""),
            "It asks twice at most. It should ask as often as it takes.": _asks_twice,
        },
        crashes={
            "FileNotFoundError": "Nothing catches this error. `try` and `except` can.",
            "pop from empty list": "Does it call `pretend_user`? It must call `ask`, its argument.",
        },
        observe=_file_name,
    ),
    Exercise(
        pick_line,
        _files_to_pick_from,
        hints=[
            "Three steps: count the lines, choose a number, then open the file again to fetch it.",
            "`random.randrange(count)` gives 0 to count - 1, as `enumerate` numbers the lines.",
            'In the second loop: `if number == wanted:` then `return line.rstrip("\\n")`.',
        ],
        mistakes={
            "It chooses a new number at each line. Choose once, before the loop.": _number_for_each,
            "The line end is still on the line.": lambda path: random.choice(_raw(path)),
            "It takes a character off every line, but the last line may have no line end.": (
                lambda path: random.choice(_raw(path))[:-1]
            ),
            'It removes spaces too. `rstrip("\\n")` removes only the line end.': (
                lambda path: pick_line(path).strip()
            ),
        },
        off_limits=[pick_phrase],
        observe=_tally,
        crashes=OTHER_FILE,
    ),
    Exercise(
        read_any,
        _encoded_files,
        hints=[
            "Try UTF-8 first: it fails on other encodings, whereas cp1252 accepts nearly anything.",
            "The error comes from `file.read()`, so that must be inside the `try`.",
        ],
        mistakes={
            "It reads a UTF-8 file as cp1252, which accepts nearly any bytes.": (
                lambda path: Path(path).read_text(encoding="cp1252")
            ),
            "It drops the bytes that are not UTF-8. Such a file should be read as cp1252.": (
                lambda path: Path(path).read_text(encoding="utf-8", errors="ignore")
            ),
        },
        crashes={"UnicodeDecodeError": "Nothing catches this error. `try` and `except` can."},
    ),
    Exercise(
        pick_in_one_pass,
        _line_lists,
        hints=[
            "Keep two variables: `seen`, the number of lines so far, and the line that you hold.",
            "`random.randrange(seen) == 0` is true one time in `seen`.",
        ],
        mistakes={
            "It swaps for each line one time in 2, which favours the late ones.": _coin_for_each,
        },
        crashes={
            "'list_iterator'": "`lines` can only be looped over: it has no `len` and no `[i]`."
        },
        observe=_tally,
    ),
]
