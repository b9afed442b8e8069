"""How much of a picture each miss reveals, for any number of lives."""

from collections.abc import Sequence


def stages(misses: int, lives: int, sizes: Sequence[float]) -> list[float]:
    """How much of each part is drawn, from 0 to 1.

    With few lives a miss adds several parts; with many, the larger parts take several misses.

    >>> stages(1, 2, [3, 1, 1, 1])
    [1.0, 1.0, 0.0, 0.0]
    >>> stages(1, 5, [3, 1, 1, 1])
    [0.5, 0.0, 0.0, 0.0]
    """
    parts = range(len(sizes))
    if lives <= len(sizes):
        return [float(part < misses * len(sizes) // lives) for part in parts]
    # Beyond this no eye could tell one miss from the next, and the loop below would drag.
    if lives > 1000:
        return stages(misses * 1000 // lives, 1000, sizes)
    steps = [1] * len(sizes)
    for _ in range(lives - len(sizes)):
        steps[max(parts, key=lambda part: sizes[part] / (steps[part] + 1))] += 1
    return [min(1.0, max(0.0, (misses - sum(steps[:part])) / steps[part])) for part in parts]
