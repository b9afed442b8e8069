"""What makes an entry a word or a phrase."""

import re
from collections.abc import Iterator
from unicodedata import category

from ..languages import bare
from . import tables
from .cells import ASIDE, has_letter, tokens_of, word_count
from .columns import Asked
from .decoding import MAX_PHRASE, TextFile
from .layout import Layout
from .notes import Notes
from .tables import Entry

PRINTED = re.compile(
    r"""["“«¿¡]*(?P<article>[^\W\d_]{1,4}(\s+|['’]))?(?P<word>[^\W\d_]+([·‧][^\W\d_]+)*)"""
    r"""(,\s*[-–¨]\S*|/-?[aoe]s?)?[*†.!?"”»]*"""  # an ending, and a footnote's mark or a stop
)


class Reading:
    """One pass over a file, for its words or for its phrases."""

    def __init__(self, file: TextFile, asked: Asked) -> None:
        self.file, self._language = file, asked.language
        self.table, entries = tables.read(file, asked)
        self._entries = Layout(file, entries, asked.as_words)

    def words(self) -> dict[str, str]:
        """The distinct words in lower case, each with its clue or ""."""
        found: dict[str, str] = {}
        notes, odd_ones_out, language = self.file.notes, Notes(), self._language
        split = _in_cell if self.table or self._entries.is_one_a_line else tokens_of
        single = several = 0
        for line, clue in self._entries:
            tokens = [line] if line.isascii() and line.isalpha() else split(self._headword(line))
            if len(tokens) > 1 and word_count(tokens) > 1:
                several += 1
                odd_ones_out.count("Split {} into separate words", "line", line)
            else:
                single += 1
            for token in tokens:
                if not token.isalpha():
                    notes.count(_why_not_a_word(token), "item", token)
                elif len(token) > MAX_PHRASE:
                    notes.count(f"Skipped {{}} of over {MAX_PHRASE} letters", "word", token)
                elif (word := language.lower(token)) in found:
                    notes.count("Skipped {}", "repeated word", token)
                    found[word] = found[word] or clue
                else:
                    found[word] = clue
        if 0 < several <= single:
            notes.say(*odd_ones_out.sentences())
        return found

    def _headword(self, entry: str) -> str:
        """The word alone, from a textbook's "der Hund, -e" or "ap·ple*"."""
        entry = bare(entry)
        if entry.isalpha() or not (found := PRINTED.fullmatch(ASIDE.sub("", entry).strip())):
            return entry
        article = self._language.lower(found["article"] or "").replace("’", "'").strip()
        if article and article not in self._language.articles.split():
            return entry
        self.file.notes.count("Took only the word from {}", "line", entry)
        return re.sub("[·‧]", "", found["word"])

    def phrases(self) -> Iterator[Entry]:
        """The phrases, one at a time."""
        notes = self.file.notes
        for line, clue in self._entries:
            if "\t" in line:
                notes.count("Kept only the first column of text in {} with tabs", "line", line)
                line = next(filter(has_letter, line.split("\t")), line).strip()
            if len(line) > MAX_PHRASE:
                raise self.file.too_long(line)
            if has_letter(line):
                yield line if line.isprintable() else re.sub(r"\s", " ", line), clue
            else:
                notes.count("Skipped {} with no letter", "line", line)


def _in_cell(cell: str) -> list[str]:
    """A cell is one entry, or a few with commas between them. "(pl.)" is no part of one."""
    return [item.strip() for item in re.split("[,;]", ASIDE.sub("", cell)) if item.strip()]


def _why_not_a_word(token: str) -> str:
    kinds = {category(char)[0] for char in token}
    if kinds == {"L", "M"}:
        return (
            "Skipped {} with vowel signs or other marks that are not letters, as in Hindi or Thai"
        )
    if len(token.split()) > 1:
        return "Skipped {} of several words, which load_phrases keeps"
    return "Skipped {} not made only of letters"
