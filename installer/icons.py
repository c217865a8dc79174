"""Medbay's icon in the formats of Windows and macOS, drawn from the SVG."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, QSize
from PySide6.QtGui import QImageReader, QImageWriter

from installer.building import ICON

_ICO_SIZES = (16, 24, 32, 48, 64, 256)
_ICNS_TYPES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


# Qt writes both formats, but with one size in a file, which blurs in the taskbar.
def write_ico(folder: Path) -> Path:
    images = [_png(size) for size in _ICO_SIZES]
    header = struct.pack("<3H", 0, 1, len(images))
    offset = len(header) + 16 * len(images)
    for size, image in zip(_ICO_SIZES, images, strict=True):
        header += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(image), offset)
        offset += len(image)
    return _write(folder / "medbay.ico", header + b"".join(images))


def write_icns(folder: Path) -> Path:
    entries = b"".join(_chunk(kind, _png(size)) for kind, size in _ICNS_TYPES.items())
    return _write(folder / "medbay.icns", _chunk(b"icns", entries))


def _chunk(kind: bytes, content: bytes) -> bytes:
    return kind + struct.pack(">I", 8 + len(content)) + content


def _png(size: int) -> bytes:
    reader, buffer = QImageReader(str(ICON)), QBuffer()
    reader.setScaledSize(QSize(size, size))
    if not QImageWriter(buffer, b"png").write(reader.read()):
        raise OSError(f"Cannot draw {ICON}: {reader.errorString()}")
    return bytes(buffer.data().data())


def _write(file: Path, content: bytes) -> Path:
    file.write_bytes(content)
    return file
