"""A verdict in words that claim only what the check has shown."""

from itertools import zip_longest

from ...limits import RUNAWAY, what_stopped
from ...wording import counted
from ..exercises import EXERCISES
from ..exercises.trial import A_CASE
from ..tutor.findings import Evidence, Finding, Table
from .verdict import Kind, Verdict

MARK = "→"
WIDTH = 96  # fits a notebook's output without wrapping
MOST_ROWS = 10
MOST_PRINTED_LINES = 8
MOST_CODE_LINES = 25
EVIDENCE: dict[Evidence, str] = {
    "change": "With a small change to that line, every case passes.",
    "move": "With that line moved, or indented differently, every case passes.",
    "addition": "With one more line near it, every case passes.",
    "first of several": "A small change there mends this case, though not every case.",
    "only line": "That is the line that makes the answer.",
    "crash": "That is where it stopped. The cause may be on an earlier line.",
    "loop": "That is the loop that went round without ending.",
}
CAUSES: dict[Kind, str] = {
    "advice": "{}",
    "wrong parameters": "It takes the wrong number of arguments. Its first line should be `{}`",
    "changes its argument": "It changes an argument that it was given. Build a new value instead.",
    "prints its answer": "It prints its answer. Use `return` to hand the answer back.",
    "returns None": "It returns None: it reached no `return`, or returned something that is None.",
    "wrong type": "It returns a value of type {}, not {}.",
    "unset variable": "It uses a variable that has not been given a value on this input.",
    "in another lesson": (
        "`{}` is in lesson {}, and notebooks share nothing. Copy it into this cell."
    ),
    "cell not run": "It uses `{}`, whose cell has not been run.",
    "unknown name": "A name is misspelt, or no cell that has run defines it.",
    "endless recursion": "It calls itself again and again, and never reaches an answer.",
    "syntax error": "Its cell has a syntax error.",
    "not defined": "No code cell defines it.",
    "cannot be defined": "Its definition cannot be run.",
    "fault of the kit": "The check itself failed, which says nothing about the answer: {}",
    "process ended": "It could not be checked: {}.",
}
RUN_ALL = "If you have just opened this notebook, choose Run ▸ Run All Cells."


def report(verdict: Verdict) -> str:
    """The text that `check` shows."""
    name = verdict.name
    if verdict.status == "right":
        if praise := EXERCISES[name].praise:
            return f"✓ {name}: right. {praise}"
        return f"✓ {name}: right, on {counted(verdict.cases, 'case')}."
    if verdict.status == "not started":
        if blank := verdict.waits_for:
            return f"○ {name}: it calls your {blank}, which is not written yet. Finish that first."
        return f"○ {name}: not started. Put your code in place of `raise NotImplementedError()`."
    if verdict.status == "unchecked":
        return f"? {name}: not checked. Show this to your teacher.\n\n{_why(verdict)}"
    return f"✗ {name}: not right yet.\n\n{explanation(verdict, in_notebook=True)}"


def explanation(verdict: Verdict, in_notebook: bool = False) -> str:
    """All that is known about a miss."""
    if verdict.status == "not started":
        return report(verdict)
    if not verdict.cases:
        return _why(verdict)
    paragraphs = [
        _case(verdict),
        _causes(verdict, in_notebook),
        _code(verdict),
        _table(verdict.table) if verdict.table else [],
        _printed(verdict.printed),
        [f'For a hint, run hint("{verdict.name}").'],
    ]
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def gist(verdict: Verdict) -> str:
    """A miss in a line. Where it has no cause, the smallest failing case tells one from another."""
    if verdict.waits_for:
        return f"It calls {verdict.waits_for}, which is not right yet."
    if verdict.stopped in RUNAWAY:
        return "It does not finish."
    instead = f", not {verdict.expected}" if verdict.expected else ""
    return _why(verdict) or f"{_inputs(verdict) or 'It'} gives {_got(verdict)}{instead}"


def _why(verdict: Verdict) -> str:
    sentences = [f"It {what_stopped(verdict.stopped, A_CASE)}"] if verdict.stopped else []
    if cause := verdict.cause:
        sentences.append(CAUSES[cause.kind].format(*cause.details))
    return "\n".join(sentences)


def _inputs(verdict: Verdict) -> str:
    return ", ".join(f"{label} = {value}" for label, value in verdict.inputs)


def _got(verdict: Verdict) -> str:
    return "no answer" if verdict.stopped else str(verdict.crash or verdict.got)


def _case(verdict: Verdict) -> list[str]:
    parts = {"Input:": _inputs(verdict), "Expected:": verdict.expected, "Got:": _got(verdict)}
    return [f"  {label:11}{text}" for label, text in parts.items() if text]


def _causes(verdict: Verdict, in_notebook: bool) -> list[str]:
    lines = [why] if (why := _why(verdict)) else []
    if in_notebook and verdict.cause and verdict.cause.kind in ("cell not run", "unknown name"):
        lines.append(RUN_ALL)
    if verdict.waits_for:
        lines.append(
            f"It calls your {verdict.waits_for}, which fails its own check. Mend that first."
        )
    if not lines and not verdict.code:
        lines.append("Work this input through your code by hand, one line at a time.")
    return lines


def _code(verdict: Verdict) -> list[str]:
    if not verdict.code:
        return []
    numbers = [number for number, _ in verdict.code]
    marked = numbers.index(verdict.line) if verdict.line in numbers else 0
    start = max(0, min(marked - MOST_CODE_LINES // 2, len(numbers) - MOST_CODE_LINES))
    listing = [
        f"{MARK if number == verdict.line else ' '} {number:3}  {text}".rstrip()
        for number, text in verdict.code[start : start + MOST_CODE_LINES]
    ]
    heading = _pointer(verdict.finding, verdict.name) if verdict.finding else "Your code:"
    return [heading, "", *listing]


def _pointer(finding: Finding, checked: str) -> str:
    where = "" if finding.function == checked else f", in {finding.function}"
    return f"Look at line {finding.line}{where}. {finding.slip or EVIDENCE[finding.evidence]}"


def _table(table: Table) -> list[str]:
    rows: list[tuple[int, dict[str, str]] | None] = list(table.rows)
    if not table.finished:
        rows[MOST_ROWS - 2 :] = [None]
    elif len(rows) > MOST_ROWS:
        rows[MOST_ROWS // 2 : -(MOST_ROWS // 2)] = [None]
    names = list(dict.fromkeys(name for row in rows if row for name in row[1]))
    cells = [["line", *names]]
    for row in rows:
        cells.append([str(row[0]), *(row[1].get(name, "") for name in names)] if row else ["…"])
    widths = _widths(cells)
    lines = [
        "  ".join(
            _cut(cell, width).ljust(width) if column else cell.rjust(width + 1)
            for column, (cell, width) in enumerate(zip(row, widths, strict=False))
        ).rstrip()
        for row in cells
    ]
    return [f"How the variables of {table.function} changed on this input:", "", *lines]


def _widths(cells: list[list[str]]) -> list[int]:
    """The widest columns give way until the table fits."""
    widths = [max(map(len, column)) for column in zip_longest(*cells, fillvalue="")]
    while sum(widths) + 2 * len(widths) > WIDTH and max(widths) > 6:
        widths[widths.index(max(widths))] -= 1
    return widths


def _printed(text: str) -> list[str]:
    lines = [f"  {_cut(line, WIDTH)}".rstrip() for line in text.splitlines()]
    if len(lines) > MOST_PRINTED_LINES:
        lines[MOST_PRINTED_LINES:] = ["  …"]
    return ["What it printed:", "", *lines] if text.strip() else []


def _cut(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 1] + "…"
