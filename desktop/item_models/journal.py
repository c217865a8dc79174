"""The journal, newest first, read a page at a time."""

from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, Qt

from desktop.desk import Desk
from desktop.item_models import Index
from models.rules.records import JournalEntry
from models.services import Changes

_PAGE = 30


class JournalModel(QAbstractListModel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._campaign = desk.campaign
        self._about = self._text = ""
        self.entries: list[JournalEntry] = []
        self._more = False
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

    def canFetchMore(self, parent: Index) -> bool:
        return self._more and not parent.isValid()

    def fetchMore(self, parent: Index) -> None:
        if self.canFetchMore(parent):
            self._more = False  # a view may ask again while the rows go in
            page, more = self._page(self.entries[-1].id)
            if page:
                self.beginInsertRows(
                    QModelIndex(), len(self.entries), len(self.entries) + len(page) - 1
                )
                self.entries += page
                self.endInsertRows()
            self._more = more

    def _catch_up(self, changes: Changes) -> None:
        if changes.journal:
            self._reload()

    def _reload(self) -> None:
        self.beginResetModel()
        self.entries, self._more = self._page(None)
        self.endResetModel()

    def _page(self, before: int | None) -> tuple[list[JournalEntry], bool]:
        page = self._campaign.journal(
            about=self._about, text=self._text, before=before, limit=_PAGE
        )
        return page, len(page) == _PAGE
