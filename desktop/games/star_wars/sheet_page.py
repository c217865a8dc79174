"""A character's sheet."""

from PySide6.QtWidgets import QWidget

from desktop.desk import Desk
from desktop.games.game_ui import Tabs
from desktop.item_models.entries import Column
from desktop.widgets.basics import STRETCH, column, form, panel, scrolling
from desktop.widgets.binding import bind_character
from desktop.widgets.entries import EntriesEditor
from models.rules.star_wars.sheet import Sheet, Talent


class SheetTab(QWidget):
    def __init__(self, desk: Desk, who: str) -> None:
        super().__init__()
        sheet = bind_character(desk, self, who, Sheet)
        values = form(
            ("Wounds", sheet.number("wounds")),
            ("Wound threshold", sheet.number("wound_threshold")),
            ("Soak", sheet.number("soak")),
            ("", sheet.flag("droid", "Droid")),
        )
        columns = [Column("Talent", "name", stretch=True), Column("Rank", "rank")]
        talents = EntriesEditor(sheet, "talents", columns, Talent, noun="a talent")
        self.setLayout(
            column(scrolling(column(panel("", values), panel("Talents", talents), STRETCH)))
        )


SHEET_TABS: Tabs = {"Sheet": SheetTab}
