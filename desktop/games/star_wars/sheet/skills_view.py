"""Every skill at a glance, with its ranks and its dice."""

from PySide6.QtCore import QEvent, QLineF, QModelIndex, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QFontMetricsF, QKeyEvent, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from desktop.games.star_wars.dice.painting import paint_pool
from desktop.games.star_wars.sheet.skills_model import SkillsModel
from desktop.kit import theme
from desktop.kit.controls.basics import GRID, em, is_enter
from desktop.kit.item_models import Index
from desktop.kit.painting.text import RIGHT, paint_text, smoothly, styled
from models.rules.star_wars import stats
from models.rules.star_wars.character.creation import HIGHEST_RANK
from models.rules.star_wars.character.skills import KNOWLEDGE_SKILLS
from models.rules.star_wars.checks import build_check
from models.rules.star_wars.sheet import Kind, Sheet

# In lines of text.
_ROW = 0.95
_PIP = 0.55
_POOL = 3.7
_ABBREVIATION = 1.3
_ROOMY = 36

_Key = Qt.Key
_STEPS: dict[int, int] = {_Key.Key_Plus: 1, _Key.Key_Minus: -1}


class SkillsView(QTableView):
    """It never changes the sheet: it asks. `brief` leaves out characteristics and ranks."""

    chosen = Signal(str)
    opened = Signal(str)
    """To change its characteristic, its career mark or its name."""
    ranked = Signal(str, int)

    def __init__(self, sheet: Sheet, *, brief: bool = False) -> None:
        super().__init__(showGrid=False)
        self.skills = SkillsModel(sheet, self)
        self.brief, self.editing = brief, False
        self.setModel(self.skills)
        self.setItemDelegate(_SkillDelegate(self))
        self.setAccessibleName("Skills")
        self.setTabKeyNavigation(False)
        self.setMouseTracking(True)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(0)
        self.verticalHeader().setDefaultSectionSize(em(1.3 if brief else _ROW))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMinimumWidth(em(32))
        if not brief:
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            self.skills.modelReset.connect(self._fit)
            self._fit()

    @property
    def skill(self) -> str:
        return self.skills.skill_at(self.currentIndex())

    def show_sheet(self, sheet: Sheet) -> None:
        self.skills.show_sheet(sheet)

    def set_editing(self, editing: bool) -> None:
        """While editing, clicks and digits set ranks, and nothing rolls."""
        self.editing = editing
        self.viewport().update()

    def pips(self, cell: QRect) -> list[QRectF]:
        """A place for each rank; for minions, one for the mark of a group skill."""
        left = cell.right() - GRID - em(_POOL) - HIGHEST_RANK * em(_PIP)
        count = 1 if self.skills.sheet.kind is Kind.MINION else HIGHEST_RANK
        return [
            QRectF(left + n * em(_PIP), cell.top(), em(_PIP), cell.height()) for n in range(count)
        ]

    def marked(self, skill: str) -> int:
        own = self.skills.sheet.skill(skill)
        return int(own.group) if self.skills.sheet.kind is Kind.MINION else own.rank

    def keyboardSearch(self, search: str) -> None:
        """Each press of a letter goes on to the next skill that starts with it."""
        places = list(self.skills.places().values())
        start = places.index(self.currentIndex()) + 1 if self.skill else 0
        for index in places[start:] + places[:start]:
            if str(index.data()).casefold().startswith(search.casefold()):
                self.setCurrentIndex(index)
                return

    def event(self, event: QEvent) -> bool:
        """F2 and Delete are not for the character while a skill has the focus."""
        claimed = isinstance(event, QKeyEvent) and event.key() in (_Key.Key_F2, _Key.Key_Delete)
        if claimed and event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        skill = self.skill
        if skill and (is_enter(event) or event.key() == _Key.Key_Space):
            (self.opened if self.editing else self.chosen).emit(skill)
            event.setAccepted(not (self.brief and is_enter(event)))
        elif skill and event.key() == _Key.Key_F2:
            self.opened.emit(skill)
        elif skill and self.editing and event.text().isdecimal():
            self.ranked.emit(skill, int(event.text()))
        elif skill and self.editing and event.key() in _STEPS:
            self.ranked.emit(skill, max(0, self.marked(skill) + _STEPS[event.key()]))
        elif event.text().isalpha() and not (self.brief or self.editing):
            event.ignore()  # a command for the window
        else:
            super().keyPressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        index = self.indexAt(event.position().toPoint())
        pressed = event.button() == Qt.MouseButton.LeftButton and index == self.currentIndex()
        if pressed and self.skill:
            self._click(index, event.position())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.skill:
            self.opened.emit(self.skill)

    def _click(self, index: QModelIndex, point: QPointF) -> None:
        pips = self.pips(self.visualRect(index))
        rank = next((n for n, pip in enumerate(pips, 1) if pip.contains(point)), None)
        if not self.editing:
            self.chosen.emit(self.skill)
        elif rank is None:
            self.opened.emit(self.skill)
        else:
            self.ranked.emit(self.skill, rank - (rank == self.marked(self.skill)))

    def _fit(self) -> None:
        self.setFixedHeight(self.skills.rowCount() * em(_ROW))


