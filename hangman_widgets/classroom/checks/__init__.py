"""What a student runs in a lesson: `check`, `hint` and `scorecard`."""

from .notices import switch_on

# On import, because notebooks that are already with students have no line to do it.
switch_on()
