import copy
import pickle
import random
import re
import subprocess
import sys
from functools import cache
from os import environ
from string import ascii_lowercase

import pytest
from reference import brute_force, crowded_words, plain_search, random_words

from hangman_widgets import EvilGame, load_words, most_common, most_information, solve
from hangman_widgets.rules import perfect

# The solver of version 0.1.0, a different search, finds the same.
ENGLISH_MISSES = {3: 13, 4: 12, 5: 12, 6: 11, 7: 10, 8: 7, 9: 5, 10: 4, 11: 3, 12: 3}


def reply(words, letter, lives=8, language=None):
    return EvilGame(words, len(words[0]), lives, host="perfect", language=language).guess(letter)


def play(game, guesser):
    while game.status == "playing":
        game.guess(guesser(game.candidates, game.guessed))
    return game


def at_random(seed, letters=ascii_lowercase):
    chance = random.Random(seed)
    return lambda candidates, guessed: chance.choice(sorted(set(letters) - set(guessed)))


def nearly_the_commonest(seed):
    """A good player whom the host cannot have been tuned to."""
    chance = random.Random(seed)

    def guesser(candidates, guessed):
        letters = sorted(set("".join(candidates)) - set(guessed))
        return max(letters, key=lambda c: sum(c in w for w in candidates) * chance.uniform(1, 2))

    return guesser


def claimed(turn, lives):
    """The misses that a reason promises, this guess included."""
    if "every life" in turn.reason or "last life" in turn.reason:
        return lives
    return int(found[1]) if (found := re.search(r"forces? (\d+) miss", turn.reason)) else 0


def assert_every_promise_was_kept(game):
    for number, turn in enumerate(game.turns):
        before = game.at(number)
        assert game.misses - before.misses >= claimed(turn, before.lives_left), turn.reason


def fewest_misses(game):
    """Tries every order of guesses against the game's host."""
    if game.status != "playing" or len(game.candidates) == 1:
        return game.misses
    results = []
    for letter in sorted(set(game.language.keys_in(game.candidates)) - set(game.guessed)):
        game.guess(letter)
        results.append(fewest_misses(game))
        game.undo()
    return min(results)


@pytest.mark.parametrize(
    ("words", "greedy", "perfect"), [("the and had", 0, 1), ("car cot dot eat pig", 1, 2)]
)
def test_greedy_is_not_the_most_evil(words, greedy, perfect):
    assert fewest_misses(EvilGame(words.split(), 3)) == greedy
    assert fewest_misses(EvilGame(words.split(), 3, host="perfect")) == perfect


def assert_every_reply_is_best(game, value, keys):
    for number, turn in enumerate(game.turns):
        lives = game.at(number).lives_left
        key = next(key for key in keys if turn.letter in key)
        costs = {
            pattern: min(lives, set(key).isdisjoint(pattern) + value(tuple(family)))
            for pattern, family in turn.families.items()
        }
        assert costs[turn.pattern] == max(costs.values()), game.turns
        assert len(costs) == 1 or claimed(turn, lives) == costs[turn.pattern]
    assert_every_promise_was_kept(game)


def test_every_reply_agrees_with_brute_force():
    for seed in range(300):
        words, lives = random_words(seed), random.Random(seed).choice([1, 2, 3, 26])
        game = play(
            EvilGame(words, len(words[0]), lives, host="perfect"), at_random(seed, "abcdefgh")
        )
        assert_every_reply_is_best(game, brute_force, "abcdefgh")


@pytest.mark.parametrize(
    ("language", "keys"),
    [
        ("es", ["aá", "oó", "n", "ñ"]),
        ("fr", ["eéè", "cç", "b", "d"]),
        ("tr", ["aâ", "ı", "i", "ş", "s"]),
        ("he", ["מם", "נן", "א", "ב"]),
        (None, ["σς", "ο", "ό", "α"]),
    ],
)
def test_every_reply_in_a_language_agrees_with_brute_force(language, keys):
    for seed in range(40):
        words = random_words(seed, "".join(keys))
        game = EvilGame(words, len(words[0]), [2, 26][seed % 2], host="perfect", language=language)
        play(game, at_random(seed, [key[0] for key in keys]))
        assert_every_reply_is_best(game, lambda family: brute_force(family, keys), keys)


def test_a_spelling_that_gives_the_word_away_is_not_kept():
    # As keys, the first three words are a ladder. With accents, "o" tells them all apart.
    assert reply(["bon", "cón", "dôn", "hut"], "n", language="pt").pattern == "---"
    assert reply(["bon", "con", "don", "hut"], "n", language="pt").pattern == "--n"


