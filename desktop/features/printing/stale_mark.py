"""The quiet mark on a card whose printed sheet is out of date."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPen, QPolygonF

from desktop.kit.painting.colours import Colours
from desktop.kit.painting.text import smoothly
from models.rules.hand_outs import HandOut, paper_id
from models.services import Campaign, CampaignError, Refusal

_MOST_LINES = 8


def stale_words(campaign: Campaign, subject_id: str) -> str:
    """For the mark's tooltip. Empty where there is to be no mark."""
    try:
        paper = campaign.record(paper_id(subject_id), HandOut)
    except (Refusal, CampaignError):
        return ""
    from models.services import hand_outs  # only a campaign that has hand-outs waits for this

    if not (lines := hand_outs.changes(campaign, subject_id)):
        return ""
    more = [f"and {len(lines) - _MOST_LINES} more"] if len(lines) > _MOST_LINES else []
    return "\n".join([f"Changed since hand-out {paper.number}:", *lines[:_MOST_LINES], *more])


def mark_on(portrait: QRectF) -> QRectF:
    """Over the portrait's lower corner, where it takes no room from the card's words."""
    side = portrait.width() * 0.42
    return QRectF(portrait.right() - 0.7 * side, portrait.bottom() - 0.8 * side, side, side)


def paint_mark(painter: QPainter, rect: QRectF, colours: Colours) -> None:
    """A sheet with a turned corner."""

    def at(x: float, y: float) -> QPointF:
        return QPointF(rect.left() + x * rect.width(), rect.top() + y * rect.height())

    outline = [at(0.12, 0), at(0.6, 0), at(0.88, 0.3), at(0.88, 1), at(0.12, 1)]
    with smoothly(painter):
        painter.setPen(QPen(colours.muted, 1.1))
        painter.setBrush(colours.card)
        painter.drawPolygon(QPolygonF(outline))
        painter.drawPolyline([at(0.6, 0), at(0.6, 0.3), at(0.88, 0.3)])
        painter.setPen(QPen(colours.accent, 1.3))
        painter.drawLines([QLineF(at(0.3, y), at(0.7, y)) for y in (0.54, 0.77)])
