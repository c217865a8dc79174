"""What the list at the left highlights is what the keys and menus act on."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QDrag
from PySide6.QtTest import QTest

from tests.driving import go_to, press, settle, tree_index

LEFT = Qt.MouseButton.LeftButton


def highlighted(window):
    return [index.data() for index in window.roster.tree.selectedIndexes()]


def chosen(window):
    desk = window.desk
    return [desk.campaign.character(each).name for each in desk.selection] or [desk.party.name]


def spot(window, name):
    return window.roster.tree.visualRect(tree_index(window, name)).center()


@pytest.mark.parametrize("shown", ["K-3X", "Night Heron"])
def test_a_drag_gives_the_highlight_back(window, monkeypatch, shown):
    dragged = []
    monkeypatch.setattr(QDrag, "exec", lambda *_: dragged.extend(highlighted(window)))
    go_to(window, shown)
    tree = window.roster.tree
    QTest.mousePress(tree.viewport(), LEFT, pos=spot(window, "Xandra Starblaze"))
    tree.startDrag(tree.rows.supportedDragActions())
    assert dragged == ["Xandra Starblaze"]
    assert highlighted(window) == chosen(window) == [shown]
    QTest.mouseRelease(tree.viewport(), LEFT, pos=QPoint(-5, -5))


@pytest.mark.parametrize("shown", ["K-3X", "Night Heron"])
@pytest.mark.parametrize("pressed", ["Xandra Starblaze", "Unassigned"])
def test_a_press_that_ends_elsewhere_gives_the_highlight_back(window, shown, pressed):
    go_to(window, shown)
    rows = window.roster.tree.viewport()
    QTest.mousePress(rows, LEFT, pos=spot(window, pressed))
    assert highlighted(window) == [pressed]
    QTest.mouseRelease(rows, LEFT, pos=QPoint(-5, -5))
    assert highlighted(window) == chosen(window) == [shown]


def test_shift_extends_from_the_first_click_again_and_again(window):
    tree = window.roster.tree
    party = tree_index(window, "Night Heron")
    names = [tree.rows.index(number, 0, party).data() for number in range(3)]
    go_to(window, names[0])
    for count in (3, 2):
        shift = Qt.KeyboardModifier.ShiftModifier
        QTest.mouseClick(tree.viewport(), LEFT, shift, spot(window, names[count - 1]))
        assert highlighted(window) == chosen(window) == names[:count]


def test_enter_in_an_empty_search_goes_nowhere(window):
    go_to(window, "K-3X")
    window.roster.begin_search()
    settle()
    press(Qt.Key.Key_Return)
    assert chosen(window) == ["K-3X"]
    window.roster.search.setText("xan")
    press(Qt.Key.Key_Return)
    assert chosen(window) == ["Xandra Starblaze"]
