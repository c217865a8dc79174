"""The initiative order, drawn as a row of PC and NPC slots."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from desktop.kit import theme
from desktop.kit.controls.basics import em
from desktop.kit.dialogs.fitting import is_short
from desktop.kit.painting.text import CENTRE, paint_text, smoothly
from models.rules.star_wars.fight import initiative
from models.rules.star_wars.state import Encounter, Side, Slot
from models.services.star_wars.encounter import Tracker

_WIDEST = 6  # lines of text


class SlotStrip(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._now = Tracker(Encounter(), {})
        self._next: Slot | None = None
        self._one_line = is_short(self)
        self.setFixedHeight(em(1.3 if self._one_line else 2.2))
        self.setAccessibleName("Initiative order")
        self.setToolTip("Each slot shows its Successes and Advantage. Anyone on its side takes it.")

    def show_tracker(self, now: Tracker) -> None:
        self._now, self._next = now, initiative.next_slot(*now)
        slots = now.encounter.slots
        self.setAccessibleDescription(
            ", ".join(f"{slot.side} {self._caption(slot)}".strip() for slot in slots)
        )
        self.setVisible(bool(slots))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        slots = self._now.encounter.slots
        width = min(em(_WIDEST), self.width() / max(1, len(slots)))
        with QPainter(self) as painter, smoothly(painter):
            for place, slot in enumerate(slots):
                box = QRectF(place * width, 0, width, self.height()).adjusted(1, 1, -3, -1)
                self._paint_slot(painter, box, slot)

    def _caption(self, slot: Slot) -> str:
        if taker := self._now.sheets.get(slot.taker_id):
            return taker.name
        return "next" if slot is self._next else "gone by" if slot.spent else ""

    def _paint_slot(self, painter: QPainter, box: QRectF, slot: Slot) -> None:
        colours, turn = theme.colours(), self._now.encounter.turn
        ink = colours.accent if slot.side is Side.PC else colours.danger
        if turn and slot.taker_id == turn.who:
            edge, fill, ink = ink, ink, colours.on_accent
        elif slot.spent:
            edge, fill, ink = colours.line, colours.window, colours.muted
        else:
            edge, fill = ink, colours.card
        painter.setPen(QPen(edge, 2 if slot is self._next else 1))
        painter.setBrush(fill)
        painter.drawRoundedRect(box, 6, 6)
        line = box.adjusted(2, 1, -2, -1 if self._one_line else -box.height() / 2 + 1)
        result = f" {slot.success}·{slot.advantage}" if box.width() > em(3.2) else ""
        paint_text(painter, line, f"{slot.side}{result}", ink, CENTRE, scale=0.92, bold=True)
        if not self._one_line:
            line.translate(0, line.height() - 2)
            paint_text(painter, line, self._caption(slot), ink, CENTRE, scale=0.92)
