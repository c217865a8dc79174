"""Tab follows the layout. Left to Qt, it follows the order in which widgets were made."""

from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget


def follow_layout(window: QWidget) -> None:
    stops = [each for each in window.findChildren(QWidget) if _is_stop(each, window)]
    for before, after in pairwise(sorted(stops, key=_path)):
        QWidget.setTabOrder(before, after)


def _is_stop(widget: QWidget, window: QWidget) -> bool:
    takes_tab = bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus) and not widget.focusProxy()
    return takes_tab and widget.isVisible() and widget.window() is window


def _path(widget: QWidget) -> list[tuple[int, ...]]:
    """Its place in each of its ancestors, from the window down."""
    if widget.isWindow() or not (parent := widget.parentWidget()):
        return []
    layout = parent.layout()
    place = _place(layout, widget) if layout else ()
    return [*_path(parent), place or (widget.y(), widget.x())]


def _place(layout: QLayout, widget: QWidget) -> tuple[int, ...]:
    if (number := layout.indexOf(widget)) >= 0:
        return (number,)
    for inner in layout.children():
        if isinstance(inner, QLayout) and (place := _place(inner, widget)):
            return (layout.indexOf(inner), *place)
    return ()
