"""The commands that the File menu and the notice bar share. Each imports what it needs on use."""

from desktop.kit.desk import Desk


def save_copy(desk: Desk) -> None:
    from desktop.features.backups.copies import ask_for_copy

    ask_for_copy(desk, "Save a copy", carry_on=False)


def carry_on(desk: Desk) -> None:
    from desktop.features.backups.copies import ask_for_copy

    ask_for_copy(desk, "Carry on in a copy", carry_on=True)


def check(desk: Desk) -> None:
    from desktop.features.backups.upkeep_dialogs import CheckDialog

    CheckDialog.ask(desk)


def compact(desk: Desk) -> None:
    from desktop.features.backups.upkeep_dialogs import CompactDialog

    CompactDialog.ask(desk)
