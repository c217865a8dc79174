"""The notes and progress clocks of a character, a party or the campaign."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar, cast

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox, QLineEdit, QSizePolicy, QWidget

from desktop.kit.controls.basics import (
    STRETCH,
    Number,
    button,
    column,
    form,
    grid,
    holder,
    label,
    panel,
    row,
    scrolling,
    tick,
)
from desktop.kit.controls.gauges import ClockWidget
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from desktop.kit.editors.binding import Binding
from models.rules.possessions import Possession
from models.rules.records import Character, Chronicle, Party, ProgressClock

_Owner = Character | Party | Chronicle
_R = TypeVar("_R", bound=_Owner)
_CLOCKS_A_ROW = 2


class NotesPanel(QWidget):
    def __init__(self, record: Binding[_R]) -> None:
        super().__init__()
        notes = column(panel("Notes", record.prose(lambda r: r.notes)))
        if isinstance(record.value, Character):
            sheet = cast(Binding[Character], record)
            notes.addWidget(_private_notes(sheet))
            notes.insertWidget(0, panel("", form(("Player", sheet.text(lambda s: s.player)))))
        self.clocks = ClocksPanel(record)
        layout = row(notes, self.clocks)
        layout.setStretch(0, 1)
        layout.setStretch(1, 1)
        self.setLayout(layout)


def possession_notes(owned: Binding[Possession]) -> QWidget:
    return holder(row(panel("Notes", owned.prose(lambda p: p.notes)), _private_notes(owned)))


def _private_notes(member: Binding[Character] | Binding[Possession]) -> QWidget:
    hint = "For your eyes. Paper and exports leave these out unless you ask."
    return panel("Private notes", member.prose(lambda m: m.private_notes, hint))


class ClocksPanel(QWidget):
    def __init__(self, record: Binding[_R]) -> None:
        super().__init__()
        self._record = cast(Binding[_Owner], record)
        self._names: list[str] = []
        self._secrets: list[QCheckBox] = []
        self._tiles: list[QWidget] = []
        self.faces: list[ClockWidget] = []
        self._grid = grid()
        for number in range(_CLOCKS_A_ROW):
            self._grid.setColumnStretch(number, 1)
        self.new_name = QLineEdit(placeholderText="Name a new clock…")
        self.new_name.setAccessibleName("Name of a new clock")
        self.new_name.returnPressed.connect(self._add)
        self.new_size = Number("Segments", 6, low=1)
        adder = row(
            self.new_name, self.new_size, label("segments", "muted"), button("Add", self._add)
        )
        self.setLayout(
            column(panel("Progress clocks", adder), scrolling(column(self._grid, STRETCH)))
        )
        record.watch(self._show)

    def _show(self, record: _Owner) -> None:
        if (names := [clock.name for clock in record.clocks]) != self._names:
            self._names = names
            self._rebuild()
        for face, secret, clock in zip(self.faces, self._secrets, record.clocks, strict=True):
            face.show_clock(clock.filled, clock.size)
            secret.setChecked(clock.secret)

    def _rebuild(self) -> None:
        for tile in self._tiles:
            tile.hide()
            tile.deleteLater()
        self._tiles, self.faces, self._secrets = [], [], []
        for number, name in enumerate(self._names):
            face = ClockWidget(name, lines=4)
            face.requested.connect(partial(self._fill, number))
            secret = tick("Secret")
            secret.setAccessibleName(f"{name} is secret")
            secret.setToolTip("Keeps it off paper, exports and all else that the players see.")
            secret.clicked.connect(partial(self._keep_secret, number))
            self._secrets.append(secret)
            buttons = column(
                secret,
                button("Edit…", partial(self._edit, number), flat=True),
                button("Remove", partial(self._put, number), flat=True),
                spacing=0,
            )
            title = label(name, "strong", wrap=True)
            policy = title.sizePolicy()
            policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)  # a long word widens no tile
            title.setSizePolicy(policy)
            tile = panel("", title, STRETCH, row(face, STRETCH, buttons))
            self._grid.addWidget(tile, *divmod(number, _CLOCKS_A_ROW))
            self._tiles.append(tile)
            self.faces.append(face)

    def _add(self) -> None:
        if name := self.new_name.text().strip():
            self.new_name.clear()
            self._put(len(self._names), ProgressClock(name, self.new_size.value()))

    def _fill(self, number: int, filled: int) -> None:
        self._put(number, replace(self._record.value.clocks[number], filled=filled))

    def _keep_secret(self, number: int) -> None:
        clock = self._record.value.clocks[number]
        self._put(number, replace(clock, secret=not clock.secret))

    def _edit(self, number: int) -> None:
        def save(clock: ProgressClock) -> None:
            self._record.write(lambda r: r.clocks, self._with(number, clock))

        _ClockDialog.ask(self._record.desk, self._record.value.clocks[number], save)

    def _put(self, number: int, *clock: ProgressClock) -> None:
        self._record.set(lambda r: r.clocks, self._with(number, *clock))

    def _with(self, number: int, *clock: ProgressClock) -> tuple[ProgressClock, ...]:
        clocks = self._record.value.clocks
        return (*clocks[:number], *clock, *clocks[number + 1 :])


class _ClockDialog(ActionDialog):
    def __init__(
        self, desk: Desk, clock: ProgressClock, save: Callable[[ProgressClock], object]
    ) -> None:
        super().__init__(desk, "Edit the clock", "OK")
        self._clock, self._save = clock, save
        self._name = QLineEdit(clock.name)
        self._name.selectAll()
        self._size = Number("Segments", clock.size, low=1)
        self.lay_out(form(("Name", self._name), ("Segments", self._size)))

    def waiting_for(self) -> str:
        return "" if self._name.text().strip() else "Type a name."

    def perform(self, overrule: bool) -> None:
        if not self.waiting_for():
            name, size = self._name.text().strip(), self._size.value()
            self._save(
                replace(self._clock, name=name, size=size, filled=min(size, self._clock.filled))
            )
