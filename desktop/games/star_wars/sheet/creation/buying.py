"""What the pages that spend xp and credits share. Their orders are run again at every change."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QListWidget

from desktop.games.star_wars.sheet.creation.step import Step
from desktop.games.star_wars.sheet.ledger import cost_of
from desktop.kit.controls.basics import (
    button,
    column,
    em,
    is_enter,
    label,
    row,
)
from models.rules.refusal import Refusal
from models.rules.star_wars.catalogue import Catalogue
from models.rules.star_wars.catalogue_entries import Box, SpeciesEntry
from models.rules.star_wars.character import gains
from models.rules.star_wars.sheet import Sheet


class Order(NamedTuple):
    name: str
    place: Callable[[Sheet], Sheet]
    """It may add to the page's warnings, and raises Refusal where it can no longer be bought."""
    box: tuple[str, Box] | None = None  # with its tree's key


class BuyingPage(Step):
    def __init__(self, catalogue: Catalogue) -> None:
        super().__init__(catalogue)
        self.orders: list[Order] = []
        self.sheet: Sheet | None = None
        self.bought = QListWidget()
        self.bought.setAccessibleName("Bought")
        self.bought.setFixedWidth(em(11))
        self.bought.setWordWrap(True)
        self.bought.setMinimumHeight(em(4))
        self.buy = button("Buy", self._buy)
        self.undo = button("Take back", self._take_back, flat=True)

    def build(self, sheet: Sheet, born: SpeciesEntry) -> Sheet:
        self.warnings, lines = [], []
        for order in self.orders:
            try:
                sheet = order.place(sheet)
            except Refusal as refusal:
                lines.append(f"{order.name} (left out)")
                self.warnings.append(str(refusal))
            else:
                lines.append(f"{gains.describe(sheet.ledger[-1])} · {cost_of(sheet.ledger[-1])}")
        if lines != [self.bought.item(n).text() for n in range(self.bought.count())]:
            self.bought.clear()
            self.bought.addItems(lines)
            self.bought.setCurrentRow(len(lines) - 1)
        self.undo.setEnabled(bool(lines))
        self.sheet = sheet
        return sheet

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter after a name buys it, and must not create the character."""
        if is_enter(event):
            self.buy.click()
        else:
            super().keyPressEvent(event)

    def _buy(self) -> None:
        raise NotImplementedError

    def _lay_out(self, offers: QLayout) -> None:
        halves = row(offers, column(label("Bought", "caption"), self.bought, self.undo, spacing=2))
        halves.setStretch(0, 1)
        self.setLayout(halves)

    def _order(self, order: Order) -> None:
        self.orders.append(order)
        self.edited.emit()

    def _take_back(self) -> None:
        if 0 <= (place := self.bought.currentRow()) < len(self.orders):
            del self.orders[place]
            self.edited.emit()
