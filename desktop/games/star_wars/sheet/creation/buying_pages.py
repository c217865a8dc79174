"""Spending the starting xp and credits. The orders are run again at every change."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QListWidget

from desktop.games.star_wars.catalogue.describing import price_of
from desktop.games.star_wars.catalogue.entry_list import EntryList
from desktop.games.star_wars.catalogue.names import talent_names
from desktop.games.star_wars.catalogue.tree_view import TreeView
from desktop.games.star_wars.sheet.creation.step import Step
from desktop.games.star_wars.sheet.ledger import cost_of
from desktop.games.star_wars.sheet.trees_panel import ask_for_characteristic
from desktop.kit.controls.basics import (
    STRETCH,
    Choice,
    Number,
    Part,
    button,
    column,
    em,
    is_enter,
    label,
    row,
    suggesting,
)
from desktop.kit.controls.completing import completing, suggest
from desktop.kit.controls.search_box import SearchBox
from models.rules.refusal import Refusal
from models.rules.star_wars import advancement, stats
from models.rules.star_wars import catalogue_entries as entries
from models.rules.star_wars.advancement import Advance
from models.rules.star_wars.catalogue import Catalogue
from models.rules.star_wars.catalogue_entries import Box, SpeciesEntry, TreeEntry
from models.rules.star_wars.character import boxes, gains, origins, shopping
from models.rules.star_wars.sheet import Sheet
from models.rules.values import MAX_COUNT

_ADVANCES = (Advance.SKILL, Advance.TALENT, Advance.SPECIALIZATION, Advance.POWER)


class Order(NamedTuple):
    name: str
    place: Callable[[Sheet], Sheet]
    """It may add to the page's warnings, and raises Refusal where it can no longer be bought."""
    box: tuple[str, Box] | None = None  # with its tree's key


class _BuyingPage(Step):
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


class XpPage(_BuyingPage):
    title = "Xp"

    def __init__(self, catalogue: Catalogue) -> None:
        super().__init__(catalogue)
        self.advance = Choice("Buy", ((str(each), each) for each in _ADVANCES))
        self.name = completing(suggesting("Which", ()))
        self.cost = Number("Cost", high=999)
        self.trees, self.view = Choice("Tree"), TreeView()
        self._trees: dict[str, TreeEntry] = {}
        self._offered: Advance | None = None
        self._priced: tuple[Advance, str, int] | None = None
        self.view.chosen.connect(self._choose)
        line = row(self.advance, self.name, self.cost, self.buy, spacing=4)
        line.setStretch(0, 1)
        line.setStretch(1, 1)
        self._lay_out(column(line, self.trees, self.view, STRETCH))

    def build(self, sheet: Sheet, born: SpeciesEntry) -> Sheet:
        sheet, advance = super().build(sheet, born), self.advance.value
        if advance is not self._offered:
            self._offered = advance
            self.name.clearEditText()
            suggest(self.name, self._names(sheet, advance))
        name = self.name.currentText().strip()
        usual = advancement.usual_cost(sheet, advance, name, self.catalogue) if name else 0
        # A cost that the GM has typed stands until they choose something else.
        if self._priced != (advance, name, usual):
            self._priced = advance, name, usual
            self.cost.setValue(usual)
        self.buy.setEnabled(bool(name))
        self._trees = boxes.trees_of(sheet, self.catalogue)
        if self._trees:
            self.trees.offer((title, title) for title in self._trees)
        self.trees.setVisible(len(self._trees) > 1)
        self.view.show_tree(self._trees.get(self.trees.value), self.catalogue, sheet)
        return sheet

    def _names(self, sheet: Sheet, advance: Advance) -> list[str]:
        if advance is Advance.SKILL:
            return stats.skill_names(sheet)
        if advance is Advance.SPECIALIZATION:
            return origins.names_of(entries.SpecializationEntry, self.catalogue)
        if advance is Advance.POWER:
            return [each.name for each in self.catalogue.all(entries.PowerEntry)]
        return talent_names(self.catalogue)

    def _buy(self) -> None:
        assert self._priced
        advance, name, usual = self._priced
        typed = None if self.cost.value() == usual else self.cost.value()

        def place(sheet: Sheet) -> Sheet:
            catalogue = self.catalogue
            cost = (
                advancement.usual_cost(sheet, advance, name, catalogue) if typed is None else typed
            )
            self.warnings += [
                each.reason for each in advancement.limits(sheet, advance, name, catalogue)
            ]
            return advancement.buy(sheet, advance, name, cost, catalogue).value

        self._order(Order(name, place))

    def _choose(self, box: Box) -> None:
        """A second click takes it back."""
        tree = self.view.tree
        assert tree and self.sheet
        if box.cell in boxes.bought(self.sheet, tree):
            self.orders = [each for each in self.orders if each.box != (tree.key, box)]
            self.edited.emit()
        elif boxes.needs_characteristic(tree, box, self.catalogue):
            corner = self.view.mapToGlobal(self.view.rect_of(box.cell).bottomLeft().toPoint())
            ask_for_characteristic(self.view, corner, partial(self._buy_box, tree, box))
        else:
            self._buy_box(tree, box)

    def _buy_box(self, tree: TreeEntry, box: Box, raising: str = "") -> None:
        def place(sheet: Sheet) -> Sheet:
            gain = boxes.gain(sheet, tree, box, self.catalogue, raising)
            self.warnings += [
                each.reason for each in boxes.limits(sheet, tree, box, self.catalogue)
            ]
            return advancement.pay(gain, boxes.cost(sheet, tree, box, self.catalogue)).value

        self._order(Order(f"A box of {tree.name}", place, (tree.key, box)))


