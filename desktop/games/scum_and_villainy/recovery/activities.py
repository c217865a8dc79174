"""A dialog for each downtime activity."""

from collections.abc import Callable, Mapping

from msgspec.structs import replace
from PySide6.QtWidgets import QLayout, QWidget

from desktop.games.scum_and_villainy.controls.choices import optional
from desktop.games.scum_and_villainy.recovery.activity_dialog import ActivityDialog
from desktop.games.scum_and_villainy.recovery.activity_parts import (
    action_choice,
    beside,
    name_segments,
)
from desktop.games.scum_and_villainy.recovery.asset_dialogs import AssetDialog, CraftDialog
from desktop.games.scum_and_villainy.recovery.recover_dialog import RecoverDialog
from desktop.kit.controls.basics import (
    STRETCH,
    Choice,
    Number,
    column,
    holder,
    label,
    row,
    suggesting,
)
from desktop.kit.controls.gauges import ClockWidget
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import Dialog
from models.rules.scum_and_villainy import vice
from models.rules.scum_and_villainy.activities import (
    action_term,
    open_project,
    repair_cred,
)
from models.rules.scum_and_villainy.character.advancement import advances_due
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.dice import Band, KeptDie, Term
from models.rules.scum_and_villainy.job.heat import star_system
from models.rules.scum_and_villainy.odds import overindulgence_chance
from models.rules.scum_and_villainy.perks import Change
from models.rules.scum_and_villainy.sheet import ACTIONS, XP_TRACKS, Activity, Sheet
from models.rules.scum_and_villainy.vice import HEDONIST_SHIFT, Overindulgence
from models.rules.words import percent, same_name
from models.services.scum_and_villainy import activities
from models.services.scum_and_villainy.crew import maxima


class _ViceDialog(ActivityDialog):
    activity = Activity.INDULGE_VICE
    needs_die = True
    best_result = Band.FULL  # the die counts here, and a critical is still a 6

    def __init__(self, desk: Desk, who: str) -> None:
        super().__init__(desk, who)
        sheet, crew = self.sheet, self.crew
        self.shift = Number("Hedonist's shift", 0, -HEDONIST_SHIFT, HEDONIST_SHIFT)
        alone = (Overindulgence.STASH, Overindulgence.LOST)
        offered = [each for each in Overindulgence if crew or each in alone]
        choices = [("Their player chooses…", None), *((str(each), each) for each in offered)]
        self.consequence = Choice("Consequence", choices)
        self.where = suggesting("Star system", (s.name for s in crew.star_systems) if crew else ())
        if crew and crew.location:
            self.where.setCurrentText(crew.location)
        if line := self.where.lineEdit():
            line.setPlaceholderText("In which star system?")
        self._overdone = holder(
            column(label("They overindulge:", "warning"), self.consequence, self.where, spacing=4)
        )
        habit = ", from ".join(filter(None, (sheet.vice, sheet.purveyor)))
        self.risk = label(wrap=True)
        fields: list[tuple[str, QWidget | QLayout]] = (
            [("Vice", label(habit, wrap=True))] if habit else []
        )
        self._shifting = holder(row(label("Shift the result", "muted"), self.shift, STRETCH))
        self.lay_out_activity(*fields, stakes=[self.risk, self._shifting, self._overdone])
        self.dice.setFocus()

    def base_dice(self) -> list[Term]:
        return [vice.vice_term(self.sheet)]

    def prepare(self) -> None:
        super().prepare()
        applied = self.abilities.applied
        self._shifting.setVisible(bool(applied.total(Change.SHIFT)))
        if self._shifting.isHidden():
            self.shift.setValue(0)
        faces, raises, shift = self.dice.faces, self.raises.value(), self.shift.value()
        cleared = 0 if faces is None else vice.relief(self.dice.pool, faces, raises, shift)
        chance = percent(overindulgence_chance(self.sheet, self.dice.pool, shift, applied))
        self.risk.setText(
            "The die is the stress cleared. "
            f"With {self.sheet.stress} stress, the chance to overindulge is {chance}."
        )
        if faces is not None:
            self.dice.read_as(f"clears {cleared + applied.total(Change.RELIEF)}")
        overdone = faces is not None and vice.overindulges(self.sheet, cleared, applied)
        self._overdone.setVisible(overdone and not applied.total(Change.SHARED_EXCESS))
        self.where.setVisible(self.consequence.value is Overindulgence.BIG_TALK)

    def waiting_for(self) -> str:
        undecided = self._overdone.isVisibleTo(self) and self.consequence.value is None
        return super().waiting_for() or ("Choose the consequence." if undecided else "")

    def perform(self, overrule: bool) -> None:
        # Until the dice are known, rehearse the least of rolls, so that no limit comes by chance.
        faces = self.dice.faces
        effort = replace(self.effort, dice=KeptDie(1) if faces is None else faces)
        activities.indulge_vice(
            self.campaign,
            self.who,
            effort,
            shift=self.shift.value(),
            consequence=self.consequence.value,
            where=self.where.currentText().strip(),
            overrule=overrule,
        )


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


class _ProjectDialog(ActivityDialog):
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
        self.action = action_choice(self.sheet, ACTIONS)
        self.lay_out_activity(
            ("Project", self.project),
            ("Segments", self.segments),
            ("Action", self.action),
            stakes=[beside(self.clock, f"The roll marks {name_segments()}.")],
        )

    def base_dice(self) -> list[Term]:
        return [action_term(self.sheet, self.action.value)]

    def facts(self) -> list[str]:
        return [self.action.value]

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


class _LayLowDialog(ActivityDialog):
    activity = Activity.LAY_LOW

    def __init__(self, desk: Desk, who: str) -> None:
        super().__init__(desk, who)
        systems, here = (crew.star_systems, crew.location) if (crew := self.crew) else ((), "")
        hot = [system for system in systems if system.heat or system.wanted]
        hot.sort(key=lambda system: (same_name(system.name, here), -system.wanted, -system.heat))
        self.where = Choice(
            "Star system", ((f"{s.name} (heat {s.heat}, wanted {s.wanted})", s.name) for s in hot)
        )
        self.action = action_choice(self.sheet, ACTIONS)
        self.clock = ClockWidget("Wanted clock", editable=False, lines=4)
        gain = f"Heat drops, and any wanted clock gains {name_segments()}."
        self.lay_out_activity(
            ("Star system", self.where), ("Action", self.action), stakes=[beside(self.clock, gain)]
        )

    def base_dice(self) -> list[Term]:
        return [action_term(self.sheet, self.action.value)]

    def facts(self) -> list[str]:
        return [self.action.value]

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
    Activity.INDULGE_VICE: _ViceDialog,
    Activity.TRAIN: _TrainDialog,
    Activity.PROJECT: _ProjectDialog,
    Activity.ACQUIRE_ASSET: AssetDialog,
    Activity.CRAFT: CraftDialog,
    Activity.REPAIR: _RepairDialog,
    Activity.LAY_LOW: _LayLowDialog,
}


def take_activity(desk: Desk, who: str, activity: Activity) -> None:
    _DIALOGS[activity](desk, who).open()
