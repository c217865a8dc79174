"""Working tracks and lists as a GM does."""

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop.kit.controls.gauges import TrackWidget
from desktop.kit.painting.tracks import box_at
from tests.driving import LEFT, dialog, field, go_to, settle, type_into
from tests.support import named


def track(parent, name):
    settle()
    tracks = parent.findChildren(TrackWidget)
    return next(each for each in tracks if each.accessibleName().startswith(f"{name}:"))


def click_box(parent, name, number):
    """Counted from 1. Returns the dialog that is then in front."""
    widget = track(parent, name)
    area = QRectF(widget.rect()).adjusted(2, 2, -2, -2)
    inside = [x for x in range(widget.width()) if box_at(area, x, widget.track) == number - 1]
    QTest.mouseClick(widget, LEFT, pos=QPoint(inside[len(inside) // 2], widget.height() // 2))
    return dialog()


def click_cell(table, row, column=0):
    settle()
    cell = table.visualRect(table.model().index(row, column))
    QTest.mouseClick(table.viewport(), LEFT, pos=QPoint(cell.left() + 10, cell.center().y()))
    settle()


def add(parent, noun, name):
    type_into(field(parent, f"Add {noun}").lineEdit(), name, enter=True)


def crew_tab(window, crew, title):
    go_to(window, crew)
    window.page_area.page.show_tab(title)
    settle()
    return window.page_area.page.content


def click_spot(window, name, words):
    """Clicks a box or a clock on a card. Returns the dialog that is then in front."""
    board = window.page_area.page.board
    index = board.members.index(board.members.ids.index(named(window.desk.campaign, name).id))
    board.scrollTo(index)
    settle()
    spots = {each.label: rect for rect, each in board.cards.spots(board.visualRect(index), index)}
    QTest.mouseClick(board.viewport(), LEFT, pos=spots[words].center().toPoint())
    return dialog()


def open_menu(widget):
    widget.customContextMenuRequested.emit(QPoint())
    return QApplication.activePopupWidget()
