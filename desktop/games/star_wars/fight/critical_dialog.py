"""Rolling on the critical injury table."""

from PySide6.QtWidgets import QLineEdit

from desktop.games.star_wars.dice.critical_rolls import severity_chances
from desktop.games.star_wars.dice.dialogs import RollingDialog
from desktop.games.star_wars.dice.number_die import NumberDie
from desktop.kit.controls.basics import Number, form, label
from desktop.kit.controls.odds_chart import OddsBars
from desktop.kit.desk import Desk
from models.rules.star_wars.healing.odds import critical_results
from models.rules.star_wars.injuries.critical_table import OF_A_LIMB, result_for
from models.rules.star_wars.injuries.criticals import (
    critical_bonuses,
    critical_total,
    describe_bonuses,
)
from models.rules.star_wars.sheet import Sheet
from models.services.star_wars import damage


class CriticalDialog(RollingDialog):
    def __init__(self, desk: Desk, who: str, vicious: int = 0) -> None:
        self.sheet = desk.campaign.character(who, Sheet)
        super().__init__(desk, f"A critical injury for {self.sheet.name}", "Inflict")
        if self.sheet.criticals_due:
            self.cancel.setText("Roll later")
        self.d100 = NumberDie("d100", self.campaign, 100)
        self.vicious = Number("Vicious", vicious)
        self.modifier = Number("Modifier", 0, -200, 200)
        self.d10 = Number("d10", self.campaign.dice.randint(1, 10), 1, 10)
        self.limb = QLineEdit(placeholderText="Left arm")
        self.bonuses = label(role="muted", wrap=True)
        self.odds = OddsBars()
        self._options = form(
            ("d100", self.d100.beside_roll_button()),
            ("Vicious, Lethal Blows", self.vicious),
            ("Other modifier", self.modifier),
            ("d10 for the characteristic", self.d10),
            ("Limb", self.limb),
        )
        self.lay_out(self._options, self.bonuses, self.odds, width=25)
        self.d100.setFocus()

    def roll(self) -> None:
        self.d100.roll()

    def prepare(self) -> None:
        added = self.vicious.value(), self.modifier.value()
        bonuses = describe_bonuses(critical_bonuses(self.sheet, *added))
        self.bonuses.setText(f"Added to the roll: {bonuses or 'nothing'}.")
        self.odds.show_chances(severity_chances(critical_results(self.sheet, *added)))
        rolled = self.d100.shown
        result = result_for(critical_total(self.sheet, rolled, *added)) if rolled else None
        self._options.setRowVisible(self.d10, result is not None and result.drains_characteristic)
        self._options.setRowVisible(self.limb, result is not None and result.name in OF_A_LIMB)

    def waiting_for(self) -> str:
        return "" if self.d100.shown else "Press Enter to roll, or type the d100."

    def perform(self, overrule: bool) -> None:
        damage.inflict_critical(
            self.campaign,
            self.sheet.id,
            d100=self.d100.shown,
            vicious=self.vicious.value(),
            modifier=self.modifier.value(),
            d10=self.d10.value(),
            limb="" if self.limb.isHidden() else self.limb.text().strip(),
        )
