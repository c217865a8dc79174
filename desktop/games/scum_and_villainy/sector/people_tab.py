"""Everyone that the crew knows: NPCs, with their notes, and the friends and contacts on sheets."""

from functools import partial

from PySide6.QtCore import QStringListModel
from PySide6.QtWidgets import QAbstractItemView, QLineEdit, QListView, QWidget

from desktop.games.scum_and_villainy.controls.commands import command_button
from desktop.games.scum_and_villainy.sector.factions_tab import FactionsTab
from desktop.kit.controls.basics import STRETCH, button, column, form, label, panel, row
from desktop.kit.desk import Desk
from desktop.kit.editors.binding import Binding
from models.rules.refusal import Refusal
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.sector import Npc
from models.services import editing
from models.services.scum_and_villainy import people
from models.services.scum_and_villainy.factions import faction_names
from models.services.scum_and_villainy.people import Found


class PeopleTab(QWidget):
    def __init__(self, desk: Desk, crew_id: str) -> None:
        super().__init__()
        self._desk = desk
        self._found: list[Found] = []
        self._shown: tuple[str, ...] | None = None
        self._listing = False
        self.search = QLineEdit(placeholderText="Find someone…", clearButtonEnabled=True)
        self.search.setAccessibleName("Find someone")
        self.new_name = QLineEdit(placeholderText="Add an NPC…")
        self.new_name.setAccessibleName("Add an NPC")
        self._lines = QStringListModel(self)
        self.list = QListView(uniformItemSizes=True)
        self.list.setAccessibleName("People")
        self.list.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.list.setModel(self._lines)
        self.detail = QWidget()
        self._halves = row(panel("", row(self.search, self.new_name), self.list), self.detail)
        self._halves.setStretch(0, 1)
        self.setLayout(self._halves)
        self.search.textChanged.connect(self._list)
        self.new_name.returnPressed.connect(lambda: self._add(self.new_name.text()))
        self.list.selectionModel().currentChanged.connect(self._show_detail)
        desk.changed.connect(self._list)
        self._list()

    def show_found(self, found: Found) -> None:
        self.search.clear()
        self._choose(_key(found))

    @property
    def _current(self) -> Found | None:
        index = self.list.currentIndex()
        return self._found[index.row()] if index.isValid() else None

    def _list(self) -> None:
        found = people.find(self._desk.campaign, self.search.text())
        if (persons := [each for each in found if each.kind != "faction"]) != self._found:
            self._listing, self._found = True, persons
            self._lines.setStringList([f"{each.name}  ·  {each.words}" for each in persons])
            self._listing = False
        self._choose(self._shown)

    def _choose(self, key: tuple[str, ...] | None) -> None:
        keys = list(map(_key, self._found))
        self.list.setCurrentIndex(self._lines.index(keys.index(key) if key in keys else 0))
        self._show_detail()

    def _add(self, name: str, role: str = "") -> None:
        def add() -> None:
            npc = people.add_npc(self._desk.campaign, name, role)
            self.new_name.clear()
            self.show_found(Found(npc.name, "", "npc", npc.id))

        if name.strip():
            self._desk.run(add)

    def _show_detail(self) -> None:
        """Built for one person and never reused, so that typing cannot land on another."""
        found = self._current
        if self._listing or (key := _key(found) if found else ()) == self._shown:
            return
        self._shown = key
        self._desk.finishing_edits.emit()
        old, self.detail = self.detail, self._detail_of(found)
        self._halves.replaceWidget(old, self.detail)
        self._halves.setStretch(1, 1)
        old.hide()
        old.deleteLater()

    def _detail_of(self, found: Found | None) -> QWidget:
        if found is None:
            hint = "NPCs are listed here, with the friends on sheets and the ship's contacts."
            return panel("", label(hint, "muted", wrap=True), STRETCH)
        if found.kind == "npc":
            return _NpcPanel(self._desk, found.owner_id)
        actions = row(
            button("Open the sheet", partial(_open_owner, self._desk, found)),
            button("Make an NPC", partial(self._add, found.name, found.words)),
            STRETCH,
        )
        name, words = label(found.name, "title", wrap=True), label(found.words, wrap=True)
        return panel("", name, words, actions, STRETCH)


class _NpcPanel(QWidget):
    def __init__(self, desk: Desk, npc_id: str) -> None:
        super().__init__()
        campaign = desk.campaign
        write = partial(editing.edit_record, campaign, Npc, npc_id)
        npc = Binding(desk, self, lambda: campaign.record(npc_id, Npc), write)
        remove = command_button(desk, "Remove", partial(people.remove_npc, campaign, npc_id))
        heading = row(
            npc.title(lambda n: n.name),
            remove,
        )
        fields = form(
            ("Role", npc.text(lambda n: n.role)),
            ("Faction", npc.suggested(lambda n: n.faction, faction_names(campaign))),
        )
        notes = npc.prose(lambda n: n.notes, "Notes, for your eyes")
        self.setLayout(column(panel("", heading, fields, notes)))


def show_found(desk: Desk, found: Found) -> None:
    """Opens the page that has a faction, an NPC, a friend or a contact."""
    if found.kind in ("friend", "contact"):
        _open_owner(desk, found)
        return
    crews = [party for party in (desk.party, *desk.campaign.parties()) if isinstance(party, Crew)]
    if not crews:
        raise Refusal(f"{found.name} is shown on a crew's page, and there is no crew.")
    desk.show_party(crews[0].id, "Factions" if found.kind == "faction" else "People")
    if found.kind == "faction":
        for board in desk.window.findChildren(FactionsTab):
            board.search.setText(found.name)
    else:
        for tab in desk.window.findChildren(PeopleTab):
            tab.show_found(found)


def _open_owner(desk: Desk, found: Found) -> None:
    if found.kind == "friend":
        desk.show_sheet(found.owner_id, "Background")
    else:
        desk.show_party(found.owner_id, "Ship")


def _key(found: Found) -> tuple[str, ...]:
    """An NPC stays the same one when renamed."""
    return found.kind, found.owner_id, "" if found.kind == "npc" else found.name
