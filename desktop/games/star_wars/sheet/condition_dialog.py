"""Putting a named, temporary modifier on a character or a whole party."""

from desktop.games.star_wars.controls.modifiers_editor import ModifiersEditor
from desktop.kit.controls.basics import Choice, Number, form, label, panel, row, suggesting, tick
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from models.rules.star_wars.injuries.conditions import USUAL_CONDITIONS
from models.rules.star_wars.sheet import Condition, Expiry, Sheet
from models.services.star_wars import sheets


class ConditionDialog(ActionDialog):
    """Choosing the name of one that they are under changes that one."""

    def __init__(self, desk: Desk, who: str, name: str = "") -> None:
        self.sheet = desk.campaign.character(who, Sheet)
        super().__init__(desk, f"A temporary modifier for {self.sheet.name}", "Apply")
        self._known = {each.name: each for each in (*USUAL_CONDITIONS, *self.sheet.conditions)}
        self.name = suggesting("Name", self._known)
        self.name.setCurrentText(name)
        self.ends = Choice("Ends", ((str(expiry), expiry) for expiry in Expiry))
        self.ends.choose(Expiry.ENCOUNTER)
        self.rounds = Number("Rounds", 1, low=1)
        self.party = tick("For everyone in the party")
        self.editor = ModifiersEditor(self.sheet)
        self._fill_in(name)
        self.name.currentTextChanged.connect(self._fill_in)
        fields = form(("Name", self.name), ("Ends", row(self.ends, self.rounds)), ("", self.party))
        hint = label("Base values stay as they are. With no modifier it is a reminder.", "muted")
        self.lay_out(fields, panel("Modifiers", self.editor), hint, width=30)

    def prepare(self) -> None:
        self.rounds.setVisible(self.ends.value is Expiry.ROUNDS)

    def perform(self, overrule: bool) -> None:
        rounds = self.rounds.value() if self.ends.value is Expiry.ROUNDS else 0
        name = self.name.currentText().strip()
        condition = Condition(name, self.editor.modifiers, self.ends.value, rounds)
        party = self.campaign.members(self.sheet.party_id, Sheet)
        affected = party if self.party.isChecked() else [self.sheet]
        sheets.put_condition(self.campaign, [each.id for each in affected], condition)

    def _fill_in(self, name: str) -> None:
        if known := self._known.get(name):
            self.ends.choose(known.ends)
            self.rounds.setValue(known.rounds)
            self.editor.show_modifiers(known.modifiers)
