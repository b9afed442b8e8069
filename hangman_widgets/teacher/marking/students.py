"""Whose each file is. A download is in one of the layouts that the manual lists, or is refused."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from ...errors import HangmanError
from ...languages import ANY
from ..course.markers import has_solution
from .download import NOTEBOOK, ZIP, File, Parts
from .platforms import Owner, Platform, owners_of

EXPORTS = (".py", ".pdf", ".html", ".docx")  # what is handed in by mistake for a notebook
WRAPPERS = ("submissions", "submitted")  # Canvas's and nbgrader's names for the class's folder
# As Jupyter, a later hand-out, browsers and Google Drive name a second file of one name.
A_COPY = re.compile(r"-Copy\d+| \(new( \d+)?\)| ?\(\d+\)| copy|^Copy of ", re.IGNORECASE)
NUMBERED_COPY = re.compile(r"\(\d+\)\.\w+$")
HANDED_IN_AGAIN = re.compile(r"-\d+(?=\.\w+$)")  # as Canvas numbers a file
CODE = (".py", ".java", ".c", ".h", ".cpp", ".hpp", ".cc")  # which is found by its name alone
HOW_TO_LAY_OUT = (
    "Use a layout with one folder or one file for each student, side by side and named for them, "
    "or the download from Canvas, Moodle, Blackboard or Brightspace as it came. For Google "
    "Classroom, have students put their own names in their files' names."
)


@dataclass(frozen=True)
class Upload:
    """A file that was handed in, to which feedback can be attached."""

    start: str  # of the feedback's name
    file: str


@dataclass(frozen=True)
class Student:
    """Or a group."""

    name: str  # no two in a class are the same
    files: list[File]
    id: str = ""
    late: bool = False
    doubts: tuple[str, ...] = ()
    platform: Platform = ""
    name_in_download: str = ""
    uploads: tuple[Upload, ...] = ()

    @property
    def notes_on_unread_files(self) -> list[str]:
        return [f"{file.name} {file.trouble}." for file in self.files if file.trouble]


@dataclass(frozen=True)
class _Share:
    """One file, with its path from its owner's own folder."""

    owner: Owner | None
    file: File
    doubt: str = ""


