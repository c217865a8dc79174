"""The portrait on a sheet, which takes a file, a drop or a paste."""

from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QRectF, Qt
from PySide6.QtGui import (
    QDragEnterEvent,
    QDropEvent,
    QImage,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QAbstractButton, QApplication

from desktop.kit import theme
from desktop.kit.commands import Command
from desktop.kit.controls.basics import em
from desktop.kit.editors.binding import Binding
from desktop.kit.file_dialogs import ask_to_open
from desktop.kit.item_models.drags import paths_in
from desktop.kit.menus import pop_up
from desktop.kit.painting.portrait import paint_portrait
from desktop.kit.portraits import PICTURE_SUFFIXES, as_portrait, portrait_image, read_image
from models.rules.records import Character
from models.services import Refusal, editing

_PICTURES = f"Pictures (*{' *'.join(PICTURE_SUFFIXES)})"


class PortraitWidget(QAbstractButton):
    def __init__(self, sheet: Binding[Character]) -> None:
        super().__init__()
        self._sheet, self._desk = sheet, sheet.desk
        self.setFixedSize(em(2.6), em(2.6))
        self.setAcceptDrops(True)
        self.setAccessibleName("Portrait")
        self.setToolTip("Portrait: click to choose or paste one, or drop a picture here")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._show_menu)
        sheet.watch(lambda _: self.update())

    def paintEvent(self, event: QPaintEvent) -> None:
        sheet, colours = self._sheet.value, theme.colours()
        image = portrait_image(self._desk.campaign, sheet.portrait)
        with QPainter(self) as painter:
            paint_portrait(painter, QRectF(self.rect()), image, sheet.name, colours)
            if self.hasFocus():
                painter.setPen(colours.accent)
                painter.drawRect(self.rect().adjusted(0, 0, -1, -1))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasImage() or paths_in(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        self._desk.run(lambda: self._take(event.mimeData()))

    def event(self, event: QEvent) -> bool:
        """Paste is for the picture here, not for characters."""
        pasting = isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Paste)
        if pasting and event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self._desk.run(self._paste)
        else:
            super().keyPressEvent(event)

    def _show_menu(self) -> None:
        none = "" if self._sheet.value.portrait else "There is no portrait."
        commands = [
            Command("Choose a picture…", self._choose),
            Command("Paste", self._paste),
            Command("Remove", lambda: self._store(None), blocked=none),
        ]
        pop_up(self, self.rect().bottomLeft(), self._desk, commands)

    def _choose(self) -> None:
        def chosen(path: Path) -> None:
            self._desk.run(lambda: self._store(read_image(path.read_bytes())))

        ask_to_open(self, "Choose a portrait", _PICTURES, chosen)

    def _paste(self) -> None:
        self._take(QApplication.clipboard().mimeData())

    def _take(self, mime: QMimeData | None) -> None:
        if paths := paths_in(mime):
            self._store(read_image(paths[0].read_bytes()))
        elif mime and mime.hasImage():
            self._store(QImage(mime.imageData()))
        else:
            raise Refusal("There is no picture to paste. Copy one first.")

    def _store(self, image: QImage | None) -> None:
        data = as_portrait(image) if image else None
        editing.set_portrait(self._desk.campaign, self._sheet.value.id, data)
