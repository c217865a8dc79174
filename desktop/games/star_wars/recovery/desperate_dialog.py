"""Desperate Repairs."""

from desktop.games.star_wars.dice.dialogs import CheckDialog
from desktop.games.star_wars.dice.spend_panel import SpendPanel
from desktop.kit.controls.basics import STRETCH, Choice, form, label, panel
from desktop.kit.desk import Desk
from models.rules.star_wars.character.features import DESPERATE_REPAIRS
from models.rules.star_wars.healing.talents import DESPERATE_SEVERITY
from models.rules.star_wars.injuries.criticals import name_critical
from models.rules.star_wars.remedies import FOR_DROIDS
from models.rules.star_wars.sheet import Sheet
from models.services.star_wars import talents, treatment
from models.services.star_wars.spends import check_offers, spend_roll


class DesperateRepairsDialog(CheckDialog):
    def __init__(self, desk: Desk, mechanic: str) -> None:
        self._mechanic = desk.campaign.character(mechanic, Sheet)
        super().__init__(desk, f"{self._mechanic.name} tries {DESPERATE_REPAIRS}", "Repair")
        party = sorted(treatment.companions(self.campaign, mechanic), key=_need, reverse=True)
        self.droid = Choice("Droid", ((sheet.name, sheet.id) for sheet in party))
        self.critical = Choice("Critical")
        self._offered_for = ""
        self.extras.offer(self._mechanic, FOR_DROIDS.skill)
        self.spends = SpendPanel()
        hint = label("A pass ends all of the droid's strain, and heals one critical.", wrap=True)
        fields = form(("Droid", self.droid), ("Critical", self.critical))
        dice = panel("", fields, self.extras, 4, self.check, STRETCH)
        self.lay_out_beside(dice, panel("", hint), self.spends)

    @property
    def job(self) -> talents.DesperateRepairs:
        return talents.DesperateRepairs(
            self.droid.value, self._mechanic.id, self.critical.value, self.extras.adjustments
        )

    def prepare(self) -> None:
        droid = self.campaign.character(self.droid.value, Sheet)
        if self._offered_for != droid.id:
            self._offered_for = droid.id
            injuries = list(enumerate(droid.criticals))
            self.critical.offer([("None", None), *((name_critical(c), n) for n, c in injuries)])
            curable = [(c.severity, n) for n, c in injuries if c.severity <= DESPERATE_SEVERITY]
            self.critical.choose(max(curable)[1] if curable else None)
        self.check.show_check(talents.desperate_repairs_check(self.campaign, self.job))
        roll = self.check.total
        self.spends.show_offers(roll, lambda _: check_offers(self.campaign, self._mechanic.id))

    def perform(self, overrule: bool) -> None:
        roll = self.check.entry.symbols
        step = f"{DESPERATE_REPAIRS} on {self.droid.currentText()}"
        with self.campaign.action(step):
            talents.repair_desperately(self.campaign, self.job, roll, overrule=overrule)
            spend_roll(self.campaign, self._mechanic.id, self.check.total, self.spends.picks)


def _need(sheet: Sheet) -> tuple[bool, int, int]:
    return sheet.droid and not sheet.dead, len(sheet.criticals), sheet.strain
