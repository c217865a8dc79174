"""The preview's table: a row for each character or party that would arrive."""

from collections import Counter
from collections.abc import Callable
from enum import IntEnum
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt

from desktop import theme
from desktop.item_models import Index
from desktop.widgets.basics import as_tip
from models.rules.games import GAMES
from models.rules.records import Character
from models.services.arrivals import Arrival, Status
from models.services.importing import ImportPlan
from models.services.roster import UNASSIGNED

_Role = Qt.ItemDataRole
_Flag = Qt.ItemFlag


class Part(IntEnum):
    NAME = 0
    TYPE = 1
    KEY_NUMBERS = 2
    DROID = 3
    STATUS = 4
    PARTY = 5
    WARNINGS = 6


class _Shown(NamedTuple):
    texts: dict[Part, str]
    ticks: dict[Part, bool]
    warnings: list[str]


class ArrivalsModel(QAbstractTableModel):
    def __init__(self, plan: ImportPlan) -> None:
        super().__init__()
        self.plan = plan
        self._shown: dict[Arrival, _Shown] = {}
        self._statuses: dict[Arrival, Status] = {}

    def counts(self) -> Counter[Status]:
        """Of those that are ticked."""
        return Counter(self._status(each) for each in self.plan.arrivals if each.wanted)

    def change_all(self, change: Callable[[Arrival], object]) -> None:
        for arrival in self.plan.arrivals:
            change(arrival)
        self._shown.clear()
        self._statuses.clear()
        if rows := self.rowCount():
            self.dataChanged.emit(self.index(0, 0), self.index(rows - 1, max(Part)))

    def homes_for(self, row: int) -> list[tuple[str, str | None]]:
        game = self.plan.arrivals[row].found.draft.record.game
        parties = [(each.name, each.id) for each in self.plan.parties.values() if each.game == game]
        return [*parties, (UNASSIGNED, None)]

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.plan.arrivals)

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(Part)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> Any:
        if orientation == Qt.Orientation.Horizontal and role == _Role.DisplayRole:
            return Part(section).name.replace("_", " ").capitalize()
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return _Flag.NoItemFlags
        arrival, flags = (
            self.plan.arrivals[index.row()],
            _Flag.ItemIsEnabled | _Flag.ItemIsSelectable,
        )
        if index.column() in self._show(arrival).ticks:
            return flags | _Flag.ItemIsUserCheckable
        movable = index.column() == Part.PARTY and isinstance(arrival.found.draft.record, Character)
        return flags | _Flag.ItemIsEditable if movable else flags

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        arrival, part = self.plan.arrivals[index.row()], Part(index.column())
        shown = self._show(arrival)
        if role == _Role.DisplayRole:
            return shown.texts.get(part, "")
        if role == _Role.EditRole and part is Part.PARTY:
            return arrival.home.id if arrival.home else None
        if role == _Role.CheckStateRole and part in shown.ticks:
            return Qt.CheckState.Checked if shown.ticks[part] else Qt.CheckState.Unchecked
        if role == _Role.ToolTipRole:
            return as_tip(_tip(shown, part))
        if role == _Role.ForegroundRole and not arrival.wanted:
            return theme.colours().muted
        if role == _Role.ForegroundRole and part is Part.WARNINGS:
            return theme.colours().warning
        return None

    def setData(self, index: Index, value: Any, role: int = _Role.EditRole) -> bool:
        flags = self.flags(index)
        if role == _Role.CheckStateRole and flags & _Flag.ItemIsUserCheckable:
            ticked = Qt.CheckState(value) == Qt.CheckState.Checked
            self._tick(self.plan.arrivals[index.row()], Part(index.column()), ticked)
        elif role == _Role.EditRole and flags & _Flag.ItemIsEditable:
            self.plan.send(self.plan.arrivals[index.row()], value)
        else:
            return False
        self._shown.pop(self.plan.arrivals[index.row()], None)
        self._statuses.pop(self.plan.arrivals[index.row()], None)
        self.dataChanged.emit(self.index(index.row(), 0), self.index(index.row(), max(Part)))
        return True

    def _tick(self, arrival: Arrival, part: Part, ticked: bool) -> None:
        if part is Part.NAME:
            arrival.wanted = ticked
        elif part is Part.DROID:
            arrival.edits["droid"] = ticked
        else:
            arrival.updates = ticked
            arrival.home = self.plan.usual_home(arrival)

    def _status(self, arrival: Arrival) -> Status:
        if arrival not in self._statuses:
            self._statuses[arrival] = arrival.status
        return self._statuses[arrival]

    def _show(self, arrival: Arrival) -> _Shown:
        if arrival not in self._shown:
            record, warnings = arrival.record, arrival.warnings
            texts = {
                Part.NAME: record.name,
                Part.TYPE: "Party",
                Part.KEY_NUMBERS: arrival.key_numbers,
                Part.STATUS: str(self._status(arrival)),
                Part.WARNINGS: " ".join(warnings),
            }
            ticks = {Part.NAME: arrival.wanted}
            if isinstance(record, Character):
                texts[Part.TYPE] = GAMES[record.game].describe(record)
                texts[Part.PARTY] = arrival.home.name if arrival.home else UNASSIGNED
                ticks |= {Part.STATUS: arrival.updates} if arrival.earlier else {}
                ticks |= {Part.DROID: record.droid} if hasattr(record, "droid") else {}
            self._shown[arrival] = _Shown(texts, ticks, warnings)
        return self._shown[arrival]


def _tip(shown: _Shown, part: Part) -> str:
    if part is Part.STATUS and part in shown.ticks:
        return "Ticked, it updates the character of this name. Unticked, it arrives beside them."
    if part is Part.PARTY and part in shown.texts:
        return "Click, or press F2, to choose another party."
    return "\n".join(shown.warnings) if part is Part.WARNINGS else shown.texts.get(part, "")
