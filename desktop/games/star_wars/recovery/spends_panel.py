"""What the GM does with a treatment's Advantage, Triumph, Threat and Despair."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop.kit.controls.basics import STRETCH, Choice, Number, column, holder, label, row, tick
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.treatment import Spends


class CriticalPicker(QWidget):
    """One choice of a critical for each Triumph."""

    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.choices: list[Choice] = []
        self._row = row(label("Triumph heals"))
        self.setLayout(self._row)
        self._count = 0

    @property
    def chosen(self) -> tuple[int, ...]:
        values = (choice.value for choice in self.choices[: self._count])
        return tuple(dict.fromkeys(value for value in values if value is not None))

    def offer(self, patient: Sheet, triumphs: int, besides: int | None = None) -> None:
        injuries = [(hurt.name, n) for n, hurt in enumerate(patient.criticals) if n != besides]
        self._count = min(triumphs, len(injuries))
        while len(self.choices) < self._count:
            self.choices.append(Choice("A critical for the Triumph"))
            self.choices[-1].currentIndexChanged.connect(self.edited)
            self._row.addWidget(self.choices[-1], 1)
        for number, choice in enumerate(self.choices):
            choice.offer([("no critical", None), *injuries])
            choice.setVisible(number < self._count)
        self.setVisible(self._count > 0)


class SpendsPanel(QWidget):
    """Shows only the spends that the roll allows."""

    def __init__(self) -> None:
        super().__init__()
        self.advantage = tick("Advantage heals strain", True)
        self.criticals = CriticalPicker()
        self.triumph_heals = tick("Triumph heals wounds:")
        self.triumph_wounds = Number("Wounds that the Triumph heals")
        self.threat_strain = Number("Strain from Threat")
        self.threat_delays = tick("or costs time")
        self.despair_wounds = Number("Wounds from Despair")
        self._triumph = holder(row(self.triumph_heals, self.triumph_wounds, STRETCH))
        self._threat = holder(
            row(label("Threat inflicts strain:"), self.threat_strain, self.threat_delays, STRETCH)
        )
        self._despair = holder(row(label("Despair inflicts wounds:"), self.despair_wounds, STRETCH))
        parts = self.advantage, self.criticals, self._triumph, self._threat, self._despair
        self.setLayout(column(*parts, spacing=4))
        self._roll = Symbols()

    @property
    def spends(self) -> Spends:
        heals = self.triumph_heals.isChecked() and not self._triumph.isHidden()
        return Spends(
            advantage_heals_strain=self.advantage.isChecked(),
            triumph_criticals=self.criticals.chosen,
            triumph_wounds=self.triumph_wounds.value() if heals else 0,
            threat_strain=self.threat_strain.value(),
            threat_delays=self.threat_delays.isChecked() and not self._threat.isHidden(),
            despair_wounds=self.despair_wounds.value() if self._roll.despair else 0,
        )

    def show_roll(self, patient: Sheet, roll: Symbols, *, for_wounds: bool) -> None:
        if roll != self._roll:
            self._roll = roll
            self.triumph_wounds.setValue(max(0, roll.net_success))
        threat = max(0, -roll.net_advantage)
        self.advantage.setVisible(roll.net_advantage > 0 and patient.strain > 0)
        self.criticals.offer(patient, roll.triumph if for_wounds else 0)
        self._triumph.setVisible(roll.triumph > 0 and not for_wounds)
        self._threat.setVisible(threat > 0)
        self.threat_strain.setMaximum(max(0, threat - self.threat_delays.isChecked()))
        self._despair.setVisible(roll.despair > 0)
