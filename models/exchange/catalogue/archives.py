"""The files in a zip, within limits. Nothing is unpacked to the disk."""

import zlib
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo, is_zipfile

from models.exchange import limits
from models.rules.refusal import Refusal

MOST_ZIP_BYTES = 256 * limits.MEGABYTE  # a whole set has up to 60 MB of pictures
MOST_MEMBERS = 20_000  # pictures included

_DAMAGE = (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError)
_MEMBER_MARK = b"PK\x01\x02"
_OFFICE_MARKS = {"[Content_Types].xml", "mimetype"}
_ENCRYPTED = 0x1


def is_archive(path: Path) -> bool:
    """Whether it is a zip, and not a workbook in one. Raises Refusal for one past the limits."""
    if not path.is_file() or (path.suffix.lower() != ".zip" and not is_zipfile(path)):
        return False
    if path.suffix.lower() == ".xlsx":
        return False
    with opened(path) as archive:
        return not _OFFICE_MARKS & set(archive.namelist())


@contextmanager
def opened(path: Path) -> Iterator[ZipFile]:
    limits.check_size(path.stat().st_size, most=MOST_ZIP_BYTES)
    # Counted before zipfile lists them, which takes seconds for a million.
    with path.open("rb") as file:
        blocks = iter(lambda: file.read(8 * limits.MEGABYTE), b"")
        limits.check_count(sum(b.count(_MEMBER_MARK) for b in blocks), MOST_MEMBERS, "files")
    try:
        archive = ZipFile(path)
    except _DAMAGE as error:
        raise Refusal(f"The zip is damaged: {error}.") from error
    with archive:
        yield archive


def members(archive: ZipFile, suffixes: Collection[str]) -> list[tuple[PurePosixPath, ZipInfo]]:
    """Those that end in one of the suffixes and are not hidden, by name."""
    named = ((PurePosixPath(each.filename.replace("\\", "/")), each) for each in archive.infolist())
    found = [
        (path, member)
        for path, member in named
        if path.suffix.lower() in suffixes
        and not member.is_dir()
        and not any(part.startswith((".", "__MACOSX")) for part in path.parts)
    ]
    limits.check_count(len(found), limits.MOST_FILES, "files to read")
    limits.check_size(sum(member.file_size for _, member in found), "Unpacked, it")
    return sorted(found, key=lambda pair: pair[0])


def content(archive: ZipFile, member: ZipInfo) -> bytes:
    """No more than the size that it states, which `members` has checked."""
    if member.flag_bits & _ENCRYPTED:
        raise Refusal("It needs a password. Unpack the zip, and import the folder.")
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise Refusal("It is packed in an unusual way. Unpack the zip, and import the folder.")
    try:
        with archive.open(member) as file:
            return file.read(member.file_size + 1)
    except _DAMAGE as error:
        raise Refusal(f"The zip is damaged here: {error}.") from error
