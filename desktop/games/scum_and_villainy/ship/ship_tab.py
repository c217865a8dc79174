"""The ship sheet."""

from functools import partial
from operator import attrgetter

from PySide6.QtWidgets import QHBoxLayout, QWidget

from desktop.games.scum_and_villainy.aftermath.end_dialog import UpkeepDialog
from desktop.games.scum_and_villainy.controls.abilities import abilities_editor
from desktop.games.scum_and_villainy.controls.commands import command_button
from desktop.games.scum_and_villainy.controls.pips import SystemPips
from desktop.games.scum_and_villainy.controls.tracks import TrackColumn, bound_track
from desktop.games.scum_and_villainy.ship.giving import CredDialog
from desktop.games.scum_and_villainy.ship.ship_dialogs import HeatDialog, ModuleDialog, RepayDialog
from desktop.games.scum_and_villainy.ship.upgrade_boxes import UpgradeBoxes
from desktop.kit.controls.basics import (
    STRETCH,
    Part,
    column,
    em,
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
from models.rules.scum_and_villainy import ships
from models.rules.scum_and_villainy.crew import SHIP_SYSTEMS, Crew, StarSystem
from models.rules.scum_and_villainy.job.jobs import starting_gambits
from models.rules.scum_and_villainy.sheet import Friend
from models.rules.scum_and_villainy.ship.fittings import modules_in
from models.services.scum_and_villainy.crew import maxima, whole_crew

_STAR_SYSTEMS = (
    Column("Star system", "name", stretch=True),
    Column("Heat", "heat"),
    Column("Wanted", "wanted"),
    Column("Wanted clock", "wanted_clock"),
)
_MODULES = (Column("Module", stretch=True), Column("System", show=ships.system_of))
_CONTACTS = (Column("Name", "name", stretch=True), Column("Standing", "standing"))


class ShipTab(QWidget):
    def __init__(self, desk: Desk, crew_id: str) -> None:
        super().__init__()
        crew = bind_party(desk, self, crew_id, Crew)
        kind = crew.value.ship
        self.abilities = abilities_editor(crew, "a crew ability", ships.crew_abilities(kind))
        self.modules = EntriesEditor(
            crew, lambda c: c.modules, _MODULES, str, noun="a module", suggestions=ships.MODULES
        )
        self.upgrades = EntriesEditor(
            crew,
            lambda c: c.upgrades,
            [Column("Upgrade")],
            str,
            noun="an upgrade",
            suggestions=ships.upgrades(kind),
        )
        self.star_systems = EntriesEditor(
            crew, lambda c: c.star_systems, _STAR_SYSTEMS, StarSystem, noun="a star system"
        )
        self.contacts = EntriesEditor(
            crew, lambda c: c.contacts, _CONTACTS, Friend, noun="a contact"
        )
        buy = command_button(desk, "Buy…", partial(ModuleDialog.ask, desk, crew_id))
        fittings = _shared(
            panel("", row(label("MODULES", "heading"), STRETCH, buy), self.modules, STRETCH),
            panel("Upgrade boxes", UpgradeBoxes(crew), STRETCH),
            panel("Upgrades fitted", self.upgrades, STRETCH),
        )
        page = column(
            _shared(_crew_panel(crew), _hold_panel(crew)),
            _systems_panel(crew),
            _heat_panel(crew, self.star_systems),
            panel("Crew abilities", self.abilities),
            fittings,
            panel("Contacts", self.contacts),
            STRETCH,
        )
        self.setLayout(column(scrolling(page)))


def _crew_panel(crew: Binding[Crew]) -> QWidget:
    campaign = crew.desk.campaign
    most = partial(maxima, campaign)
    kind = crew.suggested(lambda c: c.ship, [each.name for each in ships.SHIPS])
    quality = bound_track(crew, lambda c: c.quality, "Crew quality", lambda: most().crew_quality)
    xp = bound_track(crew, lambda c: c.xp, "Crew xp", lambda: most().crew_xp, "muted")
    more = label(role="muted")

    def show(now: Crew) -> None:
        added = starting_gambits(whole_crew(campaign, now), now) - now.gambits_a_job
        more.setText(f"{added:+}" if added else "")

    crew.watch(show)
    more.setToolTip("From abilities and upgrades")
    gambits = row(
        crew.number(lambda c: c.gambits),
        label("each job", "muted"),
        crew.number(lambda c: c.gambits_a_job),
        more,
        STRETCH,
        spacing=4,
    )
    fields = form(
        ("Ship", _shared(crew.text(lambda c: c.ship_name, "Ship's name"), kind)),
        ("Reputation", crew.suggested(lambda c: c.reputation, ships.REPUTATIONS)),
        ("Quality", row(quality)),
        ("xp", row(xp)),
        ("Gambits", gambits),
    )
    return panel("", fields, STRETCH)


def _systems_panel(crew: Binding[Crew]) -> QWidget:
    cells = grid(across=8, down=2)
    cells.addWidget(label("SYSTEMS", "heading"), 0, 0, 1, 2)
    for place, title in enumerate(("Damage", "Maximum", "Modules"), 2):
        cells.addWidget(label(title, "caption"), 0, place)
    cells.setColumnStretch(4, 1)
    for line, system in enumerate(SHIP_SYSTEMS, 1):
        for place, part in enumerate(_system_line(crew, system)):
            cells.addWidget(part, line, place)
    return panel("", cells)


def _system_line(crew: Binding[Crew], system: str) -> tuple[QWidget, ...]:
    name = system.capitalize()
    title, pips, modules = label(role="muted"), SystemPips(name), label(wrap=True)
    pips.setFixedWidth(em(5.5))
    pips.requested.connect(partial(crew.set, attrgetter(f"{system}.rating")))

    def show(now: Crew) -> None:
        state, fitted = now.systems[system], modules_in(now, system)
        title.setText(f"{name} (dead)" if state.dead else name)
        pips.show_system(state)
        over = f" (room for {state.rating})" if len(fitted) > state.rating else ""
        modules.setText(", ".join(fitted) + over)

    crew.watch(show)
    damage = crew.number(attrgetter(f"{system}.damage"))
    return title, pips, damage, crew.number(attrgetter(f"{system}.maximum"), 1), modules


def _hold_panel(crew: Binding[Crew]) -> QWidget:
    desk, crew_id = crew.desk, crew.value.id
    most = partial(maxima, desk.campaign)
    cred = bound_track(crew, lambda c: c.cred, "Ship's cred", lambda: most().hold(crew.value))
    debt = bound_track(crew, lambda c: c.debt, "Debt", lambda: most().debt, "warning")
    clock = bound_track(
        crew, lambda c: c.debt_clock, "Debt clock", lambda: most().debt_clock, "danger"
    )
    pay_out = command_button(desk, "Pay out…", partial(CredDialog.ask, desk, crew_id))
    pay = command_button(desk, "Upkeep…", partial(UpkeepDialog.ask, desk, crew_id))
    repay = command_button(desk, "Repay…", partial(RepayDialog.ask, desk, crew_id))
    upkeep = label(wrap=True)

    def show(now: Crew) -> None:
        skips = f", skipped {now.upkeep_skips} in a row" if now.upkeep_skips else ""
        upkeep.setText(f"{now.upkeep} cred{skips or (', paid' if now.upkeep_settled else '')}")
        pay.setEnabled(now.upkeep > 0)
        pay_out.setEnabled(now.cred > 0)
        repay.setEnabled(now.debt > 0)

    crew.watch(show)
    fields = form(
        ("Cred", row(cred)),
        ("Debt", row(debt)),
        ("Debt clock", row(clock)),
        ("Upkeep", row(upkeep)),
    )
    return panel("", fields, STRETCH, row(pay_out, pay, repay, STRETCH, spacing=0))


def _heat_panel(crew: Binding[Crew], systems: EntriesEditor) -> QWidget:
    desk, table = crew.desk, systems.table

    def most(field: str) -> int:
        return int(getattr(maxima(desk.campaign), field))

    for number, colour in enumerate(("warning", "danger", "accent"), 1):
        each = _STAR_SYSTEMS[number]
        track = TrackColumn(table, each.title, partial(most, each.field), colour)
        table.setItemDelegateForColumn(number, track)
    here = crew.choice(lambda c: c.location, ())
    take = command_button(desk, "Take heat…", partial(HeatDialog.ask, desk, crew.value.id))

    def show(now: Crew) -> None:
        names = dict.fromkeys(("", *(system.name for system in now.star_systems), now.location))
        here.offer((name or "Elsewhere", name) for name in names)
        here.choose(now.location)
        table.doItemsLayout()  # the house rules may have changed the tracks

    crew.watch(show)
    heading = row(label("HEAT", "heading"), take, STRETCH, label("Now in", "muted"), here)
    heading.setStretchFactor(here, 2)
    return panel("", heading, systems, STRETCH)


def _shared(*parts: Part) -> QHBoxLayout:
    """A row of equal shares."""
    layout = row(*parts)
    for number in range(len(parts)):
        layout.setStretch(number, 1)
    return layout
