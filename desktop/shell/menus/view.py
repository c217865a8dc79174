"""The View menu."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QActionGroup

from desktop.kit import settings, theme
from desktop.shell.main_window import MainWindow

_BY_KEY = Qt.FocusReason.ShortcutFocusReason


def install(window: MainWindow) -> None:
    desk, add = window.desk, window.menus.add

    def show_board() -> None:
        desk.show_party(desk.party_id)
        window.page_area.setFocus(_BY_KEY)

    def toggle_journal() -> None:
        window.journal.setVisible(window.journal.isHidden())
        window.statusBar().clearMessage()  # which may say that it is hidden

    def choose_theme(name: str) -> None:
        settings.set_theme(name)
        theme.choose(name)

    def find_anything() -> None:
        from desktop.shell.finder.dialog import FinderDialog

        FinderDialog.ask(window)

    add("find", "Find &anything…", find_anything, "Ctrl+K")
    add("panels", "Party &list", lambda: window.roster.tree.setFocus(_BY_KEY), "Ctrl+1")
    add("panels", "Party &board", show_board, "Ctrl+2")
    add("panels", "&Next tab", partial(window.page_area.turn_tab, 1), "Ctrl+PgDown")
    add("panels", "&Previous tab", partial(window.page_area.turn_tab, -1), "Ctrl+PgUp")
    add("panels", "Show or hide the &journal", toggle_journal, "Ctrl+3")
    group = QActionGroup(window)
    for name, text in zip(theme.THEMES, ("As the &system", "L&ight", "&Dark"), strict=True):
        action = group.addAction(add("theme", text, partial(choose_theme, name)))
        action.setCheckable(True)
        action.setChecked(name == settings.theme())