@pytest.mark.parametrize("seed", range(2))
def test_every_reply_on_a_longer_list_agrees_with_a_plain_search(seed):
    words, value = crowded_words(seed, count=200), cache(plain_search)
    for guesser in (most_common, at_random(seed, "abcdefghijk")):
        game = play(EvilGame(words, len(words[0]), 26, host="perfect"), guesser)
        assert_every_reply_is_best(game, value, "abcdefghijk")


def test_the_last_life_is_taken_at_once():
    words = ["bat", "cat", "hat", "mat", "zoo"]
    assert reply(words, "a", lives=1).pattern == "---"
    assert reply(words, "a", lives=2).pattern == "-a-"


@pytest.mark.parametrize("length", [5, 6, 7, 8, 9])
def test_on_a_real_list(length):
    words = load_words("common")
    game = play(EvilGame(words, length, host="perfect"), most_common)
    assert game.misses >= min(game.lives, solve(words, length).at_least)


@pytest.mark.parametrize(
    ("language", "keys"), [(None, "abcde"), ("es", ["aá", "oó", "b", "c", "d"])]
)
def test_the_opening_proof_alone_beats_every_order_of_guesses(monkeypatch, language, keys):
    monkeypatch.setattr(perfect, "REPLY_BUDGET", 0)
    for seed in range(25):
        words = random_words(seed, "".join(keys), most=25)
        game = EvilGame(words, len(words[0]), 26, host="perfect", language=language)
        value = brute_force(words, keys)
        assert fewest_misses(game) == value, words
        game.guess("z")  # A guess that splits nothing must not cost the host its opening.
        assert fewest_misses(game) == value + 1, words


@pytest.mark.slow
def test_the_opening_proof_alone_holds_on_longer_lists(monkeypatch):
    monkeypatch.setattr(perfect, "REPLY_BUDGET", 0)
    for seed in range(3):
        words = crowded_words(seed, count=150)
        value, start = plain_search(words), EvilGame(words, len(words[0]), 26, host="perfect")
        for guesser in map(nearly_the_commonest, range(6)):
            game = play(start.at(0), guesser)
            assert game.misses >= value
            assert_every_promise_was_kept(game)


def test_out_of_budget_it_says_so(monkeypatch):
    monkeypatch.setattr(perfect, "REPLY_BUDGET", 0)
    turn = reply(list(load_words("small")), "e")
    assert turn.pattern == "----"
    assert "out of budget" in turn.reason
    assert "greedily" in turn.reason
    assert type(turn.reason) is str


def test_a_reply_depends_on_the_games_state_alone(monkeypatch):
    monkeypatch.setattr(perfect, "REPLY_BUDGET", 3)  # so that the proof handed down decides
    words = crowded_words(0, count=300)
    game = play(EvilGame(words, len(words[0]), 26, host="perfect"), most_common)
    assert sum("out of budget" in turn.reason for turn in game.turns) > 1
    for number in range(len(game.turns)):
        undone = game.at(number)
        undone.guess(next(c for c in "kjihgfedcba" if c not in undone.guessed))
        undone.undo()
        earlier = game.at(number)
        for twin in (undone, copy.deepcopy(earlier), pickle.loads(pickle.dumps(earlier)), earlier):
            assert play(twin, most_common).turns == game.turns


@pytest.mark.slow
def test_a_game_repeats_in_another_process():
    program = """
from hangman_widgets import EvilGame, load_words
game = EvilGame(load_words("common"), 4, 26, host="perfect")
print([(turn.pattern, turn.reason) for turn in map(game.guess, "eaoist")])
"""
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", program], env=environ | {"PYTHONHASHSEED": n}
        )
        for n in "12"
    )
    assert b"out of budget" in first
    assert first == second


def test_it_can_take_over_from_another_host():
    game = EvilGame(crowded_words(1, count=100), 3, 26)
    game.guess("a")
    game.host, least = "perfect", game.misses + plain_search(game.candidates)
    assert play(game, most_common).misses >= least


@pytest.mark.slow
@pytest.mark.parametrize("length", ENGLISH_MISSES)
def test_on_english_it_forces_what_solve_proves(monkeypatch, length):
    start = EvilGame(load_words("english"), length, 26, host="perfect")
    for guesser in (most_common, most_information, nearly_the_commonest(length), at_random(length)):
        game = play(start.at(0), guesser)
        assert game.misses >= ENGLISH_MISSES[length]
        assert_every_promise_was_kept(game)

    # With no other search to help it, the opening proof is whole, whichever letter comes first.
    monkeypatch.setattr(perfect, "REPLY_BUDGET", 0)
    for letter in "esaz":
        assert claimed(start.at(0).guess(letter), 26) >= ENGLISH_MISSES[length]
