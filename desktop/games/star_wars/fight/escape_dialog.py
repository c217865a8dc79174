"""A check to break free of a net, a tractor beam or the like."""

from desktop.games.star_wars.dice.dialogs import CheckDialog
from desktop.games.star_wars.dice.spend_panel import SpendPanel
from desktop.kit.controls.basics import STRETCH, Choice, panel
from desktop.kit.desk import Desk
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.injuries.conditions import escapes
from models.rules.star_wars.sheet import Sheet
from models.services.star_wars import skills


class EscapeDialog(CheckDialog):
    def __init__(self, desk: Desk, who: str) -> None:
        self.sheet = desk.campaign.character(who, Sheet)
        super().__init__(desk, f"{self.sheet.name} tries to break free", "Record")
        self.way = Choice("How", ((f"{e.condition}: {e.skill}", e) for e in escapes(self.sheet)))
        self.spends = SpendPanel()
        self.lay_out_beside(panel("", self.way, self.extras, 4, self.check, STRETCH), self.spends)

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
        self.extras.offer(self.sheet, self.task.skill)
        self.check.show_check(skills.skill_check(self.campaign, self.task))
        roll = self.check.total
        self.spends.show_offers(roll, lambda _: skills.skill_offers(self.campaign, self.task))

    def perform(self, overrule: bool) -> None:
        roll = self.check.entry.symbols or Symbols()
        skills.roll_skill(
            self.campaign, self.task, roll, spends=self.spends.picks, overrule=overrule
        )
