import random
from math import log2

import pytest
from reference import play_honest, random_words, split

from hangman_widgets import (
    HangmanError,
    fixed_order,
    load_words,
    most_common,
    most_information,
    simulate,
)


def last_in_the_alphabet(candidates, guessed):
    return max(set("abcdefghijklmnopqrstuvwxyz") - set(guessed))


@pytest.mark.parametrize(
    "guesser", [fixed_order, most_common, most_information, last_in_the_alphabet]
)
def test_equals_playing_each_game(guesser):
    lists = [random_words(seed) + random_words(-seed - 1000) for seed in range(60)]
    for words in [*lists, random.Random(0).sample(load_words("common"), 300)]:
        words = sorted(set(words))
        assert simulate(words, guesser) == {w: play_honest(w, words, guesser) for w in words}


def test_the_guessers_follow_their_definitions():
    for words in map(random_words, range(300)):
        letters = sorted(set("".join(words)))

        def having(letter, words=words):
            return sum(letter in word for word in words)

        def entropy(letter, words=words):
            shares = [len(family) / len(words) for family in split(words, letter).values()]
            return round(-sum(share * log2(share) for share in shares), 9), having(letter)

        assert most_common(words, "") == max(letters, key=having)
        assert most_information(words, "") == max(letters, key=entropy)


@pytest.mark.parametrize("guesser", [fixed_order, most_common, most_information])
def test_other_alphabets(guesser):
    assert simulate(["λόγος", "σοφός", "fuß", "año"], guesser).keys() == {
        "λόγος", "σοφός", "fuß", "año",
    }  # fmt: skip


def test_a_guesser_may_change_its_argument():
    def destructive(candidates, guessed):
        letter = most_common(candidates, guessed)
        candidates.clear()
        return letter

    words = load_words("small")
    assert simulate(words, destructive) == simulate(words)


@pytest.mark.parametrize(
    ("guesser", "message"),
    [
        (lambda candidates, guessed: None, "Is a `return` missing"),
        (lambda candidates, guessed: "e", "not in `guessed`"),
        (lambda candidates, guessed: candidates[0], "should return one letter"),
        (lambda candidates, guessed: 1 / 0, "ZeroDivisionError"),
        ("e", "is no guesser"),
    ],
)
def test_a_faulty_guesser_is_told_why(guesser, message):
    with pytest.raises(HangmanError, match=message):
        simulate(["cat", "dog"], guesser)
