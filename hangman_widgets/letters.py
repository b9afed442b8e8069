"""What counts as the same letter, in any alphabet.

Python's own `upper` and `lower` can change a word's length ("ß" becomes "SS"). These never do.
"""

import unicodedata
from collections.abc import Iterable
from functools import cache


def composed(text: str) -> str:
    """The text with each accent joined to its letter, so that "é" is one character."""
    return unicodedata.normalize("NFC", text)


def lower(text: str) -> str:
    """Lower case, keeping the spelling.

    >>> lower("İzmir"), lower("ΛΌΓΟΣ")
    ('izmir', 'λόγος')
    """
    return text.replace("İ", "i").lower()


def upper(text: str) -> str:
    """Upper case, except for letters that would turn into other letters.

    >>> upper("Fuß")
    'FUß'
    """
    return "".join(char.upper() if fold(char.upper()) == fold(char) else char for char in text)


def fold(text: str) -> str:
    """The form in which letters are compared.

    >>> fold("Σ") == fold("σ") == fold("ς")
    True
    """
    return text.lower() if text.isascii() else "".join(map(_fold_one, text))


@cache
def _fold_one(char: str) -> str:
    return lower(char.casefold() if len(char.casefold()) == 1 else char)


def alphabetical(text: str) -> tuple[str, str]:
    """A sort key that puts "é" beside "e" and not after "z"."""
    return unicodedata.normalize("NFD", text.casefold()), text


def letters_in(texts: Iterable[str]) -> str:
    """The distinct letters of some texts, in alphabetical order.

    >>> letters_in(["R2-D2", "Été"])
    'dért'
    """
    letters = {fold(char) for char in set("".join(texts)) if char.isalpha()}
    return "".join(sorted(letters, key=alphabetical))
