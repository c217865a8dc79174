"""Things to do to a character or a party. One list feeds cards, buttons, menus and keys."""

from collections.abc import Callable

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


class Found(Value, frozen=True):
    """A match of Find anything."""

    name: str
    kind: str  # what it is or where, shown beside the name
    open: Callable[[], object]
