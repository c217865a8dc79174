"""Painting a job's pages as a PDF or on a printer, a page a step, so that it can be stopped."""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import BinaryIO

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, Qt
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageRanges, QPainter, QPdfWriter
from PySide6.QtPrintSupport import QPrinter

from desktop.features.printing.layouts import Job
from desktop.kit.paper.pages import Page
from desktop.kit.paper.sizes import UNITS_AN_INCH, Paper
from desktop.kit.saving import saving
from models import __version__
from models.services import Refusal

Steps = Generator[float, None, None]
"""Yields the share that is done after each page. Closing it early cancels the work."""

_Progress = Iterator[tuple[Page | None, float]]  # a page to paint, if any, and the share done


def write_pdf(job: Job, paper: Paper, path: Path) -> None:
    for _ in pdf_steps(job, paper, path):
        pass


def pdf_steps(job: Job, paper: Paper, path: Path, only: QPageRanges | None = None) -> Steps:
    return _save(_chosen(job, paper, only or QPageRanges()), job, paper, path)


def printer_for(job: Job, paper: Paper) -> QPrinter:
    """To be set up by the system's print dialog."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(job.title)
    printer.setPageSize(paper.page_size)
    printer.setPageOrientation(QPageLayout.Orientation.Portrait)
    return printer


def printer_steps(job: Job, paper: Paper, printer: QPrinter) -> Steps:
    """The paper chosen in the print dialog wins over `paper`; an odd size is scaled to fit."""
    loaded = printer.pageLayout().pageSize()
    paper = next((each for each in Paper if each.page_size.isEquivalentTo(loaded)), paper)
    backwards = printer.pageOrder() == QPrinter.PageOrder.LastPageFirst
    # On CUPS, Qt cannot take a page back. The rehearsal is the time to stop a mistaken job.
    pages = _rehearsed(partial(_chosen, job, paper, printer.pageRanges()), backwards=backwards)
    if printer.outputFormat() == QPrinter.OutputFormat.PdfFormat and printer.outputFileName():
        yield from _save(pages, job, paper, Path(printer.outputFileName()))
        return
    printer.setFullPage(True)
    yield from _paint(pages, printer)
    if printer.printerState() == QPrinter.PrinterState.Error:
        raise OSError(f"{printer.printerName()} did not take the pages.")


def paint_page(painter: QPainter, page: Page, rect: QRectF) -> None:
    """As large as fits."""
    size = page.paper.size
    scale = size.scaled(rect.size(), Qt.AspectRatioMode.KeepAspectRatio).width() / size.width()
    painter.save()
    painter.translate(rect.topLeft())
    painter.scale(scale, scale)
    page.paint(painter)
    painter.restore()


def _save(pages: _Progress, job: Job, paper: Paper, path: Path) -> Steps:
    """Pages go to disk as they are made. Qt's writer hides a failed write, so it gets a buffer."""
    with saving(path) as file:
        made = QBuffer()
        made.open(QIODevice.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(made)
        writer.setTitle(job.title)
        writer.setCreator(f"Medbay {__version__}")
        writer.setResolution(UNITS_AN_INCH)
        writer.setPageSize(paper.page_size)
        writer.setPageMargins(QMarginsF())
        with closing(_paint(pages, writer)) as steps:
            for done in steps:
                _drain(made, file)
                yield done
        _drain(made, file)


def _drain(made: QBuffer, file: BinaryIO) -> None:
    file.write(made.data().data())
    made.close()
    made.open(QIODevice.OpenModeFlag.WriteOnly | QIODevice.OpenModeFlag.Truncate)


def _chosen(job: Job, paper: Paper, only: QPageRanges) -> _Progress:
    done, number = 0.0, 0

    def report(share: float) -> None:
        nonlocal done
        done = share

    for number, page in enumerate(job.pages(paper, report), 1):
        yield page if only.isEmpty() or only.contains(number) else None, done
        if number == only.lastPage():
            return
    if number < only.firstPage():
        raise Refusal(f"There is no page {only.firstPage()}: the last is page {number}.")


def _rehearsed(pages: Callable[[], _Progress], *, backwards: bool) -> _Progress:
    """Lays the whole job out before giving a page, and keeps the pages only to reverse them."""
    held = []
    for page, done in pages():
        if backwards:
            held.append((page, 1 - done))
        yield None, done / 2
    for page, done in reversed(held) if backwards else pages():
        yield page, (1 + done) / 2


def _paint(pages: _Progress, device: QPagedPaintDevice) -> Steps:
    painter = QPainter()
    try:
        for page, done in pages:
            if page:
                if not (device.newPage() if painter.isActive() else painter.begin(device)):
                    raise OSError("The printer is not ready.")
                paint_page(painter, page, QRectF(0, 0, device.width(), device.height()))
            yield done
    except BaseException:
        # Ending the painter would send the printer the half of a cancelled job.
        if isinstance(device, QPrinter) and painter.isActive():
            device.abort()
        raise
    finally:
        if painter.isActive():
            painter.end()
