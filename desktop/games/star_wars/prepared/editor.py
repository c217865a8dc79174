"""One prepared encounter: who is in it, in which wave, and the GM's notes."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QMenu, QWidget

from desktop.games.star_wars.fight.enlist_dialog import cast
from desktop.games.star_wars.prepared.forecast_dialog import ForecastDialog
from desktop.games.star_wars.vehicles.creation import add_from_catalogue
from desktop.kit.commands import Command
from desktop.kit.controls.basics import column, em, label, panel, row, scrolling
from desktop.kit.desk import Desk
from desktop.kit.editors.binding import Binding
from desktop.kit.editors.command_bar import CommandBar
from desktop.kit.editors.entries import EntriesEditor
from desktop.kit.editors.entries_model import Column
from desktop.kit.menus import fill_menu
from models.rules.star_wars.catalogue_entries import VehicleEntry
from models.rules.star_wars.prepared import Flight, PreparedEncounter, Squad
from models.rules.star_wars.state import Group
from models.rules.star_wars.vehicle import Vehicle
from models.rules.words import same_name
from models.services import CampaignError, Refusal, roster
from models.services.star_wars import encounter, prepared
from models.services.star_wars.catalogue import catalogue_of

_LIBRARY = Group(name="Vehicles", library=True)
_HINT = (
    "Drag NPCs and vehicles here from a library. Wave 1 is there at the start, and the tracker "
    "sends in the rest."
)


class PreparedEditor(QWidget):
    def __init__(self, desk: Desk, plan_id: str, party_id: str) -> None:
        super().__init__()
        self._desk, self._party_id = desk, party_id
        self._campaign = campaign = desk.campaign
        self.plan = plan = Binding(
            desk,
            self,
            lambda: campaign.record(plan_id, PreparedEncounter),
            self._edit,
        )
        self.name = plan.title(lambda p: p.name)
        copies, side = Column("Copies", "copies", minimum=1), Column("Side", "side")
        arrival = Column("Wave", "wave", minimum=1), side, Column("Hidden", "hidden")
        who = Column("Who", stretch=True, show=self._name_of)
        size = Column("Minions in each", "group_size", minimum=1)
        craft = Column("Vehicle", stretch=True, show=lambda flight: flight.name)
        self.squads = EntriesEditor(
            plan,
            lambda p: p.squads,
            (who, copies, size, *arrival),
            self._squad_named,
            noun="an NPC",
            suggestions=dict.fromkeys(each.name for each, _ in cast(campaign)),
        )
        vehicles = [each.name for each in campaign.records(Vehicle)]
        vehicles += [each.name for each in catalogue_of(campaign).all(VehicleEntry)]
        self.flights = EntriesEditor(
            plan,
            lambda p: p.flights,
            (craft, copies, *arrival),
            self._flight_named,
            noun="a vehicle",
            suggestions=dict.fromkeys(vehicles),
        )
        self.notes = plan.prose(lambda p: p.notes, "Tactics, terrain, when each wave arrives")
        self.notes.setAcceptDrops(False)  # a dragged NPC is for the tab
        self.notes.setMinimumHeight(em(3))
        self.bar = CommandBar(desk, self._fill_menu)
        lists = panel("", self.squads, self.flights, label(_HINT, "muted", wrap=True))
        body = column(lists, self.notes)
        body.setStretchFactor(self.notes, 1)
        self.setLayout(column(row(self.name, self.bar), scrolling(body), spacing=4))
        self.flights.setVisible(bool(plan.value.flights or vehicles))
        plan.watch(lambda _: self.bar.show_commands(self._commands()))

    def _edit(self, **fields: Any) -> None:
        plan = self.plan.value
        with self._campaign.action(f"Edit {plan.name}"):
            if "flights" in fields:
                fields["flights"] = tuple(map(self._shelved, fields["flights"]))
            prepared.edit_prepared(self._campaign, plan.id, **fields)

    def _shelved(self, flight: Flight) -> Flight:
        """A vehicle that only the catalogue has is first put in a library, to be copied from."""
        campaign = self._campaign
        entry = catalogue_of(campaign).find(VehicleEntry, name=flight.name)
        if flight.vehicle_id or not entry:
            return flight
        libraries = (p for p in campaign.parties() if p.library and isinstance(p, Group))
        home = next(libraries, None) or roster.add_party(campaign, _LIBRARY)
        return prepared.flight_of(campaign, add_from_catalogue(campaign, entry, home.id).id)

    def _commands(self) -> list[Command]:
        desk, plan = self._desk, self.plan.value
        empty = "" if plan.waves else "Add someone first."
        forecast = partial(ForecastDialog.ask, desk, plan.id, self._party_id)
        return [
            Command("Start", self._start, button=True, urgent=True, blocked=empty),
            Command("Forecast…", forecast, button=True, blocked=empty),
            Command("Print…", self._print, button=True, blocked=empty),
            Command("Duplicate", lambda: prepared.prepare(self._campaign, self.plan.value)),
            Command("Delete", partial(prepared.delete_prepared, self._campaign, plan.id)),
        ]

    def _fill_menu(self, menu: QMenu, desk: Desk) -> None:
        fill_menu(menu, desk, self._commands())

    def _start(self) -> None:
        desk, party_id = self._desk, self._party_id
        fight = prepared.start(self._campaign, self.plan.value.id, party_id)
        desk.show_party(party_id, "Encounter")
        desk.select(list(encounter.tracker(desk.campaign, fight).sheets)[-1:])

    def _print(self) -> None:
        from desktop.games.star_wars.prepared.page import leaflet

        self._desk.host.ask_to_print(leaflet(self._campaign, self.plan.value))

    def _squad_named(self, name: str) -> Squad:
        """For a name that nobody has, one that the service will refuse in words."""
        who = next((each.id for each, _ in cast(self._campaign) if same_name(each.name, name)), "")
        try:
            return prepared.squad_of(self._campaign, who)
        except (Refusal, CampaignError):
            return Squad(who, name)

    def _flight_named(self, name: str) -> Flight:
        named = (each for each in self._campaign.records(Vehicle) if same_name(each.name, name))
        flights = (prepared.flight_of(self._campaign, each.id) for each in named)
        return next(flights, Flight("", name))

    def _name_of(self, squad: Squad) -> str:
        try:
            return prepared.sheet_of(self._campaign, squad).name
        except (Refusal, CampaignError):
            return f"{squad.name} (missing)"
