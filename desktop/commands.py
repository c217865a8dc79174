"""Things to do to a character or a party. One list feeds cards, buttons, menus and keys."""

from collections.abc import Callable, Iterable

from PySide6.QtWidgets import QMenu

from desktop.desk import Desk
from desktop.widgets.basics import as_label, as_tip
from models.rules.values import Value


class Command(Value, frozen=True):
    label: str
    run: Callable[[], object]
    key: str = ""  # one letter, pressed while the character is selected
    button: bool = False  # on the card or in the page's header, not only in menus
    urgent: bool = False  # its button stands out
    blocked: str = ""  # why it cannot be done, and when it can

    @property
    def caption(self) -> str:
        return self.label.removesuffix("…")

    @property
    def look(self) -> tuple[str, bool, str]:
        """All that its button shows."""
        return self.label, self.urgent, self.blocked

    @property
    def hint(self) -> str:
        return self.blocked or self.caption + (f" ({self.key})" if self.key else "")


def trigger(desk: Desk, command: Command) -> None:
    if command.blocked:
        desk.said.emit(command.blocked)
    else:
        desk.finishing_edits.emit()
        desk.run(command.run)


def fill_menu(menu: QMenu, desk: Desk, commands: Iterable[Command]) -> None:
    menu.setToolTipsVisible(True)
    for command in commands:
        action = menu.addAction(as_label(command.label) + (f"\t{command.key}" * bool(command.key)))
        action.setEnabled(not command.blocked)
        if command.blocked:
            action.setToolTip(as_tip(command.blocked))
            action.setStatusTip(command.blocked)
        action.triggered.connect(lambda _=False, chosen=command: trigger(desk, chosen))
