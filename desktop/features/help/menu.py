"""The Help menu."""

from PySide6.QtCore import Qt

from desktop.kit.window_parts import WindowParts


def install(parts: WindowParts) -> None:
    window = parts.window

    def show_guide(page: str = "") -> None:
        from desktop.features.help.guide import GuideWindow

        only_here = Qt.FindChildOption.FindDirectChildrenOnly
        guide = window.findChild(GuideWindow, options=only_here) or GuideWindow(window)
        guide.bring_up(page)

    def show_about() -> None:
        from desktop.features.help.about import AboutDialog

        AboutDialog.ask(parts.desk)

    add = parts.menus.add
    add("help", "&Guide", show_guide, "F1")
    add("help", "&Keyboard shortcuts", lambda: show_guide("shortcuts.md"), "Ctrl+/")
    add("about", "&About Medbay", show_about)
