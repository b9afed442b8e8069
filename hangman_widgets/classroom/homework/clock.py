"""Timing a program fairly: the time that it spends waiting for a busy machine is not its own."""

import sys
import time
from contextlib import suppress
from subprocess import Popen

import psutil

from ..supervisor import cpu_seconds, tree

_TICK = 0.1  # seconds between looks, which are not free


class Clock:
    """Counts the seconds in which a program computes or sleeps."""

    def __init__(self, process: Popen[bytes]) -> None:
        self.seen: set[psutil.Process] = set()
        self._process = process
        self._cpu = 0.0
        self.restart()

    def restart(self) -> None:
        self.used = 0.0
        self.idle = 0.0  # how long it has been since the program did anything
        self._looked = time.monotonic()

    def tick(self) -> None:
        passed = time.monotonic() - self._looked
        if passed < _TICK:
            return
        self._looked += passed
        cpu, ready = 0.0, False
        for member in self.look():
            with suppress(psutil.Error):
                cpu += cpu_seconds(member)
                ready = ready or _wants_a_core(member)
        spent, self._cpu = min(max(cpu - self._cpu, 0), passed), cpu
        working = ready if sys.platform == "linux" else spent > 0
        # A little is always counted, so that every wait comes to an end.
        self.used += max(spent, passed / 50) if working else passed
        self.idle = 0 if ready or spent else self.idle + passed

    def look(self) -> list[psutil.Process]:
        """The program's processes, which are remembered in case they become orphans."""
        family = tree(self._process)
        self.seen.update(family)
        return family


def _wants_a_core(process: psutil.Process) -> bool:
    """Only Linux says. It gives each thread a state, and Java's first thread always sleeps."""
    return sys.platform == "linux" and any(
        psutil.Process(thread.id).status() in (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
        for thread in process.threads()
    )
