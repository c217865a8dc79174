"""Sizes of paper, in the unit of every length on a page."""

from enum import StrEnum

from PySide6.QtCore import QLocale, QRectF, QSizeF
from PySide6.QtGui import QPageSize

# At this scale the screen's painting functions give the right weight of line on paper.
UNITS_AN_INCH = 120

_MARGIN = 54
_FOOTER = 16
_USES_LETTER = frozenset(
    {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}
)


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"

    @classmethod
    def usual(cls) -> "Paper":
        """The size that is sold where the user lives."""
        territory = QLocale.territoryToCode(QLocale().territory())
        return cls.LETTER if territory in _USES_LETTER else cls.A4

    @property
    def page_size(self) -> QPageSize:
        sizes = QPageSize.PageSizeId
        return QPageSize(sizes.A4 if self is Paper.A4 else sizes.Letter)

    @property
    def size(self) -> QSizeF:
        return self.page_size.sizePixels(UNITS_AN_INCH).toSizeF()

    @property
    def body(self) -> QRectF:
        """Inside the margins, and above the footer."""
        size = self.size
        return QRectF(
            _MARGIN, _MARGIN, size.width() - 2 * _MARGIN, size.height() - 2 * _MARGIN - _FOOTER
        )
