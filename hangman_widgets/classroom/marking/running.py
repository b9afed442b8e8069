"""Running one notebook's answers in a process and a folder of their own, and outliving both."""

import os
import pickle
import shutil
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

from ...bundled import NOTEBOOKS
from ...errors import HangmanError
from ..checks.verdict import Cause, Verdict
from ..supervisor import TICK, Supervised
from .excerpts import Excerpt
from .worker import Job, News, Result

# For one statement or one case. The limiter stops nearly every runaway sooner, but it cannot
# interrupt a wait, or one long call into C.
SECONDS = 30
MOST_BYTES = 1_500_000_000
ENDINGS = {"time": "it did not finish", "memory": "it used too much memory", "": "it ended Python"}
SAME_EVERYWHERE = {
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "MPLBACKEND": "agg",
    "OPENBLAS_NUM_THREADS": "1",
}


def run_answers(
    answers: dict[str, list[Excerpt]], seed: int, cancelled: Event
) -> dict[str, Result]:
    """When a process dies, only the step that it was on is lost: a new one takes up the rest."""
    results: dict[str, Result] = {}
    skipped: dict[str, str] = {}
    while left := {name: each for name, each in answers.items() if name not in results}:
        news, ending = _run_worker(Job(left, seed, skipped), cancelled)
        if not news:
            raise HangmanError(f"Python could not be started for it: {ending}")
        results |= {item.name: item.result for item in news if item.result}
        if (last := news[-1]).place:
            skipped[last.place] = ending
        else:
            verdict = Verdict(last.name, "unchecked", cause=Cause("process ended", (ending,)))
            results.setdefault(last.name, Result(verdict))
    return results


def _run_worker(job: Job, cancelled: Event) -> tuple[list[News], str]:
    """What the worker told, and how it ended."""
    with TemporaryDirectory(prefix="hangman-", ignore_cleanup_errors=True) as temporary:
        order, news, folder = (Path(temporary, name) for name in ("job", "news", "lessons"))
        order.write_bytes(pickle.dumps(job))
        news.touch()
        shutil.copytree(NOTEBOOKS / "data", folder / "data", copy_function=shutil.copyfile)
        worker = Supervised(
            [sys.executable, "-m", f"{__package__}", order, news],
            cwd=folder,
            env=os.environ | SAME_EVERYWHERE | dict.fromkeys(["TMPDIR", "TEMP"], temporary),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        with closing(worker):
            limit = _watch(worker, news, cancelled)
        return list(_items(news)), ENDINGS[limit]


def _watch(worker: Supervised, news: Path, cancelled: Event) -> str:
    """Wait until the worker ends or passes a limit. Each piece of news starts its clock again."""
    with news.open("rb") as stream:
        while worker.exit_status() is None:
            if cancelled.wait(TICK):
                raise CancelledError
            if limit := worker.exceeded(SECONDS, MOST_BYTES):
                return limit
            if stream.read():
                worker.restart_clock()
    return ""


def _items(news: Path) -> Iterator[News]:
    with news.open("rb") as stream, suppress(EOFError, pickle.UnpicklingError):
        while True:  # The last may have been cut short.
            yield pickle.load(stream)
