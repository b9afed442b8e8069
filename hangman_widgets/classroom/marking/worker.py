"""The process in which one notebook's answers run.

It adds a line to the file of news before each step, so that if it dies, the step is known.
"""

import json
import linecache
import os
import pickle
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

import psutil

from ... import limits
from ..checks.causes import RUN_ALL
from ..checks.feedback import report
from ..checks.judging import judge
from ..checks.verdict import Verdict
from .excerpts import Excerpt
from .statements import Statement, compiled, file_name

STATEMENT_SECONDS = 3
IMPORT_SECONDS = 30  # matplotlib's first import lists the machine's fonts
STOPPED = {
    "time": "it did not finish",
    "memory": "it used too much memory",
    "input": "it waits for input",
    "exit": "it ends the program",
}


@dataclass
class Job:
    answers: dict[str, list[Excerpt]]
    seed: int
    skipped: dict[str, str]  # a statement's place -> why it cannot be run
    marker: int = field(default_factory=os.getpid)  # the command's process


@dataclass
class Result:
    status: str  # "right", "wrong" or "not started"
    cause: str = ""  # the same for all who make the same mistake
    message: str = ""
    is_doubtful: bool = False  # The check gave no verdict.
    failed: dict[str, str] = field(default_factory=dict)  # a statement's place -> why

    @classmethod
    def unjudged(cls, name: str, cause: str) -> "Result":
        return cls("wrong", cause, f"✗ {name}: not right yet.\n\n{cause}", is_doubtful=True)


def main(job: Job, news: Path) -> NoReturn:
    stream, lock = news.open("ab", buffering=0), threading.Lock()

    def write(line: str) -> None:
        with lock:
            stream.write(line.encode() + b"\n")

    def tell(**item: object) -> None:
        write(json.dumps(item))

    threading.Thread(target=_beat, args=[write, time.sleep, job.marker], daemon=True).start()
    # Only the time spent computing counts, which is the same on a busy machine.
    time.sleep = lambda seconds: None
    limits.WALL_CLOCK_FACTOR = sys.maxsize
    for name, excerpts in job.answers.items():
        for result in _results(name, excerpts, job, tell):
            tell(name=name, result=vars(result))
    _leave()


def _leave() -> NoReturn:
    for child in psutil.Process().children(recursive=True):  # Windows loses track of orphans.
        with suppress(psutil.Error):
            child.kill()
    os._exit(0)  # A student's threads and exit handlers are not waited for.


def _beat(write: Callable[[str], None], sleep: Callable[[float], None], marker: int) -> None:
    """Empty lines, which stop while the answer waits for something or is in one long call into C.

    Nothing in this process can interrupt either.
    """
    main_id, before = threading.main_thread().native_id, None
    while psutil.pid_exists(marker):
        threads = psutil.Process().threads()
        times = next((each for each in threads if each.id == main_id), threads[0])  # macOS: 1, 2...
        if times != before:
            write("")
        before = times
        sleep(0.2)
    _leave()  # The command was killed outright, and could not end this process.


def _results(
    name: str, excerpts: list[Excerpt], job: Job, tell: Callable[..., None]
) -> Iterator[Result]:
    """Each replaces the last, so a death in the search for the faulty line loses no verdict."""

    def result_of(excerpt: Excerpt, explain: bool) -> Result:
        namespace, failed = _run(excerpt, job.skipped, tell)
        tell(checking=name)
        return replace(_judge(name, namespace, job.seed, explain), failed=failed)

    for excerpt in excerpts:
        yield (result := result_of(excerpt, explain=False))
        if result.status == "right":
            return
    yield result_of(excerpts[0], explain=True)


def _run(
    excerpt: Excerpt, skipped: dict[str, str], tell: Callable[..., None]
) -> tuple[dict[str, Any], dict[str, str]]:
    """The names that the statements make, and why any of them failed."""
    namespace: dict[str, Any] = {"__name__": "__main__", "display": print}
    failed = {}
    for statement in excerpt:
        if statement.place in skipped:
            failed[statement.place] = skipped[statement.place]
            continue
        tell(running=statement.place)
        outcome = _execute(statement, namespace)
        if outcome.stopped:  # Start again without it, as it may have spoilt a variable.
            skipped[statement.place] = STOPPED[outcome.stopped]
            return _run(excerpt, skipped, tell)
        if outcome.error:
            failed[statement.place] = f"{type(outcome.error).__name__}: {outcome.error}"
    return namespace, failed


def _execute(statement: Statement, namespace: dict[str, Any]) -> limits.Outcome:
    source, name = statement.cell.source, file_name(statement.cell)
    linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
    work = partial(exec, compiled(statement.node, statement.cell), namespace)
    return limits.run(work, IMPORT_SECONDS if statement.is_import else STATEMENT_SECONDS, namespace)


def _judge(name: str, namespace: dict[str, Any], seed: int, explain: bool) -> Result:
    if not callable(namespace.get(name)):
        return Result.unjudged(name, "Its definition cannot be run.")
    verdict = judge(name, namespace[name], seed=seed, explain=explain)
    verdict = replace(verdict, cause=verdict.cause.removesuffix(RUN_ALL).strip())
    return Result(verdict.status, _cause(verdict), report(verdict))


def _cause(verdict: Verdict) -> str:
    """Where the check names no mistake, the smallest failing case tells one from another."""
    if verdict.waits_for:
        return f"It calls {verdict.waits_for}, which is not right yet."
    if verdict.stopped:
        return "It does not finish."
    instead = f", not {verdict.expected}" if verdict.expected else ""
    return verdict.cause or f"{verdict.inputs or 'It'} gives {verdict.got}{instead}"


if __name__ == "__main__":
    main(Job(**pickle.loads(Path(sys.argv[1]).read_bytes())), news=Path(sys.argv[2]))