class ShopPage(_BuyingPage):
    title = "Shopping"

    def __init__(self, catalogue: Catalogue) -> None:
        super().__init__(catalogue)
        self.search = SearchBox("Search, or name something else", "Item")
        self.list = EntryList()
        self.list.setDragEnabled(False)
        self.list.setMinimumHeight(em(8))
        self.kind = Choice(
            "Kind of item", ((kind.label.capitalize(), kind) for kind in shopping.LISTS)
        )
        self.price = Number("Price", high=MAX_COUNT)
        self.pocket = Number("Pocket money", high=100)
        self.pocket.setToolTip("A d100 of credits, rolled after the shopping")
        self.search.textChanged.connect(self._narrow)
        self.list.moved.connect(self._show_offer)
        self.list.doubleClicked.connect(self._buy)
        pocket: list[Part] = [label("Pocket money (d100)", "muted"), self.pocket]
        foot = row(self.kind, label("Price", "muted"), self.price, self.buy, STRETCH, *pocket)
        self._lay_out(column(self.search, self.list, foot))
        self._narrow()

    def build(self, sheet: Sheet, born: SpeciesEntry) -> Sheet:
        sheet = super().build(sheet, born)
        return replace(sheet, credits=sheet.credits + self.pocket.value())

    def _narrow(self) -> None:
        found = self.catalogue.search(self.search.text())
        self.list.show_entries([each for each in found if _is_in_the_shop(each)])

    def _show_offer(self) -> None:
        entry = self.list.entry
        self.kind.setVisible(entry is None)
        self.price.setValue((price_of(entry) or 0) if entry else 0)
        self.buy.setEnabled(bool(entry or self.search.text().strip()))

    def _buy(self) -> None:
        entry, price = self.list.entry, self.price.value()
        if isinstance(entry, entries.ItemEntry):
            item = entry.copy()
        else:
            item = shopping.item_named(self.kind.value, self.search.text().strip(), self.catalogue)
        self._order(Order(item.name, lambda sheet: shopping.acquire(sheet, item, 1, price).value))


def _is_in_the_shop(entry: entries.AnyEntry) -> bool:
    mounted = isinstance(entry, entries.WeaponEntry) and entry.vehicle_scale
    return isinstance(entry, entries.ItemEntry) and not mounted
