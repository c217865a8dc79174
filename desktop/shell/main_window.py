"""One campaign's window: the party tree, a page and the journal. Features add its commands."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QMenu, QSplitter

from desktop.features.exchange import menu as exchange_menu
from desktop.features.printing import menu as print_menu
from desktop.features.time import menu as time_menu
from desktop.games import ui_for
from desktop.kit import settings
from desktop.kit.commands import Command
from desktop.kit.controls.basics import em
from desktop.kit.desk import Desk
from desktop.kit.item_models.drags import Belonging
from desktop.kit.menus import Menus, trigger
from desktop.shell import members, roster_menus
from desktop.shell.journal.panel import JournalPanel
from desktop.shell.opener import Opener
from desktop.shell.page_area import PageArea
from desktop.shell.party_tree.view import RosterPanel
from models.rules.records import Character
from models.services import Campaign

if TYPE_CHECKING:
    from desktop.kit.paper.context import Leaflet

_JOURNAL_HIDDEN = "The journal is hidden to make room. The View menu shows it."
_STATUS_MILLISECONDS = 8000
_ROOM_FOR_JOURNAL = 60  # lines of text; any narrower, and a sheet would scroll sideways


class MainWindow(QMainWindow):
    def __init__(self, campaign: Campaign, launcher: Opener) -> None:
        super().__init__()
        self.launcher = launcher
        self._narrow = False
        self.desk = Desk(campaign, self, host=self)
        if (last := settings.last_party()) in {party.id for party in campaign.parties()}:
            self.desk.party_id = last
        self.menus = Menus(self, self.desk)

        # Each is built in its place, since a new parent restyles and lays out all below it.
        self._splitter = QSplitter(self, handleWidth=1, childrenCollapsible=False)
        self.setCentralWidget(self._splitter)
        self.roster = RosterPanel(self.desk, self._splitter)
        self.page_area = PageArea(self.desk, self._splitter)
        self.journal = JournalPanel(self.desk, self._splitter)
        for panel in (self.roster, self.page_area, self.journal):
            self._splitter.addWidget(panel)
        self._splitter.setStretchFactor(1, 1)
        self._splitter.setSizes([em(10.5), em(45), em(12.5)])
        self._splitter.restoreState(settings.layout("splitter"))
        self.statusBar().setSizeGripEnabled(False)
        if not self.restoreGeometry(settings.layout("window")):
            self._take_first_size()

        self.desk.said.connect(self._say)
        self.desk.changed.connect(self._retitle)
        self._retitle()
        self.page_area.setFocus()

    def save_layout(self) -> None:
        settings.set_layout("window", self.saveGeometry())
        settings.set_layout("splitter", self._splitter.saveState())
        settings.set_last_party(self.desk.party_id or "")

    # As the desk's `Host`

    def commands_for(self, sheet: Character) -> Sequence[Command]:
        return ui_for(sheet.game).commands(self.desk, sheet)

    def fill_character_menu(self, menu: QMenu) -> None:
        roster_menus.fill_character_menu(menu, self.desk)

    def hand_over(self, belonging: Belonging, receiver_id: str) -> bool:
        ui = ui_for(self.desk.campaign.character(belonging.giver_id).game)
        return self.desk.run(lambda: ui.receive(self.desk, belonging, receiver_id))

    def ask_to_pass_time(self, hours: int) -> None:
        time_menu.ask_to_pass_time(self.desk, ui_for, hours)

    def ask_to_rest(self, nights: int) -> None:
        time_menu.ask_to_rest(self.desk, ui_for, nights)

    def ask_for_due_checks(self) -> None:
        time_menu.ask_for_due_checks(self.desk, ui_for)

    def ask_to_print(self, leaflet: "Leaflet") -> None:
        print_menu.ask_to_print(self.desk, ui_for, leaflet=leaflet)

    def ask_for_data_sets(self) -> None:
        exchange_menu.ask_for_data_sets(self.desk)

    def open_campaign(self, path: Path) -> None:
        self.launcher.open(path)

    def ask_to_restore(self) -> None:
        self.launcher.ask_to_restore(self.desk.campaign.path)

    # Qt's events

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.desk.may_leave(closing=True):
            event.ignore()
            return
        self.save_layout()
        self.desk.close()
        super().closeEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if (narrow := self.width() < em(_ROOM_FOR_JOURNAL)) != self._narrow:
            self._narrow = narrow
            self.journal.setHidden(narrow)
            self.menus.fit_toolbar(narrow=narrow)
            self._say(_JOURNAL_HIDDEN if narrow else "")

    def focusNextPrevChild(self, forward: bool) -> bool:
        # Qt also comes here when what has the focus goes, and would pass it on to a search box.
        if (focused := self.focusWidget()) and not (focused.isVisible() and focused.isEnabled()):
            self.page_area.setFocus()
            return True
        from desktop.kit.controls.tab_order import follow_layout

        follow_layout(self)
        return super().focusNextPrevChild(forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A letter that no editor wanted is a command for the selected card."""
        sheet, letter = self.desk.character or self.desk.possession, event.text().upper()
        if event.key() == Qt.Key.Key_Escape and self.desk.sheet_id:
            self.desk.show_party(self.desk.party_id)
        elif sheet and letter.isalpha():
            commands = members.ui_of(sheet).commands(self.desk, sheet)
            if command := next((each for each in commands if each.key == letter), None):
                trigger(self.desk, command)
        else:
            super().keyPressEvent(event)

    def _take_first_size(self) -> None:
        wanted = QSize(em(72), em(44))
        self.resize(self.screen().availableSize().boundedTo(wanted))
        if self.size() != wanted:  # the title bar would push the status bar off a laptop's screen
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def _say(self, line: str) -> None:
        self.statusBar().showMessage(line, _STATUS_MILLISECONDS)

    def _retitle(self) -> None:
        # Qt reads "[*]" as the place for a modified mark, unless it is doubled.
        name = self.desk.campaign.chronicle.name.replace("[*]", "[*][*]")
        self.setWindowTitle(f"{name} – Medbay")
