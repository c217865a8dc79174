"""The job and its clocks. Services are imported on use, since this is built at start-up."""

from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.games.scum_and_villainy import opening
from desktop.games.scum_and_villainy.controls.clocks import ClockAdder, ClockTiles
from desktop.games.scum_and_villainy.controls.commands import command_button
from desktop.kit.controls.basics import (
    STRETCH,
    column,
    label,
    panel,
    row,
)
from desktop.kit.editors.binding import Binding
from models.rules.scum_and_villainy.crew import Crew, Job


class JobPanel(QWidget):
    def __init__(self, crew: Binding[Crew]) -> None:
        super().__init__()
        self._crew, desk, crew_id = crew, crew.desk, crew.value.id
        self.name, self.plan = label(role="strong", wrap=True), label(role="muted", wrap=True)
        self.clocks = ClockTiles(desk, partial(crew.write, lambda c: c.obstacles), self._mark)
        self.adder = ClockAdder(desk, self._add, (4, 6, 8))
        rolls = row(
            command_button(desk, "Group…", partial(opening.group_action, desk, crew_id)),
            command_button(desk, "Flashback…", partial(opening.crew_flashback, desk, crew_id)),
            command_button(desk, "Fortune…", partial(opening.fortune, desk, crew_id)),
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

    def _add(self, name: str, size: int) -> None:
        from models.services.scum_and_villainy import fortune

        fortune.add_obstacle(self._crew.desk.campaign, self._crew.value.id, name, size)

    def _mark(self, place: int, filled: int) -> None:
        from models.services.scum_and_villainy import fortune

        crew, clock = self._crew.value, self._crew.value.obstacles[place]
        fortune.mark_obstacle(self._crew.desk.campaign, crew.id, clock.name, filled - clock.filled)


def _describe(job: Job) -> str:
    plan = ": ".join(filter(None, (str(job.plan or ""), job.detail)))
    opening_position = f"Starts {job.opening}" if job.opening and not job.acted else ""
    return "\n".join(
        filter(None, (plan, opening_position, "A set-up stands" if job.set_up else ""))
    )
