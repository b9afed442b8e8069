"""What a folder of lessons keeps in .hangman/: spare copies, and what it has been given.

The spares are those of the latest hand-out alone. Of earlier ones there are only fingerprints,
which tell an untouched file from a student's work, and give nothing away.
"""

import json
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from ...errors import HangmanError
from ...settings import HANDED_OUT
from ..course.files import Files
from ..course.notebook import read_notebook
from ..course.zipping import zipped
from .writing import write_whole

SPARES, FINGERPRINTS = "spares.zip", "given.json"

Given = dict[str, list[str]]  # the fingerprint of each version of each file, the latest last


def fingerprint(name: str, content: bytes) -> str:
    if name.endswith(".ipynb"):
        with suppress(HangmanError):
            return read_notebook(content).fingerprint
    return sha256(content).hexdigest()[:16]


def spares_in(folder: Path) -> Files:
    """Version 0.3.0 kept a numbered ZIP for each hand-out."""
    spares: Files = {}
    for pack in sorted((folder / HANDED_OUT).glob("*.zip")):
        with suppress(BadZipFile), ZipFile(pack) as archive:
            for name in archive.namelist():
                if _is_inside(folder, name):
                    spares[name] = archive.read(name)
    return spares


def given_to(folder: Path) -> Given:
    given: Given = {}
    with suppress(OSError, ValueError, AttributeError, TypeError):  # It is lost, or damaged.
        recorded = json.loads((folder / HANDED_OUT / FINGERPRINTS).read_bytes())
        given = {name: list(each) for name, each in recorded.items() if _is_inside(folder, name)}
    return with_versions(given, spares_in(folder))


def with_versions(given: Given, files: Files) -> Given:
    given = dict(given)
    for name, content in files.items():
        latest = fingerprint(name, content)
        given[name] = [*(each for each in given.get(name, []) if each != latest), latest]
    return given


def keep_record(folder: Path, files: Files, given: Given) -> None:
    """So that the folder can be mended on a machine that does not have the course."""
    write_whole(folder / HANDED_OUT / FINGERPRINTS, json.dumps(given, indent=1).encode())
    write_whole(folder / HANDED_OUT / SPARES, zipped(files))
    for pack in (folder / HANDED_OUT).glob("*.zip"):
        if pack.name != SPARES:
            pack.unlink()


def _is_inside(folder: Path, name: str) -> bool:
    return folder.resolve() in (folder / name).resolve().parents
