"""Spending xp."""

from desktop.kit.controls.basics import STRETCH, Choice, Number, form, label, row, suggesting
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from models.rules.star_wars import stats
from models.rules.star_wars.advancement import Advance, usual_cost, xp_left
from models.rules.star_wars.character.creation import sheet_warnings
from models.rules.star_wars.character.features import KNOWN_TALENTS
from models.rules.star_wars.character.origins import SPECIALIZATIONS
from models.rules.star_wars.character.skills import CHARACTERISTICS
from models.rules.star_wars.sheet import Sheet
from models.services.star_wars import sheets

_HINTS = {
    Advance.SKILL: "5 xp times the new rank, and 5 more outside the career.",
    Advance.TALENT: "5 xp times the talent's row in its tree.",
    Advance.SPECIALIZATION: "10 xp times the number then held, and 10 more outside the career.",
    Advance.DEDICATION: "Soak follows Brawn. The thresholds stay as they were at creation.",
    Advance.CREATION: "10 xp times the new rating. Brawn and Willpower raise their thresholds.",
}


class AdvanceDialog(ActionDialog):
    def __init__(self, desk: Desk, who: str, advance: Advance = Advance.SKILL) -> None:
        self.sheet = desk.campaign.character(who, Sheet)
        super().__init__(desk, f"Spend {self.sheet.name}'s xp", "Spend")
        self.advance = Choice("On", ((str(each), each) for each in Advance))
        self.advance.choose(advance)
        self.name = suggesting("Which", ())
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
            self.name.offer((name, name) for name in self._suggestions(advance))
            self.name.setCurrentIndex(-1)
        self.hint.setText(_HINTS[advance])
        self.warnings.clear()
        # A cost that the GM has typed stands until they choose something else.
        if self._priced != (chosen := (advance, self.name.currentText().strip())):
            self._priced = chosen
            self.cost.setValue(usual_cost(self.sheet, *chosen) if chosen[1] else 0)

    def perform(self, overrule: bool) -> None:
        advance, name = self.advance.value, self.name.currentText()
        sheets.spend_xp(self.campaign, self.sheet.id, advance, name, self.cost.value())

    def show_result(self) -> None:
        self.warnings.setText(
            " ".join(sheet_warnings(self.campaign.character(self.sheet.id, Sheet)))
        )

    def _suggestions(self, advance: Advance) -> list[str]:
        if advance is Advance.SKILL:
            return stats.skill_names(self.sheet)
        if advance is Advance.TALENT:
            return sorted({*KNOWN_TALENTS, *(talent.name for talent in self.sheet.talents)})
        if advance is Advance.SPECIALIZATION:
            return [name for name in SPECIALIZATIONS if name not in self.sheet.specializations]
        return list(CHARACTERISTICS)
