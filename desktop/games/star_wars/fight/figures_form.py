"""Asking for an unknown weapon's figures, in the middle of an attack."""

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from desktop.games.star_wars.catalogue.weapon_figures import WeaponFigures
from desktop.kit.controls.basics import button, column, is_enter, label, row
from desktop.kit.desk import Desk
from models.rules.star_wars.character.filling import filled_weapon
from models.rules.star_wars.sheet import Weapon
from models.services.star_wars.catalogue import catalogue_of, give_figures


class FiguresForm(QWidget):
    def __init__(self, desk: Desk, weapon: Weapon) -> None:
        super().__init__()
        self._desk, self._name = desk, weapon.name
        self.inputs = WeaponFigures(filled_weapon(weapon, catalogue_of(desk.campaign)))
        self.save = button("Save the figures", self._save, primary=True)
        self._hint = label(role="muted", wrap=True)
        foot = row(self._hint, self.save)
        foot.setStretch(0, 1)
        self.setLayout(column(self.inputs, foot))
        self.setFocusProxy(self.inputs.skill)
        self.inputs.edited.connect(self._show)
        self._show()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self.save.click()
        else:
            super().keyPressEvent(event)

    def _show(self) -> None:
        waiting = self.inputs.waiting_for()
        self._hint.setText(waiting or f"Every {self._name} that lacks figures gets these.")
        self.save.setEnabled(not waiting)

    def _save(self) -> None:
        self._desk.run(lambda: give_figures(self._desk.campaign, self.inputs.weapon))
