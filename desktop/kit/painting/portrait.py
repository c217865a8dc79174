"""A character's portrait, or their initials where they have none."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath

from desktop.kit.painting.colours import Colours
from desktop.kit.painting.text import CENTRE, paint_text, smoothly


def paint_portrait(
    painter: QPainter, rect: QRectF, image: QImage | None, name: str, colours: Colours
) -> None:
    frame = QPainterPath()
    frame.addRoundedRect(rect, rect.width() / 6, rect.width() / 6)
    with smoothly(painter):
        if image is None or image.isNull():
            painter.fillPath(frame, colours.tint)
            initials = "".join(word[0] for word in name.split() if word[0].isalnum())[:2].upper()
            scale = rect.height() / painter.fontMetrics().height() * 0.55
            paint_text(painter, rect, initials, colours.accent, CENTRE, scale=scale, bold=True)
            return
        # Faces are near the top of a tall picture.
        crop = rect.size().scaled(image.size().toSizeF(), Qt.AspectRatioMode.KeepAspectRatio)
        spare = image.size().toSizeF() - crop
        source = QRectF(spare.width() / 2, spare.height() / 5, crop.width(), crop.height())
        painter.setClipPath(frame, Qt.ClipOperation.IntersectClip)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(rect, image, source)
