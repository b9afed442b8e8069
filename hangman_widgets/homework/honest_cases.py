"""The honest homework: the games that are played against it."""

from dataclasses import dataclass
from itertools import product

from .failure import Difference, Failure
from .honest_output import any_board, compare
from .running import FILE, Program


@dataclass(frozen=True)
class HonestCase:
    """One game, over a file that holds one phrase."""

    name: str
    phrase: str
    guesses: list[str]
    file_names: tuple[str, ...] = (FILE,)

    def check(self, program: Program) -> Failure | None:
        # One guess too many shows up a game that fails to end: a hidden letter, or after a win Z.
        hidden = (c for c in self.phrase.lower() if c.isalpha() and c not in self.guesses)
        typed = [*self.file_names, *self.guesses]
        run = program.run(self.phrase, [*typed, next(hidden, "z"), "!"])
        difference = compare(run.output, self.phrase, self.guesses)
        if difference or run.trouble:
            return Failure(self.phrase, typed, difference, run.trouble)
        return None


class RandomCase:
    """Start a game and quit it, until two different phrases have come up."""

    name = "a random phrase from a longer file"

    def check(self, program: Program) -> Failure | None:
        colours, animals = ["red", "blue", "green", "yellow"], ["ox", "cat", "frog", "horse"]
        phrases = [" ".join(words) for words in product(["One", "Every", "That"], colours, animals)]
        words, typed, seen = "\n".join(phrases), [FILE, "!"], set()
        for pause in [0.0] + [0.5] * 7:
            run = program.run(words, typed)
            shown = {p for p in phrases if any(map(str.isupper, any_board(p).findall(run.output)))}
            if run.trouble or len(shown) != 1:
                problem = "Quitting should show one phrase of the file, in capitals."
                *before, last = run.output.rstrip().split("\n")
                difference = Difference(problem, "The phrase was ONE RED OX", last or None, before)
                return Failure(words, typed, difference, run.trouble)
            seen |= shown
            # The pause is for C programs, which seed from the clock in whole seconds.
            if len(seen) > 1 or program.cancelled.wait(pause):
                return None
        return Failure(words, typed, None, f"Your program chose {seen.pop()!r} 8 times running.")


_MOSS = "A rolling stone gathers no moss"
_LONG = ", ".join(["row your boat"] * 12)
CASES: list[HonestCase | RandomCase] = [
    HonestCase("sample run 1: a win", _MOSS, [*"abcdef.aFrolingsthm"], ("no-such-file", FILE)),
    HonestCase("sample run 2: a loss", _MOSS, [*"arolxzypqrsmnwuib"]),
    HonestCase("sample run 3: quitting", "One good turn deserves another", [*"og!"]),
    HonestCase("guesses in either case", "Big Top", [*"bGQBo!"]),
    HonestCase("anything but one letter costs nothing", "Big top", ["?", "9", "", "op", *"qb!"]),
    HonestCase("a win with one guess left", "Big top", [*"qjxkvwfbigtop"]),
    HonestCase("punctuation is shown, not guessed", "No, it's a go-go?", [*"noitsag"]),
    HonestCase("a long phrase", _LONG, [*"rqo!"]),
    RandomCase(),
]
