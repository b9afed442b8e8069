import itertools
import random

import pytest
from reference import brute_force, memoised_minimax, random_words, split

from hangman_widgets import HangmanError, load_words, solve
from hangman_widgets.experiments import solving
from hangman_widgets.rules import minimax


def cost_of_opening(words, letter, value):
    return max((letter not in p) + value(family) for p, family in split(words, letter).items())


@pytest.mark.parametrize(
    ("words", "misses"),
    [
        ("good", 0),
        ("bad dad", 0),
        ("the and had", 1),
        ("car cot dot eat pig", 2),
        ("bat cat fat hat mat", 4),
        ("bib did gig", 2),
        ("año ano", 1),
    ],
)
def test_small_lists(words, misses):
    solution = solve(words.split(), len(words.split()[0]))
    assert (solution.at_least, solution.at_most) == (misses, misses)


@pytest.mark.parametrize("cramped", [False, True])
def test_agrees_with_brute_force(cramped, monkeypatch):
    if cramped:  # Short lists now take the paths that long ones do.
        for name, value in {"MEMORY": 2, "LONG_LIST": 0, "FEW": 1}.items():
            monkeypatch.setattr(minimax, name, value)
    for words in map(random_words, range(400)):
        solution = solve(words, len(words[0]))
        assert solution.at_least == solution.at_most == brute_force(words), words
        assert cost_of_opening(words, solution.letter, brute_force) == solution.at_most, words


def test_agrees_with_minimax_on_real_words():
    words = [word for word in load_words("english") if len(word) == 3 and word[1] in "ao"]
    for seed in range(25):
        sample = random.Random(seed).sample(words, 11)
        assert solve(sample, 3).at_most == memoised_minimax(sample), sample


def test_a_core_forces_what_its_list_does():
    for words in map(random_words, range(200)):
        solver, misses = minimax.Solver(words), brute_force(words)
        core = solver.core(solver.everything, misses - 1)
        assert brute_force([w for i, w in enumerate(solver.words) if core >> i & 1]) == misses


def test_bounds_are_true_whenever_time_runs_out(monkeypatch):
    monkeypatch.setattr(solving, "monotonic", itertools.count().__next__)
    unfinished = 0
    for words, seconds in itertools.product(map(random_words, range(100)), [0, 5, 12]):
        solution = solve(words, len(words[0]), seconds)
        assert solution.at_least <= brute_force(words) <= solution.at_most
        assert cost_of_opening(words, solution.letter, brute_force) <= solution.at_most
        unfinished += solution.at_least < solution.at_most
    assert unfinished > 50


def test_bounds_do_not_pass_for_an_answer():
    assert " to " in repr(solve(load_words("english"), 6, seconds=0))


def test_memory_is_bounded(monkeypatch):
    monkeypatch.setattr(minimax, "MEMORY", 50)
    sizes = []
    words = [word for word in load_words("common") if len(word) == 7]
    solver = minimax.Solver(words, lambda: sizes.append(len(solver.safe) + len(solver.cores)))
    assert not solver.forces(8)
    assert len(sizes) > 200
    assert max(sizes) < 80


@pytest.mark.parametrize(("length", "misses"), [(4, 12), (8, 7), (10, 4), (12, 3)])
def test_english(length, misses):
    solution = solve(load_words("english"), length)
    assert (solution.at_least, solution.at_most) == (misses, misses)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (([], 3), "no words"),
        (("english", 3), "use load_words"),
        ((["cat"], 4), "No word has 4 letters"),
        ((["cat"], 3, -1), "Seconds must be"),
        ((["cat"], 3, "soon"), "Seconds must be"),
    ],
)
def test_bad_arguments(arguments, message):
    with pytest.raises(HangmanError, match=message):
        solve(*arguments)
