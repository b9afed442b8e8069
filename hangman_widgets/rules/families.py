"""Words, patterns and families: the vocabulary of Hangman."""

from collections import defaultdict
from collections.abc import Iterable

from ..errors import HangmanError, NotALetterError
from ..letters import composed, fold, lower

Word = str  # "good", or a whole phrase in the honest game
Pattern = str  # "-oo-": what the player sees of a word
Families = dict[Pattern, list[Word]]  # the words that look alike, under their pattern

HIDDEN = "-"


def partition(words: Iterable[Word], letter: str) -> Families:
    """Group words by where a letter stands in them.

    >>> partition(["ally", "beta", "deal"], "e")
    {'----': ['ally'], '-e--': ['beta', 'deal']}
    """
    words = list(words)
    families = defaultdict(list)
    for word, pattern in zip(words, _patterns(words, one_letter(letter)), strict=False):
        families[pattern].append(word)
    return dict(families)


def _patterns(words: list[Word], letter: str) -> list[Pattern]:
    # One translate() of all the words together is several times quicker than a loop over each.
    text = "\0".join(words)
    table = {ord(char): letter if fold(char) == letter else HIDDEN for char in set(text) - {"\0"}}
    return text.translate(table).split("\0")


def tiles(word: Word, guessed: str) -> tuple[str | None, ...]:
    """What the player sees of a word, with None for each hidden letter.

    >>> tiles("r2-d2", "d")
    (None, '2', '-', 'd', '2')
    """
    return tuple(None if char.isalpha() and fold(char) not in guessed else char for char in word)


def reveal(word: Word, guessed: str) -> Pattern:
    """What the player sees of a word, as text.

    >>> reveal("good", "eo")
    '-oo-'
    """
    return "".join(tile or HIDDEN for tile in tiles(word, guessed))


def positions(pattern: Pattern, letter: str) -> list[int]:
    """Where a letter stands in a pattern.

    >>> positions("-oo-", "o")
    [1, 2]
    """
    return [index for index, char in enumerate(fold(pattern)) if char == letter]


def one_letter(guess: object) -> str:
    """A guess in the form in which letters are compared, if it is one letter."""
    letter = composed(guess.strip()) if isinstance(guess, str) else ""
    if len(letter) != 1 or not letter.isalpha():
        raise NotALetterError(f"{guess!r} is not one letter. Guess a single letter, such as 'e'.")
    return fold(letter)


def playable(words: Iterable[str]) -> list[Word]:
    """The entries that are all letters: in lower case, distinct and sorted."""
    if isinstance(words, str) or not isinstance(words, Iterable):
        raise HangmanError(
            f"Expected a list of words, not {words!r}. "
            "To read a file or a bundled list, use load_words(name)."
        )
    cleaned = (lower(composed(word.strip())) for word in words if isinstance(word, str))
    found = sorted(dict.fromkeys(filter(str.isalpha, cleaned)))
    if not found:
        raise HangmanError("The list has no words. Give at least one word made only of letters.")
    return found


def of_length(words: list[Word], length: int) -> list[Word]:
    """The words of one length, of which there must be some."""
    found = [word for word in words if len(word) == length]
    if not found:
        lengths = ", ".join(map(str, sorted(set(map(len, words)))))
        raise HangmanError(
            f"No word has {length!r} letters. Choose one of these lengths: {lengths}."
        )
    return found
