"""The end of the journal, in the order that it happened. Earlier pages are read on demand."""

from itertools import groupby
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, Qt

from desktop.kit.desk import Desk
from desktop.kit.item_models import Index
from models.rules.records import JournalEntry
from models.rules.words import counted
from models.services import Changes

_PAGE = 50  # more than a tall window shows, so that there is always something to scroll
_MOST_PAGES = 20  # read at once, in search of a page of lines


class Line(NamedTuple):
    """A row: one entry, or a run of bookkeeping that is folded away."""

    entries: tuple[JournalEntry, ...]
    folded: bool = False

    @property
    def entry(self) -> JournalEntry:
        return self.entries[0]

    @property
    def text(self) -> str:
        if self.folded:
            return f"▸ {counted(len(self.entries), 'line')} of bookkeeping"
        return self.entry.text


class JournalModel(QAbstractListModel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._campaign = desk.campaign
        self._about = self._text = ""
        self._unfolded: set[int] = set()
        self.entries: list[JournalEntry] = []
        self.lines: list[Line] = []
        self._reload()
        desk.changed.connect(self._catch_up)

    def filter(self, about: str, text: str) -> None:
        """`about` is a character's id. Empty means no filter. Words to look for unfold all."""
        self._about, self._text = about, text.strip()
        self._reload()

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        shown = index.isValid() and role == Qt.ItemDataRole.DisplayRole
        return self.lines[index.row()].text if shown else None

    def unfold(self, row: int) -> None:
        if (line := self.lines[row]).folded:
            self._unfolded.update(entry.id for entry in line.entries)
            self._replace(row, row + 1, self._fold(list(line.entries)))

    def read_earlier(self) -> None:
        if self.entries and (page := self._read(self.entries[0].id)):
            self.entries[:0] = page
            self._replace(0, 1, self._fold([*page, *self.lines[0].entries]))

    def _catch_up(self, changes: Changes) -> None:
        """An action or an undo changes only the end, so only that is read again."""
        if not changes.journal:
            return
        first = min(changes.journal)
        kept = [entry for entry in self.entries if entry.id < first]
        latest = self._page(None, min(len(changes.journal) + 1, _PAGE))
        reaches_kept = latest and latest[0].id < first
        if not reaches_kept or not _PAGE // 2 <= len(self.lines) <= 2 * _PAGE:
            self._reload()
        else:
            self._show([*kept, *(entry for entry in latest if entry.id >= first)])

    def _reload(self) -> None:
        self._show(self._read(None))

    def _show(self, entries: list[JournalEntry]) -> None:
        self.beginResetModel()
        self.entries, self.lines = entries, self._fold(entries)
        self.endResetModel()

    def _replace(self, first: int, end: int, lines: list[Line]) -> None:
        self.beginRemoveRows(QModelIndex(), first, end - 1)
        del self.lines[first:end]
        self.endRemoveRows()
        self.beginInsertRows(QModelIndex(), first, first + len(lines) - 1)
        self.lines[first:first] = lines
        self.endInsertRows()

    def _fold(self, entries: list[JournalEntry]) -> list[Line]:
        def folds(entry: JournalEntry) -> bool:
            return entry.bookkeeping and not self._text and entry.id not in self._unfolded

        lines = []
        for folded, run in groupby(entries, folds):
            together = tuple(run)
            lines += [Line(together, True)] if folded else [Line((each,)) for each in together]
        return lines

    def _read(self, before: int | None) -> list[JournalEntry]:
        entries: list[JournalEntry] = []
        for _ in range(_MOST_PAGES):
            entries[:0] = page = self._page(entries[0].id if entries else before, _PAGE)
            if len(page) < _PAGE or len(self._fold(entries)) >= _PAGE // 2:
                break
        return entries

    def _page(self, before: int | None, size: int) -> list[JournalEntry]:
        about, text = self._about, self._text
        return self._campaign.journal(about=about, text=text, before=before, limit=size)[::-1]
