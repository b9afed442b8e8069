"""The process in which one notebook's answers run.

It adds to the file of news before each step, so that if it dies, the step is known.
"""

import ast
import linecache
import os
import pickle
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

import psutil

from ...limits import Budget, Limiter, Outcome, compile_with_steps
from ..checks.judging import judge
from ..checks.verdict import Cause, Crash, Verdict
from .excerpts import Excerpt
from .statements import Statement, file_name

STOPPED = {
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
    verdict: Verdict
    failed: dict[str, str] = field(default_factory=dict)  # a statement's place -> why


@dataclass
class News:
    """The answer that the worker is on, with the statement that is next, or else what it found."""

    name: str
    place: str = ""
    result: Result | None = None


Tell = Callable[[News], object]


def main(order: Path, news: Path) -> NoReturn:
    job, stream = pickle.loads(order.read_bytes()), news.open("ab", buffering=0)
    threading.Thread(target=_leave_after, args=[psutil.Process(job.marker)], daemon=True).start()

    def tell(item: News) -> None:
        stream.write(pickle.dumps(item))

    for name, excerpts in job.answers.items():
        for result in _results(name, excerpts, job, tell):
            tell(News(name, result=result))
    _leave()


def _leave_after(marker: psutil.Process) -> NoReturn:
    """A command that is killed outright cannot end its workers."""
    marker.wait()
    _leave()


def _leave() -> NoReturn:
    for child in psutil.Process().children(recursive=True):  # Windows loses track of orphans.
        with suppress(psutil.Error):
            child.kill()
    os._exit(0)  # A student's threads and exit handlers are not waited for.


def _results(name: str, excerpts: list[Excerpt], job: Job, tell: Tell) -> Iterator[Result]:
    """Each replaces the last, so a death in the search for the faulty line loses no verdict."""

    def going_on(_: str = "") -> None:
        tell(News(name))

    def result_of(excerpt: Excerpt, explain: bool) -> Result:
        namespace, failed = _run(name, excerpt, job.skipped, tell)
        going_on()
        if not callable(answer := namespace.get(name)):
            return Result(Verdict(name, "wrong", cause=Cause("cannot be defined")), failed)
        return Result(judge(name, answer, job.seed, explain=explain, report=going_on), failed)

    for excerpt in excerpts:
        yield (result := result_of(excerpt, explain=False))
        if result.verdict.status == "right":
            return
    yield result_of(excerpts[0], explain=True)


def _run(
    name: str, excerpt: Excerpt, skipped: dict[str, str], tell: Tell
) -> tuple[dict[str, Any], dict[str, str]]:
    """The names that the statements make, and why any of them failed."""
    namespace: dict[str, Any] = {"__name__": "__main__", "display": print}
    failed = {}
    for statement in excerpt:
        if statement.place in skipped:
            failed[statement.place] = skipped[statement.place]
            continue
        tell(News(name, statement.place))
        outcome = _execute(statement, namespace)
        if outcome.stopped:  # Start again without it, as it may have spoilt a variable.
            skipped[statement.place] = STOPPED.get(outcome.stopped, "it did not finish")
            return _run(name, excerpt, skipped, tell)
        if outcome.error:
            failed[statement.place] = str(Crash.of(outcome.error))
    return namespace, failed


def _execute(statement: Statement, namespace: dict[str, Any]) -> Outcome:
    source, name = statement.cell.source, file_name(statement.cell)
    linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
    code = compile_with_steps(ast.Module([deepcopy(statement.node)], []), name)
    # All that it can call was compiled here too, so the limiter has nothing to look for.
    return Limiter({}).run(partial(exec, code, namespace), Budget())
