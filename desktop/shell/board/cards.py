"""The board's cards: where their buttons are, and when each is painted again."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec.structs import replace
from PySide6.QtCore import QModelIndex, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPixmap
from PySide6.QtWidgets import QApplication, QListView, QStyledItemDelegate, QStyleOptionViewItem

from desktop.features.printing import stale_mark
from desktop.games import ui_for
from desktop.kit import theme
from desktop.kit.commands import Command
from desktop.kit.controls.basics import GRID, em, has_keys
from desktop.kit.desk import Desk
from desktop.kit.item_models import Index
from desktop.kit.painting.pictures import Pictures, blank_picture
from desktop.kit.painting.text import CENTRE, paint_focus, smoothly
from desktop.shell import members
from desktop.shell.board import frame
from desktop.shell.board.frame import Heading
from desktop.shell.board.model import BoardModel
from desktop.shell.members import Member
from models.services import Changes

CARD_WIDTH = 14.4  # at least, in lines of text
CARD_HEIGHT = 11.4

_MOST_PICTURES = 24
_GAP = 3


class CardDelegate(QStyledItemDelegate):
    def __init__(self, desk: Desk, view: QListView, model: BoardModel) -> None:
        super().__init__(model)
        self._desk, self._view, self._model = desk, view, model
        self.size = QSize(em(CARD_WIDTH), em(CARD_HEIGHT))
        self.hovered: QRectF | None = None
        self._commands: dict[str, list[Command]] = {}
        self._cards, self._frames = Pictures(_MOST_PICTURES), Pictures(_MOST_PICTURES)
        desk.changed.connect(self._catch_up)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self.size

    def buttons(self, cell: QRect, index: Index) -> Iterator[tuple[QRectF, Command]]:
        """The card's buttons. On a narrow card they draw closer, and then the last give way."""
        inside, height = frame.inside_of(cell), em(frame.BUTTON_HEIGHT)
        commands = self._buttoned(self._model.sheet_at(index))
        spare = inside.width() + _GAP - sum(_text_width(c.caption) + _GAP for c in commands)
        padding = max(GRID, min(2 * GRID, spare // max(1, len(commands))))
        left = inside.left()
        for command in commands:
            if left + (width := _text_width(command.caption) + padding) <= inside.right():
                yield QRectF(left, inside.bottom() - height, width, height), command
                left += width + _GAP

    def spots(self, cell: QRect, index: Index) -> Sequence[tuple[QRectF, Command]]:
        """The card's boxes and clocks that take a click."""
        if isinstance(sheet := self._model.sheet_at(index), str):
            return ()
        return members.ui_of(sheet).card_spots(self._desk, frame.body_of(cell), sheet)

    def mark_tip(self, cell: QRect, index: Index, point: QPoint) -> str:
        """What has changed on their paper, where the point is on the portrait that has the mark."""
        if isinstance(sheet := self._model.sheet_at(index), str):
            return ""
        on_it = frame.portrait_of(cell).adjusted(0, 0, GRID, GRID).contains(point)
        return stale_mark.stale_words(self._desk.campaign, sheet.id) if on_it else ""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        """A card is kept as a picture. So is its frame, which a hit seldom changes."""
        corner, cell = option.rect.topLeft(), QRect(QPoint(), option.rect.size())
        member_id, sheet = self._model.ids[index.row()], self._model.sheet_at(index)
        campaign, colours = self._desk.campaign, theme.colours()
        ratio = painter.device().devicePixelRatio()
        selected = self._view.selectionModel().isSelected(index)
        hovered = self.hovered.translated(-corner) if self.hovered else None
        buttons = list(self.buttons(cell, index))
        looks = [(each.look, rect == hovered) for rect, each in buttons]
        setting = selected, looks, cell, ratio, colours

        def framed(heading: Heading | None) -> QPixmap:
            picture = blank_picture(cell.size(), ratio, colours.window)
            with QPainter(picture) as inner, smoothly(inner):
                frame.paint_edge(inner, cell, colours, selected=selected)
                if heading:
                    frame.paint_heading(inner, cell, heading, campaign, colours)
                for rect, command in buttons:
                    frame.paint_button(inner, rect, command, colours, hovered=rect == hovered)
            return picture

        def filled() -> QPixmap:
            heading = None if isinstance(sheet, str) else Heading.of(campaign, sheet)
            picture = self._frames.of(member_id, (heading, setting), lambda: framed(heading)).copy()
            with QPainter(picture) as inner, smoothly(inner):
                self._paint_body(inner, cell, sheet)
            return picture

        placeless = sheet if isinstance(sheet, str) else replace(sheet, position=0.0)
        painter.drawPixmap(corner, self._cards.of(member_id, (placeless, setting), filled))
        if has_keys(self._view, index):
            around = QRectF(option.rect).adjusted(1, 1, -1, -1)
            paint_focus(painter, around, colours.accent, radius=GRID + 3)

    def _paint_body(self, painter: QPainter, cell: QRect, sheet: Member | str) -> None:
        campaign, colours = self._desk.campaign, theme.colours()
        if isinstance(sheet, str):
            painter.setPen(colours.danger)
            painter.drawText(frame.inside_of(cell), CENTRE | Qt.TextFlag.TextWordWrap, sheet)
        else:
            members.ui_of(sheet).paint_card(painter, frame.body_of(cell), sheet, campaign, colours)

    def _buttoned(self, sheet: Member | str) -> list[Command]:
        if isinstance(sheet, str):
            return []
        if sheet.id not in self._commands:
            commands = members.ui_of(sheet).commands(self._desk, sheet)
            self._commands[sheet.id] = [each for each in commands if each.button]
        return self._commands[sheet.id]

    def _catch_up(self, changes: Changes) -> None:
        # A card also shows the time's limits and the crew's upgrades.
        if changes.campaign or changes.parties or changes.records:
            self._commands.clear()
            self._cards.clear()
            return
        for member_id in changes.characters:
            self._commands.pop(member_id, None)
        for row, member_id in enumerate(self._model.ids if changes.characters else ()):
            if not (listing := self._desk.campaign.listing(member_id)):
                self._cards.forget(member_id)  # a possession's card may name any character
            elif member_id in self._commands and ui_for(listing.game).buttons_follow_others:
                self._follow_buttons(self._model.index(row), self._commands.pop(member_id))

    def _follow_buttons(self, index: QModelIndex, old: Sequence[Command]) -> None:
        if self._view.rect().intersects(self._view.visualRect(index)):
            new = self._buttoned(self._model.sheet_at(index))
            if [each.look for each in new] != [each.look for each in old]:
                self._view.update(index)


@lru_cache(maxsize=256)
def _text_width(caption: str) -> float:
    return QFontMetricsF(QApplication.font()).horizontalAdvance(caption)
