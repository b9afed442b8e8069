"""Playing every case against a program, and printing the results."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from . import evil_cases, honest_cases
from .running import Program


def check_program(homework: str, command: Sequence[str]) -> bool:
    """Print a report on a program for the "honest" or "evil" homework. True if all passed."""
    cases = honest_cases.CASES if homework == "honest" else evil_cases.CASES
    program, passed = Program(command), 0
    first_with: dict[object, str] = {}
    # A few at a time, so that a program that always hangs does not keep its author waiting.
    with ThreadPoolExecutor(max_workers=4) as pool:
        try:
            games = [pool.submit(case.check, program) for case in cases]
            for case, game in zip(cases, games, strict=True):
                failure = game.result()
                print("FAILED" if failure else "ok    ", case.name, flush=True)
                if failure is None:
                    passed += 1
                    continue
                earlier = first_with.setdefault(failure.symptom, case.name)
                if earlier == case.name:
                    print(*(f"       {line}" for line in failure.lines()), "", sep="\n")
                else:
                    print(f'       The same fault as in "{earlier}".')
        finally:
            program.cancelled.set()
            pool.shutdown(cancel_futures=True)
    advice = "" if passed == len(cases) else " Mend the first failure, then check again."
    print(f"\n{passed} of {len(cases)} cases passed.{advice}")
    return passed == len(cases)
