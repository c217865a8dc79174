"""Dialogs that ask for little more than a name."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit

from desktop.kit.controls.basics import Choice, form
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from models.rules.games import GAMES
from models.services import roster


class TextDialog(ActionDialog):
    def __init__(self, desk: Desk, title: str, text: str, save: Callable[[str], object]) -> None:
        super().__init__(desk, title, "OK")
        self._save = save
        self.text = QLineEdit(text)
        self.text.setAccessibleName(title)
        self.text.selectAll()
        self.lay_out(self.text)

    def perform(self, overrule: bool) -> None:
        self._save(self.text.text())


class RenameDialog(TextDialog):
    def __init__(self, desk: Desk, name: str, edit: Callable[..., object]) -> None:
        """`edit` is called with `name=`."""
        super().__init__(desk, "Rename", name, lambda new: edit(name=new.strip()))

    def waiting_for(self) -> str:
        return "" if self.text.text().strip() else "Type a name."


class NewPartyDialog(ActionDialog):
    def __init__(self, desk: Desk, likely_game: str) -> None:
        super().__init__(desk, "New party", "Create")
        self.name = QLineEdit("New party")
        self.name.selectAll()
        self.game = Choice("Game", ((game.title, game) for game in GAMES.values()))
        self.game.choose(GAMES[likely_game])
        self.lay_out(form(("Name", self.name), ("Game", self.game)))
        self.accepted.connect(lambda: desk.show_party(self._party_id))

    def waiting_for(self) -> str:
        return "" if self.name.text().strip() else "Type a name."

    def perform(self, overrule: bool) -> None:
        party = self.game.value.party(name=self.name.text().strip())
        self._party_id = roster.add_party(self.campaign, party).id
