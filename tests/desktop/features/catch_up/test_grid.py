"""Catching up by the keyboard alone."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.driving import choose, dialog, go_to, settle
from tests.support import contents, named

_KEYS = {
    "\t": Qt.Key.Key_Tab,
    "\v": Qt.Key.Key_Backtab,
    "\n": Qt.Key.Key_Return,
    "\b": Qt.Key.Key_Delete,
    "\x1b": Qt.Key.Key_Escape,
}


def grid_of(window, party):
    go_to(window, party)
    grid = choose(window, "Campaign", "Catch up from paper")
    grid.activateWindow()
    settle()
    return grid


def type_keys(keys):
    for key in keys:
        QTest.keyClick(QApplication.focusWidget(), _KEYS.get(key, key))
        settle()


def shown(grid, row):
    cells = grid.grids[0].cells
    return [cells.index(row, column).data() for column in range(cells.columnCount())]


def test_a_party_is_typed_through_and_applied_as_one_step(window):
    campaign = window.desk.campaign
    before, grid = contents(campaign), grid_of(window, "Night Heron")
    assert not grid.apply.isEnabled()
    type_keys("3\t\t2\t\b\t\t+15\n" + "\t4\n" + "\n" + "12")
    assert shown(grid, 0) == ["8 → 3", "3", "0 → 2", "none", "85", "15 → 30", "235 → 250"]
    assert "Off-Balance healed" in grid.preview.text()
    assert contents(campaign) == before
    while dialog():
        type_keys("\n")
    droid, tessa, grosk = (named(campaign, name) for name in ("K-3X", "Tessa Rook", "Grosk"))
    assert (droid.wounds, droid.criticals, tessa.strain, grosk.wounds) == (3, (), 4, 12)
    campaign.undo()
    assert contents(campaign) == before


def test_tab_goes_on_to_the_ship_and_back(window):
    grid = grid_of(window, "Second Wind")
    type_keys("\n\n\n" + "\t" * 12 + "\t2\v0")
    assert grid.grids[1].cells.typed == {
        window.desk.party_id: {"Engines damage": "2", "Hull damage": "0"}
    }


def test_a_bad_cell_holds_apply_back_and_escape_takes_back_only_that_cell(window):
    grid = grid_of(window, "Night Heron")
    type_keys("5\tx")
    assert not grid.apply.isEnabled()
    assert 'K-3X: Strain takes a number, not "x"' in grid.preview.text()
    type_keys("\x1b")
    assert (dialog(), shown(grid, 0)[:2], grid.apply.isEnabled()) == (grid, ["8 → 5", "3"], True)


def test_with_no_party_it_says_so(open_window, campaign):
    assert "Go to the party" in choose(open_window(campaign), "Campaign", "Catch up").text()
