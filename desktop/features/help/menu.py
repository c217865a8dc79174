"""The Help menu."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from desktop.kit.window_parts import WindowParts


def install(parts: WindowParts) -> None:
    def show_about() -> None:
        from desktop.features.help.about import AboutDialog

        AboutDialog.ask(parts.desk)

    add = parts.menus.add
    add("help", "&Guide", partial(show_guide, parts.window), "F1")
    add("help", "&Keyboard shortcuts", partial(show_guide, parts.window, "shortcuts.md"), "Ctrl+/")
    add("about", "&About Medbay", show_about)


def show_guide(window: QWidget, page: str = "", heading: str = "") -> None:
    from desktop.features.help.guide import GuideWindow

    only_here = Qt.FindChildOption.FindDirectChildrenOnly
    guide = window.findChild(GuideWindow, options=only_here) or GuideWindow(window)
    guide.bring_up(page, heading)
