"""Results shown in the terminal, and written as Gradescope's results.json."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from textwrap import indent

from .records import Result
from .sentences import explanation, verdicts

_MARKS = {"passed": "ok", "failed": "FAILED", "unread": "UNREAD"}


def print_report(coming: Iterable[Result]) -> list[Result]:
    """Print each result as it comes. A kind of fault, or a line's wording, is explained once."""
    results: list[Result] = []
    told: set[str] = set()
    for result in coming:
        results.append(result)
        if not result.played:
            continue
        print(f"{_MARKS[result.status]:7}{result.kind}: {result.name}", flush=True)
        if finding := result.finding:
            fault = "\n".join(finding.got) if finding.topic == "line" else finding.topic
            if fault not in told:
                print(indent("\n".join(explanation(result)), " " * 7), end="\n\n", flush=True)
            told.add(fault)
    print("", *verdicts(results), sep="\n")
    if any(result.finding for result in results):
        print("Mend the first that did not pass, then check again.")
    return results


def write_results(path: Path, results: Sequence[Result], refusal: str = "") -> None:
    """A point for each case. A program that would not start has no cases, and a refusal."""
    tests = [
        {
            "name": f"{result.kind}: {result.name}",
            "status": "passed" if result.status == "passed" else "failed",
            "score": int(result.status == "passed"),
            "max_score": 1,
            "output": "\n".join(explanation(result)),
            "tags": [result.kind] + [result.status] * (result.status in ("unread", "skipped")),
        }
        for result in results
    ]
    document = {
        "score": sum(result.status == "passed" for result in results),
        "output": refusal or "\n".join(verdicts(results)),
        "output_format": "text",  # A student's output must never be taken for HTML.
        "test_output_format": "text",
        "tests": tests,
    }
    path.write_text(json.dumps(document, indent=2) + "\n", encoding="utf-8")
