"""The campaign's own pages. Like a sheet, they save each edit at once."""

from PySide6.QtWidgets import QWidget

from desktop.kit.controls.basics import GRID, STRETCH, button, column, em, form, label, panel, row
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import Dialog
from desktop.kit.editors.binding import bind_chronicle
from desktop.kit.editors.notes import NotesPanel
from desktop.kit.game_ui import UiFor
from models.rules.games import GAMES


class CampaignDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Campaign notes and clocks")
        chronicle = bind_chronicle(desk, self)
        self.notes = NotesPanel(chronicle)
        _lay_out(self, panel("", form(("Name", chronicle.text(lambda c: c.name)))), self.notes)
        self.resize(em(46), em(28))


class HouseRulesDialog(Dialog):
    def __init__(self, desk: Desk, ui_for: UiFor) -> None:
        super().__init__(desk, "House rules")
        pages = (panel(game.title, ui_for(key).house_rules(desk)) for key, game in GAMES.items())
        _lay_out(self, *pages)


def _lay_out(dialog: Dialog, *parts: QWidget) -> None:
    close = row(STRETCH, button("Close", dialog.accept))
    dialog.setLayout(column(label(dialog.windowTitle(), "title"), *parts, close, margin=2 * GRID))
