"""The infirmary: a party's oil bath and bacta tank, and those outside them."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from desktop.games.star_wars.controls.line_up import LineUp
from desktop.games.star_wars.recovery.infirmary_model import WardModel
from desktop.kit.commands import Command
from desktop.kit.controls.basics import (
    STRETCH,
    Choice,
    as_label,
    button,
    column,
    form,
    label,
    panel,
    row,
)
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from desktop.kit.editors.command_bar import CommandBar
from desktop.kit.menus import fill_menu, trigger
from models.rules.star_wars.healing import tanks
from models.rules.star_wars.healing.recovery import tank_checks_earned
from models.rules.star_wars.remedies import remedies_for
from models.rules.star_wars.sheet import Sheet, Tank
from models.rules.words import counted
from models.services import clock
from models.services.star_wars import treatment

_EMPTY = {
    None: "Nobody is outside the tanks.",
    Tank.OIL_BATH: "Drag a droid here.\nIt heals a wound an hour.",
    Tank.BACTA: "Drag an organic here.\nIt heals a wound in 2 hours, or in 6 while they are down.",
}


class InfirmaryTab(QWidget):
    def __init__(self, desk: Desk, party_id: str) -> None:
        super().__init__()
        self._desk, self._campaign, self._party_id = desk, desk.campaign, party_id
        self.wards = {
            tank: LineUp(WardModel(desk, party_id, tank), _title(tank), empty, self._fill_menu)
            for tank, empty in _EMPTY.items()
        }
        for view in self.wards.values():
            view.space_pressed.connect(lambda: trigger(desk, self._commands()[0]))
            view.delete_pressed.connect(partial(desk.run, partial(self._move, inside=False)))
        self.bar = CommandBar(desk, lambda menu, _: self._fill_menu(menu))
        self.checks = button("Resilience…", desk.host.ask_for_due_checks, primary=True)
        self.wait = button("", self._wait)
        self.wait.setToolTip("Until the next patient is healed, or earns a Resilience check")

        outside, *baths = (panel(_title(tank), view) for tank, view in self.wards.items())
        lists = row(outside, column(*baths))
        for place in range(2):
            lists.setStretch(place, 1)
        self.setLayout(column(lists, row(self.bar, STRETCH, self.checks, self.wait), spacing=4))
        self.setFocusProxy(self.wards[None])
        desk.changed.connect(self._show)
        desk.selection_changed.connect(self._show)
        self._show()

    def _patients(self) -> list[Sheet]:
        inside = (sheet for tank in Tank for sheet in self.wards[tank].rows.sheets.values())
        return [sheet for sheet in inside if not sheet.dead]

    def _selected(self) -> list[Sheet]:
        members = self._campaign.members(self._party_id, Sheet)
        return [sheet for sheet in members if sheet.id in self._desk.selection]

    def _hours_to_wait(self) -> int:
        waits = (
            wait(s)
            for s in self._patients()
            for wait in (tanks.hours_to_heal, tanks.hours_to_check)
        )
        return min(min(filter(None, waits), default=0), clock.MOST_HOURS)

    def _show(self) -> None:
        self.bar.show_commands(self._commands())
        hours = self._hours_to_wait()
        self.wait.setText(as_label(f"Pass {counted(hours, 'hour')}…" if hours else "Pass time…"))
        members = self._campaign.members(self._party_id, Sheet)
        self.checks.setVisible(any(tank_checks_earned(each) for each in members if not each.dead))

    def _wait(self) -> None:
        self._desk.host.ask_to_pass_time(max(1, self._hours_to_wait()))

    def _commands(self) -> list[Command]:
        selected = self._selected()
        inside = [sheet for sheet in selected if sheet.care.immersion]
        if inside and inside == selected:
            move = Command("Take out", partial(self._move, inside=False), "Space", button=True)
        else:
            needed = {remedies_for(sheet).tank for sheet in selected if sheet not in inside}
            move = Command(
                f"Put in the {needed.pop()}" if len(needed) == 1 else "Put in a tank",
                partial(self._move, inside=True),
                "Space",
                button=True,
                blocked="" if selected else "Select a character first.",
            )
        unfit = "" if len(selected) == len(inside) == 1 else "Select one character in a tank first."
        attend = partial(_AttendantDialog.ask, self._desk, inside[0].id if inside else "")
        return [move, Command("Attendant…", attend, button=True, blocked=unfit)]

    def _move(self, *, inside: bool) -> None:
        ids = [sheet.id for sheet in self._selected()]
        if inside:
            self._desk.run_limited(
                lambda overrule: treatment.put_in_tanks(self._campaign, ids, overrule=overrule)
            )
        else:
            treatment.take_out_of_tanks(self._campaign, ids)

    def _fill_menu(self, menu: QMenu) -> None:
        fill_menu(menu, self._desk, self._commands())
        menu.addSeparator()
        self._desk.host.fill_character_menu(menu)


class _AttendantDialog(ActionDialog):
    def __init__(self, desk: Desk, who: str) -> None:
        self._patient = patient = desk.campaign.character(who, Sheet)
        super().__init__(desk, f"Who tends {patient.name}?", "Set")
        tank = tanks.tank_of(patient) or remedies_for(patient).tank

        def describe(sheet: Sheet) -> str:
            bonus = tanks.tending_bonus(sheet, tank)
            return f"{sheet.name} ({bonus:+} each time the tank heals)" if bonus else sheet.name

        able = ((describe(sheet), sheet.id) for sheet in treatment.attendants(desk.campaign, who))
        self.attendant = Choice("Attendant", [("Nobody", None), *able])
        self.attendant.choose(patient.care.immersion.attendant if patient.care.immersion else None)
        self.time_left = label(role="muted")
        self.lay_out(form(("Attendant", self.attendant)), self.time_left, width=25)

    def perform(self, overrule: bool) -> None:
        treatment.set_attendant(self.campaign, self._patient.id, self.attendant.value)

    def show_result(self) -> None:
        hours = tanks.hours_to_heal(self.campaign.character(self._patient.id, Sheet))
        self.time_left.setText(f"{counted(hours, 'hour')} to heal every wound.")


def _title(tank: Tank | None) -> str:
    return tank.label.capitalize() if tank else "Outside"
