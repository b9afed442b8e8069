"""A failed game, told so that a student can play it again by hand."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Difference:
    """The first line that is wrong, or the lines that lack something. None is the output's end."""

    problem: str
    expected: str | None
    got: str | None
    before: list[str]


@dataclass(frozen=True)
class Failure:
    """What the program was given, and what went wrong."""

    words: str
    typed: Sequence[str]
    difference: Difference | None
    trouble: str
    arguments: Sequence[str] = ()

    @property
    def symptom(self) -> object:
        """Equal for two failures that need telling only once."""
        found = self.difference
        if self.trouble or not found:
            return self.trouble, found and found.got
        return found.expected, found.got

    def lines(self) -> list[str]:
        """The report on this game."""
        lines = [f"The file:  {' / '.join(self.words.splitlines())}"]
        if self.arguments:
            lines.append(f"Arguments: {' '.join(self.arguments)}")
        lines.append(f"Typed:     {' '.join(line or '<Enter>' for line in self.typed)}")
        if found := self.difference:
            lines.append(found.problem)
            lines += [f"           | {line}" for line in found.before[-4:]]
            lines.append(f"  expected | {_shown(found.expected)}")
            lines += [f"  yours    | {line}" for line in _shown(found.got).split("\n")]
        return [_readable(line) for line in lines + self.trouble.splitlines()]


def _shown(line: str | None) -> str:
    return "<nothing more>" if line is None else line or "<a blank line>"


def _readable(line: str) -> str:
    """Short enough to read, and with any invisible character spelled out."""
    line = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line[:150])
    return line.rstrip() + (" ..." if len(line) >= 150 else "")
