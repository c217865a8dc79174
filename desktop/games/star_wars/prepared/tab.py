"""The campaign's prepared encounters, which every party's page shows."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, QStringListModel
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QAbstractItemView, QListView, QWidget

from desktop.games.star_wars.prepared.editor import PreparedEditor
from desktop.kit.controls.basics import STRETCH, button, column, em, label, panel, row
from desktop.kit.desk import Desk
from desktop.kit.item_models import drags
from models.rules.star_wars.prepared import PreparedEncounter
from models.rules.star_wars.state import Group
from models.services import Refusal
from models.services.star_wars import prepared

_NAME = "New encounter"
_EMPTY = "Prepare a fight before the evening: drag NPCs here from a library, or choose New."


class PreparedTab(QWidget):
    def __init__(self, desk: Desk, party_id: str) -> None:
        super().__init__()
        self._desk, self._campaign, self._party_id = desk, desk.campaign, party_id
        self._ids: list[str] = []
        self._names = QStringListModel(self)
        self.list = QListView(uniformItemSizes=True)
        self.list.setAccessibleName("Prepared encounters")
        self.list.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.list.setModel(self._names)
        self.editor: PreparedEditor | None = None
        self._hint = label(_EMPTY, "muted", wrap=True)
        self._place = column(self._hint)
        shelf = panel("", self.list, row(button("New", partial(desk.run, self._new)), STRETCH))
        shelf.setMinimumWidth(em(7))
        shelf.setMaximumWidth(em(14))
        layout = row(shelf, self._place)
        layout.setStretch(0, 1)
        layout.setStretch(1, 5)
        self.setLayout(layout)
        self.setAcceptDrops(True)
        self._show()
        self.list.selectionModel().currentChanged.connect(self._follow_list)
        desk.changed.connect(self._show)

    def choose(self, plan_id: str) -> None:
        self.list.setCurrentIndex(self._names.index(self._ids.index(plan_id)))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(drags.member_ids(event.mimeData())))

    def dropEvent(self, event: QDropEvent) -> None:
        ids = drags.member_ids(event.mimeData())
        event.setAccepted(self._desk.run(partial(self._add, ids)))

    def _new(self) -> None:
        self._desk.finishing_edits.emit()
        prepared.prepare(self._campaign, PreparedEncounter(name=_NAME))
        if self.editor:
            self.editor.name.setFocus()
            self.editor.name.selectAll()

    def _add(self, ids: list[str]) -> None:
        campaign = self._campaign
        with campaign.action("Add to a prepared encounter"):
            plan = self.editor.plan.value if self.editor else None
            plan = plan or prepared.prepare(campaign, PreparedEncounter(name=_NAME))
            prepared.add_to_prepared(campaign, plan.id, ids)

    def _show(self) -> None:
        """One that has just been made comes on show. At first it is the latest."""
        plans = prepared.prepared_encounters(self._campaign)
        ids, names = [each.id for each in plans], [each.name for each in plans]
        shown = self.editor.plan.value.id if self.editor else None
        new = set(ids) - set(self._ids)
        wanted = next((each for each in reversed(ids) if each in new), shown)
        wanted = wanted if wanted in ids else next(reversed(ids), None)
        self._ids = ids
        with QSignalBlocker(self.list.selectionModel()):
            if names != self._names.stringList():
                self._names.setStringList(names)
            if wanted:
                self.list.setCurrentIndex(self._names.index(ids.index(wanted)))
        self.list.viewport().update()
        self._edit(wanted)

    def _follow_list(self) -> None:
        if (place := self.list.currentIndex().row()) >= 0:
            wanted = self._ids[place]
            self._desk.finishing_edits.emit()
            self._edit(wanted)
            self._show()

    def _edit(self, plan_id: str | None) -> None:
        """An editor is built for one id and never reused, so typing cannot land on another."""
        if self.editor and self.editor.plan.value.id != plan_id:
            self.editor.hide()
            self.editor.deleteLater()
            self.editor = None
        if plan_id and not self.editor:
            self.editor = PreparedEditor(self._desk, plan_id, self._party_id)
            self._place.addWidget(self.editor)
            self.editor.show()
        self._hint.setVisible(not self.editor)


def show_prepared(desk: Desk, plan: PreparedEncounter) -> None:
    """On the page of the party on show, or else of the first that is in play."""
    groups = (each for each in (desk.party, *desk.campaign.parties()) if isinstance(each, Group))
    if not (group := min(groups, key=lambda each: each.library, default=None)):
        raise Refusal(f"{plan.name} is shown on a Star Wars party's page, and there is none.")
    desk.show_party(group.id, "Prepared")
    for tab in desk.window.findChildren(PreparedTab):
        tab.choose(plan.id)
