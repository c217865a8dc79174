"""The harm tracker and the healing clock, as they stand on the sheet."""

from functools import partial

from PySide6.QtCore import QMargins, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from desktop.games.scum_and_villainy.sheet.harm_model import LEVELS, PENALTY, HarmModel
from desktop.kit import theme
from desktop.kit.commands import Command
from desktop.kit.controls.basics import STRETCH, column, em, label, row
from desktop.kit.controls.gauges import ClockWidget
from desktop.kit.editors.binding import Binding
from desktop.kit.editors.entries import EditingTable
from desktop.kit.item_models import Index
from desktop.kit.menus import pop_up
from desktop.kit.painting.text import smoothly
from models.rules.scum_and_villainy.harm import has_room
from models.rules.scum_and_villainy.sheet import Sheet
from models.services.scum_and_villainy import harm, recovery

_PADDING = QMargins(7, 4, 10, 4)
_WRAP = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap


class HarmPanel(QWidget):
    def __init__(self, sheet: Binding[Sheet]) -> None:
        super().__init__()
        desk, who = sheet.desk, sheet.value.id
        self.tracker = _Tracker(sheet)
        self.clock = ClockWidget("Healing clock", lines=4.5)
        self.clock.setToolTip("The healing clock. Filling it heals all harm.")
        self.clock.requested.connect(
            lambda filled: desk.run(lambda: recovery.set_healing_clock(desk.campaign, who, filled))
        )
        sheet.watch(lambda now: self.clock.show_clock(now.healing.filled, now.healing.size))
        healing = label("HEALING", "heading")
        healing.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        slots = column(label("HARM", "heading"), self.tracker, spacing=4)
        self.setLayout(row(slots, column(healing, self.clock, STRETCH, spacing=4)))


class _Tracker(EditingTable):
    def __init__(self, sheet: Binding[Sheet]) -> None:
        injuries = HarmModel(sheet)
        super().__init__(sheet.desk, injuries)
        self._sheet, self._injuries = sheet, injuries
        self.setAccessibleName("Harm tracker")
        self.setItemDelegate(_Slots(self))
        self.setEditTriggers(self.editTriggers() | QAbstractItemView.EditTrigger.SelectedClicked)
        self.setSpan(0, 0, 1, PENALTY)
        self.verticalHeader().show()
        self.verticalHeader().setStyleSheet("QHeaderView::section { border: none; }")
        self.verticalHeader().setDefaultSectionSize(em(1.5))
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header = self.horizontalHeader()
        header.hide()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(PENALTY, QHeaderView.ResizeMode.Fixed)
        header.resizeSection(PENALTY, em(4.2))
        self.deleting.connect(lambda: injuries.setData(self.currentIndex(), ""))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._show_menu)
        self.fit()

    def _show_menu(self) -> None:
        index = self.currentIndex()  # a right click has made its slot the current one
        if not index.isValid() or (place := self._injuries.injury_at(index)) is None:
            return
        desk, sheet = self._sheet.desk, self._sheet.value
        moves = [
            Command(
                f"Correct to level {level}",
                partial(harm.move_harm, desk.campaign, sheet.id, place, level),
                blocked="" if has_room(sheet, level) else f"Level {level} is full.",
            )
            for level in LEVELS
            if level != sheet.harm[place].level
        ]
        remove = Command("Remove", partial(harm.remove_harm, desk.campaign, sheet.id, place), "Del")
        pop_up(self.viewport(), self.visualRect(index).bottomLeft(), desk, [*moves, remove])


class _Slots(QStyledItemDelegate):
    """A box for each slot, so that a free one looks like somewhere to write."""

    def __init__(self, table: QAbstractItemView) -> None:
        super().__init__(table)
        self._table = table

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        cell = self._table.visualRect(index)  # the option's own knows nothing of a span
        if index.column() == PENALTY or cell.isEmpty():
            return QSize()
        text = option.fontMetrics.boundingRect(cell.marginsRemoved(_PADDING), _WRAP, index.data())
        return text.marginsAdded(_PADDING).size()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if index.column() == PENALTY:
            super().paint(painter, option, index)
            return
        colours, box = theme.colours(), QRectF(option.rect).adjusted(0.5, 2.5, -4.5, -2.5)
        chosen = option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_HasFocus)
        with smoothly(painter):
            painter.setPen(colours.accent if chosen else colours.outline)
            painter.setBrush(colours.tint if chosen else colours.card)
            painter.drawRoundedRect(box, 5, 5)
            words, hint = index.data(), "Type to add harm" if chosen else ""
            painter.setPen(colours.text if words else colours.muted)
            painter.drawText(option.rect.marginsRemoved(_PADDING), _WRAP, words or hint)
