"""What a check found out, as plain data."""

from dataclasses import dataclass
from typing import Literal

from ..tutor.findings import Finding, Table

Status = Literal["right", "wrong", "not started"]


@dataclass(frozen=True)
class Verdict:
    """Values are held as text, so that nothing that runs later can change them."""

    name: str
    status: Status
    cases: int
    # The smallest case that failed.
    inputs: str = ""
    expected: str = ""
    got: str = ""
    printed: str = ""
    stopped: bool = False  # by a limit on time or memory
    # What is known about why.
    cause: str = ""  # the same sentence for everyone who makes the same mistake
    waits_for: str = ""  # another exercise that it calls, which is unwritten or wrong
    finding: Finding | None = None
    code: tuple[tuple[int, str], ...] = ()  # numbered lines of the function to look at
    table: Table | None = None

    @property
    def line(self) -> int | None:
        return self.finding.line if self.finding else None
