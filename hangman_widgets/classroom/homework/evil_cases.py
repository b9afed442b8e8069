"""The evil homework: the games that judge its logic."""

import random
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cache
from itertools import product

from ...bundled import DICTIONARIES
from ...rules.families import partition
from .cases import PLAIN_GUESSES, PLAIN_WORD, Case, OneGame
from .comparing import Style
from .conversation import Program
from .endings import names
from .records import Finding, Run, Script
from .screen import lines_of
from .shrinking import shrunk

# The winner stands in the middle, so keeping the first or the last family seen is wrong.
_TIES = {
    "the family without the letter": "bed cat the",
    "the fewest copies of the letter": "see end eye",
    "the rightmost copy": "sheep erase seedy",
    "the next rightmost copy": "geese emcee eerie",
    "and so on leftwards": "exxee xxeee xexee",
}


def script(words: Iterable[str], guesses: str, lives: int, host: str, length: int = 0) -> Script:
    words = list(words)
    text = "".join(f"{word}\n" for word in words)
    return Script(text, tuple(guesses.split()), host, length or len(words[0]), lives)


def plain(host: str) -> Script:
    return script([PLAIN_WORD], PLAIN_GUESSES, 9, host)


def cases(host: str, seed: int) -> dict[str, Case]:
    def game(words: str, guesses: str, lives: int) -> OneGame:
        return OneGame(script(words.split(), guesses, lives, host))

    nine = DICTIONARIES["small"].read_text(encoding="utf-8")
    ties = {
        f"tie-break: {rule if host == 'greedy' else words}": game(words, "e", 3)
        for rule, words in _TIES.items()
    }
    mixed = Script("at dogs\n\nx\tcat  bird\n", ("c", "a", "t"), host, 3, 1)
    unended = Script("bed\ncow\ncob", ("e", "w", "c"), host, 3, 3)
    unsorted = script(["mink", "wolf", "bull", "lion"], "z q", 2, host)
    return {
        "sample run 1: a win": game(nine, "e o c g d", 5),
        "sample run 2: a repeat and a loss": game(nine, "a p e e h i", 5),
        "a repeat costs nothing": game("fox", "o z o k z w", 4),
        "a guess that is not a letter": game("fox", "7 o ? z", 2),
        "two letters at once": game("fox", "ab o fx z", 2),
        "capitals in the guesses": game("fox", "O o Z z k K", 3),
        "capitals in the file": game("Bed BET cat", "e b t", 3),
        "several words a line, of several lengths": OneGame(mixed),
        "a last line with no line end": OneGame(unended),
        "the largest family, even if it has the letter": game("cat bed bet end", "e t b", 2),
        "the largest family, on the last guess too": game("cat bed bet end", "z e t b", 2),
        "families go by places, not by copies": game("bed end the cat cow", "e t", 3),
        **ties,
        "a loss names the alphabetically first word": OneGame(unsorted, _not_the_first),
        "generated games with many ties": Generated(_made_up, 5, host, seed),
        "generated games of real words": Generated(_real, 3, host, seed),
        "one word decides between two large families": Generated(_close_race, 1, host, seed),
        "a full-size dictionary": Generated(_full_size, 1, host, seed),
    }


def _not_the_first(script: Script, run: Run, style: Style) -> Finding | None:
    answer, reply = script.steps[-1].game.answer or "", run.replies[-1]
    if names(reply.lower(), answer):
        return None
    return Finding("first", script, len(run.replies) - 1, answer, lines_of(reply))


@dataclass(frozen=True)
class Generated:
    """Games too big to follow by hand. The first that fails is made as small as it can be."""

    make: Callable[[random.Random, str], Script]
    games: int
    host: str
    seed: int

    def __call__(self, program: Program, style: Style) -> Finding | None:
        def attempt(script: Script) -> Finding | None:
            return OneGame(script)(program, style)

        chance = random.Random(self.seed)
        for _ in range(self.games):
            if finding := attempt(self.make(chance, self.host)):
                return shrunk(finding, attempt)
        return None


@cache
def _english() -> list[str]:
    return DICTIONARIES["english"].read_text(encoding="utf-8").split()


def _made_up(chance: random.Random, host: str) -> Script:
    """Words of few letters have many copies of each, and fall into small, equal families."""
    letters = chance.sample("bcdfghjkmp", 3)
    every = ["".join(word) for word in product(letters, repeat=chance.randint(4, 6))]
    words = chance.sample(every, chance.randint(5, 14))
    return script(words, " ".join([letters[0], "z", *letters[1:]]), 3, host)


def _real(chance: random.Random, host: str) -> Script:
    length = chance.randint(4, 12)
    words = chance.sample([word for word in _english() if len(word) == length], 60)
    return script(words, _guesses(chance), chance.randint(4, 12), host)


def _close_race(_: random.Random, host: str) -> Script:
    """A count that stops early, or a file not read to its end, makes this a tie or worse."""
    families = partition([word for word in _english() if len(word) == 7], "e")
    hits, misses = families["-----e-"][:1101], families["-------"][:1100]
    words = [word for pair in zip(misses, hits, strict=False) for word in pair]
    summary = "1,100 words with no e and 1,101 like -----e-, by turns"
    return replace(script([*words, hits[-1]], "e z q", 2, host), summary=summary)


def _full_size(chance: random.Random, host: str) -> Script:
    """A game that goes differently without the last tenth of the file, and so any larger part."""
    english = _english()
    while True:
        length, guesses = chance.randint(4, 6), _guesses(chance)
        whole = script(english, guesses, 20, host, length)
        part = script(english[: len(english) * 9 // 10], guesses, 20, host, length)
        pairs = zip(whole.steps[:-1], part.steps, strict=False)
        if any(one.game.pattern != other.game.pattern for one, other in pairs):
            return replace(whole, summary=f"english.txt, which has {len(english):,} words")


def _guesses(chance: random.Random) -> str:
    return " ".join(chance.sample("eaiostrnlu", 10))
