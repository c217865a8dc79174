"""The twelve actions under their attributes, as they stand on the sheet."""

from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from desktop.commands import Command, trigger
from desktop.games.scum_and_villainy import opening
from desktop.games.scum_and_villainy.tracks import bound_track
from desktop.widgets.basics import STRETCH, button, column, em, label, panel, row
from desktop.widgets.binding import Binding
from models.rules.scum_and_villainy.sheet import ATTRIBUTES, Sheet
from models.services.scum_and_villainy.crew import maxima


class ActionsPanel(QWidget):
    """A name rolls, and the boxes beside it edit: never both."""

    def __init__(self, sheet: Binding[Sheet]) -> None:
        super().__init__()
        self._sheet, self._campaign = sheet, sheet.desk.campaign
        self.setLayout(column(*map(self._attribute, ATTRIBUTES), STRETCH))

    def _attribute(self, attribute: str) -> QWidget:
        sheet = self._sheet
        resist = self._roller(
            Command(attribute, partial(opening.resist, sheet.desk, sheet.value.id, attribute))
        )
        resist.setToolTip(f"Resist with {attribute}")
        sheet.watch(
            lambda now: resist.setText(f"{attribute.upper()}  {now.actions.attribute(attribute)}")
        )
        font = resist.font()
        font.setBold(True)
        resist.setFont(font)
        xp = bound_track(
            sheet,
            f"experience.{attribute.lower()}",
            f"{attribute} xp",
            lambda: maxima(self._campaign).attribute_xp,
            "muted",
        )
        xp.setFixedWidth(em(5))
        heading = row(resist, STRETCH, label("xp", "caption"), xp, spacing=4)
        actions = map(self._action, ATTRIBUTES[attribute])
        return panel("", column(heading, *actions, spacing=0))

    def _action(self, action: str) -> QWidget:
        sheet = self._sheet
        roll = self._roller(
            Command(action, partial(opening.action_roll, sheet.desk, sheet.value.id, action))
        )
        roll.setToolTip(f"Roll {action}")
        dots = bound_track(
            sheet,
            f"actions.{action.lower()}",
            f"{action} dots",
            lambda: maxima(self._campaign).action,
        )
        dots.setFixedWidth(em(3.2))
        line = QWidget()
        line.setLayout(row(4, dots, roll, STRETCH, spacing=2))
        return line

    def _roller(self, command: Command) -> QPushButton:
        new = button(command.label, partial(trigger, self._sheet.desk, command), flat=True)
        new.setAccessibleName(command.label)
        return new
