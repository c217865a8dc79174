"""Spending the starting credits."""

from msgspec.structs import replace

from desktop.games.star_wars.catalogue.describing import price_of
from desktop.games.star_wars.catalogue.entry_list import EntryList
from desktop.games.star_wars.sheet.creation.buying import BuyingPage, Order
from desktop.kit.controls.basics import (
    STRETCH,
    Choice,
    Number,
    Part,
    column,
    em,
    label,
    row,
)
from desktop.kit.controls.search_box import SearchBox
from models.rules.star_wars import catalogue_entries as entries
from models.rules.star_wars.catalogue import Catalogue
from models.rules.star_wars.catalogue_entries import SpeciesEntry
from models.rules.star_wars.character import shopping
from models.rules.star_wars.sheet import Sheet
from models.rules.values import MAX_COUNT


class ShopPage(BuyingPage):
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
