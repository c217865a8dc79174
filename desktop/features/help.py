"""The Help menu."""

from PySide6.QtCore import Qt

from desktop.main_window import MainWindow


def install(window: MainWindow) -> None:
    def show_guide(page: str = "") -> None:
        from desktop.help.guide import GuideWindow

        only_here = Qt.FindChildOption.FindDirectChildrenOnly
        guide = window.findChild(GuideWindow, options=only_here) or GuideWindow(window)
        guide.bring_up(page)

    def show_about() -> None:
        from desktop.help.about import AboutDialog

        AboutDialog.ask(window.desk)

    add = window.menus.add
    add("help", "&Guide", show_guide, "F1")
    add("help", "&Keyboard shortcuts", lambda: show_guide("shortcuts.md"), "Ctrl+/")
    add("about", "&About Medbay", show_about)
