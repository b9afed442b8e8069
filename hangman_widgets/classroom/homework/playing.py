"""Playing every case against a program."""

from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor, wait
from typing import TypeVar

from . import evil_cases, evil_wording, honest_cases
from .cases import Case
from .comparing import Style, judge_plain_game, learn
from .conversation import Program
from .records import Result

T = TypeVar("T")


def check_program(
    homework: str, command: Sequence[str], host: str, seed: int, seconds: int
) -> Generator[Result, None, None]:
    """A result for each case, in a fixed order. Closing the generator ends every process."""
    evil = homework == "evil"
    plain = evil_cases.plain(host) if evil else honest_cases.PLAIN
    program = Program(command, seconds)
    # No process is started on the main thread, where a signal could come before it was noted.
    with ThreadPoolExecutor(max_workers=4) as pool:
        try:
            run = _awaited(pool.submit(program.play, plain))
            style = learn(plain, run)
            finding = judge_plain_game(plain, run, style)
            yield Result("a plain game", "logic", finding)

            alive = len(run.replies) > 1 and run.end != "hang"
            worded = pool.submit(evil_wording.results, program) if evil and alive else None
            readable = alive and style.pattern and not (finding and finding.doubt == "questions")
            cases = evil_cases.cases(host, seed) if evil else honest_cases.cases()
            if readable:
                yield from _play(cases, program, style, pool)
            else:
                yield from (Result(name, "logic", played=False) for name in cases)
            if worded:
                yield from _awaited(worded)
            elif evil:
                yield from (Result(name, "wording", played=False) for name in evil_wording.NAMES)
        finally:
            program.cancelled.set()
            pool.shutdown(cancel_futures=True)


def _play(
    cases: dict[str, Case], program: Program, style: Style, pool: Executor
) -> Iterator[Result]:
    """After a hang no more games are waited for, since each might take as long."""
    games = {name: pool.submit(case, program, style) for name, case in cases.items()}
    going = True
    for name, game in games.items():
        finding = _awaited(game) if going else None
        yield Result(name, "logic", finding, played=going)
        going = going and not (finding and finding.topic == "hang")


def _awaited(future: Future[T]) -> T:
    while not wait([future], timeout=0.1).done:
        pass  # On Windows, Ctrl-C does not interrupt a wait that has no timeout.
    return future.result()
