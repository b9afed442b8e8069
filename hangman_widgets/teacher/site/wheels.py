"""Wheels for the browser, made from what is installed here, so that a build needs no network."""

from hashlib import sha256
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path

from ...bundled import DICTIONARIES
from ..course.files import Files
from ..course.zipping import zipped

KIT = "hangman_widgets"
COMPILED = (".pyc", ".so", ".pyd")  # chardet has the same modules as Python too.
# What only a terminal or a teacher uses.
LEFT_OUT = ("notebooks/", "dictionaries/", "cli/", "terminal/", "teacher/")


def wheels_to_preload(folder: Path) -> list[str]:
    """Make those that the kernel loads as it starts, and give their paths inside the folder.

    The paths change when the wheels do, so that no browser keeps an older kit.
    """
    draft = folder / "draft"
    wheels = [
        _kit_wheel(draft),
        library_wheel(draft, "ipywidgets"),
        library_wheel(draft, "chardet"),
    ]
    version = sha256(b"".join(wheel.read_bytes() for wheel in wheels)).hexdigest()[:12]
    draft.rename(folder / version)
    return [f"{version}/{wheel.name}" for wheel in wheels]


def library_wheel(folder: Path, package: str) -> Path:
    files = {}
    for name, content in _files_of(package).items():
        if "tests" not in name.split("/"):
            files[name] = content
    return _write_wheel(folder, package, files)


def _kit_wheel(folder: Path) -> Path:
    files = {}
    for name, content in _files_of(KIT).items():
        if not name.startswith(LEFT_OUT):
            files[name] = content
    notice = DICTIONARIES["small"].with_name("SCOWL-NOTICE.txt")
    for path in [*DICTIONARIES.values(), notice]:
        files[f"dictionaries/{path.name}"] = path.read_bytes()
    return _write_wheel(folder, KIT, files)


def _files_of(package: str) -> Files:
    spec = find_spec(package)
    assert spec and spec.origin
    top = Path(spec.origin).parent
    files = {}
    for path in sorted(top.rglob("*")):
        if path.is_file() and path.suffix not in COMPILED:
            files[path.relative_to(top).as_posix()] = path.read_bytes()
    return files


def _write_wheel(folder: Path, package: str, files: Files) -> Path:
    stem = f"{package}-{distribution(package).version}"
    contents = {f"{package}/{name}": content for name, content in files.items()}
    for name, content in _files_about(package).items():
        contents[f"{stem}.dist-info/{name}"] = content
    path = folder / f"{stem}-py3-none-any.whl"
    folder.mkdir(parents=True, exist_ok=True)
    path.write_bytes(zipped(contents))
    return path


def _files_about(package: str) -> Files:
    """They name no dependencies: the kernel has brought those, or a browser has no use for them."""
    installed = distribution(package)
    files = {}
    for file in installed.files or ():
        if "LICEN" in file.name.upper():
            files[file.name] = file.read_binary()
    metadata = f"Metadata-Version: 2.1\nName: {package}\nVersion: {installed.version}\n"
    files["METADATA"] = metadata.encode()
    files["WHEEL"] = b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    files["RECORD"] = b""
    return files
