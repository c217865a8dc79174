"""The forecast as a grid: attackers down the side, and their targets along the top."""

from fractions import Fraction
from textwrap import wrap
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from desktop.kit import theme
from desktop.kit.controls.basics import GRID, as_tip, em
from desktop.kit.item_models import Index
from desktop.kit.painting.text import CENTRE, RIGHT, paint_text, smoothly
from models.rules.star_wars.danger import Grid, Matchup
from models.rules.words import percent

KEY_TO_CELLS = "The three boxes are the chances of being down after one, two and three attacks."

_Role = Qt.ItemDataRole
_CELL_WIDTH, _CELL_HEIGHT, _NAME_WIDTH = 7.6, 3.5, 7  # lines of text
_SMALL = 0.88
_DARKEST = 0.45


class GridModel(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.grid = Grid((), (), (), "")

    def show_grid(self, grid: Grid) -> None:
        self.beginResetModel()
        self.grid = grid
        self.endResetModel()

    def matchup(self, index: Index) -> Matchup | None:
        return self.grid.rows[index.row()][index.column()]

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.grid.attackers)

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.grid.targets)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> Any:
        across = orientation == Qt.Orientation.Horizontal
        names = self.grid.targets if across else self.grid.attackers
        if not 0 <= section < len(names):
            return None
        if role == _Role.DisplayRole:
            return (
                names[section]
                if across
                else "\n".join(wrap(names[section], 20, max_lines=3, placeholder="…"))
            )
        return as_tip(names[section]) if role == _Role.ToolTipRole else None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if not index.isValid() or role not in (_Role.DisplayRole, _Role.ToolTipRole):
            return None
        words = _describe(self.matchup(index))
        return as_tip(words) if role == _Role.ToolTipRole else words


class ForecastGrid(QTableView):
    def __init__(self) -> None:
        super().__init__()
        self.cells = GridModel()
        self.cells.setParent(self)
        self.setModel(self.cells)
        self.setItemDelegate(_CellPainter(self.cells))
        self.setAccessibleName("Forecast")
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setTabKeyNavigation(False)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setMinimumHeight(em(2 * _CELL_HEIGHT))
        self.horizontalHeader().setMinimumSectionSize(em(_CELL_WIDTH))
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
        self.verticalHeader().setDefaultSectionSize(em(_CELL_HEIGHT))
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setFixedWidth(em(_NAME_WIDTH))

    def show_grid(self, grid: Grid | None) -> None:
        self.cells.show_grid(grid or Grid((), (), (), ""))

    def sizeHint(self) -> QSize:
        """Room for either direction of the forecast, as far as six against six."""
        most = min(6, max(self.cells.rowCount(), self.cells.columnCount()))
        return QSize(
            em(_NAME_WIDTH) + most * em(_CELL_WIDTH) + GRID, most * em(_CELL_HEIGHT) + em(1.5)
        )


class _CellPainter(QStyledItemDelegate):
    def __init__(self, cells: GridModel) -> None:
        super().__init__(cells)
        self._cells = cells

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        colours, matchup = theme.colours(), self._cells.matchup(index)
        area = QRectF(option.rect).adjusted(6, 3, -6, -4)
        with smoothly(painter):
            painter.setFont(option.font)
            if not matchup:
                paint_text(painter, area, "Figures unknown", colours.muted, CENTRE, scale=_SMALL)
                return
            line = QRectF(area.left(), area.top(), area.width(), area.height() / 3)
            pairs = (
                (matchup.weapon, f"hit {_whole(matchup.hit)}"),
                (_harm(matchup), f"crit {_whole(matchup.critical)}"),
            )
            for number, (left, right) in enumerate(pairs):
                used = paint_text(painter, line, right, colours.text, RIGHT, scale=_SMALL)
                ink = colours.text if number else colours.muted
                paint_text(
                    painter,
                    line.adjusted(0, 0, -used - 4, 0),
                    left,
                    ink,
                    scale=_SMALL,
                    bold=bool(number),
                )
                line.translate(0, line.height())
            width = line.width() / len(matchup.down)
            for number, chance in enumerate(matchup.down):
                box = QRectF(line.left() + number * width, line.top() + 1, width - 2, line.height())
                shade = QColor(colours.danger)
                shade.setAlphaF(_DARKEST * float(chance))
                painter.setPen(colours.line)
                painter.setBrush(shade)
                painter.drawRoundedRect(box, 3, 3)
                paint_text(painter, box, _whole(chance), colours.text, CENTRE, scale=_SMALL)


def _whole(chance: Fraction) -> str:
    """Only certainty reads as 0% or 100%."""
    rounded = round(100 * chance)
    return (
        f"{rounded}%" if chance in (0, 1) else {0: "<1%", 100: ">99%"}.get(rounded, f"{rounded}%")
    )


def _harm(matchup: Matchup) -> str:
    if matchup.mean_strain:
        return f"{float(matchup.mean_strain):.1f} strain"
    return f"{float(matchup.mean_wounds):.1f} wounds"


def _describe(matchup: Matchup | None) -> str:
    if not matchup:
        return "Medbay knows the figures of none of their weapons."
    return (
        f"{matchup.weapon}, {matchup.range.label.lower()}: {matchup.pool}\n"
        f"Hits {percent(matchup.hit)}, for a mean of {_harm(matchup)} an attack\n"
        f"Can pay for a critical {percent(matchup.critical)}\n"
        f"Down after one, two and three attacks: {', '.join(map(percent, matchup.down))}"
    )
