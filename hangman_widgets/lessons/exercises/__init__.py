"""Every exercise, under the name that `check` and `hint` know it by. One module a lesson."""

from ..exercise import Exercise
from . import evil, guessing, honest, minimax, scanning

EXERCISES: dict[str, Exercise] = {
    exercise.solution.__name__: exercise
    for lesson in (scanning, honest, evil, guessing, minimax)
    for exercise in lesson.EXERCISES
}
