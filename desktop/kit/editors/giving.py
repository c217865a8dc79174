"""Handing gear and money to another character, by a drag or from a menu."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QMenu, QPushButton

from desktop.kit.controls.basics import as_label
from desktop.kit.controls.dragging import drag
from desktop.kit.desk import Desk
from desktop.kit.item_models.drags import Belonging, pack_belonging
from desktop.kit.menus import popup_menu


def add_give_menu(menu: QMenu, desk: Desk, belonging: Belonging) -> None:
    """Offers everyone who plays the same game: the giver's party first, then party by party."""
    giver = desk.campaign.character(belonging.giver_id)
    give = menu.addMenu("Give to")
    others = [party for party in desk.campaign.parties() if party.game == giver.game]
    homes = [(giver.party_id, give)]
    homes += [
        (party.id, QMenu(as_label(party.name), give))
        for party in others
        if party.id != giver.party_id and not party.library
    ]
    for party_id, submenu in homes:
        for member in desk.campaign.listings(party_id):
            if member.id != giver.id and member.game == giver.game:
                submenu.addAction(
                    as_label(member.name), partial(desk.host.hand_over, belonging, member.id)
                )
        if submenu is not give and not submenu.isEmpty():
            give.addMenu(submenu)
    give.setEnabled(not give.isEmpty())


class GiveButton(QPushButton):
    """Drag it to a character, or click it for the menu."""

    def __init__(self, desk: Desk, belonging: Belonging, text: str = "Give") -> None:
        super().__init__(text, flat=True, autoDefault=False)
        self._desk, self._belonging = desk, belonging
        self.setToolTip("Drag this to a character, or click to choose one")
        self.clicked.connect(self._show_menu)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isDown() and not self.rect().contains(event.position().toPoint()):
            self.setDown(False)
            self._desk.finishing_edits.emit()
            words, mime = self._belonging.field.capitalize(), pack_belonging(self._belonging)
            drag(self, mime, words, Qt.DropAction.CopyAction | Qt.DropAction.MoveAction)

    def _show_menu(self) -> None:
        menu = popup_menu(self)
        add_give_menu(menu, self._desk, self._belonging)
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))
