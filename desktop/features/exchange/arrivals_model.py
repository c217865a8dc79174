"""The preview's table: a row for each character, party or possession that would arrive."""

from collections import Counter
from collections.abc import Callable, Iterable
from enum import IntEnum
from functools import cached_property
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt, Signal

from desktop.kit import theme
from desktop.kit.controls.basics import as_tip
from desktop.kit.item_models import Index
from models.rules.games import description_of, rules_of
from models.rules.possessions import Possession
from models.rules.records import Character
from models.rules.words import counted, folded
from models.services.importing import Arrival, ImportPlan, Status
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


class _Row:
    """What is shown of an arrival, worked out when first asked for."""

    def __init__(self, arrival: Arrival) -> None:
        self.arrival = arrival

    @cached_property
    def status(self) -> Status:
        return self.arrival.status

    @cached_property
    def clashes(self) -> int:
        return len(self.arrival.clashes)

    @cached_property
    def texts(self) -> dict[Part, str]:
        arrival, record = self.arrival, self.arrival.record
        clashes = f"{counted(self.clashes, 'clash', 'clashes')}. " if self.clashes else ""
        texts = {
            Part.NAME: record.name,
            Part.TYPE: "Party",
            Part.KEY_NUMBERS: arrival.key_numbers,
            Part.STATUS: str(self.status),
            Part.WARNINGS: clashes + " ".join(arrival.warnings),
        }
        if isinstance(record, Character):
            texts[Part.TYPE] = description_of(record)
        elif isinstance(record, Possession):
            texts[Part.TYPE] = rules_of(record).noun.capitalize()
        if not arrival.is_party:
            texts[Part.PARTY] = arrival.home.name if arrival.home else UNASSIGNED
        return texts

    @cached_property
    def ticks(self) -> dict[Part, bool]:
        ticks = {Part.NAME: self.arrival.wanted}
        if (droid := getattr(self.arrival.record, "droid", None)) is not None:
            ticks[Part.DROID] = droid
        return ticks

    def matches(self, words: list[str]) -> bool:
        parts = (self.texts.get(part, "") for part in Part if part is not Part.KEY_NUMBERS)
        text = folded(" ".join((*parts, self.arrival.file)))
        return all(word in text for word in words)


class ArrivalsModel(QAbstractTableModel):
    decided = Signal()
    """The GM has changed what would be imported."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.plan: ImportPlan | None = None
        self.listed: list[Arrival] = []
        """Those that pass the filter."""
        self._rows: dict[Arrival, _Row] = {}

    def show_plan(self, plan: ImportPlan) -> None:
        self.beginResetModel()
        self.plan, self.listed = plan, list(plan.arrivals)
        self._rows = {arrival: _Row(arrival) for arrival in plan.arrivals}
        self.endResetModel()

    def narrow(self, text: str, *, only_warned: bool) -> None:
        """Lists the rows that have each word of the text."""
        rows: Iterable[_Row] = self._rows.values()
        if words := folded(text).split():
            rows = (row for row in rows if row.matches(words))
        self.beginResetModel()
        self.listed = [row.arrival for row in rows if not only_warned or row.texts[Part.WARNINGS]]
        self.endResetModel()

    def counts(self) -> Counter[Status]:
        """Of those that are ticked, listed or not."""
        return Counter(row.status for arrival, row in self._rows.items() if arrival.wanted)

    def count_clashes(self) -> int:
        return sum(row.clashes for arrival, row in self._rows.items() if arrival.wanted)

    def first_to_check(self) -> int:
        """The first listed row with a clash, which must not pass unseen among hundreds; or 0."""
        return next((n for n, each in enumerate(self.listed) if self._rows[each].clashes), 0)

    def change(self, arrivals: Iterable[Arrival], change: Callable[[Arrival], object]) -> None:
        for arrival in arrivals:
            change(arrival)
            self._rows.update((each, _Row(each)) for each in (arrival, *arrival.possessions))
        if self.listed:
            self.dataChanged.emit(self.index(0, 0), self.index(len(self.listed) - 1, max(Part)))
        self.decided.emit()

    def choices(self, index: Index) -> list[tuple[str, object]]:
        """The texts and values that a cell may be changed to; none for most."""
        arrival = self.listed[index.row()]
        if not self.plan or arrival.is_party:
            return []
        if index.column() == Part.PARTY:
            parties = (each for each in self.plan.parties.values() if each.game == arrival.game)
            return [*((each.name, each.id) for each in parties), (UNASSIGNED, None)]
        if index.column() == Part.STATUS and isinstance(
            earlier := arrival.earlier, Character | Possession
        ):
            home = self.plan.parties.get(earlier.party_id or "")
            whom = f"{earlier.name} ({home.name if home else UNASSIGNED})"
            return [(f"Update {whom}", True), ("Add as new", False)]
        return []

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.listed)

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
        flags = _Flag.ItemIsEnabled | _Flag.ItemIsSelectable
        if index.column() in self._rows[self.listed[index.row()]].ticks:
            return flags | _Flag.ItemIsUserCheckable
        return flags | _Flag.ItemIsEditable if self.choices(index) else flags

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        arrival, part = self.listed[index.row()], Part(index.column())
        row = self._rows[arrival]
        if role == _Role.DisplayRole:
            return row.texts.get(part, "")
        if role == _Role.EditRole and part is Part.PARTY:
            return arrival.home.id if arrival.home else None
        if role == _Role.EditRole and part is Part.STATUS:
            return arrival.updates
        if role == _Role.CheckStateRole and part in row.ticks:
            return Qt.CheckState.Checked if row.ticks[part] else Qt.CheckState.Unchecked
        if role == _Role.ToolTipRole:
            return as_tip(row.texts.get(part, ""))
        if role == _Role.ForegroundRole and not arrival.wanted:
            return theme.colours().muted
        if role == _Role.ForegroundRole and part is Part.WARNINGS:
            return theme.colours().warning
        return None

    def setData(self, index: Index, value: Any, role: int = _Role.EditRole) -> bool:
        plan, part, flags = self.plan, index.column(), self.flags(index)
        ticks = role == _Role.CheckStateRole and flags & _Flag.ItemIsUserCheckable
        picks = role == _Role.EditRole and flags & _Flag.ItemIsEditable
        if plan is None or not (ticks or picks):
            return False

        def decide(arrival: Arrival) -> None:
            if part == Part.NAME:
                arrival.wanted = Qt.CheckState(value) == Qt.CheckState.Checked
            elif part == Part.DROID:
                arrival.edits["droid"] = Qt.CheckState(value) == Qt.CheckState.Checked
            elif part == Part.PARTY:
                plan.send(arrival, value)
            elif value != arrival.updates:
                arrival.updates = value
                arrival.home = plan.usual_home(arrival)

        self.change([self.listed[index.row()]], decide)
        return True
