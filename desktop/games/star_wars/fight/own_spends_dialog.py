"""Defining a spend of the GM's own, for every check or for a quality of their own."""

from PySide6.QtWidgets import QLineEdit

from desktop.games.star_wars.controls.modifiers_editor import ModifiersEditor
from desktop.kit.controls.basics import (
    STRETCH,
    Choice,
    Number,
    button,
    form,
    label,
    panel,
    row,
    suggesting,
)
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from models.rules.star_wars.fight.spending import describe_spend
from models.rules.star_wars.sheet import Condition, Expiry, Sheet
from models.rules.star_wars.spends import Deed, Needs, Spend, Symbol, Whom
from models.services.star_wars import spends


class OwnSpendsDialog(ActionDialog):
    """Choosing the name of one that exists changes that one."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "A spend of your own", "Save")
        self._known = {each.name: each for each in spends.own_spends(desk.campaign)}
        self.name = suggesting("Name", self._known)
        self.name.setCurrentText("")
        self.remove = button("Remove", self._remove, flat=True)
        self.cost, self.times = Number("Cost", 2, 1), Number("Times a roll", 1, 1)
        self.symbol = Choice("Symbol", ((str(each), each) for each in Symbol))
        self.needs = Choice("After", ((str(each), each) for each in Needs))
        self.quality = QLineEdit(placeholderText="Any. Or name a quality, such as one of your own")
        self.whom = Choice("On", ((str(each), each) for each in Whom))
        self.deed = Choice("Gives", ((str(each), each) for each in spends.OWN_DEEDS))
        self.amount, self.rounds = Number("Amount", 1, 1), Number("Rounds", 1, 1)
        self.ends = Choice("Ends", ((str(each), each) for each in Expiry))
        self.modifiers = ModifiersEditor(Sheet(name="Anyone"))
        self.summary = label(role="muted", wrap=True)
        self._condition = panel("", form(("Ends", row(self.ends, self.rounds))), self.modifiers)
        self.name.currentTextChanged.connect(self._fill_in)
        fields = form(
            ("Name", row(self.name, self.remove)),
            (
                "Costs",
                row(
                    self.cost,
                    self.symbol,
                    label("up to", "muted"),
                    self.times,
                    label("a roll", "muted"),
                    STRETCH,
                ),
            ),
            ("After", self.needs),
            ("Weapon's quality", self.quality),
            ("On", self.whom),
            ("Gives", row(self.amount, self.deed)),
        )
        self.symbol.setMinimumContentsLength(10)
        self.lay_out(fields, self._condition, self.summary, width=30)

    @property
    def spend(self) -> Spend:
        name, ends = self.name.currentText().strip(), self.ends.value
        rounds = self.rounds.value() if ends is Expiry.ROUNDS else 0
        is_condition = self.deed.value is Deed.CONDITION
        return Spend(
            name,
            symbol=self.symbol.value,
            cost=self.cost.value(),
            deed=self.deed.value,
            whom=self.whom.value,
            needs=self.needs.value,
            amount=self.amount.value(),
            condition=Condition(name, self.modifiers.modifiers, ends, rounds)
            if is_condition
            else None,
            times=self.times.value(),
            quality=self.quality.text().strip(),
        )

    def prepare(self) -> None:
        spend = self.spend
        self._condition.setVisible(spend.condition is not None)
        self.rounds.setVisible(self.ends.value is Expiry.ROUNDS)
        self.amount.setVisible(spend.deed in (Deed.STRAIN, Deed.HEAL_STRAIN))
        self.remove.setVisible(spend.name in self._known)
        self.summary.setText(describe_spend(spend))

    def perform(self, overrule: bool) -> None:
        spends.define_spend(self.campaign, self.spend)

    def _fill_in(self, name: str) -> None:
        if not (known := self._known.get(name)):
            return
        for choice, value in (
            *((self.symbol, known.symbol), (self.needs, known.needs)),
            *((self.whom, known.whom), (self.deed, known.deed)),
        ):
            choice.choose(value)
        self.cost.setValue(known.cost)
        self.times.setValue(known.times)
        self.amount.setValue(known.amount)
        self.quality.setText(known.quality)
        if condition := known.condition:
            self.ends.choose(condition.ends)
            self.rounds.setValue(condition.rounds)
            self.modifiers.show_modifiers(condition.modifiers)

    def _remove(self) -> None:
        if self.desk.run(lambda: spends.remove_spend(self.campaign, self.spend.name)):
            self.reject()
