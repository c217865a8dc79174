"""Taking harm, and the question that a catastrophe asks."""

from PySide6.QtWidgets import QLineEdit

from desktop.desk import Desk
from desktop.dialogs.base import ActionDialog
from desktop.widgets.basics import Choice, form, label
from models.rules.scum_and_villainy.harm import FATAL, PENALTIES, Fate
from models.rules.scum_and_villainy.sheet import Sheet
from models.services.scum_and_villainy import harm


class HarmDialog(ActionDialog):
    def __init__(self, desk: Desk, who: str) -> None:
        super().__init__(desk, f"Harm {desk.campaign.character(who).name}", "Harm")
        self._who = who
        levels = {**PENALTIES, FATAL: "fatal"}
        self.level = Choice("Level", ((f"{n}: {cost}", n) for n, cost in levels.items()))
        self.description = QLineEdit(placeholderText="Blaster burn")
        self.lay_out(form(("Level", self.level), ("Injury", self.description)))
        self.accepted.connect(lambda: ask_fate_if_due(desk, who))

    def perform(self, overrule: bool) -> None:
        text = self.description.text().strip()
        harm.take_harm(self.campaign, self._who, self.level.value, text, overrule=overrule)


class CatastropheDialog(ActionDialog):
    def __init__(self, desk: Desk, who: str) -> None:
        sheet = desk.campaign.character(who, Sheet)
        super().__init__(desk, f"A catastrophe for {sheet.name}", "Decide")
        self._who = who
        self.cancel.setText("Decide later")
        fates = {
            Fate.LASTING_LOSS: "A lasting loss",
            Fate.DEATH: "Death",
            Fate.SPARED: "Nothing: it was resisted",
        }
        self.fate = Choice("Cost", ((text, fate) for fate, text in fates.items()))
        self.loss = QLineEdit(sheet.catastrophe or "", placeholderText="An arm, an eye…")
        question = label("The harm tracker cannot hold this. What does it cost them?", wrap=True)
        self.lay_out(question, form(("Cost", self.fate), ("Loss", self.loss)))

    def prepare(self) -> None:
        self.loss.setEnabled(self.fate.value is Fate.LASTING_LOSS)

    def perform(self, overrule: bool) -> None:
        harm.resolve_catastrophe(
            self.campaign, self._who, self.fate.value, self.loss.text().strip()
        )


def ask_fate_if_due(desk: Desk, who: str) -> None:
    if desk.campaign.character(who, Sheet).catastrophe is not None:
        CatastropheDialog.ask(desk, who)
