"""One campaign's window: the party tree, the stage and the journal. Features add its commands."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QSplitter

from desktop import settings
from desktop.commands import trigger
from desktop.desk import Desk
from desktop.games import ui_for
from desktop.lazy import lazy
from desktop.menus import Menus
from desktop.widgets.basics import em
from desktop.widgets.journal_panel import JournalPanel
from desktop.widgets.party_tree import RosterPanel
from desktop.widgets.stage import Stage
from models.services import Campaign

if TYPE_CHECKING:
    from desktop.launcher import Launcher

_FOLLOW_LAYOUT = lazy("desktop.widgets.tab_order", "follow_layout")
_STATUS_MILLISECONDS = 8000
_ROOM_FOR_JOURNAL = 60  # lines of text; any narrower, and a sheet would scroll sideways


class MainWindow(QMainWindow):
    def __init__(self, campaign: Campaign, launcher: "Launcher") -> None:
        super().__init__()
        self.launcher = launcher
        self._narrow = False
        self.desk = Desk(campaign, self)
        if (last := settings.last_party()) in {party.id for party in campaign.parties()}:
            self.desk.party_id = last
        self.menus = Menus(self, self.desk)
        self.roster = RosterPanel(self.desk)
        self.stage = Stage(self.desk)
        self.journal = JournalPanel(self.desk)

        self._splitter = QSplitter(handleWidth=1, childrenCollapsible=False)
        self.setCentralWidget(self._splitter)  # while empty: each new parent restyles all below it
        for panel in (self.roster, self.stage, self.journal):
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
        self.stage.setFocus()

    def save_layout(self) -> None:
        settings.set_layout("window", self.saveGeometry())
        settings.set_layout("splitter", self._splitter.saveState())
        settings.set_last_party(self.desk.party_id or "")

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
            self._say("The journal is hidden to make room. The View menu shows it." * narrow)

    def focusNextPrevChild(self, forward: bool) -> bool:
        # Qt also comes here when a page that has the focus leaves, which must stay quick.
        if (focused := self.focusWidget()) and focused.isVisible():
            _FOLLOW_LAYOUT(self)
        return super().focusNextPrevChild(forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A letter that no editor wanted is a command for the selected character."""
        sheet, letter = self.desk.character, event.text().upper()
        if event.key() == Qt.Key.Key_Escape and self.desk.sheet_id:
            self.desk.show_party(self.desk.party_id)
        elif sheet and letter.isalpha():
            commands = ui_for(sheet.game).commands(self.desk, sheet)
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
