"""nbval cannot see pictures, so these tests run the lessons and read their charts' data."""

from itertools import pairwise

import nbformat
import pytest
from matplotlib import pyplot

from hangman_widgets import check, load_words, solve
from hangman_widgets.bundled import NOTEBOOKS
from hangman_widgets.lessons.exercises import EXERCISES


@pytest.fixture
def charts_of(monkeypatch):
    """Runs a master, tries its solutions on hidden checks, and gives each chart's Axes."""
    charts = []
    pyplot.switch_backend("agg")
    monkeypatch.setattr(pyplot, "show", lambda: charts.append(pyplot.gcf().axes))
    monkeypatch.chdir(NOTEBOOKS)

    def run(name):
        namespace = {"__name__": "__main__"}
        for cell in nbformat.read(f"{name}.ipynb", as_version=4).cells:
            if cell.cell_type == "code":
                exec(cell.source.replace("%config", "#"), namespace)
            if cell.id in EXERCISES:
                check(cell.id, namespace[cell.id], seed=1, words=load_words("english"))
        return charts

    yield run
    pyplot.close("all")


def widths(ax):
    return [bar.get_width() for bar in ax.patches]


def labels(ticks):
    return [tick.get_text() for tick in ticks]


def test_the_pick_is_uniform_and_the_dart_is_not(charts_of):
    _, (two_passes, darts), (own,) = charts_of("01_scanning")
    assert widths(two_passes) + widths(own) == pytest.approx([500] * 16, abs=70)
    sizes = [len(line) for line in (NOTEBOOKS / "data/sayings.txt").read_bytes().splitlines(True)]
    assert widths(darts) == pytest.approx([4000 * size / sum(sizes) for size in sizes], abs=70)
    assert max(widths(darts)) < darts.get_xlim()[1]


def test_the_figure_grows_by_a_part_a_miss(charts_of):
    (axes,) = charts_of("02_honest")
    assert [len(ax.lines) - len(axes[0].lines) for ax in axes] == list(range(8))


def test_each_guess_splits_the_family_that_the_last_one_kept(charts_of):
    (axes,) = charts_of("03_evil")
    assert len(axes) == 8
    for before, after in pairwise(axes):
        assert f" splits {max(widths(before)):,} words " in after.get_title("left")


def test_the_guessers_charts_show_what_the_text_says(charts_of):
    (text, five_letters), _, (ranking,), (hardest, by_length) = charts_of("04_guessing")
    assert labels(text.get_xticklabels())[:2] == ["e", "t"]
    assert labels(five_letters.get_xticklabels())[:2] == ["s", "e"]
    average = dict(zip(labels(ranking.get_yticklabels()), widths(ranking), strict=True))
    assert average["your popular_letter"] == average["most_common"] == min(average.values())
    assert average["most_common"] < average["your safest_letter"] < average["fixed_order"] / 4
    assert sum(len(word) <= 4 for word in labels(hardest.get_yticklabels())) >= 8
    heights = [bar.get_height() for bar in by_length.patches]
    assert heights == sorted(heights, reverse=True)


def test_the_perfect_line_is_at_least_what_solve_proves(charts_of):
    (ax,) = charts_of("05_minimax")[-1]
    lines = {line.get_label(): dict(line.get_xydata()) for line in ax.lines}
    assert list(lines) == ["honest (average)", "greedy", "perfect", "your stingy_host"]
    for length, misses in lines["perfect"].items():
        assert misses >= solve(load_words("common"), int(length)).at_least
        assert lines["honest (average)"][length] < lines["greedy"][length]
    assert sum(lines["perfect"].values()) > sum(lines["greedy"].values())
