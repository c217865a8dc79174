"""Opens the dialog of a downtime activity. The four plainest are here."""

from collections.abc import Callable, Mapping

from desktop.games.scum_and_villainy.controls.choices import optional
from desktop.games.scum_and_villainy.recovery.activity_dialog import (
    ActionActivityDialog,
    ActivityDialog,
)
from desktop.games.scum_and_villainy.recovery.activity_parts import (
    beside,
    name_segments,
)
from desktop.games.scum_and_villainy.recovery.asset_dialogs import AssetDialog, CraftDialog
from desktop.games.scum_and_villainy.recovery.recover_dialog import RecoverDialog
from desktop.games.scum_and_villainy.recovery.vice_dialog import ViceDialog
from desktop.kit.controls.basics import (
    Choice,
    Number,
)
from desktop.kit.controls.gauges import ClockWidget
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import Dialog
from models.rules.scum_and_villainy.activities import (
    open_project,
    repair_cred,
)
from models.rules.scum_and_villainy.character.advancement import advances_due
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.job.heat import star_system
from models.rules.scum_and_villainy.sheet import XP_TRACKS, Activity, Sheet
from models.rules.words import same_name
from models.services.scum_and_villainy import activities
from models.services.scum_and_villainy.crew import maxima


class _TrainDialog(ActivityDialog):
    activity = Activity.TRAIN

    def __init__(self, desk: Desk, who: str) -> None:
        super().__init__(desk, who)
        sheet, most = self.sheet, maxima(self.campaign)
        tracks = sorted(
            XP_TRACKS,
            key=lambda track: (track in sheet.trained, track in advances_due(sheet, most)),
        )
        self.track = Choice(
            "Track", ((f"{t} ({sheet.experience.on(t)} of {most.xp(t)})", t) for t in tracks)
        )
        self.lay_out_activity(("Track", self.track))

    def facts(self) -> list[str]:
        return [self.track.value]

    def perform(self, overrule: bool) -> None:
        share = self.from_ship.value()
        activities.train(
            self.campaign,
            self.who,
            self.track.value,
            from_ship=share,
            using=self.abilities.using,
            overrule=overrule,
        )


class _ProjectDialog(ActionActivityDialog):
    activity = Activity.PROJECT

    def __init__(self, desk: Desk, who: str) -> None:
        super().__init__(desk, who)
        self._owners: list[Sheet | Crew] = [self.sheet, *filter(None, [self.crew])]
        clocks = [clock for owner in self._owners for clock in owner.clocks]
        # The crew's clocks may be dangers as well as projects, so only their own is assumed.
        own = next((c.name for c in self.sheet.clocks if c.filled < c.size), "")
        unfinished = (c.name for c in clocks if c.filled < c.size)
        self.project = optional("Project", unfinished, "Name a new one, or choose…", own)
        self.segments = Number("Segments", 8, low=1)
        self.clock = ClockWidget("Project clock", editable=False, lines=4)
        self.lay_out_activity(
            ("Project", self.project),
            ("Segments", self.segments),
            ("Action", self.action),
            stakes=[beside(self.clock, f"The roll marks {name_segments()}.")],
        )

    def prepare(self) -> None:
        super().prepare()
        places = (
            (owner, open_project(owner, self.project.currentText())) for owner in self._owners
        )
        clock = next((owner.clocks[n] for owner, n in places if n is not None), None)
        self.segments.setEnabled(clock is None)
        if clock:
            self.segments.setValue(clock.size)
        self.clock.show_clock(clock.filled if clock else 0, self.segments.value(), self.ticks)

    def waiting_for(self) -> str:
        return super().waiting_for() if self.project.currentText().strip() else "Name the project."

    def perform(self, overrule: bool) -> None:
        activities.work_on_project(
            self.campaign,
            self.who,
            self.project.currentText().strip() or "A project",
            self.action.value,
            self.effort,
            size=self.segments.value(),
            overrule=overrule,
        )


class _RepairDialog(ActivityDialog):
    activity = Activity.REPAIR

    def __init__(self, desk: Desk, who: str) -> None:
        super().__init__(desk, who)
        systems = crew.systems.items() if (crew := self.crew) else ()
        damaged = [
            (f"{n.capitalize()} ({'dead' if s.dead else f'{s.damage} damage'})", n)
            for n, s in systems
            if s.damage or s.dead
        ]
        self.system = Choice("System", damaged)
        self.lay_out_activity(("System", self.system))

    def own_cost(self) -> int:
        return repair_cred(self.abilities.applied)

    def perform(self, overrule: bool) -> None:
        share = self.from_ship.value()
        activities.repair(
            self.campaign,
            self.who,
            self.system.value,
            from_ship=share,
            using=self.abilities.using,
            overrule=overrule,
        )


class _LayLowDialog(ActionActivityDialog):
    activity = Activity.LAY_LOW

    def __init__(self, desk: Desk, who: str) -> None:
        super().__init__(desk, who)
        systems, here = (crew.star_systems, crew.location) if (crew := self.crew) else ((), "")
        hot = [system for system in systems if system.heat or system.wanted]
        hot.sort(key=lambda system: (same_name(system.name, here), -system.wanted, -system.heat))
        self.where = Choice(
            "Star system", ((f"{s.name} (heat {s.heat}, wanted {s.wanted})", s.name) for s in hot)
        )
        self.clock = ClockWidget("Wanted clock", editable=False, lines=4)
        gain = f"Heat drops, and any wanted clock gains {name_segments()}."
        self.lay_out_activity(
            ("Star system", self.where), ("Action", self.action), stakes=[beside(self.clock, gain)]
        )

    def prepare(self) -> None:
        super().prepare()
        if (crew := self.crew) and self.where.value:
            system, size = star_system(crew, self.where.value), maxima(self.campaign).wanted_clock
            self.clock.setVisible(system.wanted > 0)
            self.clock.show_clock(system.wanted_clock, size, self.ticks)

    def perform(self, overrule: bool) -> None:
        where, action = self.where.value, self.action.value
        activities.lay_low(self.campaign, self.who, where, action, self.effort, overrule=overrule)


_DIALOGS: Mapping[Activity, Callable[[Desk, str], Dialog]] = {
    Activity.RECOVER: RecoverDialog,
    Activity.INDULGE_VICE: ViceDialog,
    Activity.TRAIN: _TrainDialog,
    Activity.PROJECT: _ProjectDialog,
    Activity.ACQUIRE_ASSET: AssetDialog,
    Activity.CRAFT: CraftDialog,
    Activity.REPAIR: _RepairDialog,
    Activity.LAY_LOW: _LayLowDialog,
}


def take_activity(desk: Desk, who: str, activity: Activity) -> None:
    _DIALOGS[activity](desk, who).open()
