import gzip

import pytest

from hangman_widgets import HangmanError, load_phrases, load_words
from hangman_widgets.words.decoding import BLOCK

LISTS = [["café", "niño", "über"], ["груша", "яблоко"], ["μήλο", "νερό"]]


@pytest.mark.parametrize("words", LISTS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_byte_order_mark_is_no_guess(saved, encoding, words):
    found = load_words(saved(("\ufeff" + "\r\n".join(words)).encode(encoding)))
    assert (found, found.notes) == (words, ())


@pytest.mark.parametrize("words", LISTS)
@pytest.mark.parametrize("encoding", ["UTF-16-LE", "UTF-16-BE"])
def test_utf16_without_a_mark_is_guessed(saved, encoding, words):
    found = load_words(saved("\r\n".join(words).encode(encoding)))
    assert found == words
    assert f"Guessed the encoding {encoding}" in found.notes[0]


def test_windows_1252_is_noticed_however_late_its_first_accent(saved):
    phrases = load_phrases(saved(("Plain words\n" * 9000 + "It’s naïve").encode("cp1252")))
    assert phrases[-1] == "It’s naïve"
    assert "Windows-1252, which gives 'It’s'" in phrases.notes[0]


@pytest.mark.parametrize(("word", "encoding"), [("яблоко", "cp1251"), ("μήλο", "cp1253")])
def test_another_code_page_shows_the_damage_and_the_remedy(saved, word, encoding):
    path = saved(word.encode(encoding))
    (note,) = load_words(path).notes
    assert word.encode(encoding).decode("cp1252") in note
    assert "encoding=" in note
    assert encoding in note
    named = load_words(path, encoding)
    assert (named, named.notes) == ([word], ())


def test_one_bad_byte_in_utf8_shows_the_damage_and_then_its_line(saved):
    path = saved("café\n".encode() * 20_000 + b"ni\xf1o\n")
    assert "which gives 'cafÃ©'" in load_words(path).notes[0]
    with pytest.raises(HangmanError, match="not valid utf-8 at line 20,001"):
        load_words(path, "utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "ascii", "utf-16", "utf-32"])
def test_a_wrong_encoding_is_refused(saved, encoding):
    with pytest.raises(HangmanError, match=encoding):
        load_words(saved(b"caf\xe9\nni\xf1o\n"), encoding)


@pytest.mark.parametrize("content", [b"apple", b""])
@pytest.mark.parametrize("encoding", ["russian", "", "hex", "rot13", "a\0", 1251])
def test_a_name_that_is_no_encoding_is_refused(saved, encoding, content):
    with pytest.raises(HangmanError, match="not a text encoding"):
        load_words(saved(content), encoding)


def test_invisible_characters_are_removed(saved):
    words = load_words(saved("ap\xadple\u200b\n\ufeffgrape\ncafe\u200d\u0301\n\x1a"))
    assert words == ["apple", "café", "grape"]
    assert "Removed invisible characters from 4 lines" in words.notes[0]


def test_an_emoji_of_several_parts_stays_one_picture(saved):
    clues = {"teacher": "👩\u200d🏫", "doctor": "🧑\u200d⚕\ufe0f", "pirate": "🏴\u200d☠\ufe0f"}
    lines = [f"{word}\t{picture}\n" for word, picture in clues.items()]
    assert load_words(saved("".join(lines))).clues == clues


@pytest.mark.parametrize("load", [load_words, load_phrases])
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (r"{\rtf1\ansi apple}", "RTF"),
        ("\n<!DOCTYPE html>\n<p>Sign in", "web page"),
        ("<HTML>apple".encode("utf-16"), "web page"),
        ('<?xml version="1.0"?>', "XML"),
        ("<words>\n<word>apple</word>", "XML"),
        ('[\n "apple",\n "grape"\n]', "JSON"),
        (b"%PDF-1.7\napple", "PDF"),
        (b"PK\x03\x04word/document.xml", "Word, Excel"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "Word or Excel"),
        (gzip.compress(b"apple\ngrape\n", mtime=0), "not plain text"),
        ("apple\ngr\0ape\n", "not plain text"),
        ("apple\ngr\0ape\n" + "lemon\n" * 30, "not plain text at line 2"),
    ],
)
def test_other_formats_are_refused_with_cause_and_remedy(saved, load, content, cause):
    with pytest.raises(HangmanError, match=f"{cause}.*UTF-8"):
        load(saved(content))


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16-le"])
@pytest.mark.parametrize("first", ["BMW", "OTTO", "dex", "MZ"])
def test_a_list_may_begin_like_another_format_and_end_in_ctrl_z(saved, first, encoding):
    assert load_phrases(saved(f"{first}\ncafé\n\x1a".encode(encoding))) == [first, "café"]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("before", [0, BLOCK - 4, 2 * BLOCK - 4])
def test_the_only_accent_may_end_a_block_or_the_file(saved, before, encoding):
    assert load_words(saved((" " * before + "café").encode(encoding))) == ["café"]
