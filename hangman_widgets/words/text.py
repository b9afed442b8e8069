"""The reader's terms: a word, a term, a list of words, and "most" and "nearly all" lines."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import TypeVar

from ..languages import LANGUAGES

T = TypeVar("T")
Row = list[str]

SAMPLE = 100  # A file's layout is judged on this many lines.
LONGEST_TERM = 3  # in words

ASIDE = re.compile(r"\([^()]*\)|\[[^][]*\]|\s/[^/\s]+/")  # "(pl.)", or how a word is said
BULLET = re.compile(
    r"""^( \(?\d+(\)|\.(?!\d))            # 1.  1)  (1)
         | (\(?[a-zA-Z]\)|[a-z]\.)(\s|$)  # a.  a)  (a)
         | [-*+–—](?=\s|[^\W\d]|$)
         | [•◦▪■●○‣·☐\uf0b7] )""",
    re.VERBOSE,
)
SECTION = re.compile(r"\[([^][]+)\]|(?:==+|--+) ?(\w[^=]{,60}?) ?(?:==+|--+)|([^:\t]+):")

# A dictionary prints endings after a word: "der Baum, -ä, e" or "bueno, a".
_ENDING = r"(?:e|n|en|er|s|se|nen|a|ae)\b(?!\s+\w\w)"
_MARKED_ENDINGS = re.compile(rf""",\s*["¨]?[-–¨][^\s,;]*(?:,\s*{_ENDING})*""")
_BARE_ENDING = re.compile(rf"([^,;]{{3,}}),\s*{_ENDING}")

ARTICLES = {article for language in LANGUAGES.values() for article in language.articles.split()}
# Sentences have these, and any word of one or two letters. A list of words seldom does.
_LINKS = ARTICLES | {"and", "are", "for", "from", "has", "its", "not", "that", "when", "which"}
_LINKS |= {"who", "with", "you", "your"}
_LINKS |= {"con", "del", "des", "est", "ist", "mit", "para", "que", "qui", "und"}


def peek(items: Iterator[T]) -> tuple[list[T], Iterator[T]]:
    """The first items, and all of the items still to come."""
    first = list(islice(items, SAMPLE))
    return first, chain(first, items)


def share(facts: Iterable[object]) -> float:
    """The part of some facts that are true, from 0 to 1."""
    truths = list(map(bool, facts))
    return sum(truths) / max(len(truths), 1)


def most(facts: Iterable[object]) -> bool:
    return share(facts) > 1 / 2


def nearly_all(facts: Iterable[object]) -> bool:
    return share(facts) >= 3 / 4


def some(facts: Iterable[object]) -> bool:
    return share(facts) >= 1 / 4


def has_letter(text: str) -> bool:
    return any(map(str.isalpha, text))


def is_text(cell: str) -> bool:
    """Two letters together, so that "1e-05" and "Q7" are not, or one of a script like Chinese."""
    return bool(re.search(r"[^\W\d_]{2}|[^\W\d\0-\u08ff]", cell))


def is_number(cell: str) -> bool:
    """A count, a date or a code."""
    return any(map(str.isdigit, cell)) and not is_text(cell)


def filled(row: Row) -> Row:
    return [cell for cell in row if cell]


def without_extras(entry: str) -> str:
    """An entry less what a dictionary prints around it.

    >>> without_extras("der Baum, -ä, e (m.)")
    'der Baum'
    """
    entry = ASIDE.sub("", entry).strip()
    if "," not in entry:
        return entry
    entry = _MARKED_ENDINGS.sub("", entry)
    bare_ending = _BARE_ENDING.fullmatch(entry)
    return bare_ending[1] if bare_ending else entry


def items_in(text: str) -> list[str]:
    """What stands between the commas, semicolons and tabs."""
    return filled([item.strip() for item in re.split("[,;\t]", text)])


def words_in(text: str) -> list[str]:
    """The words, less any bullet, numbers and extras."""
    if text.isalpha():
        return [text]
    pieces = re.split(r"[\s,;]+", without_extras(BULLET.sub("", text)))
    return [piece for piece in pieces if has_letter(piece)]


def is_one_word(text: str) -> bool:
    return len(words_in(text)) == 1


def is_label(text: str) -> bool:
    """Like "Week 3"."""
    return bool(re.search(r"[^\W\d] #?\d+\b", text))


def is_term(text: str) -> bool:
    """One word or a few, as in "cat" or "to wake up"."""
    return 0 < len(words_in(text)) <= LONGEST_TERM and not is_label(text)


def starts_with_capital(text: str) -> bool:
    letters = filter(str.isalpha, BULLET.sub("", text))
    return next(letters, "").isupper()


def is_comma_list(text: str) -> bool:
    """Like "because, friend, island"."""
    items = items_in(without_extras(text))
    return len(items) > 1 and share(map(is_one_word, items)) >= 1 / 2


def is_spaced_list(text: str) -> bool:
    """Like "because friend island": three words or more, and nothing to make a sentence of them."""
    words = [word.lower() for word in words_in(text)]
    is_linked = any(len(word) <= 2 or word in _LINKS for word in words)
    return len(words) >= 3 and not is_linked and not text.endswith((".", "?", "!"))
