"""Drags and clicks on the tracker's and the infirmary's lists."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from desktop.kit.item_models import drags
from tests.driving import LEFT, dialog, find_button, menu_action, press, settle, type_into

_PLAIN = Qt.KeyboardModifier.NoModifier


def open_tab(window, title):
    window.page_area.page.show_tab(title)
    settle()
    return window.page_area.page.content


def press_in(widget, key):
    """Off screen, no window manager gives the keyboard back after a dialog."""
    widget.window().activateWindow()
    return press(key)


def names(view):
    return [view.rows.index(row).data() for row in range(view.rows.rowCount())]


def said_of(view, name):
    """The words on a character's row."""
    return view.rows.index(names(view).index(name)).data(Qt.ItemDataRole.AccessibleDescriptionRole)


def select(view, name):
    place = view.visualRect(view.rows.index(names(view).index(name))).center()
    QTest.mouseClick(view.viewport(), LEFT, pos=place)
    view.setFocus()


def hover(view, *ids, action=Qt.DropAction.MoveAction, kind=drags.CHARACTERS):
    """Returns whether the view would take the drag."""
    mime = drags.pack_ids(kind, ids)
    for step in (QDragEnterEvent, QDragMoveEvent):
        event = step(QPointF(20, 20), action, mime, LEFT, _PLAIN)
        QApplication.sendEvent(_surface(view), event)
    _surface(view).repaint()
    return event.isAccepted()


def drop(view, *ids, action=Qt.DropAction.MoveAction, kind=drags.CHARACTERS):
    """Returns the dialog that is then in front."""
    hover(view, *ids, action=action, kind=kind)
    mime = drags.pack_ids(kind, ids)
    QApplication.sendEvent(_surface(view), QDropEvent(QPointF(20, 20), action, mime, LEFT, _PLAIN))
    return dialog()


def from_menu(parent, button, entry):
    """Chooses from the menu of a button."""
    menu_action(find_button(parent, button).findChild(QMenu), entry).trigger()
    settle()


def _surface(widget):
    return widget.viewport() if hasattr(widget, "viewport") else widget


def type_symbols(entry, **symbols):
    for name, number in symbols.items():
        type_into(entry.boxes[name], number)
