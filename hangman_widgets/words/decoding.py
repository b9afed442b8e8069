"""From bytes to lines of text, a block at a time."""

import os
import re
from collections.abc import Iterator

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
INVISIBLE = re.compile("[\x1a\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")


def _detect(content: bytes) -> str | None:
    import chardet  # slow to load, and the bundled lists do without it

    # It sees the whole file, as a sorted list may have its first accent on its last line.
    found = chardet.detect(content, max_bytes=len(content) + 1, include_encodings=ENCODINGS)
    return found["encoding"]


class TextFile:
    """A source that is known to be plain text, with its encoding and the notes on reading it."""

    def __init__(self, source: Source, encoding: str | None) -> None:
        self.path = locate(source)
        self.name = os.fspath(source)
        self.suffix = self.path.suffix.lower()
        self.notes = Notes()
        try:
            with self.path.open("rb") as file:
                found = _detect(file.read().rstrip(CTRL_Z)) if encoding is None else encoding
                file.seek(0)
                start = file.read(4096)
        except OSError as error:
            raise unreadable(self.name, error) from None
        for signature, kind in DOCUMENTS.items():
            if start.startswith(signature):
                raise self.refusal(f"is {kind}. {SAVE_AS_TEXT}")
        if found is None:
            raise self.refusal(f"is not plain text. {SAVE_AS_TEXT}")
        self.encoding = found.upper() if encoding is None and found.startswith("utf") else found
        self._is_a_guess = encoding is None and self.encoding not in {
            "UTF-8",
            "UTF-8-SIG",
            "UTF-16",
        }
        try:
            text = start.decode(self.encoding, "replace").lstrip("\ufeff \t\r\n")
            "".encode(self.encoding)  # Decoding no bytes at all would accept any name.
        except (LookupError, TypeError, ValueError):
            raise WordFileError(
                f"{encoding!r} is not a text encoding. Leave it out, "
                "or give one such as utf-8, utf-16, cp1252 or cp1251."
            ) from None
        for pattern, kind in MARKUP.items():
            if re.match(pattern, text, re.IGNORECASE | re.DOTALL):
                raise self.refusal(f"is {kind}. {SAVE_AS_TEXT}")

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
        lines = 0
        try:
            with self.path.open(encoding=self.encoding, errors="replace") as file:
                while block := file.read(BLOCK) + (rest := file.readline(limit)):
                    if found := NOT_TEXT.search(block):
                        line = lines + block.count("\n", 0, found.start()) + 1
                        what = f"valid {self.encoding}" if found[0] == "\ufffd" else "plain text"
                        raise self.refusal(
                            f"is not {what} at line {line:,}. "
                            f"Retype that line. If the whole file is like it, {NAME_THE_ENCODING}"
                        )
                    if len(rest) == limit:
                        raise self.too_long(block.removesuffix("\n").rpartition("\n")[2])
                    yield block if lines else block.removeprefix("\ufeff")
                    lines += block.count("\n")
        except UnicodeError:
            raise self.refusal(
                f"cannot be read as {self.encoding}. Leave the encoding out."
            ) from None
        except OSError as error:
            raise unreadable(self.name, error) from None

    def lines(self, long_lines: bool) -> Iterator[str]:
        """Each line without its end, with accents composed and invisible characters removed."""
        for block in self.blocks(long_lines):
            if self._is_a_guess and not block.isascii():
                self._is_a_guess = False  # said once
                self.notes.say(
                    f"Guessed the encoding {self.encoding}, which gives "
                    f"{quoted(min(block.split() or [block], key=str.isascii))}. "
                    f"If that looks wrong, {NAME_THE_ENCODING}"
                )
            lines = composed(block).splitlines()
            yield from map(self._visible, lines) if INVISIBLE.search(block) else lines

    def _visible(self, line: str) -> str:
        if INVISIBLE.search(line):
            self.notes.count("Removed invisible characters from {}", "line", line)
        return composed(INVISIBLE.sub("", line))
