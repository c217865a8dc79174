"""What a character has bought, with a refund for each line."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QWidget

from desktop.games.star_wars.sheet.tab_base import Tab
from desktop.kit.controls.basics import button, column, label, row
from desktop.kit.editors.entries import EditingTable
from models.rules.star_wars.character.gains import describe
from models.rules.star_wars.sheet import Bought, Purchase, Sheet
from models.services.star_wars import catalogue_purchases

_IN_CREDITS = (Bought.WEAPON, Bought.ARMOR, Bought.GEAR, Bought.ATTACHMENT)


class Ledger(QWidget):
    """The newest line is first."""

    def __init__(self, tab: Tab) -> None:
        super().__init__()
        self._tab = tab
        self._shown: tuple[Purchase, ...] = ()
        self._lines = QStandardItemModel(0, 2)
        self.table = EditingTable(tab.desk, self._lines)
        self.table.setAccessibleName("Ledger")
        self.table.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        header = self.table.horizontalHeader()
        header.hide()
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.total = label(role="caption", wrap=True)
        self.refund = button("Refund", self._refund, flat=True)
        self.refund.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.refund.setEnabled(False)
        selection = self.table.selectionModel()
        selection.selectionChanged.connect(lambda: self.refund.setEnabled(selection.hasSelection()))
        self.table.deleting.connect(self._refund)
        foot = row(self.total, self.refund)
        foot.setStretch(0, 1)
        self.setLayout(column(self.table, foot, spacing=4))
        tab.sheet.watch(self._show)

    def _show(self, sheet: Sheet) -> None:
        earlier = sheet.xp_spent - sum(each.xp for each in sheet.ledger)
        told = "Choose a line to refund it." if sheet.ledger else "Each purchase is listed here."
        self.total.setText(
            told + (f" {earlier} xp went on what it does not list." if earlier > 0 else "")
        )
        if sheet.ledger != self._shown:
            self._shown = sheet.ledger
            self._lines.setRowCount(0)
            for each in reversed(sheet.ledger):
                self._lines.appendRow([QStandardItem(describe(each)), QStandardItem(cost_of(each))])
        self.table.fit()

    def _refund(self) -> None:
        if self.table.selectionModel().hasSelection():
            index = len(self._shown) - 1 - self.table.currentIndex().row()
            refund(self._tab, index)


def refund(tab: Tab, index: int) -> None:
    give_back = partial(catalogue_purchases.refund, tab.desk.campaign, tab.who, index)
    tab.desk.run_limited(lambda overrule: give_back(overrule=overrule))


def cost_of(purchase: Purchase) -> str:
    return f"{purchase.credits:,} credits" if purchase.kind in _IN_CREDITS else f"{purchase.xp} xp"
