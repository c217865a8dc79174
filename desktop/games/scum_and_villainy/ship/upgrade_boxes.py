"""The ship's own upgrades, and any other that is partly bought, as boxes."""

from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.kit.controls.basics import as_tip, column, em, holder, label, row
from desktop.kit.controls.gauges import TrackWidget
from desktop.kit.editors.binding import Binding
from desktop.kit.painting.tracks import Track
from models.rules.scum_and_villainy import ships
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.ship.fittings import boxes_marked, with_boxes
from models.services import editing
from models.services.scum_and_villainy.abilities import ability_summary


class UpgradeBoxes(QWidget):
    def __init__(self, crew: Binding[Crew]) -> None:
        super().__init__()
        self._crew = crew
        self._lines: dict[str, tuple[QWidget, TrackWidget]] = {}
        self._column = column(spacing=0)
        self.setLayout(self._column)
        crew.watch(self._show)

    def _show(self, crew: Crew) -> None:
        own = ship.upgrades if (ship := ships.ship_named(crew.ship)) else ()
        names = dict.fromkeys((*own, *(each.name for each in crew.unfinished_upgrades)))
        for name in names:
            if name not in self._lines:
                self._add_line(name)
        for name, (line, track) in self._lines.items():
            line.setVisible(name in names)
            track.show_track(Track(boxes_marked(crew, name), ships.boxes_for(name)))

    def _add_line(self, name: str) -> None:
        desk, track = self._crew.desk, TrackWidget(name)
        track.setFixedWidth(em(3.4))
        track.requested.connect(lambda boxes: desk.run(partial(self._mark, name, boxes)))
        words = label(name, wrap=True)
        words.setToolTip(as_tip(ability_summary(desk.campaign, name)))
        self._lines[name] = holder(row(track, words, spacing=4)), track
        self._column.addWidget(self._lines[name][0])

    def _mark(self, name: str, boxes: int) -> None:
        after = with_boxes(self._crew.value, name, boxes)
        editing.edit_party(
            self._crew.desk.campaign,
            after.id,
            upgrades=after.upgrades,
            modules=after.modules,
            unfinished_upgrades=after.unfinished_upgrades,
        )
