"""The catalogue's own window. It stays open beside the main one, so that entries can be dragged."""

from functools import partial

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLabel, QMenu, QSplitter

from desktop.games.star_wars.catalogue import describing, giving
from desktop.games.star_wars.catalogue.entry_dialog import EntryDialog
from desktop.games.star_wars.catalogue.entry_forms import BLANKS
from desktop.games.star_wars.catalogue.entry_list import EntryList
from desktop.games.star_wars.catalogue.tree_view import TreeView
from desktop.kit.commands import Command
from desktop.kit.controls.basics import (
    GRID,
    STRETCH,
    Choice,
    as_label,
    button,
    column,
    em,
    holder,
    is_enter,
    label,
    row,
    scrolling,
    shortened,
)
from desktop.kit.controls.search_box import SearchBox
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import Dialog
from desktop.kit.menus import fill_menu, menu_button, popup_menu, trigger
from models.rules.star_wars.catalogue import BROWSED, OWN
from models.rules.star_wars.catalogue_craft import vehicle_of
from models.rules.star_wars.catalogue_entries import AnyEntry, Section, TreeEntry, VehicleEntry
from models.rules.star_wars.sheet import Sheet
from models.rules.words import counted
from models.services import possessions
from models.services.star_wars import catalogue

_EMPTY = (
    "The catalogue is empty. Drop OggDude's data folder or zip, or the Adversaries site's data "
    "folder, on Medbay's window. Or define entries of your own."
)
_PAUSE = 80  # milliseconds
_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class Browser(Dialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Catalogue")
        self._catalogue = catalogue.catalogue_of(self.campaign)
        self.search = SearchBox("Search by name, type or book", "Search the catalogue")
        self.section = Choice("Section", [("Everything", None), *((s.heading, s) for s in BROWSED)])
        self.section.setMinimumWidth(em(9))
        self.list = EntryList()
        self.page, self.text = _rich_label("Entry"), _rich_label("Description")
        self.tree = TreeView()
        self.count = label(role="caption")
        self.give = button("Give", self._give_to_selected, primary=True)
        self.send = menu_button("Give to", self._fill_receivers)
        self.edit = button("Edit…", self._edit)
        self.forget = button("Remove", self._forget)
        self.forget.setToolTip("Removes your own entry. Sheets keep their copies.")
        self.blanks = label(role="warning")
        self._blanks = holder(
            row(self.blanks, button("Fill them", self._fill_blanks, flat=True), STRETCH)
        )
        self._lay_out()
        # Laying out a long description at every key would hold the typing up.
        self._typing = QTimer(self, singleShot=True, interval=_PAUSE)
        self._typing.timeout.connect(self._show_entry)
        self.search.textChanged.connect(self._search)
        self.section.currentIndexChanged.connect(lambda: self._narrow())
        self.list.moved.connect(self._show_entry)
        self.list.doubleClicked.connect(self._give_to_selected)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.list.customContextMenuRequested.connect(self._show_menu)
        desk.changed.connect(self.catch_up)
        desk.selection_changed.connect(self._show_buttons)
        self._count_blanks()
        self._narrow()

    def go_to(self, entry: AnyEntry | None, section: Section | None) -> None:
        self.catch_up()
        if entry or section:
            self.search.clear()
            self._typing.stop()
            self.section.choose(entry.section if entry else section)
            self._narrow(entry)
            QTimer.singleShot(0, self.list, self.list.centre)  # once the window has its size
        self.search.setFocus()
        self.search.selectAll()

    def catch_up(self) -> None:
        """A data set may have come or gone, or an entry of the GM's."""
        if (now := catalogue.catalogue_of(self.campaign)) is not self._catalogue:
            self._catalogue = now
            self._count_blanks()
            self._narrow(self.list.entry)
        self._show_buttons()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(Qt.Key(event.key())):
            self.list.step(step)
        elif is_enter(event):
            self._give_to_selected()
        else:
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        new = menu_button("New entry", self._fill_new)
        sets = button("Data sets…", self.desk.host.ask_for_data_sets)
        halves = QSplitter(childrenCollapsible=False)
        halves.addWidget(self.list)
        halves.addWidget(scrolling(column(self.page, self.tree, self.text, STRETCH, margin=GRID)))
        halves.setSizes([em(24), em(22)])
        tools = row(self.search, self.section, new, sets)
        tools.setStretch(0, 1)
        foot = row(self.count, STRETCH, self.forget, self.edit, self.send, self.give)
        layout = column(tools, self._blanks, halves, foot, margin=GRID + 4)
        layout.setStretchFactor(halves, 1)
        self.setLayout(layout)
        self.resize(em(46), em(27))

    def _search(self) -> None:
        self._typing.start()
        self._narrow()

    def _narrow(self, current: AnyEntry | None = None) -> None:
        found = self._catalogue.search(self.search.text(), self.section.value)
        hint = " · drag one to a character or party" if found else ""
        self.count.setText(counted(len(found), "entry", "entries") + hint)
        self.list.show_entries(found, current)

    def _show_entry(self) -> None:
        self._show_buttons()
        if self._typing.isActive():
            return
        entry = self.list.entry
        nothing = "Nothing matches." if self._catalogue else _EMPTY
        self.page.setText(describing.page(entry, self._catalogue) if entry else nothing)
        self.text.setText(describing.text(entry) if entry else "")
        self.tree.show_tree(entry if isinstance(entry, TreeEntry) else None, self._catalogue)

    def _show_buttons(self) -> None:
        entry, offer = self.list.entry, self._for_selected()
        self.edit.setEnabled(entry is not None)
        self.forget.setVisible(bool(entry and self._catalogue.source(entry) == OWN))
        self.send.setEnabled(
            bool(entry and (giving.can_be_given(entry) or isinstance(entry, VehicleEntry)))
        )
        self.give.setVisible(offer is not None)
        if offer:
            self.give.setText(as_label(shortened(offer.label, 10)))

    def _for_selected(self) -> Command | None:
        entry, sheet, party = self.list.entry, self.desk.character, self.desk.party
        if isinstance(entry, VehicleEntry) and party and party.game == Sheet.game:
            return Command(f"Add to {party.name}", partial(self._add_vehicle, entry, party.id))
        if entry and giving.can_be_given(entry) and isinstance(sheet, Sheet):
            return Command(
                f"For {sheet.name}…", partial(giving.ask_to_give, self.desk, entry, sheet.id)
            )
        return None

    def _give_to_selected(self) -> None:
        if offer := self._for_selected():
            trigger(self.desk, offer)

    def _add_vehicle(self, entry: VehicleEntry, party_id: str) -> None:
        possessions.add_copies(self.campaign, [vehicle_of(entry, self._catalogue)], party_id)

    def _fill_receivers(self, menu: QMenu) -> None:
        """The party on show first. A library may hold hundreds, so its members are dragged to."""
        entry = self.list.entry
        parties = [each for each in self.campaign.parties() if each.game == Sheet.game]
        for party in sorted(parties, key=lambda each: each.id != self.desk.party_id):
            if isinstance(entry, VehicleEntry):
                add = Command(party.name, partial(self._add_vehicle, entry, party.id))
                fill_menu(menu, self.desk, [add])
            elif entry and not party.library and (members := self.campaign.listings(party.id)):
                where = (
                    menu if party.id == self.desk.party_id else menu.addMenu(as_label(party.name))
                )
                give = partial(giving.ask_to_give, self.desk, entry)
                fill_menu(where, self.desk, [Command(m.name, partial(give, m.id)) for m in members])

    def _fill_new(self, menu: QMenu) -> None:
        names = {section: section.label[0].upper() + section.label[1:] for section in BLANKS}
        commands = (Command(f"{names[s]}…", partial(self._define, e)) for s, e in BLANKS.items())
        fill_menu(menu, self.desk, commands)

    def _show_menu(self, point: QPoint) -> None:
        menu = popup_menu(self)
        if self.send.isEnabled():
            self._fill_receivers(menu.addMenu("Give to"))
        if self.list.entry:
            fill_menu(menu, self.desk, [Command("Edit…", self._edit)])
            menu.popup(self.list.viewport().mapToGlobal(point))

    def _edit(self) -> None:
        if entry := self.list.entry:
            self._define(entry)

    def _define(self, entry: AnyEntry) -> None:
        dialog = EntryDialog.ask(self.desk, entry)
        if not entry.key:
            dialog.accepted.connect(lambda: self.go_to(dialog.saved, None))

    def _forget(self) -> None:
        if entry := self.list.entry:
            self.desk.run(partial(catalogue.forget, self.campaign, entry.section, entry.key))

    def _count_blanks(self) -> None:
        waiting = len(catalogue.with_blanks(self.campaign))
        self.blanks.setText(f"The catalogue can fill blanks on {counted(waiting, 'sheet')}.")
        self._blanks.setVisible(bool(waiting))

    def _fill_blanks(self) -> None:
        self.desk.run(partial(catalogue.fill_blanks, self.campaign))
        self._count_blanks()


def _rich_label(name: str) -> QLabel:
    new = QLabel(textFormat=Qt.TextFormat.RichText, wordWrap=True)
    new.setAccessibleName(name)
    new.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return new
