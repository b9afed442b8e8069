"""The bundled lists, their screen and the script that builds them."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from dictionaries.build import DEBIAN_SCOWL, LEVELS, digest

FOLDER = Path(__file__).parent.parent / "dictionaries"
BUILT = ["english.txt", "common.txt", "screen.txt"]

# Words about hanging and self-harm, slurs, profanity and sexual terms. Most are inflections that
# the public lists lack. They are repeated here so that a damaged screen.txt cannot hide them.
MUST_GO = """
25f391070d16a050 ebaeb202ee2a53fb 0ad79209461f3ea8 38012c26a53b255b fda6539b84e7df94
8a6f16de5fc61407 acd9193a33ddc5c6 2df52de1ed7208c0 3af112eacdb74eec ff3ab0eace2614eb
908ada823720127c fa3bff968aab0bdf 19b88ce550d709f7 e11dc1dad9050ec1
"""

# Each resembles a screened word, is on a public list by mistake, or simply names people.
MUST_STAY = """
testing tested assessed assesses class butter title titter hunger hanger change therapist grape
scrap peacock cockpit analysis sextant spicy hello holy peer rapier sclerotic retardant
welfare kumquat flange beanbag looser escort gay lesbian
"""


def lines(name, folder=FOLDER):
    """Read as a student's loop would, but with no newline translation to hide a stray CR."""
    text = (folder / name).read_bytes().decode("ascii")
    assert text.endswith("\n")
    return text[:-1].split("\n")


@pytest.mark.parametrize(("name", "size"), [("english.txt", 60_000), ("common.txt", 10_000)])
def test_word_lists_are_sorted_distinct_plain_words(name, size):
    words = lines(name)
    assert size < len(words) < size + 1_000
    assert words == sorted(set(words))
    assert [word for word in words if not re.fullmatch("[a-z]{2,}", word)] == []


def test_common_and_small_are_parts_of_english():
    assert {*lines("common.txt"), *lines("small.txt")} < set(lines("english.txt"))


def test_small_is_the_handouts_list():
    assert " ".join(lines("small.txt")) == "ally beta cool deal else flew good hope ibex"


def test_abbreviations_roman_numerals_and_names_are_left_out():
    assert not {"etc", "mph", "ii", "xiv", "london"} & set(lines("english.txt"))


def test_phrases_are_distinct_and_cannot_be_taken_for_titles_or_list_numbers():
    phrases = lines("phrases.txt")
    assert len({phrase.lower() for phrase in phrases}) == len(phrases) >= 200
    assert {"A rolling stone gathers no moss", "One good turn deserves another"} < set(phrases)
    assert [p for p in phrases if not re.fullmatch(r"[A-Z][A-Za-z',-]*( [A-Za-z',-]+)+!?", p)] == []


def test_phrases_do_not_mention_death():
    text = " ".join(lines("phrases.txt")).lower()
    assert re.findall(r"\b(?:dea(?:d|th)|die[sd]?\b|dying|kill|murder|grave|rope)", text) == []


@pytest.mark.parametrize("name", ["english.txt", "common.txt", "small.txt", "phrases.txt"])
def test_no_list_holds_a_screened_word(name):
    words = re.findall("[a-z]+", " ".join(lines(name)).lower())
    assert not set(map(digest, words)) & {*lines("screen.txt"), *MUST_GO.split()}


def test_the_screen_holds_hashes_only():
    screen = lines("screen.txt")
    assert all(re.fullmatch("[0-9a-f]{16}", line) for line in screen)
    assert set(MUST_GO.split()) < set(screen)


def test_innocent_words_stay():
    assert set(MUST_STAY.split()) - set(lines("english.txt")) == set()


@pytest.fixture
def workshop(tmp_path):
    """A copy of the script and its screen, so that no test rewrites the real lists."""
    for name in ["build.py", "screen.txt"]:
        shutil.copy(FOLDER / name, tmp_path)
    return tmp_path


@pytest.fixture
def scowl(tmp_path):
    folder = tmp_path / "scowl"
    folder.mkdir()
    for level in LEVELS["english"]:
        (folder / f"english-words.{level}").touch()
        (folder / f"american-words.{level}").touch()
    (folder / "english-words.10").write_bytes("pear\npear's\npears\na\ncafé\nOK\n".encode())
    (folder / "american-words.20").write_bytes(b"color\n")
    (folder / "english-words.50").write_bytes(b"ibex\n")
    (folder / "english-words.55").write_bytes(b"quokka\n")
    return folder


def build(workshop, *arguments):
    command = [sys.executable, workshop / "build.py", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_build_takes_plain_words_up_to_each_level(workshop, scowl):
    assert build(workshop, "--scowl", scowl).returncode == 0
    assert lines("english.txt", workshop) == ["color", "ibex", "pear", "pears"]
    assert lines("common.txt", workshop) == ["color", "pear", "pears"]


def test_a_screened_word_stays_out_of_later_builds(workshop, scowl):
    assert build(workshop, "--scowl", scowl, "--screen", "Pear").returncode == 0
    assert build(workshop, "--scowl", scowl).returncode == 0
    assert lines("english.txt", workshop) == ["color", "ibex", "pears"]
    assert set(lines("screen.txt", workshop)) == {*lines("screen.txt"), digest("pear")}


def test_a_misspelt_word_is_refused_and_changes_nothing(workshop, scowl):
    result = build(workshop, "--scowl", scowl, "--screen", "pear", "paers")
    assert result.returncode == 2
    assert "not in the word lists: paers" in result.stderr
    assert lines("screen.txt", workshop) == lines("screen.txt")
    assert not (workshop / "english.txt").exists()


def test_missing_scowl_says_how_to_get_it(workshop):
    result = build(workshop, "--scowl", workshop / "nowhere")
    assert result.returncode == 2
    assert "Install Debian's scowl package" in result.stderr


def test_a_rebuild_gives_the_same_bytes(workshop, unavailable):
    if not DEBIAN_SCOWL.is_dir():
        unavailable("needs Debian's scowl package")
    assert build(workshop).returncode == 0
    changed = [n for n in BUILT if (workshop / n).read_bytes() != (FOLDER / n).read_bytes()]
    assert changed == []
