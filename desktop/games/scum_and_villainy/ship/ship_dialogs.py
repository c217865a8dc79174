"""Choosing the ship, and its damage, heat, modules and debt."""

from PySide6.QtWidgets import QLineEdit

from desktop.games.scum_and_villainy.controls.choices import buttons, optional, star_system_choice
from desktop.kit.controls.basics import Choice, Number, form, label, row, tick
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from models.rules.scum_and_villainy import ships
from models.rules.scum_and_villainy.abilities.book import summary_of
from models.rules.scum_and_villainy.crew import SHIP_SYSTEMS, Crew, State
from models.rules.scum_and_villainy.ship.damage import shields_left
from models.rules.scum_and_villainy.ship.fittings import module_price
from models.rules.scum_and_villainy.ship.money import CRED_A_DEBT
from models.rules.scum_and_villainy.ship.starting import STARTING_BOXES, STARTING_POINTS
from models.rules.words import counted, listed
from models.services import editing
from models.services.scum_and_villainy import jobs, ship

_LATER = ("Later", "")


class ShipDialog(ActionDialog):
    def __init__(self, desk: Desk, crew_id: str) -> None:
        crew = self._crew = desk.campaign.party(crew_id, Crew)
        super().__init__(desk, f"A ship for {crew.name}", "Choose")
        names = {each.name: each.name for each in ships.SHIPS}
        self.ship = buttons("Ship", names, (ships.ship_named(crew.ship) or ships.SHIPS[0]).name)
        self.name = QLineEdit(crew.ship_name, placeholderText="What is painted on the hull")
        self.reputation = optional("Reputation", ships.REPUTATIONS, "Later", crew.reputation)
        self.ability = Choice("Crew ability")
        systems = [_LATER, *((each.capitalize(), each) for each in SHIP_SYSTEMS)]
        self.points = [Choice(f"Point {n + 1}", systems) for n in range(STARTING_POINTS)]
        self.boxes = [Choice(f"Box {n + 1}") for n in range(STARTING_BOXES)]
        self._start, self._summary = label(role="muted", wrap=True), label(role="muted", wrap=True)
        fields = form(
            ("Ship", self.ship),
            ("", self._start),
            ("Name", self.name),
            ("Reputation", self.reputation),
            ("Crew ability", self.ability),
            ("", self._summary),
            ("Two more points", row(*self.points)),
            ("Two boxes", row(*self.boxes)),
        )
        self.lay_out(fields, width=30)
        self.name.setFocus()

    def prepare(self) -> None:
        chosen = ships.ship_named(self.ship.value) or ships.SHIPS[0]
        self.ability.offer([*((each, each) for each in chosen.abilities), ("None yet", "")])
        self._summary.setText(summary_of(self.ability.value, self.campaign.state(State).abilities))
        new = (
            n for n in (*ships.upgrades(chosen.name), *ships.MODULES) if n not in chosen.fittings
        )
        offered = [_LATER, *((name, name) for name in new if not self._crew.has(name))]
        for box in self.boxes:
            box.offer(offered)
        ratings = listed(f"{system} {rating}" for system, rating in chosen.ratings.items())
        gambits = counted(chosen.gambits, "gambit")
        self._start.setText(
            f"It starts at {ratings}, with {gambits} a job, {listed(chosen.fittings)}."
        )

    def perform(self, overrule: bool) -> None:
        crew_id, reputation = self._crew.id, self.reputation.currentText().strip()
        with self.campaign.action(f"Choose {self._crew.name}'s ship"):
            jobs.choose_ship(
                self.campaign,
                crew_id,
                self.ship.value,
                self.ability.value,
                points=[each.value for each in self.points if each.value],
                boxes=[each.value for each in self.boxes if each.value],
                overrule=overrule,
            )
            name = self.name.text().strip()
            editing.edit_party(self.campaign, crew_id, ship_name=name, reputation=reputation)


class DamageDialog(ActionDialog):
    def __init__(self, desk: Desk, crew_id: str) -> None:
        crew = desk.campaign.party(crew_id, Crew)
        super().__init__(desk, f"Damage to {crew.ship_name or crew.name}", "Damage")
        self._crew_id = crew_id
        self.system = buttons("System", {each: each.capitalize() for each in SHIP_SYSTEMS}, "hull")
        self.levels = buttons("Levels", {each: str(each) for each in (1, 2, 3)}, 1)
        self.shields = tick("The shields take a level")
        self.lay_out(form(("System", self.system), ("Levels", self.levels)), self.shields)
        self.shields.setVisible(shields_left(crew) > 0)

    def perform(self, overrule: bool) -> None:
        system, levels, shields = self.system.value, self.levels.value, self.shields.isChecked()
        ship.damage_ship(
            self.campaign, self._crew_id, system, levels, shields=shields, overrule=overrule
        )


class HeatDialog(ActionDialog):
    def __init__(self, desk: Desk, crew_id: str) -> None:
        crew = desk.campaign.party(crew_id, Crew)
        super().__init__(desk, f"Heat for {crew.name}", "Take heat")
        self._crew_id = crew_id
        self.amount = Number("Heat", 2, low=1)
        self.where = star_system_choice(crew)
        self.lay_out(form(("Heat", self.amount), ("Star system", self.where)))

    def perform(self, overrule: bool) -> None:
        where = self.where.currentText().strip()
        jobs.take_heat(self.campaign, self._crew_id, where, self.amount.value())


class ModuleDialog(ActionDialog):
    def __init__(self, desk: Desk, crew_id: str) -> None:
        crew = desk.campaign.party(crew_id, Crew)
        super().__init__(desk, f"A module for {crew.ship_name or crew.name}", "Buy")
        self._crew_id = crew_id
        priced = (
            (f"{name} ({ships.system_of(name)}, {module_price(crew, name)} cred)", name)
            for name in ships.MODULES
            if not crew.has(name)
        )
        self.module = Choice("Module", priced)
        held = label(f"The hold has {crew.cred} cred.", "muted")
        self.lay_out(form(("Module", self.module)), held)

    def perform(self, overrule: bool) -> None:
        ship.buy_module(self.campaign, self._crew_id, self.module.value or "", overrule=overrule)


class RepayDialog(ActionDialog):
    def __init__(self, desk: Desk, crew_id: str) -> None:
        crew = desk.campaign.party(crew_id, Crew)
        super().__init__(desk, f"{crew.name}'s debt", "Repay")
        self._crew_id, owed = crew_id, max(1, crew.debt)
        self.debt = Number("Debt to clear", max(1, min(owed, crew.cred // CRED_A_DEBT)), 1, owed)
        terms = (
            f"Each debt takes {CRED_A_DEBT} cred. The crew owes {crew.debt}, and has {crew.cred}."
        )
        self.lay_out(label(terms, "muted", wrap=True), form(("Debt to clear", self.debt)))

    def perform(self, overrule: bool) -> None:
        ship.repay_debt(self.campaign, self._crew_id, self.debt.value(), overrule=overrule)
