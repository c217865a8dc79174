"""A card: its frame, heading and buttons. The game paints the middle."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QModelIndex, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QApplication, QListView, QStyledItemDelegate, QStyleOptionViewItem

from desktop.features.printing import stale_mark
from desktop.games import ui_for
from desktop.kit import theme
from desktop.kit.commands import Command
from desktop.kit.controls.basics import GRID, em, has_keys
from desktop.kit.desk import Desk
from desktop.kit.item_models import Index
from desktop.kit.painting.portrait import paint_portrait
from desktop.kit.painting.text import CENTRE, RIGHT, paint_focus, paint_text, smoothly
from desktop.kit.portraits import portrait_image
from desktop.shell import members
from desktop.shell.board.model import BoardModel
from desktop.shell.members import Member
from models.rules.games import description_of, health_of
from models.rules.records import Character
from models.services import Changes

CARD_WIDTH = 14.4  # at least, in lines of text
CARD_HEIGHT = 11.4

_MOST_PICTURES = 24
_HEADING = 2.1
_BUTTON = 1.35
_GAP = 3
_PADDING = GRID + GRID // 2 + 2


class _Picture(NamedTuple):
    shows: tuple[object, ...]
    pixmap: QPixmap


class CardDelegate(QStyledItemDelegate):
    def __init__(self, desk: Desk, view: QListView, model: BoardModel) -> None:
        super().__init__(model)
        self._desk, self._view, self._model = desk, view, model
        self.size = QSize(em(CARD_WIDTH), em(CARD_HEIGHT))
        self.hovered: QRectF | None = None
        self._commands: dict[str, list[Command]] = {}
        self._pictures: dict[str, _Picture] = {}
        desk.changed.connect(self._catch_up)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self.size

    def buttons(self, cell: QRect, index: Index) -> Iterator[tuple[QRectF, Command]]:
        """The card's buttons. On a narrow card they draw closer, and then the last give way."""
        inside, height = _inside(cell), em(_BUTTON)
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
        return members.ui_of(sheet).card_spots(self._desk, _body(cell), sheet)

    def mark_tip(self, cell: QRect, index: Index, point: QPoint) -> str:
        """What has changed on their paper, where the point is on the portrait that has the mark."""
        if isinstance(sheet := self._model.sheet_at(index), str):
            return ""
        on_it = _portrait(_inside(cell)).adjusted(0, 0, GRID, GRID).contains(point)
        return stale_mark.stale_words(self._desk.campaign, sheet.id) if on_it else ""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        """Painting six cards anew would take most of a frame, so each is kept as a picture."""
        corner, cell = option.rect.topLeft(), QRect(QPoint(), option.rect.size())
        sheet, buttons = self._model.sheet_at(index), list(self.buttons(cell, index))
        selected = self._view.selectionModel().isSelected(index)
        hovered = self.hovered.translated(-corner) if self.hovered else None
        ratio = painter.device().devicePixelRatio()
        looks = tuple((each.look, rect == hovered) for rect, each in buttons)
        placeless = sheet if isinstance(sheet, str) else replace(sheet, position=0.0)
        shows = placeless, selected, looks, cell.size(), ratio, theme.colours()
        picture = self._pictures.pop(member_id := self._model.ids[index.row()], None)
        if not picture or picture.shows != shows:
            picture = _Picture(shows, QPixmap(cell.size() * ratio))
            picture.pixmap.setDevicePixelRatio(ratio)
            picture.pixmap.fill(theme.colours().window)
            with QPainter(picture.pixmap) as inner, smoothly(inner):
                inner.setFont(option.font)
                self._paint_card(inner, cell, sheet, selected)
                for rect, command in buttons:
                    self._paint_button(inner, rect, command, rect == hovered)
        self._pictures[member_id] = picture
        if len(self._pictures) > _MOST_PICTURES:
            del self._pictures[next(iter(self._pictures))]
        painter.drawPixmap(corner, picture.pixmap)
        if has_keys(self._view, index):
            around = QRectF(option.rect).adjusted(1, 1, -1, -1)
            paint_focus(painter, around, theme.colours().accent, radius=GRID + 3)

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
            self._pictures.clear()
            return
        for member_id in changes.characters:
            self._commands.pop(member_id, None)
        for row, member_id in enumerate(self._model.ids if changes.characters else ()):
            if not (listing := self._desk.campaign.listing(member_id)):
                self._pictures.pop(member_id, None)  # a possession's card may name any character
            elif member_id in self._commands and ui_for(listing.game).buttons_follow_others:
                self._follow_buttons(self._model.index(row), self._commands.pop(member_id))

    def _follow_buttons(self, index: QModelIndex, old: Sequence[Command]) -> None:
        if self._view.rect().intersects(self._view.visualRect(index)):
            new = self._buttoned(self._model.sheet_at(index))
            if [each.look for each in new] != [each.look for each in old]:
                self._view.update(index)

    def _paint_card(
        self, painter: QPainter, cell: QRect, sheet: Member | str, selected: bool
    ) -> None:
        colours, inside = theme.colours(), _inside(cell)
        painter.setPen(QPen(colours.accent, 2) if selected else QPen(colours.line, 1))
        painter.setBrush(colours.card)
        painter.drawRoundedRect(QRectF(cell).adjusted(4.5, 4.5, -4.5, -4.5), GRID, GRID)
        if isinstance(sheet, str):
            painter.setPen(colours.danger)
            painter.drawText(inside, CENTRE | Qt.TextFlag.TextWordWrap, sheet)
            return
        self._paint_heading(painter, inside, sheet)
        members.ui_of(sheet).paint_card(painter, _body(cell), sheet, self._desk.campaign, colours)

    def _paint_heading(self, painter: QPainter, inside: QRectF, sheet: Member) -> None:
        colours, side = theme.colours(), em(_HEADING)
        picture = _portrait(inside)
        if isinstance(sheet, Character):
            image = portrait_image(self._desk.campaign, sheet.portrait)
            paint_portrait(painter, picture, image, sheet.name, colours)
        else:
            members.icon_of(sheet).paint(painter, picture.toRect().adjusted(3, 3, -3, -3))
        if stale_mark.stale_words(self._desk.campaign, sheet.id):
            stale_mark.paint_mark(painter, stale_mark.mark_on(picture), colours)
        line = QRectF(picture.right() + GRID, inside.top(), inside.width() - side - GRID, side / 2)
        taken = paint_text(painter, line, sheet.name, colours.text, scale=1.15, bold=True)
        below, health = line.translated(0, side / 2), health_of(sheet)
        fits = taken + painter.fontMetrics().horizontalAdvance(health.words) + GRID < line.width()
        ink = colours.of(health.urgency)
        taken = paint_text(
            painter, line if fits else below, health.words, ink, RIGHT, scale=0.92, bold=True
        )
        below.setRight(below.right() - (0 if fits else taken + GRID))
        paint_text(painter, below, description_of(sheet), colours.muted, scale=0.92)

    def _paint_button(
        self, painter: QPainter, rect: QRectF, command: Command, hovered: bool
    ) -> None:
        colours = theme.colours()
        if command.blocked:
            edge, fill, ink = colours.line, colours.card, colours.outline
        elif command.urgent:
            edge, fill, ink = (
                colours.text if hovered else colours.accent,
                colours.accent,
                colours.on_accent,
            )
        elif hovered:
            edge, fill, ink = colours.accent, colours.tint, colours.text
        else:
            edge, fill, ink = colours.outline, colours.card, colours.text
        painter.setPen(edge)
        painter.setBrush(fill)
        painter.drawRoundedRect(QRectF(rect.toRect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        paint_text(painter, rect, command.caption, ink, CENTRE)


@lru_cache(maxsize=256)
def _text_width(caption: str) -> float:
    return QFontMetricsF(QApplication.font()).horizontalAdvance(caption)


def _inside(cell: QRect) -> QRectF:
    return QRectF(cell).adjusted(_PADDING, _PADDING, -_PADDING, -_PADDING)


def _portrait(inside: QRectF) -> QRectF:
    return QRectF(inside.left(), inside.top(), em(_HEADING), em(_HEADING))


def _body(cell: QRect) -> QRectF:
    return _inside(cell).adjusted(0, em(_HEADING) + GRID - 2, 0, -em(_BUTTON) - GRID + 2)
