"""Spending xp."""

from desktop.games.star_wars.catalogue.names import advance_names
from desktop.kit.controls.basics import STRETCH, Choice, Number, form, label, row, suggesting
from desktop.kit.controls.completing import completing
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from models.rules.star_wars.advancement import Advance, usual_cost, xp_left
from models.rules.star_wars.character.creation import sheet_warnings
from models.rules.star_wars.sheet import Sheet
from models.services.star_wars import sheets
from models.services.star_wars.catalogue import catalogue_of

_HINTS = {
    Advance.SKILL: "5 xp times the new rank, and 5 more outside the career.",
    Advance.TALENT: "5 xp times the talent's row in its tree.",
    Advance.SPECIALIZATION: "10 xp times the number then held, and 10 more outside the career.",
    Advance.DEDICATION: "Soak follows Brawn. The thresholds stay as they were at creation.",
    Advance.CREATION: "10 xp times the new rating. Brawn and Willpower raise their thresholds.",
    Advance.POWER: "The basic power by its name, and then an upgrade as “Move: Range”.",
}


class AdvanceDialog(ActionDialog):
    def __init__(self, desk: Desk, who: str, advance: Advance = Advance.SKILL) -> None:
        self.sheet = desk.campaign.character(who, Sheet)
        super().__init__(desk, f"Spend {self.sheet.name}'s xp", "Spend")
        self.advance = Choice("On", ((str(each), each) for each in Advance))
        self.advance.choose(advance)
        self.catalogue = catalogue_of(self.campaign)
        self.name = completing(suggesting("Which", ()))
        self.cost = Number("Cost", high=999)
        self._priced: tuple[Advance, str] | None = None
        self.hint = label(role="muted", wrap=True)
        self.warnings = label(role="warning", wrap=True)
        purse = label(f"of {xp_left(self.sheet)} xp", "muted")
        fields = form(
            ("On", self.advance), ("Which", self.name), ("Cost", row(self.cost, purse, STRETCH))
        )
        self.lay_out(fields, self.hint, self.warnings, width=26)
        self.name.setFocus()

    def prepare(self) -> None:
        advance = self.advance.value
        if not self._priced or self._priced[0] is not advance:
            self.name.offer(
                (name, name) for name in advance_names(advance, self.sheet, self.catalogue)
            )
            self.name.setCurrentIndex(-1)
        self.hint.setText(_HINTS[advance])
        self.warnings.clear()
        # A cost that the GM has typed stands until they choose something else.
        if self._priced != (chosen := (advance, self.name.currentText().strip())):
            self._priced = chosen
            self.cost.setValue(usual_cost(self.sheet, *chosen, self.catalogue) if chosen[1] else 0)

    def perform(self, overrule: bool) -> None:
        advance, name = self.advance.value, self.name.currentText()
        sheets.spend_xp(
            self.campaign, self.sheet.id, advance, name, self.cost.value(), overrule=overrule
        )

    def show_result(self) -> None:
        self.warnings.setText(
            " ".join(sheet_warnings(self.campaign.character(self.sheet.id, Sheet)))
        )
