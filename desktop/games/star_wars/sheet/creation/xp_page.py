"""Spending the starting xp."""

from functools import partial

from desktop.games.star_wars.catalogue.names import advance_names
from desktop.games.star_wars.catalogue.tree_view import TreeView
from desktop.games.star_wars.sheet.creation.buying import BuyingPage, Order
from desktop.games.star_wars.sheet.trees_panel import ask_for_characteristic
from desktop.kit.controls.basics import STRETCH, Choice, Number, column, label, row, suggesting
from desktop.kit.controls.completing import completing, suggest
from models.rules.star_wars import advancement
from models.rules.star_wars.advancement import Advance
from models.rules.star_wars.catalogue import Catalogue
from models.rules.star_wars.catalogue_entries import Box, SpeciesEntry, TreeEntry
from models.rules.star_wars.character import boxes
from models.rules.star_wars.sheet import Sheet

_ADVANCES = (Advance.SKILL, Advance.TALENT, Advance.SPECIALIZATION, Advance.POWER)


class XpPage(BuyingPage):
    title = "Xp"

    def __init__(self, catalogue: Catalogue) -> None:
        super().__init__(catalogue)
        self.advance = Choice("Buy", ((str(each), each) for each in _ADVANCES))
        self.name = completing(suggesting("Which", ()))
        if typing := self.name.lineEdit():
            typing.setPlaceholderText("Which?")
        self.cost = Number("Cost", high=999)
        self.trees, self.view = Choice("Tree"), TreeView()
        self._trees: dict[str, TreeEntry] = {}
        self._offered: Advance | None = None
        self._priced: tuple[Advance, str, int] | None = None
        self.view.chosen.connect(self._choose)
        line = row(self.advance, self.name, self.cost, label("xp", "muted"), self.buy, spacing=4)
        line.setStretch(0, 1)
        line.setStretch(1, 1)
        self._lay_out(column(line, self.trees, self.view, STRETCH))

    def build(self, sheet: Sheet, born: SpeciesEntry) -> Sheet:
        sheet, advance = super().build(sheet, born), self.advance.value
        if advance is not self._offered:
            self._offered = advance
            self.name.clearEditText()
            suggest(self.name, advance_names(advance, sheet, self.catalogue))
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
            corner = self.view.corner_of(box)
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
