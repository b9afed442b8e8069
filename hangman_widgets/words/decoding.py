"""From bytes to lines of text, a block at a time."""

import codecs
import os
import re
from collections.abc import Iterator

from ..errors import WordFileError
from ..letters import composed
from .notes import Notes, quoted
from .sources import Source, locate, unreadable

BLOCK = 2**15
SAVE_AS_TEXT = "Save the list as plain text (.txt) or CSV, in UTF-8."
NAME_THE_ENCODING = (
    "save it as UTF-8, or name its encoding with encoding= or --encoding "
    "(cp1251 for Russian, cp1253 for Greek, cp1250 for Polish, mac_roman for an old Mac file)."
)
BYTE_ORDER_MARKS = {
    codecs.BOM_UTF8: "UTF-8",
    codecs.BOM_UTF32_LE: "UTF-32-LE",  # before UTF-16, whose mark it begins with
    codecs.BOM_UTF32_BE: "UTF-32-BE",
    codecs.BOM_UTF16_LE: "UTF-16-LE",
    codecs.BOM_UTF16_BE: "UTF-16-BE",
}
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
CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b]")
DAMAGED = re.compile("\ufffd")
# Soft hyphens, zero-width and direction marks come with pasted text; Ctrl-Z ends a DOS file.
INVISIBLE = re.compile("[\x1a\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")


class TextFile:
    """A source that is known to be plain text, with its encoding and the notes on reading it."""

    def __init__(self, source: Source, encoding: str | None) -> None:
        self.path = locate(source)
        self.name = os.fspath(source)
        self.notes = Notes()
        try:
            with self.path.open("rb") as file:
                start = file.read(4096)
            for signature, kind in DOCUMENTS.items():
                if start.startswith(signature):
                    raise self.refusal(f"is {kind}. {SAVE_AS_TEXT}")
            self.encoding = self._guess_encoding(start) if encoding is None else encoding
        except OSError as error:
            raise unreadable(self.name, error) from None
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

    def _guess_encoding(self, start: bytes) -> str:
        for mark, encoding in BYTE_ORDER_MARKS.items():
            if start.startswith(mark):
                return encoding
        # In UTF-16, every other byte of Latin, Greek, Cyrillic or Armenian text is below 6.
        for encoding, high_bytes in {"UTF-16-LE": start[1::2], "UTF-16-BE": start[::2]}.items():
            if 2 * sum(byte < 6 for byte in high_bytes) > len(high_bytes):
                self.notes.say(f"Guessed the encoding {encoding}. If wrong, {NAME_THE_ENCODING}")
                return encoding
        valid = invalid = 0
        example = b""
        with self.path.open(encoding="utf-8", errors="surrogateescape") as file:
            while block := file.read(BLOCK):
                if not block.isascii():
                    decoded = len(block.encode("utf-16-le", "ignore")) // 2
                    bad = re.findall("[\udc80-\udcff]", block)
                    invalid += len(bad)
                    valid += decoded - len(block.encode("ascii", "ignore"))
                    if not example and (word := re.search(r"\w{,20}[\udc80-\udcff]\S*", block)):
                        example = word[0].encode("utf-8", "surrogateescape")
        if valid >= invalid:  # One stray byte does not make the other accents Windows-1252.
            return "UTF-8"
        self.notes.say(
            f"Guessed the encoding Windows-1252, giving {quoted(example.decode('cp1252', 'replace'))}."
            f" If that looks wrong, {NAME_THE_ENCODING}"
        )
        return "Windows-1252"

    def blocks(self, longest: int = -1) -> Iterator[str]:
        """The raw text in runs of whole lines. A line far over `longest` comes in pieces."""
        lines = 0
        try:
            with self.path.open(encoding=self.encoding, errors="replace") as file:
                block = file.read(BLOCK).removeprefix("\ufeff")
                while block := block + file.readline(longest):
                    if found := CONTROL.search(block) or DAMAGED.search(block):
                        line = lines + block.count("\n", 0, found.start()) + 1
                        what = "plain text" if found.re is CONTROL else f"valid {self.encoding}"
                        raise self.refusal(
                            f"is not {what} at line {line:,}. "
                            f"Retype that line, or {NAME_THE_ENCODING}"
                        )
                    lines += block.count("\n")
                    yield block
                    block = file.read(BLOCK)
        except UnicodeError:
            raise self.refusal(f"is not {self.encoding}. Leave the encoding out.") from None
        except OSError as error:
            raise unreadable(self.name, error) from None

    def lines(self, longest: int = -1) -> Iterator[str]:
        """Each line without its end, with accents composed and invisible characters removed."""
        for block in self.blocks(longest):
            lines = composed(block).splitlines()
            yield from map(self._visible, lines) if INVISIBLE.search(block) else lines

    def _visible(self, line: str) -> str:
        if INVISIBLE.search(line):
            self.notes.count("Removed invisible characters from {}", "line", line)
        return composed(INVISIBLE.sub("", line))
