"""The steps at the end of a job, each a panel of one dialog."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from desktop.games.scum_and_villainy.controls.choices import (
    buttons,
    optional,
    star_system_choice,
    system_choice,
)
from desktop.games.scum_and_villainy.controls.roll_call import roll_call
from desktop.games.scum_and_villainy.dice.entry import DiceLine
from desktop.kit.controls.basics import STRETCH, Number, column, form, grid, label, panel, row, tick
from desktop.kit.desk import Desk
from models.rules.scum_and_villainy.crew import Crew, Maxima
from models.rules.scum_and_villainy.dice import Band
from models.rules.scum_and_villainy.job.heat import ATTENTION, EXPOSURES
from models.rules.scum_and_villainy.sheet import Sheet
from models.rules.scum_and_villainy.ship import money
from models.services.scum_and_villainy.factions import faction_names

_SKIPPED = ("Nothing comes of it.", "A malfunction, until someone Rigs it.", "Damage to the")


class PayoffStep(QWidget):
    """The shares start out even whenever the sum to share changes."""

    def __init__(self, crew: Crew, members: Sequence[Sheet], maxima: Maxima) -> None:
        super().__init__()
        self._members, self._room = members, maxima.hold(crew) - crew.cred
        self._shared: tuple[int, int] | None = None
        sizes = {0: "None"} | {cred: f"{name} {cred}" for cred, name in money.PAYOFFS.items()}
        self.size_buttons = buttons("Payoff", sizes, 0)
        self.cred = Number("Payoff in cred")
        for cred, each in self.size_buttons.buttons.items():
            each.clicked.connect(lambda _=False, cred=cred: self.cred.setValue(cred))
        self.cred.valueChanged.connect(self._show_size)
        self.shares = {sheet.id: Number(f"{sheet.name}'s share") for sheet in members}
        self._kept = label(role="muted")
        heading = row(label("1  PAYOFF", "heading"), STRETCH, self._kept, self.cred)
        lines = [(sheet.name, [self.shares[sheet.id]]) for sheet in members]
        half = (len(lines) + 1) // 2
        shares = row(roll_call(lines[:half]), 8, column(roll_call(lines[half:]), STRETCH))
        self.setLayout(column(panel("", heading, self.size_buttons, shares)))

    def share_out(self, cred: int, upkeep: int) -> None:
        """The upkeep comes off the top."""
        if self._shared != (cred, upkeep):
            self._shared = cred, upkeep
            even = money.even_shares(max(0, cred - upkeep), self._members, self._room)
            for who, box in self.shares.items():
                box.setValue(even[who])
        kept = cred - sum(box.value() for box in self.shares.values())
        self._kept.setText(f"The ship takes {max(0, kept)} of {cred}" if cred else "")

    def _show_size(self, cred: int) -> None:
        size = max(each for each in self.size_buttons.buttons if each <= cred)
        self.size_buttons.buttons[size].setChecked(True)


class StatusStep(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        names = faction_names(desk.campaign)
        self.helped = optional("Worked for", names, "Nobody")
        self.crossed = optional("Crossed", names, "Nobody")
        self.steps = buttons("Status lost", {1: "−1", 2: "−2"}, 1)
        crossed = row(self.crossed, self.steps)
        crossed.setStretch(0, 1)
        fields = form(("Worked for", self.helped), ("Crossed", crossed))
        self.setLayout(column(panel("2  Status", fields)))


class UpkeepStep(QWidget):
    def __init__(self, desk: Desk, crew: Crew, title: str = "3  Upkeep") -> None:
        super().__init__()
        self._crew, self.due = crew, 0 if crew.upkeep_settled else crew.upkeep
        self.skips = buttons("Upkeep", {False: f"Pay {crew.upkeep} cred", True: "Skip it"}, False)
        self.dice = DiceLine(desk, "The dice for skipping upkeep")
        self.system, self._result = system_choice("Damaged system"), label(role="muted")
        nothing = label("It is settled." if crew.upkeep else "There is none.", "muted")
        heading = row(label(title.upper(), "heading"), STRETCH, self.skips, nothing)
        result = row(self._result, self.system, STRETCH)
        self._roll = self.dice.with_roll_button()
        self.setLayout(column(panel("", heading, self._roll, result)))
        (nothing if self.due else self.skips).hide()

    @property
    def rolls(self) -> bool:
        return bool(self.due and self.skips.value)

    def prepare(self) -> None:
        self._roll.setVisible(self.rolls)
        if self.rolls:
            self.dice.show_check(money.skipping_check(self._crew))
        band = self.dice.band if self.rolls else None
        self._result.setVisible(band is not None)
        self._result.setText("" if band is None else _SKIPPED[min(band, Band.FULL)])
        self.system.setVisible(band is not None and band >= Band.FULL)


class HeatStep(QWidget):
    def __init__(self, crew: Crew, abilities: QWidget) -> None:
        super().__init__()
        exposures = {heat: f"{name} {heat}" for heat, name in EXPOSURES.items()}
        self.exposure = buttons("Exposure", exposures, 2)
        self.attention = {name: tick(f"{name} +{heat}") for name, heat in ATTENTION.items()}
        self.where, self.result = star_system_choice(crew), label(role="muted", wrap=True)
        cells = grid(down=0)
        for number, box in enumerate(self.attention.values()):
            cells.addWidget(box, *divmod(number, 2))
        heading = row(label("4  HEAT", "heading"), STRETCH, self.where)
        heading.setStretchFactor(self.where, 2)
        self.setLayout(column(panel("", heading, self.exposure, cells, abilities, self.result)))

    @property
    def heat(self) -> int:
        ticked = (ATTENTION[name] for name, box in self.attention.items() if box.isChecked())
        return self.exposure.value + sum(ticked)


class DebtStep(QWidget):
    """Hidden while the crew owes nothing."""

    def __init__(self, desk: Desk, crew: Crew, maxima: Maxima) -> None:
        super().__init__()
        self._crew, self._size, self.rolls = crew, maxima.debt_clock, crew.debt > 0
        self.dice = DiceLine(desk, "The dice for the debt")
        self._result = label(role="muted")
        heading = row(label("DEBT", "heading"), STRETCH, self._result)
        self.setLayout(column(panel("", heading, self.dice.with_roll_button())))
        if self.rolls:
            self.dice.show_check(money.debt_check(crew))
        else:
            self.hide()

    def prepare(self) -> None:
        band = self.dice.band
        filled = self._crew.debt_clock + (0 if band is None else band.ticks)
        full = filled >= self._size
        self._result.setText(
            "The clock fills: trouble" if full else f"Clock {filled} of {self._size}"
        )
