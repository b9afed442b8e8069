"""The ASCII gallows of the CS21 extra credit."""

from ..drawing.stages import stages

# The picture, and beside it the part that each character belongs to. The figure has more than 26
# characters, so every miss can add at least one.
_ART = r"""
  +-------+      |
  |       |      |
  |     .---.    |        11111
  |     |o o|    |        11 11
  |     '---'    |        11111
  |      /|\     |         324
  |     / | \    |        3 2 4
  |       |      |          2
  |      / \     |         5 6
  |   __/   \__  |      775   688
  |              |
=====            |
"""
_WIDTH = 17
_ROWS = [(row[:_WIDTH], row[_WIDTH + 1 :]) for row in _ART.strip("\n").splitlines()]
_PARTS = [
    [(y, x) for y, (_, key) in enumerate(_ROWS) for x, owner in enumerate(key) if owner == part]
    for part in "12345678"  # head, body, arms, legs, feet: the handout's order
]


def gallows(misses: int, lives: int) -> str:
    """The scaffold, and as much of the figure as the misses have earned."""
    grid = [list(picture) for picture, _ in _ROWS]
    shares = stages(misses, lives, [len(cells) for cells in _PARTS])
    for cells, share in zip(_PARTS, shares, strict=True):
        for y, x in cells[round(share * len(cells)) :]:
            grid[y][x] = " "
    return "\n".join("".join(row).rstrip() for row in grid)
