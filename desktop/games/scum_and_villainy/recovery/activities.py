"""A dialog for each downtime activity."""

from collections.abc import Callable, Iterable, Mapping

from msgspec.structs import replace
from PySide6.QtWidgets import QLayout, QLineEdit, QWidget

from desktop.games.scum_and_villainy.recovery.activity_dialog import ActivityDialog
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
    CRAFTING_ACTIONS,
    REPAIR_CRED,
    action_term,
    asset_quality,
    open_project,
    quality_term,
)
from models.rules.scum_and_villainy.character.advancement import advances_due
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.dice import Band, Term, dice_to_roll
from models.rules.scum_and_villainy.job.heat import star_system
from models.rules.scum_and_villainy.odds import overindulgence_chance
from models.rules.scum_and_villainy.sheet import ACTIONS, XP_TRACKS, Activity, Sheet
from models.rules.scum_and_villainy.vice import HEDONIST_SHIFT, Overindulgence
from models.rules.words import percent, same_name
from models.services.scum_and_villainy import activities
from models.services.scum_and_villainy.crew import maxima


class _ViceDialog(ActivityDialog):
    activity = Activity.INDULGE_VICE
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
        fields += [("Hedonist", row(self.shift, STRETCH))] if sheet.has("Hedonist") else []
        self.lay_out_activity(*fields, stakes=[self.risk, self._overdone])
        self.dice.setFocus()

    def base_dice(self) -> Term:
        return vice.vice_term(self.sheet)

    def prepare(self) -> None:
        super().prepare()
        faces, raises, shift = self.dice.faces, self.raises.value(), self.shift.value()
        cleared = vice.relief(self.dice.pool, faces, raises, shift) if faces else 0
        chance = percent(overindulgence_chance(self.sheet, self.dice.pool, shift))
        self.risk.setText(
            "The die is the stress cleared. "
            f"With {self.sheet.stress} stress, the chance to overindulge is {chance}."
        )
        if faces:
            self.dice.read_as(f"clears {cleared}")
        self._overdone.setVisible(vice.overindulges(self.sheet, cleared))
        self.where.setVisible(self.consequence.value is Overindulgence.BIG_TALK)

    def waiting_for(self) -> str:
        undecided = self._overdone.isVisibleTo(self) and self.consequence.value is None
        return super().waiting_for() or ("Choose the consequence." if undecided else "")

    def perform(self, overrule: bool) -> None:
        # Until the dice are known, rehearse the least of rolls, so that no limit comes by chance.
        effort = replace(self.effort, dice=self.dice.faces or (1,) * dice_to_roll(self.dice.pool))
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

    def perform(self, overrule: bool) -> None:
        share = self.from_ship.value()
        activities.train(
            self.campaign, self.who, self.track.value, from_ship=share, overrule=overrule
        )


class _ProjectDialog(ActivityDialog):
    activity = Activity.PROJECT

    def __init__(self, desk: Desk, who: str) -> None:
        super().__init__(desk, who)
        self._owners: list[Sheet | Crew] = [self.sheet, *filter(None, [self.crew])]
        clocks = [clock for owner in self._owners for clock in owner.clocks]
        self.project = suggesting("Project", (c.name for c in clocks if c.filled < c.size))
        self.segments = Number("Segments", 8, low=1)
        self.clock = ClockWidget("Project clock", editable=False, lines=4)
        self.action = _actions(self.sheet, ACTIONS)
        self.lay_out_activity(
            ("Project", self.project),
            ("Segments", self.segments),
            ("Action", self.action),
            stakes=[_beside(self.clock, f"The roll marks {_segments()}.")],
        )

    def base_dice(self) -> Term:
        return action_term(self.sheet, self.action.value)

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

    def perform(self, overrule: bool) -> None:
        activities.work_on_project(
            self.campaign,
            self.who,
            self.project.currentText().strip(),
            self.action.value,
            self.effort,
            size=self.segments.value(),
            overrule=overrule,
        )


