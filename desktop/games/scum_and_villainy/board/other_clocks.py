"""The clocks that outlast a job: the crew's, and those of the factions that it deals with."""

from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.games.scum_and_villainy.controls.clocks import ClockTiles
from desktop.kit.controls.basics import column, holder, label, panel
from desktop.kit.editors.binding import Binding
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.job.clocks import Clocks
from models.rules.scum_and_villainy.sector import FactionSheet
from models.services import editing

_MOST_FACTIONS = 6


class OtherClocks(QWidget):
    """Hidden while there are none. The factions that feel most strongly come first."""

    def __init__(self, crew: Binding[Crew]) -> None:
        super().__init__()
        self._desk = crew.desk
        self._own = ClockTiles(crew.desk, partial(crew.write, lambda c: c.clocks))
        self._factions: dict[tuple[str, str], tuple[QWidget, ClockTiles]] = {}
        self._column = column(self._own, spacing=4)
        self._frame = panel("Other clocks", self._column)
        self.setLayout(column(self._frame))
        crew.watch(self._show)

    def _show(self, crew: Crew) -> None:
        feeling = {each.name.casefold(): abs(each.status) for each in crew.factions}
        known = [
            each
            for each in self._desk.campaign.records(FactionSheet)
            if each.clocks and each.name.casefold() in feeling
        ]
        known.sort(key=lambda each: (-feeling[each.name.casefold()], each.name))
        shown = {(each.id, each.name): each for each in known[:_MOST_FACTIONS]}
        if list(shown) != list(self._factions):
            for part, _ in self._factions.values():
                part.hide()
                part.deleteLater()
            self._factions = {key: self._add(*key) for key in shown}
        for key, faction in shown.items():
            self._factions[key][1].show_clocks(faction.clocks)
        self._own.show_clocks(crew.clocks)
        self._frame.setVisible(bool(crew.clocks or shown))

    def _add(self, faction_id: str, name: str) -> tuple[QWidget, ClockTiles]:
        def save(clocks: Clocks) -> None:
            editing.edit_record(self._desk.campaign, FactionSheet, faction_id, clocks=clocks)

        tiles = ClockTiles(self._desk, save)
        part = holder(column(label(name, "caption", wrap=True), tiles, spacing=0))
        self._column.addWidget(part)
        return part, tiles
