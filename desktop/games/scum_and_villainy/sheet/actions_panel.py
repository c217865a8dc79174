"""The twelve actions under their attributes, as they stand on the sheet."""

from functools import partial
from operator import attrgetter

from PySide6.QtWidgets import QPushButton, QWidget

from desktop.games.scum_and_villainy.controls.tracks import bound_track
from desktop.games.scum_and_villainy.job.action_dialog import ActionRollDialog
from desktop.games.scum_and_villainy.job.harm_dialogs import ResistDialog
from desktop.kit.commands import Command
from desktop.kit.controls.basics import STRETCH, button, column, em, label, panel, row
from desktop.kit.editors.binding import Binding
from desktop.kit.menus import trigger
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
            Command(attribute, partial(ResistDialog.ask, sheet.desk, sheet.value.id, attribute))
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
            attrgetter(f"experience.{attribute.lower()}"),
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
            Command(action, partial(ActionRollDialog.ask, sheet.desk, sheet.value.id, action))
        )
        roll.setToolTip(f"Roll {action}")
        dots = bound_track(
            sheet,
            attrgetter(f"actions.{action.lower()}"),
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
