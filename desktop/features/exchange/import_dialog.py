"""Reading files with progress, and the preview in which the GM decides what comes in."""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from time import monotonic

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QProgressBar

from desktop.features.exchange import import_wording
from desktop.features.exchange.arrivals_view import ArrivalsView
from desktop.features.exchange.clashes_view import ClashesView
from desktop.features.exchange.pictures import fit_portrait
from desktop.kit.controls.basics import (
    GRID,
    STRETCH,
    Choice,
    button,
    captioned,
    column,
    em,
    holder,
    is_enter,
    label,
    row,
    tick,
)
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import Dialog
from models.rules.possessions import Possession
from models.rules.records import Character, Party
from models.services import Changes
from models.services.importing import Arrival, Batch, ImportPlan, Report, Status
from models.services.roster import UNASSIGNED

_SLICE_SECONDS = 0.04  # of reading, between two looks at the Cancel button
_TIME_TO_APPEAR = 50  # milliseconds; parsing a large file is one long step
_STEPS = 1000
_AS_FILED = "as filed"


class ImportDialog(Dialog):
    def __init__(
        self,
        desk: Desk,
        paths: Sequence[Path],
        party_id: str | None = None,
        *,
        everyone: bool = False,
        batch: Batch | None = None,
        instead_of: str = "",
    ) -> None:
        """The party takes `everyone`, or else the newcomers whom their files put in no party.

        A data set among the files replaces the one named `instead_of`.
        """
        super().__init__(desk, "Import")
        self._party_id, self._everyone = party_id, everyone
        self._batch = Batch(fit_portrait) if batch is None else batch
        self._steps = self._batch.steps(paths)
        self._instead_of, self._saving = instead_of, False

        self.summary = label("Reading…", "muted")
        self.summary.setMinimumWidth(em(10))
        self.progress = QProgressBar(maximum=_STEPS, textVisible=False)
        self.progress.setAccessibleName("Files read")
        self.progress.setFixedHeight(GRID)
        self.data_sets = label(wrap=True)
        self.data_sets.hide()
        self.table = ArrivalsView()
        self.model = self.table.rows
        self.model.decided.connect(self._refresh)
        self.table.selectionModel().currentRowChanged.connect(self._show_details)
        self.filter = QLineEdit(placeholderText="Filter", clearButtonEnabled=True)
        self.filter.setAccessibleName("Filter")
        self.filter.setFixedWidth(em(12))
        self.filter.textChanged.connect(self._narrow)
        self.only_warned = tick("Only with warnings")
        self.only_warned.toggled.connect(self._narrow)
        self.party = Choice("Put them in")
        self.party.setMinimumWidth(em(12))
        self.party.activated.connect(self._send_all)
        self.details, self.left_out = _text_box("This row"), _text_box("Left out")
        self.clashes = ClashesView()
        self.clashes.flipped.connect(lambda arrival: self.model.change([arrival], lambda _: None))
        self.apply = button("Import", self.accept, primary=True)
        self.apply.setDefault(True)
        self.apply.setEnabled(False)
        self.cancel = button("Cancel", self.reject)
        self._lay_out()

        self._timer = QTimer(self)
        self._timer.timeout.connect(self._read_some)
        self._timer.start(_TIME_TO_APPEAR)

    def accept(self) -> None:
        if (plan := self.model.plan) and self.apply.isEnabled():
            self.summary.setText("Saving…")
            self.summary.repaint()
            self._saving = True
            if self.desk.run(lambda: self._show_result(plan.apply())):
                super().accept()
            else:
                self._saving = False
                self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter after a filter must not import the rows that it hides."""
        if is_enter(event) and self.focusWidget() is self.filter:
            self.table.setFocus()
        else:
            super().keyPressEvent(event)

    def done(self, result: int) -> None:
        self._timer.stop()
        super().done(result)

    def _lay_out(self) -> None:
        tools = row(
            self.filter,
            self.only_warned,
            button("Tick all", lambda: self._tick_all(True), flat=True),
            button("Tick none", lambda: self._tick_all(False), flat=True),
            STRETCH,
            label("Put them in", "muted"),
            self.party,
        )
        self._rows = holder(column(tools, self.table))
        self._details, self._left_out = map(holder, map(captioned, (self.details, self.left_out)))
        self._clashes = holder(captioned(self.clashes))
        for part in (self._rows, self._details, self._clashes, self._left_out):
            part.hide()
        buttons = row(self.summary, self.cancel, self.apply)
        buttons.setStretch(0, 1)
        boxes = row(self._details, self._clashes, self._left_out)
        for place, share in enumerate((2, 3, 2)):
            boxes.setStretch(place, share)
        layout = column(
            label("Import", "title"), self.progress, self.data_sets, self._rows, boxes, buttons
        )
        layout.setContentsMargins(*[2 * GRID] * 4)
        layout.setStretchFactor(self._rows, 1)
        self.setLayout(layout)
        self.setMinimumWidth(em(30))

    def _read_some(self) -> None:
        until = monotonic() + _SLICE_SECONDS
        # Stopped meanwhile, so that a fault in a reader is met once and not at every tick.
        self._timer.stop()
        for progress in self._steps:
            if monotonic() >= until:
                self.progress.setValue(round(progress.done * _STEPS))
                self.summary.setText(f"{len(self._batch):,} found. Reading {progress.file}")
                self._timer.start(0)
                return
        self.progress.hide()
        self._plan()
        self._make_room()
        # Another window or command may save to the campaign while the preview is open.
        self.desk.changed.connect(self._plan)

    def _plan(self) -> None:
        if self._saving:
            return
        plan = ImportPlan(self.campaign, self._batch, instead_of=self._instead_of)
        sets = (import_wording.describe_set(each, self._instead_of) for each in plan.data_sets)
        self.data_sets.setText("\n\n".join(sets))
        self.data_sets.setVisible(bool(plan.data_sets))
        self.apply.setText("Install" if plan.data_sets and not plan.arrivals else "Import")
        games = {arrival.game for arrival in plan.arrivals}
        parties = [(each.name, each.id) for each in self.campaign.parties() if each.game in games]
        self.party.offer([("Where their files say", _AS_FILED), *parties, (UNASSIGNED, None)])
        if self._everyone:
            self.party.choose(self._party_id)
        self.model.show_plan(plan)
        self._send_all()
        self.table.fit_columns()
        self._narrow()
        self.left_out.setPlainText("\n".join([*plan.remarks, *map(str, plan.skipped)]))
        self._left_out.setVisible(bool(plan.remarks or plan.skipped))
        self._rows.setVisible(bool(plan.arrivals))
        self._details.setVisible(bool(plan.arrivals))
        if not (plan.arrivals or import_wording.brings_more(plan)):
            self.apply.hide()
            self.cancel.setText("Close")

    def _make_room(self) -> None:
        if rows := self.model.rowCount():
            wanted = QSize(em(64), em(19) + em(1.4) * rows)
            self.table.setFocus()
        else:
            wanted = QSize(em(36), self.sizeHint().height())
            (self.apply if self.apply.isEnabled() else self.cancel).setFocus()
        window, place = self.desk.window.geometry(), self.geometry()
        place.setSize(wanted.boundedTo(window.size() - QSize(em(2), em(2))))
        place.moveCenter(window.center())
        self.setGeometry(place)
        QTimer.singleShot(0, self, lambda: self.table.scrollTo(self.table.currentIndex()))

    def _narrow(self) -> None:
        self.model.narrow(self.filter.text(), only_warned=self.only_warned.isChecked())
        self.table.setCurrentIndex(self.model.index(self.model.first_to_check(), 0))
        self._refresh()

    def _tick_all(self, wanted: bool) -> None:
        self.model.change(self.model.listed, lambda arrival: setattr(arrival, "wanted", wanted))

    def _send_all(self) -> None:
        if (plan := self.model.plan) is None:
            return
        chosen = self.party.value
        fallback = self._party_id if self._party_id in plan.parties else None

        def send(arrival: Arrival) -> None:
            arrival.home = plan.usual_home(arrival)
            if chosen != _AS_FILED:
                plan.send(arrival, chosen)
            elif not (arrival.home or arrival.updates):
                plan.send(arrival, fallback)

        self.model.change(plan.arrivals, send)

    def _refresh(self) -> None:
        if (plan := self.model.plan) is None:
            return
        counts = self.model.counts()
        clashes = self.model.count_clashes()
        self.summary.setText(import_wording.summary(plan, counts, clashes, len(self.model.listed)))
        coming = counts[Status.NEW] + counts[Status.UPDATE]
        self.apply.setEnabled(coming + clashes > 0 or import_wording.brings_more(plan))
        self._show_details()

    def _show_details(self) -> None:
        index = self.table.currentIndex()
        arrival = self.model.listed[index.row()] if index.isValid() else None
        self.details.setPlainText(import_wording.details(arrival) if arrival else "")
        self.clashes.show_clashes(arrival)
        self._clashes.setVisible(self.clashes.rowCount() > 0)

    def _show_result(self, report: Report) -> None:
        others = (report.others.get(status, ()) for status in (Status.NEW, Status.UPDATE))
        arrived = list(chain(report.new, report.updated, *others))
        homes = [each.party_id for each in arrived if isinstance(each, Character | Possession)]
        homes += [each.id for each in arrived if isinstance(each, Party)]
        if homes:
            self.desk.show_party(homes[0])
        if report.installed:
            self.desk.changed.emit(Changes())  # no record need have, but the catalogue has
        self.desk.said.emit(str(report))


def _text_box(name: str) -> QPlainTextEdit:
    box = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
    box.setAccessibleName(name)
    box.setFixedHeight(em(6))
    return box
