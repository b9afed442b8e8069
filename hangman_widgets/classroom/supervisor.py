"""Leaving no student's process behind, however the command ends."""

import os
import signal
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from subprocess import Popen
from typing import Any

import psutil


def tree(process: Popen[Any]) -> list[psutil.Process]:
    """A process and all its living descendants."""
    try:
        parent = psutil.Process(process.pid)
        return [parent, *parent.children(recursive=True)]
    except psutil.Error:
        return []


def cpu_seconds(process: psutil.Process) -> float:
    """The processor time that a process has used."""
    if sys.platform == "win32":  # Wine gives the asker's own time for any whole process.
        return float(sum(thread.user_time + thread.system_time for thread in process.threads()))
    return float(sum(process.cpu_times()[:4]))  # with that of its finished children


def end_tree(process: Popen[Any], seen: Iterable[psutil.Process] = ()) -> None:
    """End a process that was started with `start_new_session=True`, and all that it started.

    An orphan that has left the session, or any orphan on Windows, is found only among `seen`.
    """
    family = [*seen, *(tree(process) if process.poll() is None else [])]
    if sys.platform != "win32":
        with suppress(OSError):  # Nothing was left to end.
            os.killpg(process.pid, signal.SIGKILL)
    for member in family:
        with suppress(psutil.Error):
            member.kill()
    process.kill()
    process.wait()


@contextmanager
def orderly_exit() -> Iterator[None]:
    """Make SIGTERM, SIGHUP and Ctrl-Break raise SystemExit, so that `finally` blocks run."""
    names = ["SIGTERM", "SIGHUP", "SIGBREAK"]
    if threading.current_thread() is not threading.main_thread():
        names = []  # Only the main thread may handle signals.
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    # Under nohup, SIGHUP is ignored, and must stay so.
    numbers = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]

    def leave(number: int, _frame: object) -> None:
        for each in numbers:  # A second signal must not cut the cleaning short.
            signal.signal(each, signal.SIG_IGN)
        raise SystemExit(128 + number)

    for number in numbers:
        signal.signal(number, leave)
    try:
        yield
    finally:
        for number in numbers:
            signal.signal(number, signal.SIG_DFL)
