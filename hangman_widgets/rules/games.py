"""The two games. They share one loop: an honest game is an evil game with one candidate."""

from collections.abc import Iterable
from string import ascii_lowercase
from typing import Literal

from ..errors import AlreadyGuessedError, GameOverError, HangmanError
from ..letters import alphabetical, composed, fold, letters_in, lower
from ..wording import counted
from . import slots
from .families import (
    Families,
    Pattern,
    Word,
    of_length,
    one_letter,
    partition,
    playable,
    reveal,
    tiles,
)
from .hosts import HOSTS, Host
from .turn import Turn

Status = Literal["playing", "won", "lost", "quit"]


class Game:
    """The state is the list of turns and whether the player quit; the rest is derived."""

    def __init__(self, words: list[Word], lives: int, host: Host, alphabet: str) -> None:
        if not isinstance(lives, int) or lives < 1:
            raise HangmanError(f"Lives must be a whole number, 1 or more, not {lives!r}.")
        self.lives = lives
        self.alphabet = alphabet
        self.turns: list[Turn] = []
        self._quit = False
        self._words = words
        self._host = host

    def guess(self, letter: str) -> Turn:
        """Play one letter, in either case. A refused guess changes nothing."""
        if self.status != "playing":
            raise GameOverError("This game is over. Start a new one, or undo.")
        letter = one_letter(letter)
        if letter in self.guessed:
            raise AlreadyGuessedError(f"You already guessed {letter!r}. Try another letter.")
        guessed = self.guessed + letter
        families = {reveal(words[0], guessed): words for words in self._split(letter).values()}
        pattern, reason = slots.checked_host(self._host, families, letter, self)
        self.turns.append(Turn(letter, pattern, families, reason))
        return self.turns[-1]

    def undo(self) -> None:
        """Take back the last guess, or the quitting."""
        if self._quit:
            self._quit = False
        elif self.turns:
            self.turns.pop()
        else:
            raise HangmanError("There is nothing to undo. Make a guess first.")

    def quit(self) -> None:
        """Give up, which reveals the answer. A finished game keeps its result."""
        if self.status == "playing":
            self._quit = True

    def _split(self, letter: str) -> Families:
        return partition(self.candidates, letter)

    @property
    def candidates(self) -> list[Word]:
        """The words that fit every reply so far."""
        return list(self.turns[-1].families[self.turns[-1].pattern] if self.turns else self._words)

    @property
    def guessed(self) -> str:
        """The letters so far, in alphabetical order."""
        return letters_in(turn.letter for turn in self.turns)

    @property
    def pattern(self) -> Pattern:
        """What the player sees, with "-" for a hidden letter."""
        return reveal(self.candidates[0], self.guessed)

    @property
    def tiles(self) -> tuple[str | None, ...]:
        """What the player sees, with None for a hidden letter: a phrase may hold a real "-"."""
        return tiles(self.candidates[0], self.guessed)

    @property
    def misses(self) -> int:
        """The number of wrong guesses."""
        return sum(turn.hits == 0 for turn in self.turns)

    @property
    def lives_left(self) -> int:
        """The game is lost when this reaches 0."""
        return self.lives - self.misses

    @property
    def status(self) -> Status:
        """Whether the game is still on and, if not, how it ended."""
        if self._quit:
            return "quit"
        if None not in self.tiles:
            return "won"
        return "playing" if self.lives_left else "lost"

    @property
    def answer(self) -> str | None:
        """None until the game is over, and then the first candidate."""
        return None if self.status == "playing" else min(self.candidates, key=alphabetical)

    def __repr__(self) -> str:
        lives = counted(self.lives_left, "life", "lives")
        ending = f"{self.status}, the answer is {self.answer!r}" if self.answer else "playing"
        guessed = " ".join(self.guessed) or "nothing"
        return (
            f"<{type(self).__name__} {self.pattern!r}: {lives} left, guessed {guessed}, {ending}>"
        )


class EvilGame(Game):
    """The host never picks a word: after each guess it keeps one family of candidates.

    >>> game = EvilGame(["ally", "beta", "cool", "deal", "good"], length=4)
    >>> game.guess("e")
    <Turn 'e': ----, a miss, 3 words left>
    >>> game.candidates
    ['ally', 'cool', 'good']
    """

    def __init__(
        self,
        words: Iterable[str],
        length: int = 4,
        lives: int = 8,
        *,
        host: str | Host = "greedy",
        partition: slots.Partition | None = None,
    ) -> None:
        chosen = HOSTS.get(host) if isinstance(host, str) else host
        if not callable(chosen):
            raise HangmanError(
                f"{host!r} is no host. Give a function or one of: {', '.join(HOSTS)}."
            )
        words = playable(words)
        super().__init__(of_length(words, length), lives, chosen, letters_in(words))
        self.host = host
        self.partition = partition

    def _split(self, letter: str) -> Families:
        if self.partition is not None:
            return slots.checked_partition(self.partition, self.candidates, letter)
        return super()._split(letter)


class HonestGame(Game):
    """The secret is fixed at the start. Only its letters are hidden.

    >>> game = HonestGame("Look before you leap!")
    >>> game.guess("O").pattern
    '-oo- ---o-- -o- ----!'
    """

    def __init__(
        self,
        phrase: str,
        lives: int = 8,
        *,
        alphabet: Iterable[str] | None = None,
        reveal: slots.Reveal | None = None,
    ) -> None:
        if not isinstance(phrase, str) or not letters_in(phrase) or "\0" in phrase:
            raise HangmanError(f"The secret must be text with a letter to guess, not {phrase!r}.")
        secret = lower(composed(phrase))
        keys = letters_in([secret, *(ascii_lowercase if alphabet is None else alphabet)])
        super().__init__([secret], lives, HOSTS["greedy"], keys)
        self.reveal = reveal
        self._phrase = phrase

    def _split(self, letter: str) -> Families:
        if self.reveal is not None:
            guessed = letters_in([self.guessed, letter])
            slots.checked_reveal(self.reveal, fold(self.candidates[0]), guessed)
        return super()._split(letter)

    @property
    def answer(self) -> str | None:
        """None until the game is over, and then the phrase as it was given."""
        return None if self.status == "playing" else self._phrase