class _AssetDialog(ActivityDialog):
    activity = Activity.ACQUIRE_ASSET

    def __init__(self, desk: Desk, who: str) -> None:
        super().__init__(desk, who)
        self.asset = QLineEdit(placeholderText="A hovercar, a forged permit…")
        self.lay_out_activity(("Asset", self.asset), stakes=[_qualities(self.crew, crafted=False)])

    def base_dice(self) -> Term:
        return quality_term(self.crew)

    def perform(self, overrule: bool) -> None:
        name = self.asset.text().strip() or "Unnamed asset"
        activities.acquire_asset(self.campaign, self.who, name, self.effort, overrule=overrule)


class _CraftDialog(ActivityDialog):
    activity = Activity.CRAFT

    def __init__(self, desk: Desk, who: str) -> None:
        super().__init__(desk, who)
        self.device = QLineEdit(placeholderText="A jammer, a lock spike…")
        self.action = _actions(self.sheet, CRAFTING_ACTIONS)
        self.lay_out_activity(
            ("Device", self.device),
            ("Action", self.action),
            stakes=[_qualities(self.crew, crafted=True)],
        )

    def base_dice(self) -> Term:
        return action_term(self.sheet, self.action.value)

    def perform(self, overrule: bool) -> None:
        name, action = self.device.text().strip() or "Unnamed device", self.action.value
        activities.craft(self.campaign, self.who, name, action, self.effort, overrule=overrule)


class _RepairDialog(ActivityDialog):
    activity = Activity.REPAIR
    own_cost = REPAIR_CRED

    def __init__(self, desk: Desk, who: str) -> None:
        super().__init__(desk, who)
        systems = crew.systems.items() if (crew := self.crew) else ()
        damaged = [(f"{n.capitalize()} ({s.damage} damage)", n) for n, s in systems if s.damage]
        self.system = Choice("System", damaged)
        self.lay_out_activity(("System", self.system))

    def perform(self, overrule: bool) -> None:
        share = self.from_ship.value()
        activities.repair(
            self.campaign, self.who, self.system.value, from_ship=share, overrule=overrule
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
        self.action = _actions(self.sheet, ACTIONS)
        self.clock = ClockWidget("Wanted clock", editable=False, lines=4)
        gain = f"Heat drops, and any wanted clock gains {_segments()}."
        self.lay_out_activity(
            ("Star system", self.where), ("Action", self.action), stakes=[_beside(self.clock, gain)]
        )

    def base_dice(self) -> Term:
        return action_term(self.sheet, self.action.value)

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
    Activity.ACQUIRE_ASSET: _AssetDialog,
    Activity.CRAFT: _CraftDialog,
    Activity.REPAIR: _RepairDialog,
    Activity.LAY_LOW: _LayLowDialog,
}


def take_activity(desk: Desk, who: str, activity: Activity) -> None:
    _DIALOGS[activity](desk, who).open()


def _actions(sheet: Sheet, actions: Iterable[str]) -> Choice:
    """The best first."""
    ranked = sorted(actions, key=sheet.actions.rating, reverse=True)
    return Choice("Action", ((f"{each} ({sheet.actions.rating(each)}d)", each) for each in ranked))


def _qualities(crew: Crew | None, *, crafted: bool) -> QWidget:
    each = _by_result(asset_quality(crew, band, crafted=crafted) for band in Band)
    return label(f"Its quality will be {each}.", wrap=True)


def _segments() -> str:
    return f"{_by_result(band.ticks for band in Band)} segments"


def _by_result(numbers: Iterable[int]) -> str:
    return "{}, {}, {} or {}".format(*numbers)


def _beside(clock: ClockWidget, words: str) -> QLayout:
    layout = row(clock, label(words, wrap=True))
    layout.setStretch(1, 1)
    return layout
