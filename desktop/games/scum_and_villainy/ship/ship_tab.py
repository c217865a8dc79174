"""The ship sheet."""

from functools import partial
from operator import attrgetter

from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from desktop.games.scum_and_villainy.controls.tracks import TrackColumn, bound_track
from desktop.games.scum_and_villainy.ship.crew_dialogs import HeatDialog
from desktop.games.scum_and_villainy.ship.giving import CredDialog
from desktop.kit.commands import Command
from desktop.kit.controls.basics import (
    STRETCH,
    Part,
    button,
    column,
    form,
    grid,
    label,
    panel,
    row,
    scrolling,
)
from desktop.kit.desk import Desk
from desktop.kit.editors.binding import Binding, bind_party
from desktop.kit.editors.entries import EntriesEditor
from desktop.kit.editors.entries_model import Column
from desktop.kit.menus import trigger
from models.rules.scum_and_villainy import ships
from models.rules.scum_and_villainy.character.playbooks import ability_named
from models.rules.scum_and_villainy.crew import SHIP_SYSTEMS, WAR, Crew, Faction, StarSystem
from models.services.scum_and_villainy.crew import maxima
from models.services.scum_and_villainy.giving import pay_upkeep

_STAR_SYSTEMS = (
    Column("Star system", "name", stretch=True),
    Column("Heat", "heat"),
    Column("Wanted", "wanted"),
    Column("Wanted clock", "wanted_clock"),
)
_FACTIONS = (
    Column("Faction", "name", stretch=True),
    Column("", show=lambda faction: "at war" if faction.status == WAR else ""),
    Column("Status", "status", minimum=WAR, maximum=-WAR),
)


class ShipTab(QWidget):
    def __init__(self, desk: Desk, crew_id: str) -> None:
        super().__init__()
        crew = bind_party(desk, self, crew_id, Crew)
        values = _shared(_crew_panel(crew), _systems_panel(crew), _hold_panel(crew))
        self.abilities = EntriesEditor(
            crew,
            lambda c: c.abilities,
            [Column("Ability", "name"), Column("Note", "note", stretch=True)],
            ability_named,
            noun="a crew ability",
            suggestions=ships.crew_abilities(crew.value.ship),
        )
        self.modules = EntriesEditor(
            crew,
            lambda c: c.modules,
            [Column("Module")],
            str,
            noun="a module",
            suggestions=ships.MODULES,
        )
        self.upgrades = EntriesEditor(
            crew,
            lambda c: c.upgrades,
            [Column("Upgrade")],
            str,
            noun="an upgrade",
            suggestions=ships.upgrades(crew.value.ship),
        )
        fittings = _shared(
            panel("Crew abilities", self.abilities, STRETCH),
            panel("Modules", self.modules, STRETCH),
            panel("Upgrades", self.upgrades, STRETCH),
        )
        fittings.setStretch(0, 2)
        self.star_systems = EntriesEditor(
            crew, lambda c: c.star_systems, _STAR_SYSTEMS, StarSystem, noun="a star system"
        )
        heat = _heat_panel(crew, self.star_systems)
        self.factions = EntriesEditor(
            crew, lambda c: c.factions, _FACTIONS, Faction, noun="a faction"
        )
        standing = row(heat, panel("Factions", self.factions, STRETCH))
        standing.setStretch(0, 5)
        standing.setStretch(1, 3)
        self.setLayout(column(scrolling(column(values, fittings, standing, STRETCH))))


def _crew_panel(crew: Binding[Crew]) -> QWidget:
    most = partial(maxima, crew.desk.campaign)
    ship = crew.suggested(lambda c: c.ship, [each.name for each in ships.SHIPS])
    quality = bound_track(crew, lambda c: c.quality, "Crew quality", lambda: most().crew_quality)
    xp = bound_track(crew, lambda c: c.xp, "Crew xp", lambda: most().crew_xp, "muted")
    gambits = row(
        crew.number(lambda c: c.gambits),
        label("each job", "muted"),
        crew.number(lambda c: c.gambits_a_job),
        STRETCH,
    )
    fields = form(("Ship", ship), ("Quality", row(quality)), ("xp", row(xp)), ("Gambits", gambits))
    return panel("Crew", fields, STRETCH)


def _systems_panel(crew: Binding[Crew]) -> QWidget:
    cells = grid(across=4, down=2)
    cells.addWidget(label("SYSTEMS", "heading"), 0, 0, 1, 2)
    cells.addWidget(label("Damage", "caption"), 0, 2)
    cells.addWidget(label("Maximum", "caption"), 0, 3)
    for line, system in enumerate(SHIP_SYSTEMS, 1):
        name, most = system.capitalize(), attrgetter(f"{system}.maximum")
        rating = bound_track(crew, attrgetter(f"{system}.rating"), name, partial(crew.get, most))
        parts = (
            label(name, "muted"),
            rating,
            crew.number(attrgetter(f"{system}.damage")),
            crew.number(most, 1),
        )
        for place, part in enumerate(parts):
            cells.addWidget(part, line, place)
    return panel("", cells, STRETCH)


def _hold_panel(crew: Binding[Crew]) -> QWidget:
    desk, crew_id = crew.desk, crew.value.id
    most = partial(maxima, desk.campaign)
    cred = bound_track(crew, lambda c: c.cred, "Ship's cred", lambda: most().hold(crew.value))
    debt = bound_track(crew, lambda c: c.debt, "Debt", lambda: most().debt, "warning")
    pay_out = _button(desk, Command("Pay out…", partial(CredDialog.ask, desk, crew_id)))
    pay = _button(desk, Command("Pay upkeep", partial(pay_upkeep, desk.campaign, crew_id)))
    upkeep = label()

    def show(now: Crew) -> None:
        upkeep.setText(f"{now.upkeep} cred")
        pay.setEnabled(now.upkeep > 0)
        pay_out.setEnabled(now.cred > 0)

    crew.watch(show)
    fields = form(("Cred", row(cred)), ("Debt", row(debt)), ("Upkeep", row(upkeep)))
    return panel("Hold", fields, STRETCH, row(pay_out, pay, STRETCH))


def _heat_panel(crew: Binding[Crew], systems: EntriesEditor) -> QWidget:
    desk, table = crew.desk, systems.table

    def most(field: str) -> int:
        return int(getattr(maxima(desk.campaign), field))

    for number, colour in enumerate(("warning", "danger", "accent"), 1):
        each = _STAR_SYSTEMS[number]
        track = TrackColumn(table, each.title, partial(most, each.field), colour)
        table.setItemDelegateForColumn(number, track)
    here = crew.choice(lambda c: c.location, ())
    take = _button(desk, Command("Take heat…", partial(HeatDialog.ask, desk, crew.value.id)))

    def show(now: Crew) -> None:
        names = dict.fromkeys(("", *(system.name for system in now.star_systems), now.location))
        here.offer((name or "Elsewhere", name) for name in names)
        here.choose(now.location)
        table.doItemsLayout()  # the house rules may have changed the tracks

    crew.watch(show)
    heading = row(label("HEAT", "heading"), take, STRETCH, label("Now in", "muted"), here)
    heading.setStretchFactor(here, 2)
    return panel("", heading, systems, STRETCH)


def _button(desk: Desk, command: Command) -> QPushButton:
    return button(command.label, partial(trigger, desk, command), flat=True)


def _shared(*parts: Part) -> QHBoxLayout:
    """A row of equal shares."""
    layout = row(*parts)
    for number in range(len(parts)):
        layout.setStretch(number, 1)
    return layout
