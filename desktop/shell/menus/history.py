"""Undo and Redo, by name."""

from PySide6.QtGui import QKeySequence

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

    def rename() -> None:
        # A command first saves what is being typed, so that is the step which Undo would take.
        names = ("typing", None) if desk.is_typing else (campaign.undo_name, campaign.redo_name)
        for action, name in zip((undo, redo), names, strict=True):
            verb = action.iconText()
            action.setEnabled(name is not None)
            action.setText(f"&{verb} {as_label(name or '')}".strip())
            action.setToolTip(as_tip(f"{verb}: {name}" if name else f"Nothing to {verb.lower()}"))

    desk.changed.connect(rename)
    desk.typing_changed.connect(rename)
    rename()
