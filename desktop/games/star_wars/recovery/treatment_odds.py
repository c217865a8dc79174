"""What a treatment may heal, shown before the dice are rolled."""

from PySide6.QtWidgets import QWidget

from desktop.kit.controls.basics import GRID, STRETCH, column, row
from desktop.kit.controls.odds_chart import OddsRow, SpreadChart
from models.rules.chances import Distribution
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.stats import is_incapacitated


class TreatmentOdds(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.wounds, self.strain = SpreadChart("Wounds healed"), SpreadChart("Strain healed")
        self.chances = OddsRow()
        spreads = row(self.wounds, self.strain, spacing=2 * GRID)
        self.setLayout(column(spreads, self.chances, STRETCH, spacing=2))

    def show_odds(self, patient: Sheet, after: Distribution[Sheet], *, for_wounds: bool) -> None:
        wounded = for_wounds and patient.wounds > 0
        self.wounds.setVisible(wounded)
        self.wounds.show_spread(after.map(lambda sheet: max(0, patient.wounds - sheet.wounds)))
        self.strain.setVisible(patient.strain > 0)
        self.strain.show_spread(after.map(lambda sheet: max(0, patient.strain - sheet.strain)))
        chances = []
        if is_incapacitated(patient) and (wounded or not all(map(is_incapacitated, after.weights))):
            chances.append(("Back on their feet", 1 - after.chance(is_incapacitated)))
        if wounded:
            chances.append(("No wounds left", after.chance(lambda sheet: not sheet.wounds)))
        self.chances.setVisible(bool(chances))
        self.chances.show_chances(chances)
