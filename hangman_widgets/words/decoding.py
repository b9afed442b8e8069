"""Step 1: from bytes to lines of text, a block at a time."""

import os
import re
import sys
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from types import ModuleType

from ..errors import WordFileError
from ..languages import composed
from .notes import Notes, quoted
from .sources import Source, locate, unreadable

MAX_PHRASE = 500
BLOCK = 2**15
SAVE_AS_TEXT = "Save the list as plain text (.txt) or CSV, in UTF-8."
NAME_THE_ENCODING = (
    "save it as UTF-8, or name its encoding with encoding= or --encoding "
    "(cp1251 for Russian, cp1253 for Greek, cp1250 for Polish, mac_roman for an old Mac file)."
)
CTRL_Z = b"\x1a"  # ends a DOS file
ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
CERTAIN = {"UTF-8", "UTF-8-SIG", "UTF-16"}  # A text shows these by its own bytes.
# How other kinds of file begin: the first as bytes, the second once decoded.
DOCUMENTS = {
    b"%PDF-": "a PDF file",
    b"PK\x03\x04": "a Word, Excel or other zipped file",
    b"\xd0\xcf\x11\xe0": "a Word or Excel file",
}
MARKUP = {
    r"\{\\rtf": "rich text (RTF)",
    r"<(!doctype html|html|head|body|meta|table)\b": "a web page (HTML)",
    r"<(\?xml|!--|!doctype|\w[^<>]*>.*</)": "XML or HTML",
    r'\[\s*["{]|\{\s*"': "JSON",
}
NOT_TEXT = re.compile("[\x00-\x08\x0e-\x19\x1b\ufffd]")  # control codes, and what would not decode
# Soft hyphens, zero-width and direction marks come with pasted text.
INVISIBLE_CHARACTER = "[\x1a\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
# A joiner stays there, as it makes two emoji into one: a woman and a school are a teacher.
BETWEEN_JOINER_AND_EMOJI = "(?<=\u200d)[\u2190-\u2bff\U0001f300-\U0001faff]"
INVISIBLE = re.compile(f"{INVISIBLE_CHARACTER}(?!{BETWEEN_JOINER_AND_EMOJI})")


class TextFile:
    """A source that is known to be plain text, and its encoding."""

    def __init__(self, source: Source, encoding: str | None) -> None:
        self.path = locate(source)
        self.name = os.fspath(source)
        self.suffix = self.path.suffix.lower()
        start = self._bytes(4096)
        for signature, kind in DOCUMENTS.items():
            if start.startswith(signature):
                raise self.refusal(f"is {kind}. {SAVE_AS_TEXT}")
        self.encoding = self._detect() if encoding is None else _checked(encoding)
        self._is_a_guess = encoding is None and self.encoding not in CERTAIN
        text = start.decode(self.encoding, "replace").lstrip("\ufeff \t\r\n")
        for pattern, kind in MARKUP.items():
            if re.match(pattern, text, re.IGNORECASE | re.DOTALL):
                raise self.refusal(f"is {kind}. {SAVE_AS_TEXT}")

    def _bytes(self, size: int = -1) -> bytes:
        try:
            with self.path.open("rb") as file:
                return file.read(size)
        except OSError as error:
            raise unreadable(self.name, error) from None

    def _detect(self) -> str:
        chardet = _installed_chardet()  # slow to load, and the bundled lists do without it

        # It sees the whole file, as a sorted list may have its first accent on its last line.
        content = self._bytes().rstrip(CTRL_Z)
        found = chardet.detect(content, max_bytes=len(content) + 1, include_encodings=ENCODINGS)
        encoding: str | None = found["encoding"]
        if encoding is None:
            raise self.refusal(
                f"is not plain text, or its encoding is unclear. {SAVE_AS_TEXT} "
                "Or name its encoding with encoding= or --encoding."
            )
        return encoding.upper() if encoding.startswith("utf") else encoding

    def refusal(self, why: str) -> WordFileError:
        """An error whose sentence begins with the file's name."""
        return WordFileError(f"{self.name} {why}")

    def too_long(self, line: str) -> WordFileError:
        """The refusal of a line that is no phrase."""
        return self.refusal(
            f"has a line over the limit of {MAX_PHRASE} characters a phrase: {quoted(line)}. "
            "Put one phrase on each line, or read the file as a word list."
        )

    def blocks(self, long_lines: bool = False) -> Iterator[str]:
        """The raw text in runs of whole lines. Without `long_lines`, memory is constant."""
        limit = -1 if long_lines else BLOCK
        lines_above = 0
        try:
            with self.path.open(encoding=self.encoding, errors="replace") as file:
                while block := file.read(BLOCK):
                    rest_of_line = file.readline(limit)
                    block += rest_of_line
                    self._refuse_unless_text(block, lines_above)
                    if len(rest_of_line) == limit:
                        raise self.too_long(block.removesuffix("\n").split("\n")[-1])
                    yield block if lines_above else block.removeprefix("\ufeff")
                    lines_above += block.count("\n")
        except UnicodeError:
            raise self.refusal(
                f"cannot be read as {self.encoding}. Leave the encoding out."
            ) from None
        except OSError as error:
            raise unreadable(self.name, error) from None

    def _refuse_unless_text(self, block: str, lines_above: int) -> None:
        found = NOT_TEXT.search(block)
        if found:
            line = lines_above + block.count("\n", 0, found.start()) + 1
            what = f"valid {self.encoding}" if found[0] == "\ufffd" else "plain text"
            raise self.refusal(
                f"is not {what} at line {line:,}. "
                f"Retype that line. If the whole file is like it, {NAME_THE_ENCODING}"
            )

    def lines(self, notes: Notes, long_lines: bool) -> Iterator[str]:
        """Each line without its end, with accents composed and invisible characters removed."""
        must_show_the_guess = self._is_a_guess
        for block in self.blocks(long_lines):
            if must_show_the_guess and not block.isascii():
                must_show_the_guess = False
                example = next((word for word in block.split() if not word.isascii()), block)
                notes.say(
                    f"Guessed the encoding {self.encoding}, which gives {quoted(example)}. "
                    f"If that looks wrong, {NAME_THE_ENCODING}"
                )
            lines = composed(block).splitlines()
            if INVISIBLE.search(block):
                lines = [_visible(line, notes) for line in lines]
            yield from lines


@cache
def _installed_chardet() -> ModuleType:
    """A running Python, such as Colab's, still holds the older chardet that pip has replaced."""
    loaded = sys.modules.get("chardet")
    if loaded and loaded.__version__ != import_module("importlib.metadata").version("chardet"):
        for name in list(sys.modules):
            if name.partition(".")[0] == "chardet":
                del sys.modules[name]
    return import_module("chardet")


def _checked(encoding: str) -> str:
    try:
        "".encode(encoding)
        b"a".decode(encoding, "replace")
    except (LookupError, TypeError, ValueError):
        raise WordFileError(
            f"{encoding!r} is not a text encoding. Leave it out, "
            "or give one such as utf-8, utf-16, cp1252 or cp1251."
        ) from None
    return encoding


def _visible(line: str, notes: Notes) -> str:
    if INVISIBLE.search(line):
        notes.count("Removed invisible characters from {}", "line", line)
    return composed(INVISIBLE.sub("", line))
