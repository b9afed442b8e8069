"""Rebuild english.txt and common.txt from SCOWL, less the words whose hashes are in screen.txt.

python dictionaries/build.py                  rebuild both lists
python dictionaries/build.py --screen WORD    first add WORD to the screen
"""

import argparse
import hashlib
import re
from collections.abc import Iterable
from pathlib import Path

HERE = Path(__file__).resolve().parent
SCREEN = HERE / "screen.txt"
DEBIAN_SCOWL = Path("/usr/share/dict/scowl")

# SCOWL has a file for each level of rarity. Its abbreviations, names and Roman numerals
# are in other files, which are never read.
LEVELS = {"english": (10, 20, 35, 40, 50), "common": (10, 20)}
WORD = re.compile("[a-z]{2,}")


def digest(word: str) -> str:
    """What stands for a word in screen.txt, so that nobody has to read the word itself."""
    return hashlib.sha256(word.encode("utf-8")).hexdigest()[:16]


def scowl_words(folder: Path, levels: Iterable[int]) -> set[str]:
    """The plain lower-case words of American English at these levels."""
    words: set[str] = set()
    for level in levels:
        for spelling in ("english", "american"):
            # SCOWL's own release is Latin-1 and Debian's is UTF-8. The a-z words are the same.
            text = (folder / f"{spelling}-words.{level}").read_text(encoding="latin-1")
            words.update(filter(WORD.fullmatch, text.split("\n")))
    return words


def write_sorted(path: Path, lines: Iterable[str]) -> None:
    text = "".join(f"{line}\n" for line in sorted(lines))
    path.write_text(text, encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild english.txt and common.txt.")
    parser.add_argument(
        "--screen",
        nargs="+",
        default=[],
        type=str.lower,
        metavar="WORD",
        help="remove these words for good; name each inflection",
    )
    parser.add_argument(
        "--scowl",
        default=DEBIAN_SCOWL,
        type=Path,
        metavar="DIR",
        help="the folder that holds english-words.10 (default: %(default)s)",
    )
    args = parser.parse_args()

    try:
        sources = {name: scowl_words(args.scowl, levels) for name, levels in LEVELS.items()}
    except OSError as error:
        parser.error(
            f"cannot read {error.filename}. Install Debian's scowl package, "
            "or name the folder of SCOWL's word files with --scowl."
        )
    # A typing mistake would leave the intended word in, and a hash that nobody can explain.
    if unknown := [word for word in args.screen if word not in sources["english"]]:
        parser.error(f"not in the word lists: {', '.join(unknown)}. Check the spelling.")

    screen = set(SCREEN.read_text(encoding="utf-8").split()) | set(map(digest, args.screen))
    write_sorted(SCREEN, screen)
    for name, words in sources.items():
        kept = [word for word in words if digest(word) not in screen]
        write_sorted(HERE / f"{name}.txt", kept)
        print(f"{name}.txt: {len(kept):,} words, {len(words) - len(kept):,} screened out")


if __name__ == "__main__":
    main()
