"""The journal at the right of the window, with its filters and the GM's notes."""

from functools import partial

from PySide6.QtCore import QModelIndex, QPoint, Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QCheckBox,
    QLineEdit,
    QListView,
    QWidget,
)

from desktop.games import ui_for
from desktop.kit import settings
from desktop.kit.commands import Command
from desktop.kit.controls.basics import (
    GRID,
    STRETCH,
    as_label,
    column,
    label,
    reserve_scroll_bar,
    row,
    shortened,
)
from desktop.kit.controls.search_box import SearchBox
from desktop.kit.desk import Desk
from desktop.kit.editors.typed_text import PAUSE_MILLISECONDS
from desktop.kit.menus import pop_up
from desktop.kit.window_parts import speaks_of_encounters
from desktop.shell.journal.model import JournalModel
from desktop.shell.journal.painter import LinePainter
from models.services import journal

_NAME_WIDTH = 5  # lines of text


class _Lines(QListView):
    def verticalScrollbarValueChanged(self, value: int) -> None:
        """Qt would wait for the display to say which line is under the pointer. None cares."""


class JournalPanel(QWidget):
    def __init__(self, desk: Desk, parent: QWidget) -> None:
        super().__init__(parent)
        self._desk = desk
        self.setProperty("role", "side")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.model = JournalModel(desk)
        self.view = _Lines(self, resizeMode=QListView.ResizeMode.Adjust)
        self.view.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.view.setModel(self.model)
        self._painter = LinePainter(self.view, self.model)
        self.view.setItemDelegate(self._painter)
        self.view.setAccessibleName("Journal")
        reserve_scroll_bar(self.view)
        self.view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.view.customContextMenuRequested.connect(self._show_menu)
        self.view.activated.connect(self._open)
        self.view.clicked.connect(self._unfold)
        self._from_end = 0  # how far the GM has scrolled back
        self.model.moved_on.connect(self._go_to_end)
        self.view.verticalScrollBar().rangeChanged.connect(self._keep_place)
        self.view.verticalScrollBar().actionTriggered.connect(self._scrolled)
        self.words = SearchBox("Filter", "Filter the journal")
        self.words.textChanged.connect(self._filter)
        self.only_selected = QCheckBox()
        self.only_selected.toggled.connect(self._filter)
        self.note = QLineEdit(placeholderText="Write a note…", maxLength=1_000_000)
        self.note.setAccessibleName("A note for the journal")
        self._note_about: list[str] = []
        self.note.textChanged.connect(self._aim_note)
        self.only_selected.toggled.connect(self._aim_note)
        self.note.returnPressed.connect(self.save_note)
        self.note.returnPressed.connect(self.words.clear)  # or the new note would not be seen
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._keep_draft)
        self.note.setText(settings.draft_note(desk.campaign.path))
        self.note.textEdited.connect(lambda: self._pause.start())
        desk.leaving.connect(self.save_note)
        heading = row(label("JOURNAL", "heading"), STRETCH, self.only_selected)
        self.setLayout(column(heading, self.words, self.view, self.note, margin=GRID))
        desk.selection_changed.connect(self._follow_selection)
        desk.changed.connect(self._name_the_selected)
        desk.navigated.connect(self._measure)
        self._follow_selection()

    def look_for(self, words: str) -> None:
        self.show()
        self.only_selected.setChecked(False)
        self.words.setText(words)

    def begin_note(self) -> None:
        self.show()
        self.note.setFocus()

    def save_note(self) -> None:
        if self._desk.run(
            lambda: journal.add_note(self._desk.campaign, self.note.text(), self._note_about)
        ):
            self.note.clear()
        self._keep_draft()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._measure()

    def _keep_draft(self) -> None:
        """Outside the campaign, so that it outlasts a crash and a file that cannot be saved."""
        settings.set_draft_note(self._desk.campaign.path, self.note.text())

    def _aim_note(self) -> None:
        """A note is about whoever was selected while it was written, not when it is saved."""
        self._note_about = self._about()

    def _about(self) -> list[str]:
        sheet = self._desk.character or self._desk.possession
        return [sheet.id] if sheet and self.only_selected.isChecked() else []

    def _go_to_end(self) -> None:
        self._from_end = 0
        self.view.doItemsLayout()  # now, so that the window is painted once and not twice
        self._keep_place()

    def _keep_place(self) -> None:
        """Measured from the end, since earlier pages go in at the top."""
        bar = self.view.verticalScrollBar()
        bar.setValue(bar.maximum() - self._from_end)

    def _scrolled(self) -> None:
        bar = self.view.verticalScrollBar()
        self._from_end = bar.maximum() - bar.sliderPosition()
        if not bar.sliderPosition():
            self.model.read_earlier()

    def _follow_selection(self) -> None:
        self._name_the_selected()
        if self.only_selected.isChecked():
            self._filter()

    def _name_the_selected(self) -> None:
        sheet = self._desk.character or self._desk.possession
        name = shortened(sheet.name if sheet else "the selected", _NAME_WIDTH)
        self.only_selected.setText(as_label(f"Only {name}"))
        self.only_selected.setEnabled(sheet is not None)

    def _measure(self) -> None:
        self._painter.follow(with_encounters=speaks_of_encounters(self._desk, ui_for))

    def _filter(self) -> None:
        self.model.filter("".join(self._about()), self.words.text())

    def _unfold(self, index: QModelIndex) -> None:
        self.model.unfold(index.row())

    def _open(self, index: QModelIndex) -> None:
        if not (entry := self.model.lines[index.row()].entry).note:
            self._unfold(index)
        else:
            from desktop.kit.dialogs.naming import TextDialog

            save = partial(journal.edit_note, self._desk.campaign, entry.id)
            TextDialog.ask(self._desk, "Edit the note", entry.text, save)

    def _show_menu(self, point: QPoint) -> None:
        if not (index := self.view.indexAt(point)).isValid():
            return
        line = self.model.lines[index.row()]
        entry, text = line.entry, "\n".join(each.text for each in line.entries)
        fixed = (
            "" if entry.note else "Only your own notes can be changed. Undo takes back an action."
        )
        delete = partial(journal.edit_note, self._desk.campaign, entry.id, "")
        commands = [
            Command("Copy", partial(QApplication.clipboard().setText, text)),
            Command("Edit the note…", partial(self._open, index), blocked=fixed),
            Command("Delete the note", delete, blocked=fixed),
        ]
        pop_up(self.view.viewport(), point, self._desk, commands)
