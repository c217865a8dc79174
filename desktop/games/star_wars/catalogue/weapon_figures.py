"""The inputs for a weapon's figures. None is preselected, since none may be guessed."""

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from desktop.kit.controls.basics import STRETCH, captioned, column, em, label, row, suggesting, tick
from desktop.kit.controls.maybe_number import MaybeNumber
from models.rules.star_wars.attacks import Range
from models.rules.star_wars.character.belongings import read_qualities, write_qualities
from models.rules.star_wars.character.skills import COMBAT_SKILLS
from models.rules.star_wars.sheet import Weapon

_CLOSE_SKILLS = ("Brawl", "Lightsaber", "Melee")


class WeaponFigures(QWidget):
    edited = Signal()

    def __init__(self, weapon: Weapon) -> None:
        super().__init__()
        self.skill = suggesting("Weapon's skill", ("", *COMBAT_SKILLS))
        self.damage = MaybeNumber("Base damage")
        self.adds_brawn = tick("+ Brawn")
        self.critical = MaybeNumber("Critical rating", blank="none", low=1)
        self.range = suggesting("Weapon's range", ("", *(band.label for band in Range)))
        self.qualities = QLineEdit(placeholderText="Pierce 2, Vicious 1, Stun Setting")
        self.qualities.setAccessibleName("Qualities")
        self.skill.setMinimumWidth(em(7.5))
        self.range.setMinimumWidth(em(5.5))
        self.show_weapon(weapon)
        caption = label(self.damage.accessibleName(), "caption")
        damage = column(caption, row(self.damage, self.adds_brawn, spacing=4), spacing=0)
        others = map(captioned, (self.critical, self.range))
        figures = row(captioned(self.skill), damage, *others, STRETCH)
        self.setLayout(column(figures, captioned(self.qualities), spacing=4))
        self.skill.currentTextChanged.connect(self._follow_skill)
        for changed in (
            *(self.skill.currentTextChanged, self.range.currentTextChanged),
            *(self.damage.valueChanged, self.critical.valueChanged),
            *(self.adds_brawn.toggled, self.qualities.textChanged),
        ):
            changed.connect(self.edited)

    @property
    def weapon(self) -> Weapon:
        """As entered. Raises Refusal for qualities that cannot be read."""
        return replace(
            self._weapon,
            skill=self.skill.currentText().strip(),
            damage=self.damage.figure,
            adds_brawn=self.adds_brawn.isChecked() and self.damage.figure is not None,
            critical=self.critical.figure or 0,
            range=self.range.currentText().strip(),
            qualities=read_qualities(self.qualities.text()),
        )

    def waiting_for(self) -> str:
        """What the GM must still enter, if anything."""
        if not self.skill.currentText().strip():
            return f"Choose the skill that {self._weapon.name} uses."
        return f"Enter the damage of {self._weapon.name}." if self.damage.figure is None else ""

    def show_weapon(self, weapon: Weapon) -> None:
        self._weapon = weapon
        with QSignalBlocker(self):
            self.skill.setCurrentText(weapon.skill)
            self.damage.figure = weapon.damage
            self.adds_brawn.setChecked(weapon.adds_brawn)
            self.critical.figure = weapon.critical or None
            self.range.setCurrentText(weapon.range)
            self.qualities.setText(write_qualities(weapon.qualities))

    def _follow_skill(self, skill: str) -> None:
        if skill in _CLOSE_SKILLS and not self.range.currentText():
            self.range.setCurrentText(Range.ENGAGED.label)
