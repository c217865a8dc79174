"""What a catastrophe costs, and what a trauma is called."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtWidgets import QLineEdit

from desktop.kit.controls.basics import Choice, form, label, suggesting
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog, Dialog
from models.rules.scum_and_villainy.character.playbooks import TRAUMAS
from models.rules.scum_and_villainy.harm import Fate
from models.rules.scum_and_villainy.sheet import Sheet
from models.services.scum_and_villainy import harm, stress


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


class TraumaDialog(ActionDialog):
    def __init__(self, desk: Desk, who: str) -> None:
        sheet = desk.campaign.character(who, Sheet)
        super().__init__(desk, f"A trauma for {sheet.name}", "Name it")
        self._who = who
        self.cancel.setText("Name it later")
        self.trauma = suggesting("Trauma", (each for each in TRAUMAS if each not in sheet.traumas))
        question = label("How has it changed them? Choose one, or write your own.", wrap=True)
        self.lay_out(question, self.trauma)

    def perform(self, overrule: bool) -> None:
        stress.name_trauma(self.campaign, self._who, self.trauma.currentText().strip())


_Question = tuple[Callable[[Desk, str], Dialog], str]


def follow_up(desk: Desk, before: Iterable[Sheet]) -> None:
    """Asks about each catastrophe and trauma that these sheets have gained since."""
    questions: list[_Question] = []
    for old in before:
        new = desk.campaign.character(old.id, Sheet)
        if new.catastrophe not in (None, old.catastrophe):
            questions.append((CatastropheDialog.ask, new.id))
        questions += [(TraumaDialog.ask, new.id)] * (len(new.traumas) - len(old.traumas))
    _ask(desk, questions)


def _ask(desk: Desk, questions: Sequence[_Question]) -> None:
    """One at a time. Once one is put off, the rest wait as buttons on their cards."""
    if questions:
        (ask, who), *rest = questions
        ask(desk, who).accepted.connect(lambda: _ask(desk, rest))
