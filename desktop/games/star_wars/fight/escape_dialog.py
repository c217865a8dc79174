"""A check to break free of a net, a tractor beam or the like."""

from desktop.games.star_wars.dice.entry import AdjustmentsEditor, CheckPanel
from desktop.games.star_wars.dice.spend_panel import SpendPanel
from desktop.kit.controls.basics import Choice, panel
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.injuries.conditions import escapes
from models.rules.star_wars.sheet import Sheet
from models.services.star_wars import skills


class EscapeDialog(ActionDialog):
    def __init__(self, desk: Desk, who: str) -> None:
        self.sheet = desk.campaign.character(who, Sheet)
        super().__init__(desk, f"{self.sheet.name} tries to break free", "Record")
        self.way = Choice("How", ((f"{e.condition}: {e.skill}", e) for e in escapes(self.sheet)))
        self.extras = AdjustmentsEditor(desk)
        self.check = CheckPanel(desk)
        self.spends = SpendPanel()
        self.lay_out(panel("", self.way, self.extras, 4, self.check, self.spends), width=29)
        self.check.setFocus()

    @property
    def task(self) -> skills.Task:
        way, chosen = self.way.value, self.extras.adjustments
        return skills.Task(
            self.sheet.id,
            way.skill,
            adjustments=chosen,
            purpose="to break free",
            escapes=way.condition,
        )

    def prepare(self) -> None:
        self.extras.offer_ease(self.sheet, self.task.skill)
        self.check.show_check(skills.skill_check(self.campaign, self.task))
        roll = self.check.total if self.check.entry.symbols else None
        self.spends.show_offers(roll, lambda _: skills.skill_offers(self.campaign, self.task))

    def waiting_for(self) -> str:
        return self.check.entry.waiting_for()

    def perform(self, overrule: bool) -> None:
        roll = self.check.entry.symbols or Symbols()
        skills.roll_skill(
            self.campaign, self.task, roll, spends=self.spends.picks, overrule=overrule
        )
