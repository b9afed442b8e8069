"""A guess, simulate and solve, each beside the plain way: python tests/benchmarks/bench_rules.py"""

import random
import sys
from collections import Counter
from pathlib import Path
from statistics import median
from time import process_time

sys.path.insert(0, str(Path(__file__).parents[1]))
from reference import memoised_minimax, play_honest, split

from hangman_widgets import EvilGame, load_words, most_common, most_information, simulate, solve

ENGLISH = list(load_words("english"))
PATIENCE = 20  # seconds; the list that takes plain minimax longer is the last it is given


def timed(job, *arguments):
    start = process_time()
    result = job(*arguments)
    return process_time() - start, result


def compare(what, plain, ours, target):
    ratio = f"{plain / ours:,.1f}x (target {target}x)"
    print(f"{what}: plain {plain * 1000:,.0f} ms, ours {ours * 1000:,.1f} ms, {ratio}", flush=True)


def one_guess():
    def textbook(words):
        return max(split(words, "e").values(), key=len)

    game, plain, ours = EvilGame(ENGLISH, 8), [], []
    words = game.candidates
    for _ in range(21):
        plain.append(timed(textbook, words)[0])
        ours.append(timed(game.guess, "e")[0])
        game.undo()
    compare(f"One guess on {len(words):,} words", median(plain), median(ours), 2)


def whole_dictionary():
    def plain_guesser(candidates, guessed):
        counts = Counter(letter for word in candidates for letter in set(word))
        return max(sorted(counts.keys() - set(guessed)), key=counts.get)

    sample = random.Random(0).sample(ENGLISH, 300)
    ours, misses = timed(simulate, ENGLISH)
    for name, guesser in {"a Counter": plain_guesser, "most_common": most_common}.items():
        plain, played = timed(lambda g=guesser: [play_honest(w, ENGLISH, g) for w in sample])
        assert played == [misses[word] for word in sample]
        compare(f"simulate, against games by {name}", plain * len(ENGLISH) / len(sample), ours, 500)


def minimax():
    words = [word for word in ENGLISH if len(word) == 5]
    random.Random(0).shuffle(words)
    for size in range(10, len(words), 5):
        plain, value = timed(memoised_minimax, words[:size])
        if plain > PATIENCE:
            break
    ours, solution = timed(solve, words[:size], 5)
    assert solution.at_least == solution.at_most == value
    compare(f"solve on {size} five-letter words", plain, ours, 100)


def every_length():
    for length in sorted({len(word) for word in ENGLISH if len(word) >= 3}):
        seconds, solution = timed(solve, ENGLISH, length)
        print(f"solve(english, {length}): {solution}, {seconds:.1f} s", flush=True)


def perfect_host():
    for lives in (8, 26):
        replies = []
        for length in range(4, 13):
            for guesser in (most_common, most_information):
                game = EvilGame(ENGLISH, length, lives, host="perfect")
                while game.status == "playing":
                    replies.append(timed(game.guess, guesser(game.candidates, game.guessed)))
        times = [1000 * seconds for seconds, _ in replies]
        short = sum("out of budget" in turn.reason for _, turn in replies)
        print(
            f"Perfect host, {lives} lives: median {median(times):.0f} ms, "
            f"worst {max(times):.0f} ms, out of budget in {short} of {len(times)} replies"
        )


if __name__ == "__main__":
    for benchmark in (one_guess, whole_dictionary, minimax, perfect_host, every_length):
        benchmark()
