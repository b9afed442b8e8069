"""Weighing the evidence for a line. Where it is weak or divided, there is no line."""

import traceback
from collections import Counter
from collections.abc import Callable

from ...limits import RUNAWAY
from ..exercises.trial import Case, Trial
from .copies import Copy
from .findings import Finding
from .repair import Repair, Search
from .slips import slips_in
from .source import Definition, Program
from .watching import fails_alike, types_in

CLEAR_LEAD = 0.04  # in cost, over the best edit of a line elsewhere


def line_to_look_at(
    copy: Copy,
    suspects: list[Definition],
    cases: list[Case],
    failed: Case,
    trial: Trial,
    report: Callable[[str], None],
) -> Finding | None:
    """In order of trust: an edit that passes, a rule, where it stopped, and an edit that helps."""
    stop = _where_it_stopped(copy.program, {each.name for each in suspects}, trial)
    checked = copy.program.definitions[0]
    if trial.stopped in ("input", "exit"):
        return stop
    types = types_in(copy, [failed, *cases[:: max(1, len(cases) // 5)]])
    slips = [slip for each in suspects for slip in slips_in(each, types)]
    has_an_answer = failed.exercise.repairable and (trial.error or trial.value is not None)
    only = _only_line(checked) if has_an_answer else None
    without_an_edit = next(filter(None, [*slips, stop, only]), None)
    if not failed.exercise.repairable or not fails_alike(copy.run(failed, 20_000), trial):
        return without_an_edit
    search = Search(copy, cases, failed, types, report)
    if too_slow := trial.stopped in ("steps", "time") and bool(failed.exercise.too_slow):
        search.demand_speed(failed)
    if repairs := search.single_edits([checked] if too_slow else suspects):
        return _best_of(repairs, slips, stop)
    if without_an_edit:
        return without_an_edit
    first = search.first_of_several_edits()
    return Finding(first.definition.name, first.edit.line, "first of several") if first else None


def _best_of(repairs: list[Repair], slips: list[Finding], stop: Finding | None) -> Finding | None:
    found = [Finding(each.definition.name, each.edit.line, each.edit.evidence) for each in repairs]
    places = {each.place: each for each in found}
    if slip := next((each for each in slips if each.place in places), None):
        return slip
    tied = found[: sum(each.cost - repairs[0].cost < CLEAR_LEAD for each in repairs)]
    if len(tied) <= 2:  # Two are usually where a value is made and where it is used.
        return min(tied, key=lambda each: each.line)
    return places.get(stop.place, stop) if stop else None


def _where_it_stopped(program: Program, suspects: set[str], trial: Trial) -> Finding | None:
    """The suspect's line that was running. A limit strikes anywhere, and so proves nothing."""
    if trial.loop:
        loop = program.place_of(*trial.loop)
        return Finding(*loop, "loop") if loop and loop[0] in suspects else None
    if not trial.error or trial.stopped in RUNAWAY:
        return None
    frames = traceback.walk_tb(trial.error.__traceback__)
    places = (program.place_of(frame.f_code.co_filename, line) for frame, line in frames)
    if not (own := [place for place in places if place and place[0] in suspects]):
        return None
    # In an endless recursion the last line is chance. The call that repeats is not.
    endless = isinstance(trial.error, RecursionError)
    return Finding(*(Counter(own).most_common(1)[0][0] if endless else own[-1]), "crash")


def _only_line(checked: Definition) -> Finding | None:
    """A body of one line."""
    body = [line for line in checked.lines[1:] if line.text != "'…'"]
    if len(body) != 1 or dict(checked.as_typed)[body[0].number].endswith(tuple("([{,")):
        return None
    return Finding(checked.name, body[0].number, "only line")
