"""The figures and arcs of one of a vehicle's weapons."""

from msgspec.structs import replace
from PySide6.QtWidgets import QLineEdit

from desktop.kit.controls.basics import STRETCH, Number, form, label, row, suggesting, tick
from desktop.kit.controls.maybe_number import MaybeNumber
from desktop.kit.dialogs.base import ActionDialog
from desktop.kit.editors.binding import Binding
from models.rules.star_wars.character.belongings import read_qualities, write_qualities
from models.rules.star_wars.character.skills import COMBAT_SKILLS
from models.rules.star_wars.vehicle import Arc, Vehicle

_RANGES = ("Close", "Short", "Medium", "Long", "Extreme")


class WeaponDialog(ActionDialog):
    def __init__(self, vehicle: Binding[Vehicle], place: int) -> None:
        weapon = self._weapon = vehicle.value.weapons[place]
        super().__init__(vehicle.desk, weapon.name, "OK")
        self._vehicle, self._place = vehicle, place
        self.damage = MaybeNumber("Damage", weapon.damage)
        self.critical = Number("Critical", weapon.critical)
        self.personal = tick("At personal scale", weapon.personal_scale)
        self.range, self.skill = suggesting("Range", _RANGES), suggesting("Skill", COMBAT_SKILLS)
        self.range.setEditText(weapon.range)
        self.skill.setEditText(weapon.skill)
        self.arcs = {arc: tick(arc.label.capitalize(), arc in weapon.arcs) for arc in Arc}
        self.qualities = QLineEdit(write_qualities(weapon.qualities))
        self.qualities.setPlaceholderText("Linked 1, Breach 2, Ion")
        self.mount = QLineEdit(weapon.mount, placeholderText="Dorsal turret")
        self.note = QLineEdit(weapon.note)
        harm = row(self.damage, label("Critical", "muted"), self.critical, self.personal, STRETCH)
        self.lay_out(
            form(
                ("Damage", harm),
                ("Range", row(self.range, label("Skill", "muted"), self.skill)),
                ("Arcs", row(*self.arcs.values(), STRETCH)),
                ("Qualities", self.qualities),
                ("Mount", self.mount),
                ("Note", self.note),
            ),
            width=30,
        )

    def perform(self, overrule: bool) -> None:
        weapons = list(self._vehicle.value.weapons)
        weapons[self._place] = replace(
            self._weapon,
            damage=self.damage.figure,
            critical=self.critical.value(),
            personal_scale=self.personal.isChecked(),
            range=self.range.currentText().strip(),
            skill=self.skill.currentText().strip() or "Gunnery",
            arcs=tuple(arc for arc, box in self.arcs.items() if box.isChecked()),
            qualities=read_qualities(self.qualities.text()),
            mount=self.mount.text().strip(),
            note=self.note.text(),
        )
        self._vehicle.write(lambda v: v.weapons, tuple(weapons))
