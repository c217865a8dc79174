"""The end of the journal, in the order that it happened. Earlier pages are read on demand."""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QStandardItem, QStandardItemModel

from desktop.kit.desk import Desk
from models.rules.records import JournalEntry
from models.rules.words import counted
from models.services import Changes

_PAGE = 50  # more than a tall window shows, so that there is always something to scroll
_MOST_PAGES = 20  # read at once, in search of a page of lines
_READ_ONLY = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable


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


class JournalModel(QStandardItemModel):
    """Qt's own items, since a view asks each row's size after every action."""

    moved_on = Signal()
    """Its end has changed."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._campaign = desk.campaign
        self._about = self._text = ""
        self._unfolded: set[int] = set()
        self.lines: list[Line] = []
        self._reload()
        desk.changed.connect(self._catch_up)

    @property
    def entries(self) -> list[JournalEntry]:
        return [entry for line in self.lines for entry in line.entries]

    def filter(self, about: str, text: str) -> None:
        """`about` is a character's id. Empty means no filter. Words to look for unfold all."""
        self._about, self._text = about, text.strip()
        self._reload()

    def unfold(self, row: int) -> None:
        if (line := self.lines[row]).folded:
            self._unfolded.update(entry.id for entry in line.entries)
            self._replace(row, row + 1, line.entries)

    def read_earlier(self) -> None:
        if self.lines and (page := self._read(self.lines[0].entry.id)):
            self._replace(0, 1, [*page, *self.lines[0].entries])

    def _catch_up(self, changes: Changes) -> None:
        """An action or an undo changes only the end, so only that is read again."""
        if not changes.journal:
            return
        first = min(changes.journal)
        latest = self._page(None, min(len(changes.journal) + 1, _PAGE))
        reaches_the_rest = latest and latest[0].id < first
        if not reaches_the_rest or not _PAGE // 2 <= len(self.lines) <= 3 * _PAGE:
            self._reload()
            return
        row = max(0, bisect_left(self.lines, first, key=lambda line: line.entry.id) - 1)
        kept = (entry for entry in self.lines[row].entries if entry.id < first)
        self._replace(row, len(self.lines), [*kept, *(e for e in latest if e.id >= first)])
        self.moved_on.emit()

    def _reload(self) -> None:
        self._replace(0, len(self.lines), self._read(None))
        self.moved_on.emit()

    def _replace(self, first: int, end: int, entries: Iterable[JournalEntry]) -> None:
        self.removeRows(first, end - first)
        self.lines[first:end] = lines = self._fold(entries)
        items = [QStandardItem(line.text) for line in lines]
        for item in items:
            item.setFlags(_READ_ONLY)
        self.invisibleRootItem().insertRows(first, items)

    def _fold(self, entries: Iterable[JournalEntry]) -> list[Line]:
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
