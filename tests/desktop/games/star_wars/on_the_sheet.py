"""Clicks and typing on a Star Wars sheet."""

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop.kit.painting.tracks import box_at
from tests.driving import LEFT, dialog, menu_action, settle, type_into


def click_skill(view, skill, rank=None):
    """On its name, or on one of its ranks. Returns the dialog that is then in front."""
    settle()
    cell = view.visualRect(view.skills.places()[skill])
    name = QPoint(cell.left() + 10, cell.center().y())
    place = view.pips(cell)[rank - 1].center().toPoint() if rank else name
    QTest.mouseClick(view.viewport(), LEFT, pos=place)
    return dialog()


def click_box(track, number):
    """Counted from 1."""
    settle()
    area = QRectF(track.rect()).adjusted(2, 2, -2, -2)
    x = next(x for x in range(track.width()) if box_at(area, x, track.track) == number - 1)
    QTest.mouseClick(track, LEFT, pos=QPoint(x + 1, track.height() // 2))
    settle()


def add_entry(editor, name):
    type_into(editor.adder.lineEdit(), name, enter=True)


def cell(editor, row, title):
    return editor.model.index(row, [each.title for each in editor.model.columns].index(title))


def click_cell(editor, row, title):
    """Where a tick box would be. Returns the dialog that is then in front."""
    settle()
    place = editor.table.visualRect(cell(editor, row, title))
    QTest.mouseClick(
        editor.table.viewport(), LEFT, pos=QPoint(place.left() + 10, place.center().y())
    )
    return dialog()


def type_in_cell(editor, row, title, text):
    index = cell(editor, row, title)
    editor.table.setCurrentIndex(index)
    QTest.keyClick(editor.table, Qt.Key.Key_F2)
    type_into(editor.table.indexWidget(index), text, enter=True)


def from_popup(*path):
    """Runs a command of the open menu. Returns the dialog that is then in front."""
    menu = QApplication.activePopupWidget()
    action = menu_action(menu, *path)
    menu.hide()
    action.trigger()
    return dialog()


def from_row_menu(editor, row, *path):
    settle()
    place = editor.table.visualRect(editor.model.index(row, 0)).center()
    editor.table.customContextMenuRequested.emit(place)
    return from_popup(*path)
