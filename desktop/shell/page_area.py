"""The middle of the window: the page of one party, character or possession."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from desktop.kit.controls.basics import GRID, column
from desktop.kit.desk import Desk
from desktop.shell.pages import Page, PartyPage, PossessionPage, SheetPage


class PageArea(QWidget):
    """A page is built for one id and never reused, so nothing typed can reach another record."""

    def __init__(self, desk: Desk, parent: QWidget) -> None:
        super().__init__(parent)
        self._desk = desk
        self._layout = column(margin=GRID)
        self.setLayout(self._layout)
        self.page = self._build()
        desk.navigated.connect(self._turn_page)

    def turn_tab(self, step: int) -> None:
        tabs = self.page.tabs
        tabs.setCurrentIndex((tabs.currentIndex() + step) % tabs.count())

    def _build(self) -> Page:
        desk = self._desk
        self._shown = desk.sheet_id or desk.party_id
        page: Page
        if not desk.sheet_id:
            page = PartyPage(desk, desk.party_id, self)
        elif desk.campaign.listing(desk.sheet_id):
            page = SheetPage(desk, desk.sheet_id, self)
        else:
            page = PossessionPage(desk, desk.sheet_id, self)
        self._layout.addWidget(page)
        self.setFocusProxy(page)
        return page

    def _turn_page(self) -> None:
        desk, old = self._desk, self.page
        if self._shown == (desk.sheet_id or desk.party_id):
            old.show_tab(desk.tab)
            return
        focused = self.window().focusWidget()  # where it returns to, if a dialog has it now
        had_focus = focused is None or self.isAncestorOf(focused)
        old.hide()
        self._layout.removeWidget(old)
        old.deleteLater()
        self.page = self._build()
        self.page.show()
        if had_focus:
            self.page.setFocus(Qt.FocusReason.OtherFocusReason)
