"""The honest homework: the games that are played against it."""

import time
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby

from .cases import PLAIN_GUESSES, PLAIN_WORD, Case, OneGame
from .comparing import Style, trouble
from .conversation import Program
from .endings import names
from .records import FILE, Finding, Run, Script
from .screen import lines_of

TRIES = 20  # A fair pick of one line in two misses it this often once in a million checks.


def script(phrase: str, guesses: Iterable[str], end: str = "\n") -> Script:
    return Script(phrase + end, tuple(guesses), file_names=(FILE,))


PLAIN = script(PLAIN_WORD, PLAIN_GUESSES.split())


def cases() -> dict[str, Case]:
    moss, top = "A rolling stone gathers no moss", "Big top"
    games = {
        "sample run 1: a win": script(moss, "abcdef.aFrolingsthm"),
        "sample run 2: a loss": script(moss, "arolxzypqrsmnwuib"),
        "sample run 3: quitting": script("One good turn deserves another", "og!"),
        "a file that will not open": replace(script(top, "q"), file_names=("no-such-file", FILE)),
        "guesses in either case": script("Big Top", "bGQo"),
        "a repeat costs nothing": script(top, "bqbkqBwQ"),
        "a guess that is not a letter": script(top, "?q9k"),
        "two letters at once, or none": script(top, ["op", "q", "", "b", "kw", "x"]),
        "a win with one guess left": script(top, "qjxkvwfbigtop"),
        "punctuation and digits are shown, not guessed": script("No, it's a go-go 4 me?", "noq"),
        "a long phrase": script(", ".join(["row your boat"] * 12), "rq!"),
        "a last line with no line end": script("Quick fox", "qz", end=""),
    }
    early, late = "Early bird", "An owl sleeps"
    return {name: OneGame(game) for name, game in games.items()} | {
        "the phrase is shown in capitals": OneGame(script("Big Top", "bGo!"), _small_letters),
        "the phrase stays secret": OneGame(script("Quick fox", "qz"), _secret_told),
        "the first and the last line can be picked": Picks([early, late], {early, late}),
        "a line far down a long file can be picked": Picks([early] * 1200 + [late] * 2400, {late}),
    }


def _small_letters(script: Script, run: Run, style: Style) -> Finding | None:
    game, phrase = script.steps[-2].game, script.text.strip().upper()
    if style.pattern:
        found = style.pattern.layout.regex(game).findall(run.replies[-2])
        if found and not any(map(str.isupper, found)):
            expected = style.pattern.expected(game).upper()
            return Finding("capitals", script, len(run.replies) - 2, expected, found[:1])
    if names(run.replies[-1], phrase):
        return None
    return Finding("capitals", script, len(run.replies) - 1, phrase, lines_of(run.replies[-1]))


def _secret_told(script: Script, run: Run, style: Style) -> Finding | None:
    for step, reply in enumerate(run.replies[:-1]):
        if told := [line for line in lines_of(reply) if names(line.lower(), script.text.lower())]:
            return Finding("secret", script, step, "", told)
    return None


@dataclass(frozen=True)
class Picks:
    """Start a game and quit it, until each wanted line of the file has come up."""

    lines: list[str]
    wanted: set[str]

    def __call__(self, program: Program, style: Style) -> Finding | None:
        seen: set[str] = set()
        for attempt in range(TRIES):
            # Some C libraries' first number creeps up with the clock, and would stay in one part
            # of a long file. Its remainder jumps about when the file's length changes.
            extra = self.lines[-1:] * (attempt * 37 if len(self.lines) > 2 else 0)
            game, second = script("\n".join(self.lines + extra), "!"), int(time.time())
            run = program.play(game)
            picked = {line for line in set(self.lines) if _is_shown(line, run, style)}
            if stopped := trouble(game, run):
                return stopped
            if not picked:
                got = lines_of("".join(run.replies))
                return Finding("answer", game, len(run.replies) - 1, "a line of the file", got)
            seen |= picked
            if self.wanted <= seen:
                return None
            if len(self.lines) == 2:  # C programs seed from the clock, in whole seconds.
                program.cancelled.wait(second + 1.01 - time.time())
        runs = (f"{len(list(same)):,} lines of {line!r}" for line, same in groupby(self.lines))
        game = replace(game, summary=", then ".join(runs))
        return Finding("pick", game, 0, min(self.wanted - seen), sorted(seen), str(TRIES))


def _is_shown(phrase: str, run: Run, style: Style) -> bool:
    """By its name at the end, or else by its pattern, in case quitting does not work."""
    start = script(phrase, "!").steps[0].game
    hidden = style.pattern and style.pattern.layout.regex(start).search(run.replies[0])
    return bool(hidden) or names(run.replies[-1].lower(), phrase.lower())
