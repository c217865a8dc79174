"""Things kept as pictures, since copying pixels is several times quicker than painting anew."""

from collections.abc import Callable, Hashable

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QPixmap


class Pictures:
    """The latest picture of each thing, up to `most` of those last asked for."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._kept: dict[Hashable, tuple[object, QPixmap]] = {}

    def of(self, thing: Hashable, shows: object, make: Callable[[], QPixmap]) -> QPixmap:
        """`shows` is all that the picture depends on. It is made again when that differs."""
        kept = self._kept.pop(thing, None)
        kept = self._kept[thing] = kept if kept and kept[0] == shows else (shows, make())
        if len(self._kept) > self._most:
            del self._kept[next(iter(self._kept))]
        return kept[1]

    def forget(self, thing: Hashable) -> None:
        self._kept.pop(thing, None)

    def clear(self) -> None:
        self._kept.clear()


def blank_picture(size: QSize, ratio: float, colour: QColor) -> QPixmap:
    """`ratio` is the screen's pixels to one of the window's."""
    picture = QPixmap(size * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(colour)
    return picture
