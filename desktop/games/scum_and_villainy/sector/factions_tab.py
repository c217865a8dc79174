"""The board of factions: a card for each, edited in place."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from desktop.games.scum_and_villainy.controls.clocks import ClockAdder, ClockTiles
from desktop.games.scum_and_villainy.controls.commands import command_button
from desktop.games.scum_and_villainy.controls.tiles import Tiles
from desktop.games.scum_and_villainy.sector.turn_dialog import FactionTurnDialog
from desktop.kit.commands import Command
from desktop.kit.controls.basics import (
    STRETCH,
    button,
    column,
    em,
    label,
    panel,
    row,
    scrolling,
)
from desktop.kit.desk import Desk
from desktop.kit.editors.binding import Binding, bind_party
from desktop.kit.menus import trigger
from models.rules.scum_and_villainy.crew import WAR, Crew
from models.rules.scum_and_villainy.sector import FactionSheet
from models.rules.scum_and_villainy.ship.standing import ALLIED, name_status, status_with
from models.rules.words import counted
from models.services.scum_and_villainy import factions

_CARD = 16  # lines of text, at least
_MOST_CARDS = 48


class FactionsTab(QWidget):
    def __init__(self, desk: Desk, crew_id: str) -> None:
        super().__init__()
        self._desk, self._crew = desk, bind_party(desk, self, crew_id, Crew)
        self.cards: dict[str, _Card] = {}
        self.search = QLineEdit(placeholderText="Find a faction…", clearButtonEnabled=True)
        self.search.setAccessibleName("Find a faction")
        self.search.textChanged.connect(self._show)
        self.new_name = QLineEdit(placeholderText="Add a faction…")
        self.new_name.setAccessibleName("Add a faction")
        self.new_name.returnPressed.connect(self._add)
        turn = Command("Faction turn…", partial(FactionTurnDialog.ask, desk))
        self._note, self._tiles = label(role="muted", wrap=True), Tiles(_CARD)
        top = row(self.search, self.new_name, button(turn.label, partial(trigger, desk, turn)))
        self.setLayout(column(top, scrolling(column(self._tiles, self._note, STRETCH))))
        self._crew.watch(self._show)

    def _add(self) -> None:
        name = self.new_name.text().strip()
        if name and self._desk.run(partial(factions.add_faction, self._desk.campaign, name)):
            self.new_name.clear()
            self.search.clear()
            if name not in self.cards:  # it is past the last card that is shown
                self.search.setText(name)

    def _show(self, _: object = None) -> None:
        names, words = factions.faction_names(self._desk.campaign), self.search.text().casefold()
        found = [name for name in names if all(word in name.casefold() for word in words.split())]
        more = len(found) - _MOST_CARDS
        none = "No faction has that name." if names else "There are no factions yet. Add one above."
        rest = f"{counted(more, 'more faction')}: search to see them." if more > 0 else ""
        self._note.setText(rest if found else none)
        if (shown := found[:_MOST_CARDS]) != list(self.cards):
            self.cards = {n: self.cards.get(n) or _Card(self._crew, n) for n in shown}
            self._tiles.show_tiles(self.cards.values())


class _Card(QWidget):
    """A faction that a crew only has a status with gets its sheet at the first edit."""

    def __init__(self, crew: Binding[Crew], name: str) -> None:
        super().__init__()
        desk, campaign = crew.desk, crew.desk.campaign
        self._desk, self._crew_id, self._name = desk, crew.value.id, name
        sheet = Binding(
            desk,
            self,
            lambda: factions.faction_named(campaign, name) or FactionSheet(name=name),
            partial(factions.edit_faction, campaign, name),
        )
        self.status = label(role="strong")
        self._lower = button("−", partial(self._change_status, -1), flat=True)
        self._raise = button("+", partial(self._change_status, 1), flat=True)
        self._lower.setAccessibleName("Lower the status")
        self._raise.setAccessibleName("Raise the status")
        self.clocks = ClockTiles(desk, partial(sheet.write, lambda f: f.clocks))
        adder = ClockAdder(desk, partial(factions.add_faction_clock, campaign, name), (8, 6, 12))
        notes = sheet.prose(lambda f: f.notes, "Notes, for your eyes")
        notes.setFixedHeight(em(3))
        standing = row(
            label("Tier", "muted"),
            sheet.number(lambda f: f.tier, high=9),
            8,
            label("Status", "muted"),
            self._lower,
            self.status,
            self._raise,
            STRETCH,
            command_button(desk, "Remove", partial(factions.remove_faction, campaign, name)),
            spacing=4,
        )
        title, goal = sheet.title(lambda f: f.name), sheet.text(lambda f: f.goal, "Goal")
        self.setLayout(column(panel("", title, standing, goal, self.clocks, STRETCH, adder, notes)))
        sheet.watch(self._show)

    def _show(self, sheet: FactionSheet) -> None:
        self.clocks.show_clocks(sheet.clocks)
        if self._desk.party_id == self._crew_id:  # or the crew has gone, and its page is about to
            standing = status_with(self._desk.campaign.party(self._crew_id, Crew), self._name)
            self.status.setText(name_status(standing.status))
            self.status.setToolTip(f"{counted(standing.jobs, 'job')} done towards the next status")
            self._lower.setEnabled(standing.status > WAR)
            self._raise.setEnabled(standing.status < ALLIED)

    def _change_status(self, steps: int) -> None:
        campaign = self._desk.campaign
        self._desk.run(partial(factions.change_status, campaign, self._crew_id, self._name, steps))
