import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication, QLineEdit

from tests.driving import choose, click_card, field, go_to, open_sheet, plain, press, type_into


def tab_through(steps):
    """The name of each control that Tab reaches."""
    names = []
    for _ in range(steps):
        press(Qt.Key.Key_Tab)
        focused = QApplication.focusWidget()
        names.append(focused.accessibleName() or plain(getattr(focused, "text", str)()))
    return names


def test_tab_crosses_a_page_from_left_to_right_and_then_the_journal(window):
    open_sheet(window, "K-3X", "Notes")
    field(window.page_area, "Name").setFocus()
    assert tab_through(15) == [
        *("Damage", "Repair", "Patch", "Skill", "Attack", "More", ""),
        *("Player", "Notes", "Private notes", "Name of a new clock", "Segments", "Add"),
        *("Only K-3X", "Filter the journal"),
    ]


def test_tab_reaches_the_due_checks_before_the_dialogs_buttons(window):
    go_to(window, "Night Heron")
    ending = choose(window, "Campaign", "End encounter")
    ending.checks[0].roll_all.setFocus()
    assert tab_through(3) == ["K-3X: 3 strain", "Roll", "Success"]


def test_tab_passes_a_limits_way_out_before_overrule(window):
    field(click_card(window, "Xandra Starblaze", "Recover"), "The dice, as they fell").setFocus()
    assert tab_through(3) == ["Begin downtime", "Overrule", "Cancel"]


@pytest.mark.parametrize("part", ["Party list", "Party board"])
def test_the_list_and_the_board_show_when_they_have_the_keys(window, part):
    go_to(window, "K-3X")
    window.roster.search.setFocus()
    choose(window, "View", part)
    view = QApplication.focusWidget()
    rect = view.visualRect(view.currentIndex())
    marked = view.viewport().grab(rect).toImage()
    window.roster.search.setFocus()
    assert view.viewport().grab(rect).toImage() != marked


def test_down_goes_from_the_search_to_its_first_match(window):
    type_into(window.roster.search, "trandoshan")
    press(Qt.Key.Key_Down)
    assert window.desk.character.name == "Grosk"
    assert window.roster.tree.hasFocus()


class LineOnX11(QLineEdit):
    """Claims the keys that Qt gives a line of text there, on whatever system the test runs."""

    def event(self, event):
        if event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        return super().event(event)


@pytest.mark.parametrize(
    ("key", "title"), [(Qt.Key.Key_E, "End encounter"), (Qt.Key.Key_U, "Catch up")]
)
def test_a_command_s_key_works_from_a_line_of_text(window, key, title):
    go_to(window, "Night Heron")
    line = LineOnX11("Half a thought", window)
    line.show()
    line.setFocus()
    assert press(key, Qt.KeyboardModifier.ControlModifier).windowTitle().startswith(title)
    assert line.text() == "Half a thought"
