"""Running a program that may hang, crash or flood its output."""

import os
import re
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from threading import Event
from typing import IO

from ..errors import HangmanError

SECONDS = 5.0
MAX_BYTES = 200_000  # the longest right answer, with a picture each turn, is about 10,000
FILE = "<the file>"  # in arguments and typed lines, stands for the path of the game's word file
_COLOURS = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


@dataclass(frozen=True)
class Run:
    """What a program printed and, if it did not end properly, what happened."""

    output: str
    trouble: str


@dataclass
class Program:
    """A student's command. It runs in the current folder, so relative paths mean what they say."""

    command: Sequence[str]
    cancelled: Event = field(default_factory=Event)

    def run(self, words: str, typed: Sequence[str], arguments: Sequence[str] = ()) -> Run:
        """Play one game, with `words` in a file and all of `typed` waiting on standard input."""
        # Files, unlike pipes, never block either side, on any system.
        with (
            TemporaryDirectory(ignore_cleanup_errors=True) as folder,
            TemporaryFile() as keys,
            TemporaryFile() as out,
            TemporaryFile() as err,
        ):
            path = Path(folder, "words.txt")
            path.write_text(words + "\n", encoding="utf-8")
            keys.write(os.fsencode("".join(f"{line}\n" for line in typed).replace(FILE, str(path))))
            keys.seek(0)
            process = self._start(
                [str(path) if a == FILE else a for a in arguments], keys, out, err
            )
            try:
                stopped = self._watch(process, out, err)
            finally:
                _stop(process)
            # The path is random: its digits could pass for a count, and no two faults would match.
            output, errors = (_text(file).replace(str(path), FILE) for file in (out, err))
            return Run(output, stopped or _crash(process.returncode, errors))

    def _start(
        self, arguments: list[str], keys: IO[bytes], out: IO[bytes], err: IO[bytes]
    ) -> subprocess.Popen[bytes]:
        try:
            return subprocess.Popen(
                [*self.command, *arguments],
                stdin=keys,
                stdout=out,
                stderr=err,
                env=os.environ | {"PYTHONUNBUFFERED": "1"},  # to show how far a hung program got
                start_new_session=True,  # so that _stop reaches its children too
            )
        except OSError as error:
            raise HangmanError(
                f"Could not start {self.command[0]!r}: {error.strerror}. After --, give the "
                "command as you would type it here, such as `python mine.py` or `./a.out`."
            ) from None

    def _watch(self, process: subprocess.Popen[bytes], *outputs: IO[bytes]) -> str:
        deadline = time.monotonic() + SECONDS
        while time.monotonic() < deadline and not self.cancelled.wait(0.005):
            ended = process.poll() is not None
            if any(os.fstat(file.fileno()).st_size > MAX_BYTES for file in outputs):
                return "Your program printed far too much. Look for a loop that never ends."
            if ended:
                return ""
        return f"Your program was still running after {SECONDS:g} seconds. Does a loop never end?"


def _stop(process: subprocess.Popen[bytes]) -> None:
    if sys.platform != "win32":
        with suppress(OSError):  # Nothing was left to stop.
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()


def _text(file: IO[bytes]) -> str:
    file.seek(0)
    text = file.read(MAX_BYTES).decode("utf-8", errors="replace")
    return _COLOURS.sub("", text).replace("\r\n", "\n")


def _crash(status: int, stderr: str) -> str:
    # Neither handout names an exit status, so a quiet exit(1) is no crash.
    if status == 0 or (0 < status < 128 and not stderr.strip()):
        return ""
    cause = signal.strsignal(-status) if status < 0 else f"exit status {status}"
    lines = stderr.strip().splitlines()
    if len(lines) > 8:  # Java and Rust put the cause first; Python puts it last.
        lines[2:-5] = ["..."]
    return "\n".join([f"Your program stopped with an error ({cause}).", *(f"  {x}" for x in lines)])
