"""One party's members and possessions, a card each."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractListModel, QMimeData, QModelIndex, QObject, Qt

from desktop.kit.commands import Command
from desktop.kit.desk import Desk
from desktop.kit.item_models import Index, drags
from desktop.kit.item_models.rows import sync_rows
from desktop.kit.menus import trigger
from desktop.shell import members
from desktop.shell.members import Member
from models.rules.games import health_of
from models.services import CampaignError, Changes, Refusal

_Role = Qt.ItemDataRole
_Flag = Qt.ItemFlag
_CARD_FLAGS = _Flag.ItemIsEnabled | _Flag.ItemIsSelectable | _Flag.ItemIsDragEnabled


class BoardModel(QAbstractListModel):
    def __init__(self, desk: Desk, party_id: str | None, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._desk, self._campaign, self._party_id = desk, desk.campaign, party_id
        self.ids = desk.member_ids(party_id)
        desk.changed.connect(self._catch_up)

    def sheet_at(self, index: Index) -> Member | str:
        """The sheet, or why it cannot be read."""
        try:
            return members.read(self._campaign, self.ids[index.row()])
        except (CampaignError, Refusal) as error:
            return str(error)

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.ids)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _CARD_FLAGS if index.isValid() else _Flag.ItemIsDropEnabled

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if index.isValid() and role == _Role.DisplayRole:
            listing = self._desk.place_of(self.ids[index.row()])
            return listing.name if listing else ""
        if index.isValid() and role == _Role.AccessibleDescriptionRole:
            sheet = self.sheet_at(index)
            return sheet if isinstance(sheet, str) else health_of(sheet).words
        return None

    def supportedDropActions(self) -> Qt.DropAction:
        return Qt.DropAction.MoveAction | Qt.DropAction.CopyAction

    def mimeTypes(self) -> list[str]:
        return [drags.CHARACTERS, drags.POSSESSIONS, drags.BELONGING, drags.ENTRY]

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        rows = sorted(index.row() for index in indexes)
        return drags.pack_members(self._campaign, (self.ids[row] for row in rows))

    def canDropMimeData(
        self, mime: QMimeData, action: Qt.DropAction, row: int, column: int, parent: Index
    ) -> bool:
        if parent.isValid() and drags.belonging_for(self._campaign, mime, self.ids[parent.row()]):
            return True
        offered = self.offer(mime, parent) is not None
        return offered or drags.can_drop_members(self._campaign, mime, self._party_id)

    def offer(self, mime: QMimeData, card: Index) -> Command | None:
        """What the game would do with a drop on this card, or with none on the board."""
        target = self.ids[card.row()] if card.isValid() else ""
        return members.offer_drop(self._desk, mime, self._party_id, target)

    def dropMimeData(
        self, mime: QMimeData, action: Qt.DropAction, row: int, column: int, parent: Index
    ) -> bool:
        """A belonging lands on the card `parent`; characters land ahead of `row`."""
        if not self.canDropMimeData(mime, action, row, column, parent):
            return False
        desk, campaign = self._desk, self._campaign
        target = self.ids[parent.row()] if parent.isValid() else ""
        if belonging := drags.belonging_for(campaign, mime, target):
            return desk.host.hand_over(belonging, target)
        if offered := self.offer(mime, parent):
            trigger(desk, offered)
            return True
        before = self.ids[row] if 0 <= row < len(self.ids) else None
        copy = action == Qt.DropAction.CopyAction
        return desk.run(
            lambda: drags.drop_members(campaign, mime, self._party_id, before, copy=copy)
        )

    def _catch_up(self, changes: Changes) -> None:
        if changes.roster or changes.records:
            sync_rows(self, QModelIndex(), self.ids, self._desk.member_ids(self._party_id))
        # A card also shows the time's limits and the crew's upgrades, and only those in view paint.
        if self.ids and (changes.campaign or changes.parties or changes.records):
            self.dataChanged.emit(self.index(0), self.index(len(self.ids) - 1))
            return
        for row, member in enumerate(self.ids):
            # A possession's card may name any character.
            if member in changes.characters or not self._campaign.listing(member):
                self.dataChanged.emit(self.index(row), self.index(row))
