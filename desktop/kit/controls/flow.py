"""Small controls that wrap like words."""

from collections.abc import Iterable

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import QLayout, QLayoutItem, QWidget

from desktop.kit.controls.basics import GRID


class Flow(QLayout):
    def __init__(self, *widgets: QWidget, across: int = GRID, down: int = 2) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self._across, self._down = across, down
        self.setContentsMargins(0, 0, 0, 0)
        for widget in widgets:
            self.addWidget(widget)

    def replace_all(self, widgets: Iterable[QWidget]) -> None:
        while item := self.takeAt(0):
            if old := item.widget():
                old.hide()
                old.deleteLater()
        for widget in widgets:
            self.addWidget(widget)
            widget.show()

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for _, place in self._places(width)), default=0)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def minimumSize(self) -> QSize:
        """It never widens its window: what is wider than a line is cut."""
        heights = (item.sizeHint().height() for item in self._items if not item.isEmpty())
        return QSize(0, max(heights, default=0))

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, place in self._places(rect.width()):
            item.setGeometry(place.translated(rect.topLeft()))

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        shown = [item for item in self._items if not item.isEmpty()]
        line, corner, places = self.minimumSize().height(), QPoint(), []
        for item in shown:
            size = item.sizeHint().boundedTo(QSize(width, line))
            if corner.x() and corner.x() + size.width() > width:
                corner = QPoint(0, corner.y() + line + self._down)
            places.append((item, QRect(corner + QPoint(0, (line - size.height()) // 2), size)))
            corner += QPoint(size.width() + self._across, 0)
        return places
