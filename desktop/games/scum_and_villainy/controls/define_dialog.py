"""The dialog in which a GM words an ability, and adds perks to it."""

from msgspec.structs import replace
from PySide6.QtWidgets import QLineEdit, QWidget

from desktop.games.scum_and_villainy.controls.choices import optional
from desktop.kit.controls.basics import Choice, Number, form, grid, label, panel
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from models.rules.scum_and_villainy.abilities import book
from models.rules.scum_and_villainy.crew import State
from models.rules.scum_and_villainy.perks import AbilityRule, Moment, Perk
from models.rules.words import same_name
from models.services.scum_and_villainy.abilities import define_ability

_LINES = 3
_COLUMNS = ("At", "Changes", "By", "Ask whether", "Only for", "Costs", "")


class _PerkLine:
    def __init__(self, number: int) -> None:
        moments = [("Nothing", None), *((str(each), each) for each in book.EXTENSIBLE)]
        self.moment, self.change = (
            Choice(f"Perk {number}: at", moments),
            Choice(f"Perk {number}: changes"),
        )
        self.amount = Number(f"Perk {number}: by", 1, -9, 9)
        self.when, self.only = (
            QLineEdit(placeholderText="Always"),
            QLineEdit(placeholderText="Rig, Hack…"),
        )
        self.when.setAccessibleName(f"Perk {number}: ask whether")
        self.only.setAccessibleName(f"Perk {number}: only for")
        costs = [("Nothing", None), *((str(each).capitalize(), each) for each in book.PAYABLE)]
        self.cost, self.price = (
            Choice(f"Perk {number}: costs", costs),
            Number(f"Perk {number}: price", 1, 1, 9),
        )
        self._loaded = Perk(Moment.ACTION, book.EXTENSIBLE[Moment.ACTION][0])

    @property
    def inputs(self) -> tuple[QWidget, ...]:
        return self.moment, self.change, self.amount, self.when, self.only, self.cost, self.price

    @property
    def perk(self) -> Perk | None:
        """What the dialog has no input for stays as it was."""
        if self.moment.value is None:
            return None
        return replace(
            self._loaded,
            moment=self.moment.value,
            change=self.change.value,
            amount=self.amount.value(),
            when=self.when.text().strip() if self.when.isEnabled() else "",
            only=tuple(filter(None, map(str.strip, self.only.text().split(",")))),
            cost=self.cost.value if self.cost.isEnabled() else None,
            price=self.price.value(),
        )

    def load(self, perk: Perk | None) -> None:
        self._loaded = perk or Perk(Moment.ACTION, book.EXTENSIBLE[Moment.ACTION][0])
        self.moment.choose(perk.moment if perk else None)
        self.prepare()
        self.change.choose(self._loaded.change)
        self.amount.setValue(self._loaded.amount)
        self.when.setText(self._loaded.when)
        self.only.setText(", ".join(self._loaded.only))
        self.cost.choose(self._loaded.cost)
        self.price.setValue(self._loaded.price)

    def prepare(self) -> None:
        moment = self.moment.value
        changes = book.EXTENSIBLE[moment or Moment.ACTION]
        self.change.offer((str(each).capitalize(), each) for each in changes)
        for each in self.inputs[1:]:
            each.setEnabled(moment is not None)
        self.when.setEnabled(moment not in (None, Moment.JOB_START))
        self.cost.setEnabled(moment in book.PAID_MOMENTS)
        self.price.setEnabled(self.cost.isEnabled() and self.cost.value is not None)


class DefineDialog(ActionDialog):
    def __init__(self, desk: Desk, name: str = "") -> None:
        super().__init__(desk, "Define an ability", "Save")
        self._own = self.campaign.state(State).abilities
        self._loaded: AbilityRule | None = None
        names = sorted({*book.built_in_names(), *(each.name for each in self._own)})
        self.name = optional("Ability", names, "Choose one, or name a new one…", name)
        self.summary = QLineEdit(placeholderText="What every sheet says of it")
        count = max([_LINES, *(len(each.perks) + 1 for each in self._own)])
        self.perks = [_PerkLine(number) for number in range(1, count + 1)]
        cells = grid(across=4, down=4)
        for across, (title, share) in enumerate(zip(_COLUMNS, (5, 4, 0, 4, 3, 3, 0), strict=True)):
            cells.addWidget(label(title, "caption"), 0, across)
            cells.setColumnStretch(across, share)
            for down, line in enumerate(self.perks, 1):
                cells.addWidget(line.inputs[across], down, across)
        hint = (
            "A perk that asks something, or costs something, is offered as a tick; any other "
            "applies by itself. What Medbay does for an ability of the playbooks stays."
        )
        perks = panel("Further perks", cells, label(hint, "caption", wrap=True))
        self.lay_out(form(("Ability", self.name), ("Wording", self.summary)), perks, width=42)
        (self.summary if name else self.name).setFocus()

    def prepare(self) -> None:
        name = self.name.currentText().strip()
        own = next((each for each in self._own if same_name(each.name, name)), None)
        if (known := own or book.built_in(name)) != self._loaded:
            self._loaded = known
            self.summary.setText(book.summary_of(name, self._own))
            for number, line in enumerate(self.perks):
                line.load(own.perks[number] if own and number < len(own.perks) else None)
        for line in self.perks:
            line.prepare()

    def perform(self, overrule: bool) -> None:
        perks = [line.perk for line in self.perks if line.perk]
        define_ability(self.campaign, self.name.currentText(), self.summary.text(), perks)
