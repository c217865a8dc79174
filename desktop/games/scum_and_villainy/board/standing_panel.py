"""Gambits, heat and damage. Services are imported on use, since this is built at start-up."""

from functools import partial
from operator import attrgetter

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from desktop.games.scum_and_villainy import opening
from desktop.games.scum_and_villainy.controls.commands import command_button
from desktop.games.scum_and_villainy.controls.pips import SystemPips
from desktop.kit.controls.basics import (
    STRETCH,
    column,
    grid,
    label,
    panel,
    row,
)
from desktop.kit.controls.gauges import TrackWidget
from desktop.kit.editors.binding import Binding
from desktop.kit.painting.tracks import Track
from models.rules.scum_and_villainy.crew import SHIP_SYSTEMS, Crew, ShipSystem
from models.rules.scum_and_villainy.job.heat import star_system
from models.rules.scum_and_villainy.ship.damage import shields_left
from models.services.scum_and_villainy.crew import maxima

_SPARE_GAMBITS = 2


class StandingPanel(QWidget):
    def __init__(self, crew: Binding[Crew]) -> None:
        super().__init__()
        self._crew, desk, crew_id = crew, crew.desk, crew.value.id
        self.gambits, self.heat = TrackWidget("Gambits"), TrackWidget("Heat", colour="warning")
        self.wanted = TrackWidget("Wanted", editable=False, colour="danger")
        self.gambits.requested.connect(partial(crew.set, lambda c: c.gambits))
        self.heat.requested.connect(lambda marked: desk.run(partial(self._set_heat, marked)))
        self._where, self._shields = label(role="caption", wrap=True), label(role="caption")
        self.systems = {
            name: SystemPips(name.capitalize(), for_damage=True) for name in SHIP_SYSTEMS
        }
        self._words = {name: label(role="muted") for name in SHIP_SYSTEMS}
        cells = grid(across=4, down=0)
        cells.setColumnStretch(1, 1)
        for down, track in enumerate((self.gambits, self.heat, self.wanted)):
            cells.addWidget(label(("Gambits", "Heat", "Wanted")[down], "muted"), down, 0)
            cells.addWidget(track, down, 1)
        cells.addWidget(self._where, 3, 1)
        for down, (name, pips) in enumerate(self.systems.items(), 4):
            roll = command_button(
                desk, name.capitalize(), partial(opening.fortune, desk, crew_id, name)
            )
            roll.setToolTip(f"Roll the {name}")
            pips.setToolTip(
                "Click the last pip that works to damage it, or a crossed one to mend it."
            )
            pips.requested.connect(
                lambda n, name=name: desk.run(partial(self._set_working, name, n))
            )
            cells.addLayout(row(roll, STRETCH), down, 0)
            cells.addLayout(row(pips, self._words[name]), down, 1)
        damage = command_button(desk, "Damage…", partial(opening.damage_ship, desk, crew_id))
        self.setLayout(column(panel("", cells, row(damage, STRETCH, self._shields))))
        crew.watch(self._show)

    def _show(self, crew: Crew) -> None:
        most, placed = maxima(self._crew.desk.campaign), bool(crew.location.strip())
        here = star_system(crew, crew.location) if placed else None
        boxes = max(crew.gambits, crew.gambits_a_job) + _SPARE_GAMBITS
        self.gambits.show_track(Track(crew.gambits, boxes))
        self.heat.show_track(Track(here.heat if here else 0, most.heat))
        self.wanted.show_track(Track(here.wanted if here else 0, most.wanted))
        self._where.setText(f"in {here.name}" if here else "in no star system yet")
        for name, pips in self.systems.items():
            system = crew.systems[name]
            pips.show_system(system)
            pips.setVisible(system.rating + system.boost > 0)
            self._words[name].setText(unseen := _beyond_the_pips(system))
            self._words[name].setVisible(bool(unseen))
        up = "Shields are up" if shields_left(crew) else "Shields are down"
        self._shields.setText(up if shields_left(crew) or crew.shield_hits else "")

    def _set_heat(self, marked: int) -> None:
        from models.services.scum_and_villainy import jobs

        desk, crew = self._crew.desk, self._crew.value
        if not crew.location.strip():
            opening.take_heat(desk, crew.id)
            return
        here = star_system(crew, crew.location)
        if marked > here.heat:
            jobs.take_heat(desk.campaign, crew.id, here.name, marked - here.heat)
        else:
            corrected = (replace(s, heat=marked) if s == here else s for s in crew.star_systems)
            self._crew.write(lambda c: c.star_systems, tuple(corrected))

    def _set_working(self, name: str, working: int) -> None:
        from models.services.scum_and_villainy import ship

        crew = self._crew.value
        system = crew.systems[name]
        if working < system.working:
            ship.damage_ship(self._crew.desk.campaign, crew.id, name, system.working - working)
        else:
            mended = replace(
                system, damage=max(0, system.rating + system.boost - working), dead=False
            )
            self._crew.write(attrgetter(name), mended)


def _beyond_the_pips(system: ShipSystem) -> str:
    if system.dead:
        return "dead"
    if system.damage > system.rating + system.boost:
        return f"{system.damage} damage"
    return "" if system.rating + system.boost else "0d"
