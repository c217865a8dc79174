"""Critical injuries, lasting losses, temporary modifiers, and the care that has been used up."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox, QFrame

from desktop.games.star_wars.sheet.condition_dialog import ConditionDialog
from desktop.games.star_wars.sheet.tab_base import Tab
from desktop.kit.commands import Command
from desktop.kit.controls.basics import STRETCH, button, em, label, panel, row, tick
from desktop.kit.controls.gauges import TrackWidget
from desktop.kit.desk import Desk
from desktop.kit.editors.entries import EntriesEditor
from desktop.kit.editors.entries_model import Column
from desktop.kit.painting.tracks import Track
from models.rules.game_time import GameTime
from models.rules.star_wars.character.features import DESPERATE_REPAIRS, SECOND_WIND
from models.rules.star_wars.character.skills import CHARACTERISTICS
from models.rules.star_wars.dice import FORMIDABLE
from models.rules.star_wars.healing.doses import doses_today
from models.rules.star_wars.injuries.conditions import describe_end
from models.rules.star_wars.injuries.critical_table import CRITICAL_TABLE, DEAD, Lasts, result_named
from models.rules.star_wars.injuries.criticals import (
    critical_bonuses,
    describe_bonuses,
    describe_effect,
    new_critical,
)
from models.rules.star_wars.modifiers import describe_modifiers
from models.rules.star_wars.remedies import remedies_for
from models.rules.star_wars.sheet import Condition, Critical, Sheet
from models.services.star_wars import damage, sheets

_RESULTS = [result for result in CRITICAL_TABLE if result is not DEAD]
_LIMBS = ("Left arm", "Right arm", "Left leg", "Right leg")
_INJURY = Column("Injury", "name")
_STRUCK = Column("What it struck", "detail", (*CHARACTERISTICS, *_LIMBS))
_MODIFIERS = "Modifiers"


class InjuriesTab(Tab):
    def __init__(self, desk: Desk, who: str) -> None:
        super().__init__(desk, who)
        self.criticals = EntriesEditor(
            self.sheet,
            lambda s: s.criticals,
            [
                _INJURY,
                Column("Severity", "severity", maximum=FORMIDABLE),
                Column("In effect", "active"),
                _STRUCK,
                Column("Effect", stretch=True, show=describe_effect),
            ],
            _critical_named,
            noun="a critical without rolling",
            suggestions=sorted(result.name for result in _RESULTS),
            commands=self._critical_commands,
        )
        self.lasting = EntriesEditor(
            self.sheet,
            lambda s: s.lasting_injuries,
            [
                _INJURY,
                _STRUCK,
                Column("Effect", stretch=True, show=_describe_loss),
            ],
            _critical_named,
            noun="a lasting injury",
            suggestions=[result.name for result in _RESULTS if result.lasts is Lasts.PERMANENT],
        )
        self.lay_out(
            panel("Critical injuries", self.criticals, self.remark(_describe_risk)),
            self._conditions_panel(),
            panel("Lasting injuries", self.lasting),
            self._care_panel(),
        )

    def _critical_commands(self, place: int) -> list[Command]:
        heal = partial(damage.heal_critical, self.desk.campaign, self.who, place)
        return [Command("Heal, with no check", heal)]

    def _conditions_panel(self) -> QFrame:
        self.conditions = EntriesEditor(
            self.sheet,
            lambda s: s.conditions,
            [
                Column("Name", show=lambda condition: condition.name),
                Column(_MODIFIERS, stretch=True, show=_describe_modifiers),
                Column("Ends", show=describe_end),
            ],
            Condition,
            noun="a temporary modifier",
            commands=self._condition_commands,
        )
        self.conditions.adder.hide()  # a name alone is not enough
        self.open_from(self.conditions, _MODIFIERS, self._change_condition)
        add = partial(self.run, ConditionDialog.ask, self.desk, self.who)
        heading = label("TEMPORARY MODIFIERS", "heading")
        return panel("", row(heading, STRETCH, button("Add…", add, flat=True)), self.conditions)

    def _condition_commands(self, place: int) -> list[Command]:
        name = self.sheet.value.conditions[place].name
        return [
            Command("Change…", partial(self._change_condition, place)),
            Command("End now", partial(sheets.end_condition, self.desk.campaign, self.who, name)),
        ]

    def _change_condition(self, place: int) -> None:
        ConditionDialog.ask(self.desk, self.who, self.sheet.value.conditions[place].name)

    def _care_panel(self) -> QFrame:
        self.doses, doses = TrackWidget("Doses today"), label(role="muted")
        self.doses.setFixedWidth(em(6))
        self.doses.requested.connect(self._set_doses)

        def show(sheet: Sheet) -> None:
            remedies, taken = remedies_for(sheet), doses_today(sheet, self.desk.campaign.now)
            self.doses.show_track(Track(taken, len(remedies.dose_wounds)))
            doses.setText(f"{remedies.dose_plural.capitalize()} today")

        self.sheet.watch(show)
        nights, due = (
            self.sheet.number(lambda s: s.care.nights_rested),
            self.sheet.number(lambda s: s.criticals_due),
        )
        nights.setAccessibleName("Nights rested")
        counts = row(
            *(doses, self.doses, STRETCH),
            *(label("Nights rested", "muted"), nights, STRETCH),
            *(label("Criticals to roll", "muted"), due, STRETCH),
            self.sheet.flag(lambda s: s.dead, "Dead"),
        )
        encounter, session = attrgetter("encounter"), attrgetter("session")
        used = row(
            self._used("Wound check", lambda s: s.care.treated_in_encounter, encounter),
            self._used("Strain check", lambda s: s.care.strain_check_in_encounter, encounter),
            self._used(SECOND_WIND, lambda s: s.care.second_wind_in_encounter, encounter),
            self._used(DESPERATE_REPAIRS, lambda s: s.care.desperate_repairs_in_session, session),
            STRETCH,
            spacing=em(1),
        )
        return panel("Recovery", counts, used)

    def _used(
        self, name: str, field: Callable[[Sheet], int], period: Callable[[GameTime], int]
    ) -> QCheckBox:
        """The sheet keeps when it was last used; the box says whether that is now."""
        box, campaign = tick(f"{name} used"), self.desk.campaign
        self.sheet.watch(lambda _: box.setChecked(self.sheet.get(field) == period(campaign.now)))
        box.clicked.connect(
            lambda: self.sheet.set(field, period(campaign.now) if box.isChecked() else 0)
        )
        return box

    def _set_doses(self, doses: int) -> None:
        care = replace(self.sheet.value.care, dose_day=self.desk.campaign.now.day, doses=doses)
        self.sheet.set(lambda s: s.care, care)


def _critical_named(name: str) -> Critical:
    """One that is not in the table is Easy, until the GM says otherwise."""
    if not (result := result_named(name)):
        return Critical(name, 1)
    return new_critical(result, CHARACTERISTICS[0] if result.drains_characteristic else "")


def _describe_modifiers(condition: Condition) -> str:
    return describe_modifiers(condition.modifiers) or "a reminder"


def _describe_loss(injury: Critical) -> str:
    return result.effect if (result := result_named(injury.name)) else ""


def _describe_risk(sheet: Sheet) -> str:
    added = sum(bonus.amount for bonus in critical_bonuses(sheet))
    risk = f"The next critical roll is at {added:+} ({describe_bonuses(critical_bonuses(sheet))})."
    return f"{risk} An injury counts even after its effect ends." if sheet.criticals else ""
