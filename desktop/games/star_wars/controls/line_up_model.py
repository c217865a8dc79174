"""Some characters in a list that takes drops: a side of the encounter, or a tank's patients."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QMimeData, QModelIndex, Qt

from desktop.kit.desk import Desk
from desktop.kit.item_models import Index, drags
from desktop.kit.item_models.rows import sync_rows
from models.rules.star_wars.sheet import Sheet
from models.rules.words import dotted
from models.services import CampaignError, Refusal

_Role = Qt.ItemDataRole
_Flag = Qt.ItemFlag
_ROW_FLAGS = _Flag.ItemIsEnabled | _Flag.ItemIsSelectable | _Flag.ItemIsDragEnabled


class Entry(NamedTuple):
    """What a row says beside the name and the tracks."""

    badge: str = ""
    note: str = ""
    alert: str = ""  # said before the note, in the colour of danger
    active: bool = False
    faded: bool = False


class LineUpModel(QAbstractListModel):
    """A subclass says who is in the list, what their rows say, and what a drop does."""

    takes_clicks = False
    """Whether a click on a box of wounds or strain asks for a change."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk, self.campaign = desk, desk.campaign
        self.sheets: dict[str, Sheet] = {}
        self.ids: list[str] = []

    def members(self) -> list[Sheet]:
        raise NotImplementedError

    def entry(self, sheet: Sheet) -> Entry:
        raise NotImplementedError

    def objection(self, sheet: Sheet) -> str:
        """Why they cannot be dropped here, if they cannot."""
        return ""

    def receive(self, sheets: list[Sheet], *, copy: bool) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        current = {sheet.id: sheet for sheet in self.members()}
        self.sheets |= current  # views may read a row until it has been removed
        sync_rows(self, QModelIndex(), self.ids, list(current))
        self.sheets = current
        if self.ids:
            self.dataChanged.emit(self.index(0), self.index(len(self.ids) - 1))

    def sheet_at(self, index: Index) -> Sheet:
        return self.sheets[self.ids[index.row()]]

    def refusal(self, mime: QMimeData) -> str:
        """Why this drag cannot be dropped here, if it cannot."""
        try:
            dragged = self._dragged(mime)
        except (Refusal, CampaignError) as error:
            return str(error)
        objections = filter(None, map(self.objection, dragged))
        return next(objections, "") if dragged else "Only characters go here."

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.ids)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _ROW_FLAGS if index.isValid() else _Flag.ItemIsDropEnabled

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if index.isValid() and role == _Role.DisplayRole:
            return self.sheet_at(index).name
        if index.isValid() and role == _Role.AccessibleDescriptionRole:
            entry = self.entry(self.sheet_at(index))
            return dotted(entry.badge, entry.alert, entry.note)
        return None

    def supportedDropActions(self) -> Qt.DropAction:
        return Qt.DropAction.MoveAction | Qt.DropAction.CopyAction

    def mimeTypes(self) -> list[str]:
        return [drags.CHARACTERS]

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        rows = sorted(index.row() for index in indexes)
        return drags.pack_ids(drags.CHARACTERS, (self.ids[row] for row in rows))

    def canDropMimeData(
        self, mime: QMimeData, action: Qt.DropAction, row: int, column: int, parent: Index
    ) -> bool:
        return not self.refusal(mime)

    def dropMimeData(
        self, mime: QMimeData, action: Qt.DropAction, row: int, column: int, parent: Index
    ) -> bool:
        copy = action == Qt.DropAction.CopyAction
        return not self.refusal(mime) and self.desk.run(lambda: self.take_drop(mime, copy=copy))

    def take_drop(self, mime: QMimeData, *, copy: bool) -> None:
        self.receive(self._dragged(mime), copy=copy)

    def _dragged(self, mime: QMimeData) -> list[Sheet]:
        ids = drags.unpack_ids(drags.CHARACTERS, mime)
        return [self.campaign.character(who, Sheet) for who in ids]
