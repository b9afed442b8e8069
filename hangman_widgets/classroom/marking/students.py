"""Whose each file is, going by the layout of the download."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from ...languages import ANY
from .download import NOTEBOOK, ZIP, File
from .syllabus import notebook_names

PLATFORMS = [
    # Moodle: NAME_ID_assignsubmission_file, as a folder or before the file's name
    re.compile(r"(?P<name>.+?)(?:_(?P<id>\d+))?_assignsubmission_"),
    # Canvas, marking anonymously: LATE_anon_ID_FILEID_FILE
    re.compile(r"(?:LATE_)?(?P<name>anon_(?P<id>[A-Za-z0-9]{5}))_(?:\d+_|text\.html|link\.html)"),
    # Canvas: NAME_LATE_ID_FILEID_FILE
    re.compile(r"(?P<name>.+?)(?:_LATE|_late)?_(?P<id>[1-9]\d*)_(?:[1-9]\d*_|(?:text|link)\.html)"),
]
EXPORTS = (".py", ".pdf", ".html", ".docx")  # what is handed in by mistake for a notebook
WRAPPERS = {"submissions", "submitted"}


class Person(NamedTuple):
    name: str
    id: str = ""


@dataclass(frozen=True)
class Student:
    name: str  # no two in a class are the same
    files: list[File]


def students_in(files: list[File], download_name: str) -> tuple[list[Student], list[str]]:
    """The class in alphabetical order, and the names of the files that are nobody's."""
    download_name = ZIP.sub("", download_name)
    owned: dict[Person | None, list[File]] = defaultdict(list)
    for person, file in _owners(files, download_name, {*WRAPPERS, download_name.lower()}):
        owned[person].append(file)
    namesakes = Counter(person.name for person in owned if person)
    students = [
        Student(f"{who.name} ({who.id})" if who.id and namesakes[who.name] > 1 else who.name, own)
        for who, own in owned.items()
        if who
    ]
    students.sort(key=lambda student: (ANY.alphabetical(student.name), student.name))
    return students, [file.name for file in owned[None]]


def _owners(
    files: list[File], folder: str, wrappers: set[str]
) -> Iterator[tuple[Person | None, File]]:
    """Share out the files of a folder that is taken to hold the class."""
    entries = _entries(files)
    with_work = [name for name, own in entries.items() if any(file.is_work for file in own)]
    if with_work and all(map(_is_handed_out, with_work)):  # It is one student's lessons folder.
        yield from ((Person(folder), file) for file in files)
        return
    is_flat = any(NOTEBOOK.search(name) and not _on_platform(name) for name in with_work)
    for name, own in entries.items():
        inside = [replace(file, parts=file.parts[1:]) for file in own if len(file.parts) > 1]
        stem = ZIP.sub("", name)
        person = _on_platform(name)
        is_wrapper = with_work == [name] and (stem.lower() in wrappers or _has_several(inside))
        if _is_platform_download(inside) or (inside and is_wrapper and not person):
            yield from _owners(inside, stem, wrappers)
        elif inside or own[0].is_folder:
            yield from ((person or Person(stem), file) for file in inside or own)
        elif person or name in with_work or (is_flat and name.lower().endswith(EXPORTS)):
            yield from ((person or Person(_name_in(name)), file) for file in own)
        else:
            yield from ((None, file) for file in own)


def _entries(files: list[File]) -> dict[str, list[File]]:
    entries = defaultdict(list)
    for file in files:
        entries[file.parts[0]].append(file)
    return entries


def _has_several(files: list[File]) -> bool:
    """Whether a folder holds the work of several students, however deep they start."""
    paths = [file.parts for file in files if file.is_work]
    for level in map(set, zip(*paths, strict=False)):
        if len(level) > 1 or any(map(_on_platform, level)):
            return not any(map(_is_handed_out, level))
    return False


def _is_platform_download(files: list[File]) -> bool:
    return len({person.name for person in map(_on_platform, _entries(files)) if person}) > 1


def _on_platform(name: str) -> Person | None:
    match = next(filter(None, (pattern.match(name) for pattern in PLATFORMS)), None)
    return Person(match["name"], match["id"] or "") if match else None


def _is_handed_out(name: str) -> bool:
    return NOTEBOOK.sub("", name) in notebook_names()


def _name_in(file_name: str) -> str:
    """The student in the name of a loose file: "ana" in ana.ipynb and in 02_honest_ana.ipynb."""
    stem = NOTEBOOK.sub(".ipynb", file_name).rsplit(".", 1)[0]
    return re.sub("|".join(notebook_names()), "", stem).strip(" _-.") or stem
