"""The GM's own modifiers, for a talent, an item or a condition."""

from collections.abc import Iterable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop.kit.controls.basics import STRETCH, Choice, Number, button, column, row
from models.rules.star_wars import stats
from models.rules.star_wars.modifiers import (
    ALWAYS,
    SWITCHES,
    Effect,
    Modifier,
    describe_situations,
    situations,
)
from models.rules.star_wars.sheet import Sheet
from models.rules.values import MAX_RATING


class ModifierRow(QWidget):
    edited = Signal()

    def __init__(self, modifier: Modifier, skills: list[str]) -> None:
        super().__init__()
        self._given, self._skills = modifier, skills
        self.amount = Number("Amount", modifier.amount, -MAX_RATING)
        effects = (each for each in Effect if situations(each, skills) or each is modifier.effect)
        self.effect = Choice("Effect", ((str(effect), effect) for effect in effects))
        self.effect.choose(modifier.effect)
        self.when = Choice("When")
        self._offer_situations()
        self.when.choose(modifier.when)
        self.effect.currentIndexChanged.connect(self._offer_situations)
        for choice in (self.effect, self.when):
            choice.currentIndexChanged.connect(self.edited)
        self.amount.valueChanged.connect(self.edited)
        self.parts = row(self.amount, self.effect, self.when, spacing=4)
        self.parts.setStretch(1, 1)
        self.parts.setStretch(2, 1)
        self.setLayout(self.parts)

    @property
    def modifier(self) -> Modifier:
        amount = 1 if self.effect.value in SWITCHES else self.amount.value()
        return Modifier(self.effect.value, amount, self.when.value)

    def _offer_situations(self) -> None:
        """Only those in which the effect does something, and what the modifier came with."""
        effect = self.effect.value
        offers: list[tuple[str, ...]] = [
            () if each == ALWAYS else (each,) for each in situations(effect, self._skills)
        ]
        if effect is self._given.effect and self._given.when not in offers:
            offers.append(self._given.when)
        self.when.offer((describe_situations(when) or "always", when) for when in offers)
        self.amount.setEnabled(effect not in SWITCHES)


class ModifiersEditor(QWidget):
    edited = Signal()

    def __init__(self, sheet: Sheet, modifiers: Iterable[Modifier] = ()) -> None:
        super().__init__()
        self._skills = stats.skill_names(sheet)
        self.rows: list[ModifierRow] = []
        self._list = column(spacing=4)
        add = button("Add a modifier", self._add_new, flat=True)
        self.setLayout(column(self._list, row(add, STRETCH), spacing=4))
        self.show_modifiers(modifiers)

    @property
    def modifiers(self) -> tuple[Modifier, ...]:
        return tuple(each.modifier for each in self.rows if each.modifier.amount)

    def show_modifiers(self, modifiers: Iterable[Modifier]) -> None:
        for each in list(self.rows):
            self._remove(each)
        for modifier in modifiers:
            self._add(modifier)

    def _add_new(self) -> None:
        self._add(Modifier(Effect.BOOST))
        self.rows[-1].effect.setFocus()

    def _add(self, modifier: Modifier) -> None:
        new = ModifierRow(modifier, self._skills)
        new.parts.addWidget(button("Remove", lambda: self._remove(new), flat=True))
        new.edited.connect(self.edited)
        self.rows.append(new)
        self._list.addWidget(new)
        new.show()
        self.edited.emit()

    def _remove(self, old: ModifierRow) -> None:
        self.rows.remove(old)
        old.hide()
        old.deleteLater()
        self.edited.emit()
