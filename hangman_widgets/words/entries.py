"""The rules that turn lines into words and phrases. docs/word-files.md lists them."""

import re
from collections.abc import Iterator
from itertools import chain, dropwhile, islice

from ..letters import lower
from .decoding import TextFile
from .notes import Notes, quoted
from .tables import DELIMITERS, SAMPLE, column

MAX_PHRASE = 500
LONGEST_LINE = 2**15  # Phrases stream in constant memory, so no more of a line than this is held.

COMMENT = re.compile(r"\s*(//|#(?![,;\t]))")  # "#,word" is a header row
COUNT = re.compile(r"\d[\d,.]*( words| phrases)?")
MARKER = re.compile(r"^(\(?\d+(\)|\.(?!\d))|\(?[a-z]\)\s|[-*+–—]\s|[•◦▪■●○‣·\uf0b7])")
BARE_NUMBER = re.compile(r"^\d+(:|\s[-–—]?)")
LAST_NUMBER = re.compile(r"[\s,;]\d[\d,.]{,20}%?$")
ANY_FLAGS = re.compile(r"(?<=\w)/.*")
CAPITAL_FLAGS = re.compile(r"(?<=[a-z])/[A-Z]+$")
END_COMMENT = re.compile(r"\s(#|//)(\s.*|[^\W\d].*)")
LETTER = re.compile(r"[^\W\d_]")


def words(file: TextFile) -> list[str]:
    """The distinct words of a file in lower case, in file order."""
    found: dict[str, None] = {}
    single = several = 0
    odd_ones_out = Notes()
    for line in _entry_lines(file, as_words=True):
        kept = [line] if line.isalpha() else _words_in(line, file.notes)
        if len(kept) > 1:
            several += 1
            odd_ones_out.count("Split {} into separate words", "line", line)
        single += len(kept) == 1
        for word in map(lower, kept):
            if len(word) > MAX_PHRASE:
                file.notes.count(f"Skipped {{}} of over {MAX_PHRASE} letters", "word", word)
            elif word in found:
                file.notes.count("Skipped {}", "repeated word", word)
            else:
                found[word] = None
    if 0 < several <= single:
        file.notes.say(*odd_ones_out.sentences())
    return list(found)


def _words_in(line: str, notes: Notes) -> list[str]:
    kept = []
    for token in _tokens(line):
        if token.isalpha():
            kept.append(token)
        else:
            notes.count("Skipped {} not made only of letters", "item", token)
    return kept


def phrases(file: TextFile) -> Iterator[str]:
    """The phrases of a file, one at a time."""
    for line in _entry_lines(file, as_words=False):
        if "\t" in line:
            file.notes.count("Kept only the first column of text in {} with tabs", "line", line)
            line = next(filter(_has_letter, line.split("\t")), line).strip()
        if len(line) > MAX_PHRASE:
            raise file.refusal(
                f"has a line over the limit of {MAX_PHRASE} characters a phrase: {quoted(line)}. "
                "Put one phrase on each line, or read the file as a word list."
            )
        if _has_letter(line):
            yield line if line.isprintable() else re.sub(r"\s", " ", line)
        else:
            file.notes.count("Skipped {} with no letter", "line", line)


def _entry_lines(file: TextFile, as_words: bool) -> Iterator[str]:
    """The lines that hold entries, less whatever is only layout."""
    notes, suffix = file.notes, file.path.suffix.lower()
    lines = _uncommented(file, -1 if as_words else LONGEST_LINE)
    if suffix in {".csv", ".tsv"}:
        lines = column(file, lines)
    lines = dropwhile(lambda line: not line, map(str.strip, lines))
    head = list(islice(lines, SAMPLE))
    counted = False
    for _ in range(2):  # a title and a count, in either order
        if kind := _heading(head, as_words):
            notes.say(f"Skipped the {kind} {quoted(head[0])}.")
            counted = counted or kind == "count"
            head = list(dropwhile(lambda line: not line, head[1:]))
    sample = list(filter(None, head))
    if len(sample) > 2 and not head[1] and all(head[2 : len(sample) + 1]):
        notes.say(f"Kept the first line, {quoted(head[0])}. If it is a title, end it with a colon.")
    if as_words and _looks_like_a_table(sample):
        notes.say("Read every column as words. To read only one, rename the file to .csv.")

    layout = _layout(sample, hunspell=suffix == ".dic" or (counted and as_words))
    if as_words:
        layout = {END_COMMENT: "a comment", **layout}
    for line in chain(head, lines):
        if not line.isalpha():
            for pattern, what in layout.items():
                if pattern.search(line):
                    notes.count(f"Removed {what} from {{}}", "line", line)
                    line = pattern.sub("", line, count=1).strip()
        if line:
            yield line


def _uncommented(file: TextFile, longest: int) -> Iterator[str]:
    for line in file.lines(longest):
        if 0 < longest <= len(line):
            raise file.refusal(
                f"has a line over the limit of {MAX_PHRASE} characters a phrase: {quoted(line)}. "
                "Put one phrase on each line, or read the file as a word list."
            )
        if not line.isalpha() and COMMENT.match(line):
            file.notes.count("Skipped {}", "comment", line)
        else:
            yield line


def _heading(head: list[str], as_words: bool) -> str | None:
    """What the first line is, if it is not an entry."""
    if not any(head[1:]):
        return None
    if COUNT.fullmatch(head[0]):
        return "count"
    if head[0].endswith(":"):
        return "title"
    if as_words and not head[1] and _word_count(head[0]) > 1 >= max(map(_word_count, head[1:])):
        return "title"
    return None


def _layout(sample: list[str], hunspell: bool) -> dict[re.Pattern[str], str]:
    """What to remove from each line. A bare number is layout only in a whole column of them."""
    layout = {MARKER: "a list number or bullet"}
    first_three = [re.split(r"[\s:]", line, maxsplit=1)[0] for line in sample[:3]]
    if first_three == ["1", "2", "3"] and all(map(BARE_NUMBER.match, sample)):
        layout = {BARE_NUMBER: "a list number"}
    if len(sample) > 2 and all(map(LAST_NUMBER.search, sample)):
        layout[LAST_NUMBER] = "a column of numbers"
    layout[ANY_FLAGS if hunspell else CAPITAL_FLAGS] = "Hunspell flags"
    return layout


def _looks_like_a_table(sample: list[str]) -> bool:
    return len(sample) > 2 and any(
        all(sum(map(_has_letter, line.split(delimiter, 9))) > 1 for line in sample)
        for delimiter in DELIMITERS
    )


def _tokens(line: str) -> list[str]:
    return line.replace(",", " ").replace(";", " ").split()


def _word_count(line: str) -> int:
    return sum(map(_has_letter, _tokens(MARKER.sub("", END_COMMENT.sub("", line)))))


def _has_letter(text: str) -> bool:
    return any(map(str.isalpha, text))
