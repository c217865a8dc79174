"""A character's sheet."""

from PySide6.QtWidgets import QWidget

from desktop.desk import Desk
from desktop.games.scum_and_villainy.harm_panel import HarmPanel
from desktop.item_models.entries import Column
from desktop.widgets.basics import STRETCH, column, form, panel, scrolling
from desktop.widgets.binding import bind_character
from desktop.widgets.entries import EntriesEditor
from models.rules.scum_and_villainy.sheet import Ability, Sheet


class SheetTab(QWidget):
    def __init__(self, desk: Desk, who: str) -> None:
        super().__init__()
        sheet = bind_character(desk, self, who, Sheet)
        self.harm = HarmPanel(sheet)
        values = form(
            ("Doctor", sheet.number("actions.doctor")),
            ("Stress", sheet.number("stress")),
            ("Cred", sheet.number("cred")),
        )
        columns = [Column("Ability", "name", stretch=True), Column("Note", "note", stretch=True)]
        abilities = EntriesEditor(sheet, "abilities", columns, Ability, noun="an ability")
        body = column(
            panel("Harm", self.harm), panel("", values), panel("Abilities", abilities), STRETCH
        )
        self.setLayout(column(scrolling(body)))
