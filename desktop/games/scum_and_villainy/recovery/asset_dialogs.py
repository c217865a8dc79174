"""Acquiring an asset or a loan, and crafting."""

from PySide6.QtWidgets import QLineEdit

from desktop.games.scum_and_villainy.recovery.activity_dialog import (
    ActionActivityDialog,
    ActivityDialog,
)
from desktop.games.scum_and_villainy.recovery.activity_parts import (
    by_result,
)
from desktop.kit.controls.basics import (
    STRETCH,
    Number,
    holder,
    label,
    row,
    tick,
)
from desktop.kit.desk import Desk
from models.rules.scum_and_villainy.abilities.offers import Applied
from models.rules.scum_and_villainy.activities import (
    CRAFTING_ACTIONS,
    asset_quality,
    known_source,
    quality_term,
)
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.dice import Band, Term
from models.rules.scum_and_villainy.sheet import Activity
from models.rules.scum_and_villainy.ship.money import LOANS
from models.services.scum_and_villainy import activities
from models.services.scum_and_villainy.crew import crewmates, maxima


class AssetDialog(ActivityDialog):
    activity = Activity.ACQUIRE_ASSET

    def __init__(self, desk: Desk, who: str) -> None:
        super().__init__(desk, who)
        self.asset = QLineEdit(placeholderText="A hovercar, a forged permit…")
        self.loan = tick("A loan of cred instead")
        self.loan.setEnabled(self.crew is not None)
        self.at_most = Number("Borrow at most", maxima(self.campaign).debt, low=1)
        self._borrowing = holder(row(label("Borrow at most", "muted"), self.at_most, STRETCH))
        self._gain = label(wrap=True)
        self.lay_out_activity(
            ("Asset", self.asset), stakes=[self._gain, self.loan, self._borrowing]
        )

    def base_dice(self) -> list[Term]:
        sought = "" if self.loan.isChecked() else self.asset.text()
        return [
            quality_term(self.crew),
            *known_source(crewmates(self.campaign, self.sheet), sought),
        ]

    def prepare(self) -> None:
        super().prepare()
        loan = self.loan.isChecked()
        self.asset.setEnabled(not loan)
        self._borrowing.setVisible(loan)
        lent = f"The hold gains {by_result(LOANS.values())} cred, and as much debt."
        self._gain.setText(lent if loan else _qualities(self.crew, self.abilities.applied))

    def perform(self, overrule: bool) -> None:
        name, effort = self.asset.text().strip() or "Unnamed asset", self.effort
        if self.loan.isChecked():
            most = self.at_most.value()
            activities.borrow(self.campaign, self.who, effort, at_most=most, overrule=overrule)
        else:
            activities.acquire_asset(self.campaign, self.who, name, effort, overrule=overrule)


class CraftDialog(ActionActivityDialog):
    activity = Activity.CRAFT
    rolled_with = CRAFTING_ACTIONS

    def __init__(self, desk: Desk, who: str) -> None:
        super().__init__(desk, who)
        self.device = QLineEdit(placeholderText="A jammer, a lock spike…")
        self.finer, self._gain = Number("Cred for more quality", high=9), label(wrap=True)
        finer = row(label("+1 quality for each cred", "muted"), self.finer, STRETCH)
        schematic = label("It takes a schematic.", "caption")
        self.lay_out_activity(
            ("Device", self.device), ("Action", self.action), stakes=[self._gain, finer, schematic]
        )

    def own_cost(self) -> int:
        return self.finer.value()

    def prepare(self) -> None:
        super().prepare()
        self._gain.setText(_qualities(self.crew, self.abilities.applied, self.finer.value()))

    def perform(self, overrule: bool) -> None:
        name, action = self.device.text().strip() or "Unnamed device", self.action.value
        activities.craft(
            self.campaign,
            self.who,
            name,
            action,
            self.effort,
            finer=self.finer.value(),
            overrule=overrule,
        )


def _qualities(crew: Crew | None, applied: Applied, more: int = 0) -> str:
    each = by_result(asset_quality(crew, band, applied) + more for band in Band)
    return f"Its quality will be {each}."