@dataclass(frozen=True)
class Layout:
    work: str  # what is marked, in words
    is_work: Callable[[File], bool]
    handed_out: list[str]  # the names of the lessons or the starters, which are no student's
    kind_of: Callable[[File], object]  # It is equal for two versions of one piece of work.
    real_names: Collection[str] = ()  # of files that end as Canvas's copies do, such as part-2.py

    def students_in(self, files: list[File], download: str) -> tuple[list[Student], list[str]]:
        """The class in alphabetical order, and the names of the files that are nobody's."""
        download = ZIP.sub("", download)
        strays = []
        shares: dict[Owner, list[_Share]] = defaultdict(list)
        for share in self._share_out(files, download, download):
            if share.owner:
                shares[share.owner].append(share)
            else:
                strays.append(share.file.name)
        namesakes = Counter(owner.name for owner in shares)
        students = [
            self._student(owner, own, has_namesake=namesakes[owner.name] > 1)
            for owner, own in shares.items()
        ]
        students.sort(key=lambda student: (ANY.alphabetical(student.name), student.name))
        self._refuse_if_several_may_be_one(students)
        return students, strays

    def _student(self, owner: Owner, shares: list[_Share], has_namesake: bool) -> Student:
        owners = [share.owner for share in shares if share.owner]
        files = [share.file for share in shares]
        if owner.platform == "Canvas":
            files = self._without_canvas_numbers(files)
        return Student(
            f"{owner.name} ({owner.id})" if owner.id and has_namesake else owner.name,
            files,
            owner.id,
            late=any(each.late for each in owners),
            doubts=tuple(dict.fromkeys(share.doubt for share in shares if share.doubt)),
            platform=owner.platform,
            name_in_download=owner.name,
            uploads=tuple(dict.fromkeys(Upload(o.upload, o.file) for o in owners if o.upload)),
        )

    def _share_out(self, files: list[File], folder: str, download: str) -> Iterator[_Share]:
        """The files of a folder that is taken to hold the class."""
        entries = _entries(files)
        owners, with_work = owners_of(entries), self._with_work(entries)
        if with_work and all(map(self._is_handed_out, with_work)):  # One student's lessons folder
            yield from (_Share(Owner(folder), file) for file in files)
            return
        loose = [name for name in with_work if name not in owners and not _inside(entries[name])]
        for name, own in entries.items():
            inside, stem = _inside(own), ZIP.sub("", name)
            is_alone = with_work == [name]
            has_a_class_name = stem.lower() in (*WRAPPERS, download.lower())
            is_wrapper = is_alone and (has_a_class_name or self._is_class(inside))
            if name in owners:
                yield from _shares_from_a_platform(owners[name], own)
            elif inside and (is_wrapper or _is_a_platforms_download(inside)):
                yield from self._share_out(inside, stem, download)
            elif inside or own[0].is_folder:
                yield from (_Share(Owner(stem), file) for file in inside or own)
            else:
                yield self._share_of_a_loose_file(own[0], loose, with_work)

    def _share_of_a_loose_file(self, file: File, loose: list[str], with_work: list[str]) -> _Share:
        """`loose` has the work that is in no folder, and `with_work` has all of it."""
        name = file.name
        if name not in loose:
            is_export = loose and name.lower().endswith(EXPORTS)
            return _Share(Owner(self._name_in(name)) if is_export else None, file)
        if NUMBERED_COPY.search(name) or _stem(name).startswith("Untitled"):
            raise HangmanError(
                f"It is not certain who the students are: the name {name} does not say whose "
                f"work it is. {HOW_TO_LAY_OUT}"
            )
        if loose == with_work and not self._is_handed_out(name):
            return _Share(Owner(self._name_in(name)), file)
        cells = file.notebook.cells if file.notebook else ()
        if any(has_solution(cell.source) for cell in cells):  # an answer key
            return _Share(None, file)
        doubt = f"{name} is not laid out like the other students' work. Is it a student's?"
        return _Share(Owner(self._name_in(name)), file, doubt)

    def _without_canvas_numbers(self, files: list[File]) -> list[File]:
        """helper-1.py may be Canvas's name for helper.py, but words-5.txt may be a real name.

        So data is there under both names. Code can be there only once.
        """
        plain_names = Counter(HANDED_IN_AGAIN.sub("", file.name) for file in files)
        result = []
        for file in files:
            plain = HANDED_IN_AGAIN.sub("", file.name)
            may_be_numbered = file.opened and len(file.parts) == 1 and plain != file.name
            if may_be_numbered and plain_names[plain] == 1 and file.name not in self.real_names:
                result.append(replace(file, parts=(plain,)))
                if PurePosixPath(plain).suffix in CODE:
                    continue
            result.append(file)
        return result

    def _with_work(self, entries: dict[str, list[File]]) -> list[str]:
        return [name for name, own in entries.items() if any(map(self.is_work, own))]

    def _is_class(self, files: list[File]) -> bool:
        """Whether a folder holds the work of several students, however deep they start."""
        entries = _entries(files)
        names = [name for name in self._with_work(entries) if not self._is_handed_out(name)]
        if len(names) == 1 and not owners_of(names):
            return self._is_class(_inside(entries[names[0]]))
        return bool(names)

    def _refuse_if_several_may_be_one(self, students: list[Student]) -> None:
        """A "student" with many versions of the work may be a section, or the whole class."""
        if len(students) > 1 and all(student.id for student in students):
            return
        versions = {student.name: self._versions(student) for student in students}
        several = {name: own for name, own in versions.items() if len(own) > 1}
        in_several = sum(map(len, several.values()))
        is_most_work = 2 * in_several > sum(map(len, versions.values()))
        is_in_folders = any(len({folder for folder, _ in own}) > 1 for own in several.values())
        if is_most_work and (is_in_folders or in_several > 2 or len(students) == 1):
            name = max(several, key=lambda each: len(several[each]))
            found = ", ".join(list(several[name].values())[:3])
            raise HangmanError(
                f"It is not certain who the students are: {name} has {len(several[name])} versions "
                f"of the work ({found}), so it may be several. {HOW_TO_LAY_OUT}"
            )

    def _versions(self, student: Student) -> dict[tuple[Parts, str], str]:
        """Of the piece of work that has most: each one's name, under its folder and whose it is."""
        kinds: dict[object, dict[tuple[Parts, str], str]] = defaultdict(dict)
        distinct = {file.notebook or file.name: file for file in student.files}
        for file in distinct.values():
            kind = self.kind_of(file) if self.is_work(file) else None
            if not kind:
                continue
            name = file.parts[-1]
            if NUMBERED_COPY.search(name):  # Google Drive numbers a whole class's files so.
                whose = name
            elif self._is_handed_out(name):
                whose = ""
            else:
                whose = self._name_in(A_COPY.sub("", name))
            kinds[kind][file.parts[:-1], whose] = file.name
        return max(kinds.values(), key=len, default={})

    def _is_handed_out(self, name: str) -> bool:
        return "." in name and _stem(A_COPY.sub("", name)) in self.handed_out

    def _name_in(self, file_name: str) -> str:
        """The student in a loose file's name: "ana" in ana.ipynb and in 02_honest_ana.ipynb."""
        stem = _stem(file_name)
        for lesson in sorted(self.handed_out, key=len, reverse=True):
            # Only as a whole word: a lesson called "lab" is not part of "Alabi".
            whole_word = rf"(^Copy of )?(?<![^\W_]){re.escape(lesson)}(?![^\W_])"
            rest = re.sub(whole_word, "", stem).strip(" _-.")
            if rest and rest != stem:
                return rest
        return stem


def _shares_from_a_platform(owner: Owner, entry: list[File]) -> Iterator[_Share]:
    """The entry is a file, a folder or a ZIP, with the owner's name before its own."""
    folder = (owner.folder,) if owner.folder else ()
    files = _inside(entry) or [replace(entry[0], parts=(owner.file or entry[0].name,))]
    for file in files:
        yield _Share(owner, replace(file, parts=folder + file.parts))


def _entries(files: list[File]) -> dict[str, list[File]]:
    """Under each name at the top, all that is in it."""
    entries = defaultdict(list)
    for file in files:
        entries[file.parts[0]].append(file)
    return entries


def _inside(files: list[File]) -> list[File]:
    return [replace(file, parts=file.parts[1:]) for file in files if len(file.parts) > 1]


def _is_a_platforms_download(files: list[File]) -> bool:
    return len({owner.name for owner in owners_of(_entries(files)).values()}) > 1


def _stem(name: str) -> str:
    return NOTEBOOK.sub(".ipynb", name).rsplit(".", 1)[0]
