"""From what the user typed to a file that can be read."""

import errno
import os
import re
import shlex
import stat
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import TypeAlias
from urllib.parse import unquote

from ..bundled import DICTIONARIES
from ..errors import NoSuchFileError, WordFileError

Source: TypeAlias = str | os.PathLike[str]  # a path, or a bundled list's name as a str

MAX_MEGABYTES = 64
NO_SUCH_FILE = {errno.ENOENT, errno.ENOTDIR, errno.EINVAL}  # the last is Windows, of a quoted name
CHOICES = f"Give the path of a text file, or a bundled list: {', '.join(DICTIONARIES)}."


def locate(source: Source) -> Path:
    """The ordinary file, of a size within the limit, that a source stands for."""
    if not isinstance(source, str | os.PathLike) or source == "":
        raise NoSuchFileError(f"{source!r:.40} is not the name of a file. {CHOICES}")
    source = _as_pasted(source) if isinstance(source, str) else source
    path = Path(DICTIONARIES.get(source, source) if isinstance(source, str) else source)
    with suppress(RuntimeError, ValueError):  # "~list.txt" names nobody's home folder
        path = path.expanduser()
    name = os.fspath(source)
    try:
        status = path.stat()
    except (OSError, ValueError) as error:
        if isinstance(error, OSError) and error.errno not in NO_SUCH_FILE:
            raise unreadable(name, error) from None
        where = ""
        with suppress(OSError):  # A notebook can outlive its folder.
            where = "" if path.is_absolute() else f" in {Path.cwd()}"
        raise NoSuchFileError(f"There is no file {name!r}{where}. {_advice(path)}") from None
    if stat.S_ISDIR(status.st_mode):
        raise WordFileError(f"{name} is a folder. Give the path of a text file inside it.")
    if not stat.S_ISREG(status.st_mode):  # The reader makes several passes; a pipe allows one.
        raise WordFileError(f"{name} is a pipe or a device. Save the list to a file and give that.")
    if status.st_size > MAX_MEGABYTES * 2**20:
        raise WordFileError(f"{name} is over the limit of {MAX_MEGABYTES} MB. Use a shorter list.")
    return path


def _as_pasted(name: str) -> str:
    """A file that is dragged to a terminal, or copied as a path, comes quoted or escaped."""
    if os.path.exists(name):  # noqa: PTH110 (this never raises)
        return name
    bare = name.strip().strip("\u202a\u202c").removeprefix("& ")
    if bare.startswith("file://"):
        return unquote(re.sub(r"^file://(/(?=\w:))?", "", bare))
    if os.name == "posix" and re.search(r"\\[^\w]", bare):
        with suppress(ValueError):
            return " ".join(shlex.split(bare))
    return bare[1:-1] if re.fullmatch(r"[\"'“‘].+[\"'”’]", bare) else bare or name


def unreadable(name: str, error: OSError) -> WordFileError:
    """The operating system's refusal, with what to do about it."""
    return WordFileError(
        f"{name} cannot be read ({error.strerror}). "
        "Check its name and permissions, and close any program that has it open."
    )


def _advice(missing: Path) -> str:
    """Suggest the file with a forgotten extension, or else the nearest name."""
    known = {name: name for name in DICTIONARIES}
    with suppress(OSError, ValueError):
        for path in sorted(missing.parent.glob("*.*")):
            if path.suffix.lower() in {".txt", ".csv", ".tsv", ".dic", ".rtf"}:
                known.setdefault(path.stem.lower(), str(path))
                known[path.name.lower()] = str(path)
    close = get_close_matches(missing.name.lower(), known, n=1, cutoff=0.8)
    return f"Did you mean {known[close[0]]!r}?" if close else CHOICES
