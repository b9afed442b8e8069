"""Running one notebook's answers in a process and a folder of their own, and outliving both."""

import json
import os
import pickle
import shutil
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from typing import Any

import psutil

from ...bundled import NOTEBOOKS
from ...errors import HangmanError
from ..supervisor import cpu_seconds, end_tree, tree
from .excerpts import Excerpt
from .worker import Job, Result

# `check` stops nearly every runaway itself. These are for the rest.
STEP_SECONDS = 60  # of processor time
SILENT_SECONDS = 5  # of processor time, with no heartbeat
PATIENCE = 20  # seconds by the clock, with no heartbeat
MOST_BYTES = 1_500_000_000
LOOK_EVERY = 0.1  # seconds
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
        results |= {item["name"]: Result(**item["result"]) for item in news if "result" in item}
        if not news:
            raise HangmanError(f"Python could not be started for it: {ending}")
        if place := news[-1].get("running"):
            skipped[place] = ending
        else:
            name = news[-1].get("checking") or news[-1]["name"]
            results.setdefault(name, Result.unjudged(name, f"It could not be checked: {ending}."))
    return results


def _run_worker(job: Job, cancelled: Event) -> tuple[list[dict[str, Any]], str]:
    """What the worker told, and how it ended."""
    with TemporaryDirectory(prefix="hangman-", ignore_cleanup_errors=True) as temporary:
        order, news, folder = (Path(temporary, name) for name in ("job", "news", "lessons"))
        order.write_bytes(pickle.dumps(vars(job)))
        news.touch()
        shutil.copytree(NOTEBOOKS / "data", folder / "data", copy_function=shutil.copyfile)
        process = subprocess.Popen(
            [sys.executable, "-m", f"{__package__}.worker", order, news],
            cwd=folder,
            env=os.environ | SAME_EVERYWHERE | dict.fromkeys(["TMPDIR", "TEMP"], temporary),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        family: set[psutil.Process] = set()
        try:
            ending = _watch(process, family, news, cancelled)
        finally:
            end_tree(process, family)
        return list(_items(news.read_bytes())), ending


def _watch(
    process: subprocess.Popen[bytes], family: set[psutil.Process], news: Path, cancelled: Event
) -> str:
    heard_at = step_at = waited = 0.0
    with news.open("rb") as stream:
        while process.poll() is None:
            if cancelled.wait(LOOK_EVERY):
                raise CancelledError
            family.update(tree(process))
            seconds, memory = _usage(family)
            waited += LOOK_EVERY  # Not the clock, which goes on while a laptop sleeps.
            if (latest := stream.read()) or not stream.tell():
                heard_at, waited = seconds, 0
            if latest.strip():
                step_at = seconds
            if memory > MOST_BYTES:
                return "it used too much memory"
            is_silent = seconds - heard_at > SILENT_SECONDS or waited > PATIENCE
            if is_silent or seconds - step_at > STEP_SECONDS:
                return "it did not finish"
    return "it ended Python"


def _usage(family: set[psutil.Process]) -> tuple[float, int]:
    seconds, memory = 0.0, 0
    for member in family:
        with suppress(psutil.Error):
            seconds += cpu_seconds(member)
            memory += member.memory_info().rss
    return seconds, memory


def _items(news: bytes) -> Iterator[dict[str, Any]]:
    for line in news.splitlines():
        with suppress(ValueError):  # a heartbeat, or a last line that was cut short
            yield json.loads(line)
