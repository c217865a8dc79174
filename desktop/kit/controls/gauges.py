"""The clock and the track, as widgets for mouse and keyboard."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.kit import theme
from desktop.kit.controls.basics import em
from desktop.kit.painting.clock import paint_clock, segment_at
from desktop.kit.painting.text import paint_focus, smoothly
from desktop.kit.painting.tracks import Track, box_at, paint_track

_Key = Qt.Key
_STEPS: dict[int, int] = {
    **dict.fromkeys((_Key.Key_Right, _Key.Key_Up, _Key.Key_Plus, _Key.Key_Space), 1),
    **dict.fromkeys((_Key.Key_Left, _Key.Key_Down, _Key.Key_Minus, _Key.Key_Backspace), -1),
}


class _Gauge(QWidget):
    """It never changes itself: it asks, and shows what the campaign then says."""

    requested = Signal(int)

    def __init__(self, name: str, *, editable: bool) -> None:
        super().__init__()
        self._name, self._editable = name, editable
        self._value = self._most = 0
        if editable:
            self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click marks up to that part; a click on the last marked part clears it."""
        part = self._part_at(event.position())
        if self._editable and part is not None and event.button() == Qt.MouseButton.LeftButton:
            self.requested.emit(part if part + 1 == self._value else part + 1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            wanted = self._value + _STEPS[event.key()]
        elif event.text().isdecimal():
            wanted = int(event.text())
        else:
            super().keyPressEvent(event)
            return
        if 0 <= wanted <= self._most and wanted != self._value:
            self.requested.emit(wanted)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter, smoothly(painter):
            self._paint(painter)
            if self.hasFocus():
                paint_focus(painter, QRectF(self.rect()), theme.colours().accent)

    def _show(self, value: int, out_of: int, most: int) -> None:
        self._value, self._most = value, most
        self.setAccessibleName(f"{self._name}: {value} of {out_of}")
        self.update()

    def _area(self) -> QRectF:
        return QRectF(self.rect()).adjusted(2, 2, -2, -2)

    def _part_at(self, point: QPointF) -> int | None:
        raise NotImplementedError

    def _paint(self, painter: QPainter) -> None:
        raise NotImplementedError


class ClockWidget(_Gauge):
    def __init__(self, name: str, *, editable: bool = True, lines: float = 5) -> None:
        super().__init__(name, editable=editable)
        self.filled, self.segments, self.preview = 0, 6, 0
        self.setFixedSize(em(lines), em(lines))

    def show_clock(self, filled: int, segments: int, preview: int = 0) -> None:
        """`preview` is the number of ticks that a roll would add."""
        self.filled, self.segments, self.preview = filled, segments, preview
        self._show(filled, segments, segments)
        self.setAccessibleDescription(f"The roll adds {preview}." if preview else "")

    def _part_at(self, point: QPointF) -> int | None:
        return segment_at(self._area(), point, self.segments)

    def _paint(self, painter: QPainter) -> None:
        paint_clock(
            painter, self._area(), self.filled, self.segments, theme.colours(), self.preview
        )


class TrackWidget(_Gauge):
    def __init__(self, name: str, *, editable: bool = True, colour: str = "accent") -> None:
        """`colour` names one of the theme's."""
        super().__init__(name, editable=editable)
        self.track, self._colour = Track(0, 1), colour
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_track(self, track: Track) -> None:
        resized, self.track = track.length != self.track.length, track
        self._show(track.value, track.threshold, track.length)
        if resized:
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(em(min(self.track.length, 12) * 0.9), em(1.2))

    def minimumSizeHint(self) -> QSize:
        return QSize(em(min(self.track.length, 8) * 0.6), em(1.2))

    def _part_at(self, point: QPointF) -> int | None:
        return box_at(self._area(), point.x(), self.track)

    def _paint(self, painter: QPainter) -> None:
        colours = theme.colours()
        paint_track(painter, self._area(), self.track, colours, getattr(colours, self._colour))
