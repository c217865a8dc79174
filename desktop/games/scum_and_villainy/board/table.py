"""The board with the job beside it: its clocks, the gambits, the heat and the ship's damage."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter

from msgspec.structs import replace
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton, QWidget

from desktop.games.scum_and_villainy import opening
from desktop.games.scum_and_villainy.controls.clocks import ClockAdder, ClockTiles
from desktop.games.scum_and_villainy.controls.pips import SystemPips
from desktop.kit.commands import Command
from desktop.kit.controls.basics import (
    GRID,
    STRETCH,
    button,
    column,
    em,
    grid,
    label,
    panel,
    row,
    scrolling,
)
from desktop.kit.controls.gauges import TrackWidget
from desktop.kit.desk import Desk
from desktop.kit.editors.binding import Binding, bind_party
from desktop.kit.menus import trigger
from desktop.kit.painting.tracks import Track
from models.rules.scum_and_villainy.crew import SHIP_SYSTEMS, Crew, Job
from models.rules.scum_and_villainy.job.heat import star_system
from models.rules.scum_and_villainy.ship.damage import shields_left
from models.services.scum_and_villainy import fortune, jobs, ship
from models.services.scum_and_villainy.crew import maxima

_NARROWEST, _WIDEST = 13, 27  # lines of text
_ROOM_TO_SPARE = 44  # two cards, and the panel
_SHARE = 0.32
_SPARE_GAMBITS = 2


class Table(QWidget):
    """Between jobs the panel takes only room that the cards can spare."""

    def __init__(self, desk: Desk, crew_id: str, board: QWidget) -> None:
        super().__init__()
        self._crew = bind_party(desk, self, crew_id, Crew)
        self.job, self.standing = _JobPanel(self._crew), _StandingPanel(self._crew)
        inside = column(self.job, self.standing, STRETCH)
        inside.setContentsMargins(0, GRID // 2, 0, 0)
        self._side = scrolling(inside)
        self.setLayout(row(board, self._side, spacing=0))
        self.setFocusProxy(board)
        self._crew.watch(self._fit)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit(self._crew.value)

    def _fit(self, crew: Crew) -> None:
        wanted = bool(crew.job or crew.obstacles) or self.width() >= em(_ROOM_TO_SPARE)
        self._side.setVisible(wanted and not crew.library)
        share = round(self.width() * _SHARE)
        self._side.setFixedWidth(max(em(_NARROWEST), min(em(_WIDEST), share)))


class _JobPanel(QWidget):
    def __init__(self, crew: Binding[Crew]) -> None:
        super().__init__()
        self._crew, desk, crew_id = crew, crew.desk, crew.value.id
        self.name, self.plan = label(role="strong", wrap=True), label(role="muted", wrap=True)
        self.clocks = ClockTiles(desk, self._mark, partial(crew.write, lambda c: c.obstacles))
        self.adder = ClockAdder(
            desk, partial(fortune.add_obstacle, desk.campaign, crew_id), (4, 6, 8)
        )
        rolls = row(
            _button(desk, "Group…", partial(opening.group_action, desk, crew_id)),
            _button(desk, "Flashback…", partial(opening.crew_flashback, desk, crew_id)),
            _button(desk, "Fortune…", partial(opening.fortune, desk, crew_id)),
            STRETCH,
            spacing=0,
        )
        self.setLayout(column(panel("", self.name, self.plan, rolls, self.clocks, self.adder)))
        crew.watch(self._show)

    def _show(self, crew: Crew) -> None:
        job = crew.job
        idle = "In downtime" if crew.in_downtime else "Between jobs"
        self.name.setText((job.name or "On a job") if job else idle)
        self.plan.setText(_describe(job) if job else "")
        self.plan.setVisible(bool(self.plan.text()))
        self.clocks.show_clocks(crew.obstacles)

    def _mark(self, place: int, filled: int) -> None:
        crew, clock = self._crew.value, self._crew.value.obstacles[place]
        fortune.mark_obstacle(self._crew.desk.campaign, crew.id, clock.name, filled - clock.filled)


class _StandingPanel(QWidget):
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
        cells = grid(across=4, down=0)
        cells.setColumnStretch(1, 1)
        for down, track in enumerate((self.gambits, self.heat, self.wanted)):
            cells.addWidget(label(("Gambits", "Heat", "Wanted")[down], "muted"), down, 0)
            cells.addWidget(track, down, 1)
        cells.addWidget(self._where, 3, 1)
        for down, (name, pips) in enumerate(self.systems.items(), 4):
            roll = _button(desk, name.capitalize(), partial(opening.fortune, desk, crew_id, name))
            roll.setToolTip(f"Roll the {name}")
            pips.setToolTip(
                "Click the last pip that works to damage it, or a crossed one to mend it."
            )
            pips.requested.connect(
                lambda n, name=name: desk.run(partial(self._set_working, name, n))
            )
            cells.addLayout(row(roll, STRETCH), down, 0)
            cells.addWidget(pips, down, 1)
        damage = _button(desk, "Damage…", partial(opening.damage_ship, desk, crew_id))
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
            pips.show_system(crew.systems[name])
        up = "Shields are up" if shields_left(crew) else "Shields are down"
        self._shields.setText(up if shields_left(crew) or crew.shield_hits else "")

    def _set_heat(self, marked: int) -> None:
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
        crew = self._crew.value
        system = crew.systems[name]
        if working < system.working:
            ship.damage_ship(self._crew.desk.campaign, crew.id, name, system.working - working)
        else:
            mended = replace(
                system, damage=max(0, system.rating + system.boost - working), dead=False
            )
            self._crew.write(attrgetter(name), mended)


def _describe(job: Job) -> str:
    plan = ": ".join(filter(None, (str(job.plan or ""), job.detail)))
    opening_position = f"Starts {job.opening}" if job.opening and not job.acted else ""
    return "\n".join(
        filter(None, (plan, opening_position, "A set-up stands" if job.set_up else ""))
    )


def _button(desk: Desk, words: str, run: Callable[[], object]) -> QPushButton:
    command = Command(words, run)
    return button(command.label, partial(trigger, desk, command), flat=True)
