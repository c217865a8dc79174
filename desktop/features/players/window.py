"""The window that the players look at. It shows what it is given, and reads no campaign."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QImage, QPainter, QPaintEvent, QScreen
from PySide6.QtWidgets import QApplication, QWidget

from desktop.features.players.scene_painting import Portraits, paint_scene
from models.rules.players_window import Scene

_IN_A_WINDOW = QSize(960, 540)


class PlayersWindow(QWidget):
    """It takes no keys, so it never fills the GM's own screen: there would be no way out."""

    closed = Signal()
    said = Signal(str)

    def __init__(self, gm_window: QWidget) -> None:
        # With a parent, it would stay over the GM's window and be minimised with it.
        super().__init__(None, Qt.WindowType.Window | Qt.WindowType.WindowDoesNotAcceptFocus)
        self._gm_window = gm_window
        self.is_open = self.is_blank = False
        self.filled: QScreen | None = None
        self.picture: QImage | None = None
        self.scene: Scene | None = None
        self._portraits: Portraits = {}
        self.setWindowTitle("Players – Medbay")
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        gm_window.destroyed.connect(self.deleteLater)
        if isinstance(application := QApplication.instance(), QGuiApplication):
            application.screenRemoved.connect(self._lose_screen)
            application.screenAdded.connect(self._gain_screen)

    def show_scene(self, scene: Scene | None, portraits: Portraits) -> None:
        if scene != self.scene:
            self.scene, self._portraits = scene, portraits
            self.update()

    def open(self) -> None:
        self.is_open = True
        self.fill(next(iter(self.spare_screens()), None))

    def spare_screens(self) -> list[QScreen]:
        return [each for each in QGuiApplication.screens() if each is not self._gm_window.screen()]

    def fill(self, screen: QScreen | None) -> None:
        """With no screen it is a plain window, to drag anywhere or to share."""
        self.hide()
        self.filled = screen
        self.setWindowState(Qt.WindowState.WindowNoState)
        self.setScreen(screen or self._gm_window.screen())
        self.setCursor(Qt.CursorShape.BlankCursor if screen else Qt.CursorShape.ArrowCursor)
        if screen:
            self.setGeometry(screen.geometry())
            self.setWindowState(Qt.WindowState.WindowFullScreen)
        else:
            room = self._gm_window.screen().availableGeometry()
            size = _IN_A_WINDOW.scaled(room.size() / 2, Qt.AspectRatioMode.KeepAspectRatio)
            self.resize(size)
            self.move(room.center() - self.rect().center())
        self.show()  # and not `showFullScreen`, which asks for the keyboard

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.black)
            if self.is_blank:
                return
            if self.picture is not None:
                self._paint_picture(painter, self.picture)
            elif self.scene:
                paint_scene(painter, QRectF(self.rect()), self.scene, self._portraits)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.is_open, self.filled = False, None
        self.closed.emit()
        super().closeEvent(event)

    def _paint_picture(self, painter: QPainter, picture: QImage) -> None:
        size = picture.size().scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio)
        place = QRectF(0, 0, size.width(), size.height())
        place.moveCenter(QRectF(self.rect()).center())
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(place, picture)

    def _lose_screen(self, screen: QScreen) -> None:
        """The system would move it over the GM's window, so it waits out of sight."""
        left = [each for each in QGuiApplication.screens() if each is not screen]
        if self.filled and (screen is self.filled or len(left) < 2):
            self.filled = None
            self.hide()
            self.said.emit("The players' screen is unplugged. Their window returns when it does.")

    def _gain_screen(self, screen: QScreen) -> None:
        if self.is_open and self.isHidden() and (spare := self.spare_screens()):
            self.fill(screen if screen in spare else spare[0])
            self.said.emit("The players' window is back.")
