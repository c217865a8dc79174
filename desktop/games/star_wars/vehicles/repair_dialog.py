"""Repairing a vehicle: the best mechanic first, the dice, and the odds."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QFrame, QLayout, QWidget

from desktop.games.star_wars.controls.health import HandChoice, describe_hand
from desktop.games.star_wars.dice.dialogs import CheckDialog
from desktop.games.star_wars.dice.spend_panel import SpendPanel
from desktop.games.star_wars.vehicles.controls import VehicleTracks
from desktop.games.star_wars.vehicles.dock_dialog import DockDialog
from desktop.kit.controls.basics import (
    STRETCH,
    Choice,
    button,
    column,
    form,
    holder,
    label,
    panel,
    row,
)
from desktop.kit.controls.odds_chart import OddsRow, SpreadChart
from desktop.kit.desk import Desk
from models.rules.refusal import Refusal
from models.rules.star_wars.checks import Adjustments, Check
from models.rules.star_wars.dice import difficulty_name
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.vehicle import Station, Vehicle
from models.rules.star_wars.vehicles import dock, figures
from models.rules.star_wars.vehicles.criticals import describe_effect, name_critical
from models.rules.star_wars.vehicles.repair import Fault, Job, after_repair
from models.rules.words import counted
from models.services.star_wars import vehicle_repair
from models.services.star_wars.checks import house_rules
from models.services.star_wars.encounter import on_the_scene
from models.services.star_wars.vehicle_repair import Repair
from models.services.star_wars.vehicles import crew_offers


class RepairDialog(CheckDialog):
    """A subclass says what can be repaired, by whom and with which check."""

    def __init__(self, desk: Desk, title: str) -> None:
        super().__init__(desk, title, "Repair")
        self.cancel.setText("Close")
        self.target = Choice("For")
        self.mechanic = HandChoice("Mechanic")

    def targets(self) -> list[tuple[str, Any]]:
        raise NotImplementedError

    def mechanics(self) -> list[Sheet]:
        """Best first, for the chosen target."""
        raise NotImplementedError

    def check_of(self, mechanic: str, adjustments: Adjustments = Adjustments()) -> Check:
        raise NotImplementedError

    def remark_on(self, mechanic: Sheet) -> str:
        return ""

    def check_panel(self, mechanic: QWidget | QLayout, *odds: QWidget) -> QFrame:
        choices = form(("Mechanic", mechanic), ("For", self.target))
        return panel("Repair check", choices, self.extras, 4, self.check, *odds, STRETCH)

    def prepare(self) -> None:
        self.target.offer(self.targets())
        party = self.mechanics()
        hands = [(describe_hand(s, self.check_of(s.id), self.remark_on(s)), s.id) for s in party]
        known = {sheet.id for sheet in party}
        hands += [(s.name, s.id) for s in on_the_scene(self.campaign) if s.id not in known]
        if not hands:
            raise Refusal("There is nobody to do the work. Add a character to the party.")
        self.mechanic.rank(self.target.value, hands)
        check = self.check_of(self.mechanic.value, self.extras.adjustments)
        self.extras.offer(self.campaign.character(self.mechanic.value, Sheet), check.skill)
        self.check.show_check(check)


class ShipRepairDialog(RepairDialog):
    def __init__(self, desk: Desk, vehicle_id: str) -> None:
        self.vehicle = desk.campaign.record(vehicle_id, Vehicle)
        super().__init__(desk, f"Repair {self.vehicle.name}")
        self.spread, self.chances = SpreadChart("Points repaired"), OddsRow()
        self.odds = holder(column(self.spread, self.chances, spacing=2))
        self.tracks, self.spends = VehicleTracks(), SpendPanel()
        self.effect = label(role="muted", wrap=True)
        self.quote = label(wrap=True)
        self.dock_button = button("Dock…", partial(DockDialog.ask, desk, vehicle_id))
        self.target.offer(self.targets())
        self.target.choose(self._most_pressing())
        at_dock = panel("At a dock", self.quote, row(self.dock_button, STRETCH))
        dice = self.check_panel(self.mechanic, self.odds)
        self.lay_out_beside(dice, panel("", self.tracks, self.effect), self.spends, at_dock)

    def fill_in(self, mechanic: str, fault: Fault | None) -> None:
        """As a plan's step or a station asks. With no `mechanic`, the best does it."""
        if fault is not None:
            self.target.choose(fault)
        self.mechanic.choose(mechanic)

    def targets(self) -> list[tuple[str, Fault]]:
        vehicle = self.vehicle
        found: list[tuple[str, Fault]] = [("Hull", Job.HULL), ("System strain", Job.STRAIN)]
        found += [
            (f"Critical: {name_critical(each)} ({difficulty_name(each.severity)})", number)
            for number, each in enumerate(vehicle.criticals)
        ]
        if figures.is_disabled(vehicle):
            found.append(("Jury-rig the disabled ship (Hard)", Job.JURY_RIG))
        return [*found, ("Hull, by Manual Repairs (Athletics)", Job.MANUAL)]

    def mechanics(self) -> list[Sheet]:
        return vehicle_repair.mechanics(self.campaign, self.vehicle.id, self.target.value)

    def check_of(self, mechanic: str, adjustments: Adjustments = Adjustments()) -> Check:
        work = Repair(self.vehicle.id, mechanic, self.target.value, adjustments)
        return vehicle_repair.repair_check(self.campaign, work)

    def remark_on(self, mechanic: Sheet) -> str:
        return "engineer" if mechanic.id in self.vehicle.seated(Station.ENGINEER) else ""

    def prepare(self) -> None:
        self.vehicle = self.campaign.record(self.vehicle.id, Vehicle)
        self.tracks.show_vehicles(self.vehicle)
        self._show_quote()
        super().prepare()
        fault = self.target.value
        critical = self.vehicle.criticals[fault] if isinstance(fault, int) else None
        self.effect.setText(f"{critical.name}: {describe_effect(critical)}." if critical else "")
        self.effect.setVisible(critical is not None)
        self._show_odds(fault)
        who = self.mechanic.value
        self.spends.show_offers(
            self.check.total, lambda _: crew_offers(self.campaign, self.vehicle.id, who)
        )

    def perform(self, overrule: bool) -> None:
        work = Repair(
            self.vehicle.id, self.mechanic.value, self.target.value, self.extras.adjustments
        )
        roll, spends = self.check.entry.symbols, self.spends.picks
        vehicle_repair.repair(self.campaign, work, roll, spends=spends, overrule=overrule)

    def show_result(self) -> None:
        self.tracks.show_vehicles(self.vehicle, self.campaign.record(self.vehicle.id, Vehicle))

    def _most_pressing(self) -> Fault:
        vehicle = self.vehicle
        if figures.is_overloaded(vehicle):
            return Job.STRAIN
        if vehicle.hull and not vehicle.flight.hull_check_used:
            return Job.HULL
        if vehicle.criticals:
            return max(range(len(vehicle.criticals)), key=lambda n: vehicle.criticals[n].severity)
        return Job.STRAIN if vehicle.system_strain else Job.HULL

    def _show_odds(self, fault: Fault) -> None:
        before, check = self.vehicle, self.check.check

        def harm(vehicle: Vehicle) -> int:
            return vehicle.system_strain if fault is Job.STRAIN else vehicle.hull

        by_points = fault in (Job.HULL, Job.MANUAL, Job.STRAIN) and harm(before) > 0
        self.odds.setVisible(by_points and not self.check.is_rolled)
        if not (by_points and check):
            return
        mechanic = self.campaign.character(self.mechanic.value, Sheet)
        after = after_repair(before, mechanic, fault, check)
        self.spread.show_spread(after.map(lambda vehicle: harm(before) - harm(vehicle)))
        stopped = figures.is_overloaded if fault is Job.STRAIN else figures.is_disabled
        chances = [("Under way again", 1 - after.chance(stopped))] if stopped(before) else []
        self.chances.show_chances([*chances, ("None left", 1 - after.chance(harm))])

    def _show_quote(self) -> None:
        vehicle = self.vehicle
        wanted = bool(vehicle.hull or vehicle.jury_rigged)
        self.dock_button.setEnabled(wanted and not vehicle.docking)
        if vehicle.docking:
            self.quote.setText(f"{dock.describe_docking(vehicle.docking)}.")
        elif wanted:
            cost = vehicle.hull * house_rules(self.campaign).dock_price
            days = counted(dock.usual_days(vehicle, vehicle.hull), "day")
            self.quote.setText(f"All {vehicle.hull} hull trauma: {cost:,} credits and {days}.")
        else:
            self.quote.setText("The hull is sound.")
