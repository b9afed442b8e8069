"""`hint`: one more each time."""

from collections import Counter
from collections.abc import Sequence

from .beginning import MISSING, require_name
from .check_call import no_such_exercise
from .library import LIBRARY
from .results import RESULTS

_hints_given: Counter[str] = Counter()


def hint(name: str = MISSING) -> None:
    """Show one more hint for an exercise each time this is run."""
    require_name(name, 'hint("{0}")')
    if name not in LIBRARY and name not in RESULTS.names():
        advice = "If that is its name, run its test cell first, and then ask again."
        raise no_such_exercise(name, RESULTS.names() or LIBRARY.names(), advice)
    hints = hints_for(name)
    if not hints:
        print(f"There are no hints for {name}.")
    _hints_given[name] += 1
    for number, text in enumerate(hints[: _hints_given[name]], 1):
        print(f"Hint {number} of {len(hints)}: {text}")


def hints_for(name: str) -> Sequence[str]:
    """Those that its test gives, or else those of the ready-made exercise that it is."""
    runs = RESULTS.runs_of(name)
    for run in reversed(runs):
        if run.hints is not None:
            return run.hints
    # A teacher's own exercise may happen to have a ready-made one's name.
    is_ready_made = not runs or RESULTS.has_ready_made_check(name)
    if is_ready_made and name in LIBRARY:
        return LIBRARY.exercise(name).hints
    return ()
