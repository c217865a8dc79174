"""Fonts, the light and dark looks, and icons in the text's colour."""

from functools import cache
from string import Template

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import (
    QFont,
    QFontDatabase,
    QGuiApplication,
    QIcon,
    QIconEngine,
    QPainter,
    QPalette,
    QPixmap,
)
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from desktop.kit.painting.colours import DARK, LIGHT, Colours
from resources import resource

FAMILY = "Source Sans 3"
THEMES = ("system", "light", "dark")

_TEXT_PIXELS = 14
_choice = "system"
_colours = LIGHT


def colours() -> Colours:
    """The colours in use on the screen."""
    return _colours


@cache
def load_fonts() -> None:
    for font in sorted(resource("fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFont(str(font))


def install(application: QApplication, choice: str) -> None:
    load_fonts()
    font = QFont(FAMILY)
    # Points follow the system's text size; a point is not the same size on every platform.
    font.setPointSizeF(max(_TEXT_PIXELS * _points_a_pixel(), application.font().pointSizeF()))
    application.setFont(font)
    application.styleHints().colorSchemeChanged.connect(lambda: _apply(application))
    choose(choice)
    # On Windows and macOS a new style sheet gives menus and lists the system's font back.
    application.setFont(font)


def choose(choice: str) -> None:
    global _choice
    _choice = choice
    if isinstance(application := QApplication.instance(), QApplication):
        _apply(application)


def icon(name: str) -> QIcon:
    return QIcon(_ThemedIcon(name))


def _points_a_pixel() -> float:
    return 0.75 if QGuiApplication.platformName() != "cocoa" else 1.0


def _apply(application: QApplication) -> None:
    global _colours
    system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    _colours = DARK if _choice == "dark" or (_choice == "system" and system_is_dark) else LIGHT
    now, role = _colours, QPalette.ColorRole
    palette = QPalette(now.card, now.window)
    for colour, roles in (
        (now.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (now.card, (role.Base, role.ToolTipBase)),
        (now.window, (role.AlternateBase,)),
        (now.muted, (role.PlaceholderText,)),
        (now.accent, (role.Highlight, role.Link, role.Accent)),
        (now.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, colour)
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, now.outline)
    application.setPalette(palette)
    points = application.font().pointSizeF()
    application.setStyleSheet(
        Template(resource("style.qss").read_text(encoding="utf-8")).substitute(
            {name: colour.name() for name, colour in now._asdict().items()},
            icons=resource("icons").as_posix(),
            shade="dark" if now is DARK else "light",
            behind_black=(now.muted if now is DARK else now.card).name(),
            title_size=f"{points * 1.5:.1f}pt",
            small_size=f"{points * 0.9:.1f}pt",
        )
    )


class _ThemedIcon(QIconEngine):
    """Takes its colour when it is painted, so that it follows a change of theme."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name

    def clone(self) -> QIconEngine:
        return _ThemedIcon(self._name)

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, _: QIcon.State) -> None:
        colour = colours().outline if mode == QIcon.Mode.Disabled else colours().text
        _renderer(self._name, colour.name()).render(painter, rect)

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        pixmap = QPixmap(size)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            self.paint(painter, QRect(QPoint(), size), mode, state)
        return pixmap


@cache
def _renderer(name: str, colour: str) -> QSvgRenderer:
    drawing = resource(f"icons/{name}.svg").read_bytes()
    return QSvgRenderer(drawing.replace(b"currentColor", colour.encode()))
