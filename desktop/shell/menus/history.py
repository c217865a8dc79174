"""Undo and Redo, by name."""

from PySide6.QtGui import QAction, QKeySequence

from desktop.kit.controls.basics import as_label, as_tip
from desktop.shell.main_window import MainWindow


def install(window: MainWindow) -> None:
    desk, campaign = window.desk, window.desk.campaign

    def step_back() -> None:
        name = campaign.undo_name
        campaign.undo()
        desk.said.emit(f"Undone: {name}")

    def step_forward() -> None:
        name = campaign.redo_name
        campaign.redo()
        desk.said.emit(f"Redone: {name}")

    keys = QKeySequence.StandardKey
    undo = window.menus.add(
        "history", "&Undo", step_back, keys.Undo, toolbar="history", icon="undo"
    )
    redo = window.menus.add("history", "&Redo", step_forward, toolbar="history", icon="redo")
    redo.setShortcuts([QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")])

    def names() -> dict[QAction, str | None]:
        # A command first saves what is being typed, so that is the step which Undo would take.
        if desk.is_typing:
            return {undo: "typing", redo: None}
        return {undo: campaign.undo_name, redo: campaign.redo_name}

    def enable() -> None:
        for action, name in names().items():
            action.setEnabled(name is not None)
        if window.menus.toolbar.underMouse():
            rename()

    def rename() -> None:
        """Only when the names are about to be seen, since it lays the toolbar out again."""
        for action, name in names().items():
            verb = action.iconText()
            action.setText(f"&{verb} {as_label(name or '')}".strip())
            action.setToolTip(as_tip(f"{verb}: {name}" if name else f"Nothing to {verb.lower()}"))

    desk.changed.connect(enable)
    desk.typing_changed.connect(enable)
    window.menus.menu("Edit").aboutToShow.connect(rename)
    for action in (undo, redo):
        action.hovered.connect(rename)
    enable()