class _SkillDelegate(QStyledItemDelegate):
    def __init__(self, view: SkillsView) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, colours = self._view, theme.colours()
        if not (skill := view.skills.skill_at(index)):
            return
        sheet, cell = view.skills.sheet, QRectF(option.rect).adjusted(0, 0, -GRID, 0)
        current = index == view.currentIndex() and (view.brief or view.hasFocus())
        with smoothly(painter):
            painter.setFont(option.font)
            if current or option.state & QStyle.StateFlag.State_MouseOver:
                painter.setPen(QPen(colours.accent if current else colours.tint))
                painter.setBrush(colours.tint)
                painter.drawRoundedRect(cell.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
            elif skill == KNOWLEDGE_SKILLS[0]:
                painter.setPen(colours.line)
                painter.drawLine(QLineF(cell.topLeft(), cell.topRight()).translated(0, 0.5))
            dice = QRectF(cell.right() - em(_POOL), cell.top(), em(_POOL), cell.height())
            inset = (cell.height() - em(0.7)) / 2
            pool = build_check(sheet, skill).pool
            paint_pool(painter, dice.adjusted(4, inset, -2, -inset), pool, colours)
            words = cell.adjusted(4, 0, -em(_POOL), 0)
            if not view.brief:
                pips = view.pips(option.rect)
                self._paint_ranks(painter, pips, view.marked(skill))
                words.setRight(pips[0].left() - 4)
            # On a small screen the name needs the room, and the tooltip has the characteristic.
            if not view.brief and view.width() >= em(_ROOMY):
                short = stats.skill_characteristic(sheet, skill)[:3]
                paint_text(painter, words, short, colours.muted, RIGHT, scale=0.85)
                words.setRight(words.right() - em(_ABBREVIATION))
            name, bold = index.data(), sheet.skill(skill).career
            if (
                QFontMetricsF(styled(option.font, bold=bold)).horizontalAdvance(name)
                > words.width()
            ):
                name = _telling_part_first(name)
            paint_text(painter, words, name, colours.text, bold=bold)

    def _paint_ranks(self, painter: QPainter, pips: list[QRectF], rank: int) -> None:
        colours, editing = theme.colours(), self._view.editing
        if rank > len(pips):
            paint_text(painter, pips[0].united(pips[-1]), f"rank {rank}", colours.warning)
            return
        radius = em(_PIP) * (0.4 if editing else 0.3)
        for number, pip in enumerate(pips):
            empty = colours.outline if editing else colours.line
            painter.setPen(colours.accent if number < rank else empty)
            painter.setBrush(colours.accent if number < rank else Qt.GlobalColor.transparent)
            painter.drawEllipse(pip.center(), radius, radius)


def _telling_part_first(skill: str) -> str:
    """Cut short, `Piloting (Space)` would read like `Piloting (Planetary)`."""
    family, _, part = skill.removesuffix(")").partition(" (")
    return f"{part} {family.lower()}" if part else skill
