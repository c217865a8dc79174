"""The pages of creation, and the running totals and warnings under them."""

from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QTabWidget

from desktop.games.star_wars.sheet.creation.commitment_page import CommitmentPage
from desktop.games.star_wars.sheet.creation.ranks_page import RanksPage
from desktop.games.star_wars.sheet.creation.shop_page import ShopPage
from desktop.games.star_wars.sheet.creation.who_page import UNNAMED, WhoPage
from desktop.games.star_wars.sheet.creation.xp_page import XpPage
from desktop.kit.controls.basics import GRID, button, column, em, label, row, scrolling
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from desktop.kit.dialogs.fitting import is_short
from models.rules.star_wars.advancement import xp_left
from models.rules.star_wars.character.creation import creation_warnings
from models.rules.star_wars.sheet import Kind, Sheet
from models.rules.words import counted, dotted
from models.services import roster
from models.services.star_wars.catalogue import catalogue_of


class CreationDialog(ActionDialog):
    def __init__(self, desk: Desk, party_id: str) -> None:
        super().__init__(desk, UNNAMED, "Create")
        self._party_id, catalogue = party_id, catalogue_of(self.campaign)
        library = self.campaign.party(party_id).library
        members = [] if library else self.campaign.members(party_id, Sheet)
        self.who = WhoPage(catalogue, Kind.RIVAL if library else Kind.PC)
        self.ranks = RanksPage(catalogue)
        self.commitment = CommitmentPage(catalogue, 1 + sum(m.kind is Kind.PC for m in members))
        self.xp, self.shop = XpPage(catalogue), ShopPage(catalogue)
        self._steps = (self.ranks, self.commitment, self.xp, self.shop)
        self.pages = QTabWidget()
        self.pages.tabBar().setAccessibleName("Step")
        for page, title in ((self.who, "Who"), *((step, step.title) for step in self._steps)):
            area = scrolling(column(GRID, page, spacing=0))
            self.pages.addTab(area, f"{self.pages.count() + 1}  {title}")
        self.pages.setMinimumHeight(em(16 if is_short(self) else 22))
        self.pages.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.totals = label(role="strong", wrap=True)
        self.warnings = label(role="warning", wrap=True)
        self.next = button(
            "Next", lambda: self.pages.setCurrentIndex(self.pages.currentIndex() + 1)
        )
        self.pages.currentChanged.connect(self.refresh)
        foot = row(self.totals, self.next)
        foot.setStretch(0, 1)
        self.lay_out(self.pages, width=42)
        # Under the part that scrolls, so that they stay in view.
        layout = self.layout()
        assert isinstance(layout, QBoxLayout)
        layout.insertLayout(1, column(foot, self.warnings, spacing=2))
        self.preview.setMinimumHeight(0)
        self.who.name.setFocus()
        self.accepted.connect(lambda: desk.show_sheet(self._created_id))

    def prepare(self) -> None:
        sheet, born = self.who.build(), self.who.born
        is_pc, warnings = sheet.kind is Kind.PC, self.who.warnings
        for step in self._steps if is_pc else ():
            sheet = step.build(sheet, born)
            warnings += step.warnings
        self.sheet = sheet
        self.pages.tabBar().setVisible(is_pc)
        self.next.setVisible(is_pc)
        self.next.setEnabled(self.pages.currentIndex() < len(self._steps))
        unchosen = self.ranks.unchosen
        totals = [
            f"Wounds {sheet.wound_threshold}" + (" each" if sheet.kind is Kind.MINION else ""),
            f"Strain {sheet.strain_threshold}" if sheet.has_strain_track else "",
            f"Soak {sheet.soak}",
            f"{xp_left(sheet)} of {sheet.xp_earned} xp left" if is_pc else "",
            f"{sheet.credits:,} credits" if is_pc else "",
            f"{counted(unchosen, 'free rank')} to choose" if is_pc and unchosen else "",
        ]
        self.totals.setText(dotted(*totals))
        self.warnings.setText(" ".join(dict.fromkeys([*creation_warnings(sheet, born), *warnings])))

    def waiting_for(self) -> str:
        return "" if self.who.name.text().strip() else "Type a name."

    def perform(self, overrule: bool) -> None:
        self._created_id = roster.add_character(self.campaign, self.sheet, self._party_id).id
