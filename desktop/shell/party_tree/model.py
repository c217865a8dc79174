"""Parties, with their characters and possessions, as a tree. The unassigned are its last branch."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

from PySide6.QtCore import QAbstractItemModel, QMimeData, QModelIndex, Qt
from PySide6.QtGui import QIcon

from desktop.kit.controls.basics import as_tip
from desktop.kit.desk import Desk
from desktop.kit.item_models import Index, drags
from desktop.kit.item_models.rows import sync_members, sync_rows
from desktop.kit.menus import trigger
from desktop.shell import members
from models.rules.game import Health, Urgency
from models.rules.games import health_of
from models.rules.possessions import Possession
from models.services import CampaignError, Changes, Refusal, editing, possessions, roster

MOST_MATCHES = 100

_Role = Qt.ItemDataRole
_Flag = Qt.ItemFlag
_TOP = 0
_UNASSIGNED_FLAGS = _Flag.ItemIsEnabled | _Flag.ItemIsSelectable | _Flag.ItemIsDropEnabled
_PARTY_FLAGS = _UNASSIGNED_FLAGS | _Flag.ItemIsDragEnabled | _Flag.ItemIsEditable
_MEMBER_FLAGS = _PARTY_FLAGS | _Flag.ItemNeverHasChildren


class PartyTreeModel(QAbstractItemModel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk, self._campaign = desk, desk.campaign
        self._text = ""
        self.matches = 0  # of the search, shown or not
        self._parties: list[str | None] = []
        self._members: dict[str | None, list[str]] = {}
        # A member's index holds a number that stands for its party, wherever that moves.
        self._numbers: dict[str | None, int] = {}
        self._numbered: list[str | None] = [None]
        self._sync()
        desk.changed.connect(self._catch_up)

    def search(self, text: str) -> None:
        self._text = text.strip()
        self._sync()

    def party_at(self, index: Index) -> str | None:
        """The party that the row is, or is in."""
        number = index.internalId()
        return self._parties[index.row()] if number == _TOP else self._numbered[number]

    def member_at(self, index: Index) -> str | None:
        if not index.isValid() or index.internalId() == _TOP:
            return None
        return self._members[self.party_at(index)][index.row()]

    def character_at(self, index: Index) -> str | None:
        member_id = self.member_at(index)
        return member_id if member_id and self._campaign.listing(member_id) else None

    def icon_at(self, index: Index) -> QIcon | None:
        """What tells a possession from a character."""
        place = self._desk.place_of(self.member_at(index) or "")
        return members.icon_of(place) if isinstance(place, Possession) else None

    def party_index(self, party_id: str | None) -> QModelIndex:
        shown = party_id in self._parties
        return self.createIndex(self._parties.index(party_id), 0, _TOP) if shown else QModelIndex()

    def member_index(self, member_id: str) -> QModelIndex:
        listing = self._desk.place_of(member_id)
        home = listing.party_id if listing and listing.party_id in self._parties else None
        if home not in self._parties or member_id not in self._members[home]:
            return QModelIndex()
        return self.index(self._members[home].index(member_id), 0, self.party_index(home))

    def health_at(self, index: Index) -> Health | None:
        if not (member_id := self.member_at(index)):
            return None
        try:
            return health_of(members.read(self._campaign, member_id))
        except (CampaignError, Refusal):
            return Health("Unreadable", Urgency.GRAVE)

    def index(self, row: int, column: int, parent: Index = QModelIndex()) -> QModelIndex:
        # Qt asks this for every open row after each move, so it calls nothing of its own.
        if (above := parent.row()) < 0:
            rows, number = len(self._parties), _TOP
        elif parent.internalId() == _TOP:
            party_id = self._parties[above]
            rows, number = len(self._members[party_id]), self._numbers[party_id]
        else:
            return QModelIndex()
        return self.createIndex(row, 0, number) if 0 <= row < rows and not column else QModelIndex()

    def parent(self, index: Index) -> QModelIndex:  # type: ignore[override]
        number = index.internalId()  # an invalid index has that of the top
        return QModelIndex() if number == _TOP else self.party_index(self._numbered[number])

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        if not parent.isValid():
            return len(self._parties)
        return len(self._members[self._parties[parent.row()]]) if parent.internalId() == _TOP else 0

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 1

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return _Flag.ItemIsDropEnabled
        if index.internalId() != _TOP:
            return _MEMBER_FLAGS
        return _PARTY_FLAGS if self._parties[index.row()] else _UNASSIGNED_FLAGS

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        if role in (_Role.DisplayRole, _Role.EditRole):
            return self._name(index)
        if role in (_Role.ToolTipRole, _Role.AccessibleTextRole):
            health = self.health_at(index)
            text = self._name(index) + (f": {health.words}" if health else "")
            return as_tip(text) if role == _Role.ToolTipRole else text
        return None

    def setData(self, index: Index, value: Any, role: int = _Role.EditRole) -> bool:
        if role != _Role.EditRole or not self.flags(index) & _Flag.ItemIsEditable:
            return False
        member_id = self.member_at(index)
        edit = members.edit if member_id else editing.edit_party
        target = member_id or self.party_at(index) or ""
        return self._desk.run(lambda: edit(self._campaign, target, name=value))

    def supportedDropActions(self) -> Qt.DropAction:
        return Qt.DropAction.MoveAction | Qt.DropAction.CopyAction

    def mimeTypes(self) -> list[str]:
        return [drags.CHARACTERS, drags.POSSESSIONS, drags.PARTY, drags.BELONGING, drags.ENTRY]

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        ordered = sorted(indexes, key=lambda index: (index.parent().row(), index.row()))
        if ids := list(filter(None, map(self.member_at, ordered))):
            return drags.pack_members(self._campaign, ids)
        return drags.pack_ids(drags.PARTY, filter(None, map(self.party_at, ordered[:1])))

    def canDropMimeData(
        self, mime: QMimeData, action: Qt.DropAction, row: int, column: int, parent: Index
    ) -> bool:
        if parties := drags.unpack_ids(drags.PARTY, mime):
            return parties[0] in self._parties and not self.member_at(parent)
        if not parent.isValid():
            # The gap under a party belongs to that party.
            above = self.index(row - 1, 0)
            return above.isValid() and self.canDropMimeData(mime, action, -1, 0, above)
        if (receiver := self.member_at(parent)) and mime.hasFormat(drags.BELONGING):
            return drags.belonging_for(self._campaign, mime, receiver) is not None
        party_id = self.party_at(parent)
        offered = members.offer_drop(self._desk, mime, party_id, receiver or "") is not None
        return offered or drags.can_drop_members(self._campaign, mime, party_id)

    def dropMimeData(
        self, mime: QMimeData, action: Qt.DropAction, row: int, column: int, parent: Index
    ) -> bool:
        """The service's notification moves the row. Qt's own removal afterwards is refused."""
        if not self.canDropMimeData(mime, action, row, column, parent):
            return False
        desk, campaign = self._desk, self._campaign
        if parties := drags.unpack_ids(drags.PARTY, mime):
            row = _row_for(self._parties, parties[0], parent) if parent.isValid() else row
            return desk.run(
                lambda: roster.move_party(campaign, parties[0], _at(self._parties, row))
            )
        if not parent.isValid():
            return self.dropMimeData(mime, action, -1, 0, self.index(row - 1, 0))
        party_id = self.party_at(parent)
        target = self.member_at(parent)
        if offered := members.offer_drop(desk, mime, party_id, target or ""):
            trigger(desk, offered)
            return True
        if target:
            if belonging := drags.belonging_for(campaign, mime, target):
                return desk.host.hand_over(belonging, target)
            first = drags.member_ids(mime)[0]
            row = _row_for(self._members[party_id], first, parent)
        before, copy = _at(self._members[party_id], row), action == Qt.DropAction.CopyAction
        dropped = desk.run(lambda: drags.drop_members(campaign, mime, party_id, before, copy=copy))
        if dropped and desk.selection and not desk.member_ids(desk.party_id):
            desk.show_party(party_id)  # everyone on show has left for it
        return dropped

    def _name(self, index: Index) -> str:
        # A row that is being removed is asked for its name after its record has gone.
        if member_id := self.member_at(index):
            listing = self._desk.place_of(member_id)
            return listing.name if listing else ""
        party_id = self.party_at(index)
        return self._names.get(party_id, "") if party_id else roster.UNASSIGNED

    def _catch_up(self, changes: Changes) -> None:
        if changes.parties or changes.records or self._text:
            self._sync()
        for index in map(self.party_index, changes.parties):
            if index.isValid():
                self.dataChanged.emit(index, index)
        changed = changes.characters | changes.records
        listings = filter(None, map(self._desk.place_of, changed))
        homes = {each.party_id if each.party_id in self._names else None for each in listings}
        if changes.roster and not self._text:
            left = (p for p in self._parties if not changes.characters.isdisjoint(self._members[p]))
            for party_id in homes.union(left):
                ids = self._desk.member_ids(party_id)
                sync_members(self, self.party_index(party_id), self._members[party_id], ids)
        for party_id in homes.intersection(self._parties):
            parent = self.party_index(party_id)
            if rows := [n for n, each in enumerate(self._members[party_id]) if each in changed]:
                self.dataChanged.emit(
                    self.index(rows[0], 0, parent), self.index(rows[-1], 0, parent)
                )

    def _sync(self) -> None:
        self._names = {party.id: party.name for party in self._campaign.parties()}
        wanted = self._wanted()
        for party_id, ids in wanted.items():
            if party_id not in self._numbers:
                self._numbers[party_id] = len(self._numbered)
                self._numbered.append(party_id)
            if party_id not in self._parties:
                self._members[party_id] = list(ids)
        sync_rows(self, QModelIndex(), self._parties, list(wanted))
        for row, (party_id, ids) in enumerate(wanted.items()):
            sync_rows(self, self.index(row, 0), self._members[party_id], ids)

    def _wanted(self) -> dict[str | None, list[str]]:
        homes, owned = (*self._names, None), possessions.by_party(self._campaign)

        def ids_in(home: str | None) -> list[str]:
            return [each.id for each in self._campaign.listings(home)] + [p.id for p in owned[home]]

        if not self._text:
            return {home: ids_in(home) for home in homes}
        found = self._campaign.search(self._text) | possessions.search(self._campaign, self._text)
        self.matches = len(found)
        wanted: dict[str | None, list[str]] = {}
        in_order = ((home, each) for home in homes for each in ids_in(home) if each in found)
        for home, member_id in islice(in_order, min(len(found), MOST_MATCHES)):
            wanted.setdefault(home, []).append(member_id)
        return wanted


def _at(ids: Sequence[str | None], row: int) -> str | None:
    return ids[row] if 0 <= row < len(ids) else None


def _row_for(ids: Sequence[str | None], dragged: str, target: Index) -> int:
    """Dropped on a row, it takes that row's place: after it, when it comes from above."""
    return target.row() + (dragged in ids[: target.row()])
