"""Handing gear and money to another character, by a drag or from a menu."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QMenu, QPushButton

from desktop.desk import Desk
from desktop.games import hand_over
from desktop.item_models.drags import Parcel, pack_parcel
from desktop.widgets.basics import as_label
from desktop.widgets.dragging import drag


def add_give_menu(menu: QMenu, desk: Desk, parcel: Parcel) -> None:
    """Offers everyone who plays the same game: the giver's party first, then party by party."""
    giver = desk.campaign.character(parcel.giver_id)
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
                    as_label(member.name), partial(hand_over, desk, parcel, member.id)
                )
        if submenu is not give and not submenu.isEmpty():
            give.addMenu(submenu)
    give.setEnabled(not give.isEmpty())


class ParcelButton(QPushButton):
    """Drag it to a character, or click it for the menu."""

    def __init__(self, desk: Desk, parcel: Parcel, text: str = "Give") -> None:
        super().__init__(text, flat=True, autoDefault=False)
        self._desk, self._parcel = desk, parcel
        self.setToolTip("Drag this to a character, or click to choose one")
        self.clicked.connect(self._show_menu)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isDown() and not self.rect().contains(event.position().toPoint()):
            self.setDown(False)
            self._desk.finishing_edits.emit()
            words, mime = self._parcel.field.capitalize(), pack_parcel(self._parcel)
            drag(self, mime, words, Qt.DropAction.CopyAction | Qt.DropAction.MoveAction)

    def _show_menu(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        add_give_menu(menu, self._desk, self._parcel)
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))
