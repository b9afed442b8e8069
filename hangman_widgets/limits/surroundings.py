"""Stand-ins for what would let a student's code wait, flood the page or end the kernel."""

import builtins
import io
import sys
import time
from collections.abc import Iterator
from typing import Any, NoReturn, TextIO

from .meter import METER, Meter, sleep

MOST_PRINTED = 10_000  # characters
A_LINE_COSTS = 100  # so that there are at most 100 lines

Namespace = dict[str, Any]


def stand_ins(
    meter: Meter, namespaces: list[Namespace], output: TextIO | None
) -> Iterator[tuple[Namespace, str, object]]:
    """Each namespace and name, with the value that it should have while the code runs."""

    def no_input(*_: object) -> NoReturn:
        meter.stop("input")

    stdin: Any = io.StringIO()
    stdin.read = stdin.readline = no_input
    yield vars(builtins), METER, meter
    yield vars(builtins), "input", no_input
    yield vars(sys), "stdin", stdin
    yield vars(sys), "stdout", _Capped(output or sys.stdout)
    yield vars(sys), "stderr", _Capped(output or sys.stderr)
    for namespace in (*namespaces, vars(time)):
        for name, value in list(namespace.items()):
            if value is time.sleep:
                yield namespace, name, sleep
            elif name in ("exit", "quit") and type(value).__module__.startswith("IPython"):
                yield namespace, name, lambda *_: meter.stop("exit")


class _Capped:
    """Passes on the start of what is printed."""

    def __init__(self, stream: TextIO) -> None:
        self._stream, self._room = stream, MOST_PRINTED

    def write(self, text: str) -> int:
        if self._room > 0:
            self._stream.write(text[: self._room])
            self._room -= len(text) + A_LINE_COSTS * text.count("\n")
            if self._room <= 0:
                self._stream.write("\n… The rest of what it prints is not shown.\n")
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)
