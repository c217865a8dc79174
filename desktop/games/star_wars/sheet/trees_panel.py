"""A character's trees, one at a time. A click buys a box."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QFrame, QWidget

from desktop.games.star_wars.catalogue.tree_view import TreeView
from desktop.games.star_wars.sheet import ledger
from desktop.games.star_wars.sheet.advance_dialog import AdvanceDialog
from desktop.games.star_wars.sheet.tab_base import Tab
from desktop.kit.commands import Command
from desktop.kit.controls.basics import GRID, STRETCH, Choice, button, column, em, label, row
from desktop.kit.menus import fill_menu, popup_menu
from models.rules.star_wars.advancement import Advance, xp_left
from models.rules.star_wars.catalogue_entries import Box, TreeEntry
from models.rules.star_wars.character import boxes, refunds
from models.rules.star_wars.character.skills import CHARACTERISTICS
from models.rules.star_wars.sheet import Kind, Sheet
from models.services.star_wars import catalogue_purchases

_HINT = "A click buys a box. Its menu refunds it, or marks what they already have."
_NO_TREES = "With a data set that has their specializations, the trees are drawn here."


class TreesPanel(QFrame):
    def __init__(self, tab: Tab) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._tab = tab
        self._trees: dict[str, TreeEntry] = {}
        self.choice, self.view = Choice("Tree"), TreeView()
        self.choice.setMinimumWidth(em(12))
        self.xp, self.hint = label(role="strong"), label(role="caption", wrap=True)
        buy = partial(tab.run, AdvanceDialog.ask, tab.desk, tab.who, Advance.SPECIALIZATION)
        more = button("Buy a specialization…", buy, flat=True)
        head = row(label("TREES", "heading"), self.choice, self.xp, STRETCH, more)
        self.setLayout(column(head, self.view, self.hint, spacing=GRID // 2, margin=GRID))
        self.setParent(tab)
        self.choice.currentIndexChanged.connect(self._show_tree)
        self.view.chosen.connect(self._choose)
        self.view.menu_wanted.connect(self._show_menu)
        tab.sheet.watch(self._show)

    def _show(self, sheet: Sheet) -> None:
        before, self._trees = self._trees, boxes.trees_of(sheet, self._tab.catalogue)
        if self._trees:
            self.choice.offer((title, title) for title in self._trees)
        if before and (new := [title for title in self._trees if title not in before]):
            self.choice.choose(new[-1])
        self.choice.setVisible(bool(self._trees))
        self.xp.setText(f"{xp_left(sheet)} xp to spend" if self._trees else "")
        self.hint.setText(_HINT if self._trees else _NO_TREES)
        self.setVisible(bool(self._trees) or sheet.kind is Kind.PC)
        self._show_tree()

    def _show_tree(self) -> None:
        self.view.show_tree(
            self._trees.get(self.choice.value), self._tab.catalogue, self._tab.sheet.value
        )

    def _choose(self, box: Box) -> None:
        tree = self.view.tree
        assert tree
        if box.cell in boxes.bought(self._tab.sheet.value, tree):
            self._show_menu(box, self.view.corner_of(box))
        elif boxes.needs_characteristic(tree, box, self._tab.catalogue):
            ask_for_characteristic(
                self.view, self.view.corner_of(box), partial(self._buy, tree, box)
            )
        else:
            self._buy(tree, box)

    def _buy(self, tree: TreeEntry, box: Box, raising: str = "") -> None:
        desk = self._tab.desk
        buy = partial(catalogue_purchases.buy_box, desk.campaign, self._tab.who, tree, box.cell)
        desk.finishing_edits.emit()
        desk.run_limited(lambda overrule: buy(raising=raising, overrule=overrule))

    def _show_menu(self, box: Box, place: QPoint) -> None:
        tab, tree = self._tab, self.view.tree
        assert tree
        owned = box.cell in boxes.bought(tab.sheet.value, tree)
        mark = partial(
            catalogue_purchases.mark_box, tab.desk.campaign, tab.who, tree, box.cell, not owned
        )
        if not owned:
            commands = [
                Command("Buy", partial(self._choose, box)),
                Command("Mark as bought already", mark),
            ]
        elif (line := refunds.line_of(tab.sheet.value, tree, box)) is not None:
            commands = [Command("Refund", partial(ledger.refund, tab, line))]
        else:
            unlisted = "The ledger does not list it, so its cost is not known."
            commands = [
                Command("Refund", lambda: None, blocked=unlisted),
                Command("Mark as not bought", mark),
            ]
        menu = popup_menu(self)
        fill_menu(menu, tab.desk, commands)
        menu.popup(place)


def ask_for_characteristic(parent: QWidget, place: QPoint, chosen: Callable[[str], object]) -> None:
    """For Dedication."""
    menu = popup_menu(parent)
    for name in CHARACTERISTICS:
        menu.addAction(f"Raise {name}", partial(chosen, name))
    menu.popup(place)
