"""The README's picture of a printed sheet: python -m docs.printed_sheet"""

import tempfile
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, qRgb

from desktop.features.printing import layouts, scope
from desktop.features.printing.output import paint_page
from desktop.games import pages_for
from desktop.kit.painting.colours import PAPER
from desktop.kit.paper.context import Context
from desktop.kit.paper.sizes import Paper
from desktop.shell.application import start_qt
from models.services.example import create_example

_SIZE = 1.5
_SHARPNESS = 2
_GREYS = [qRgb(shade, shade, shade) for shade in range(0, 256, 17)]


def write_printed_sheet(path: Path) -> None:
    """K-3X's sheet from the example campaign. Sixteen greys keep the file small."""
    start_qt()
    size = Paper.LETTER.size.toSize() * _SIZE
    image = QImage(size * _SHARPNESS, QImage.Format.Format_RGB32)
    image.fill(PAPER.card)
    with tempfile.TemporaryDirectory() as folder, create_example(Path(folder, "a.medbay")) as story:
        droid = next(sheet for sheet in story.characters() if sheet.name == "K-3X")
        job = layouts.sheets(Context(story, pages_for), scope.of_characters(story, [droid.id]))
        with QPainter(image) as painter:
            paint_page(painter, next(job.pages(Paper.LETTER, lambda _: None)), QRectF(image.rect()))
    image = image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
    with QPainter(image) as painter:
        painter.setPen(PAPER.line)
        painter.drawRect(image.rect().adjusted(0, 0, -1, -1))
    path.parent.mkdir(parents=True, exist_ok=True)
    if not image.convertToFormat(QImage.Format.Format_Indexed8, _GREYS).save(str(path)):
        raise OSError(f"Could not write {path}.")


if __name__ == "__main__":
    write_printed_sheet(Path(__file__).parent / "guide" / "images" / "printed-sheet.png")
