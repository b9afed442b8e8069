"""Making a ZIP, for a folder's spare copies, a site's wheels and a class's feedback."""

from collections.abc import Mapping
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo


def zipped(files: Mapping[str, bytes]) -> bytes:
    """It holds no dates, so the same files always give the same ZIP."""
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in files.items():
            entry = ZipInfo(name)
            entry.external_attr = 0o644 << 16  # Anyone may read it, once it is unpacked.
            archive.writestr(entry, content, ZIP_DEFLATED)
    return packed.getvalue()
