"""The end of the journal, in the order that it happened. Earlier pages are read on demand."""

from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, Qt

from desktop.kit.desk import Desk
from desktop.kit.item_models import Index
from models.rules.records import JournalEntry
from models.services import Changes

_PAGE = 50  # more than a tall window shows, so that there is always something to scroll


class JournalModel(QAbstractListModel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._campaign = desk.campaign
        self._about = self._text = ""
        self.entries: list[JournalEntry] = []
        self._reload()
        desk.changed.connect(self._catch_up)

    def filter(self, about: str, text: str) -> None:
        """`about` is a character's id. Empty means no filter."""
        self._about, self._text = about, text.strip()
        self._reload()

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        shown = index.isValid() and role == Qt.ItemDataRole.DisplayRole
        return self.entries[index.row()].text if shown else None

    def read_earlier(self) -> None:
        if self.entries and (page := self._page(self.entries[0].id)):
            self.beginInsertRows(QModelIndex(), 0, len(page) - 1)
            self.entries[:0] = page
            self.endInsertRows()

    def _catch_up(self, changes: Changes) -> None:
        if changes.journal:
            self._reload()

    def _reload(self) -> None:
        self.beginResetModel()
        self.entries = self._page(None)
        self.endResetModel()

    def _page(self, before: int | None) -> list[JournalEntry]:
        about, text = self._about, self._text
        return self._campaign.journal(about=about, text=text, before=before, limit=_PAGE)[::-1]
