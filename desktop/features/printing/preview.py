"""The pages of a job, one at a time, painted by the code that prints them."""

from collections.abc import Iterator
from itertools import islice

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent, QResizeEvent, QShortcut
from PySide6.QtWidgets import QScrollArea, QWidget

from desktop.features.printing.layouts import Job
from desktop.features.printing.output import paint_page
from desktop.kit import theme
from desktop.kit.controls.basics import GRID, STRETCH, button, column, label, row, tick
from desktop.kit.painting.colours import PAPER
from desktop.kit.paper.pages import Page
from desktop.kit.paper.sizes import Paper


class Preview(QWidget):
    """Only the pages turned to are kept. The rest are counted while the GM looks."""

    def __init__(self, *, zoomed: bool) -> None:
        super().__init__()
        self._seen: list[Page] = []
        self._unseen: Iterator[Page] = iter(())
        self._uncounted: Iterator[Page] = iter(())
        self._number = self._count = 0
        self.counter = QTimer(self, interval=0)
        self.counter.timeout.connect(self._count_a_page)
        self.view = _PageView(zoomed)
        self.folio = label(role="muted")
        self.back = button("Previous", lambda: self._turn(-1))
        self.forward = button("Next", lambda: self._turn(1))
        for control, key in ((self.back, "PgUp"), (self.forward, "PgDown")):
            QShortcut(QKeySequence(key), self, control.click)
            control.setToolTip(f"{control.text()} page ({key})")
        self.zoom = tick("Page width", zoomed)
        self.zoom.toggled.connect(self.view.zoom)
        controls = row(self.back, self.forward, self.folio, STRETCH, self.zoom)
        self.setLayout(column(self.view, controls))

    def show_job(self, job: Job | None, paper: Paper) -> None:
        self._seen, self._number, self._count = [], 0, 0
        self._unseen, self._uncounted = (
            job.pages(paper, lambda _: None) if job else iter(()) for _ in range(2)
        )
        self.counter.start()
        self._turn(0)

    def _turn(self, step: int) -> None:
        self._number += step
        # One page ahead, to know whether there is a next.
        self._seen += islice(self._unseen, max(0, self._number + 2 - len(self._seen)))
        self.view.show_page(self._seen[self._number] if self._seen else None)
        self.back.setEnabled(self._number > 0)
        self.forward.setEnabled(self._number + 1 < len(self._seen))
        self._show_folio()

    def _count_a_page(self) -> None:
        if next(self._uncounted, None):
            self._count += 1
        else:
            self.counter.stop()
            self._show_folio()

    def _show_folio(self) -> None:
        total = "" if self.counter.isActive() else f" of {self._count}"
        self.folio.setText(f"Page {self._number + 1}{total}" if self._seen else "")


class _PageView(QScrollArea):
    def __init__(self, zoomed: bool) -> None:
        super().__init__(alignment=Qt.AlignmentFlag.AlignCenter)
        self.setAccessibleName("Preview")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._leaf = _Leaf()
        self.setWidget(self._leaf)
        self._zoomed = zoomed

    def show_page(self, page: Page | None) -> None:
        self._leaf.page = page
        self.verticalScrollBar().setValue(0)
        self._fit()

    def zoom(self, zoomed: bool) -> None:
        self._zoomed = zoomed
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        # Measured as if the scroll bar were there, or its coming and going would never settle.
        width = self.width() - self.verticalScrollBar().sizeHint().width() - GRID
        room = QSize(width, 2 * width if self._zoomed else self.height())
        paper = self._leaf.page.paper if self._leaf.page else Paper.A4
        self._leaf.resize(paper.size.toSize().scaled(room, Qt.AspectRatioMode.KeepAspectRatio))
        self._leaf.update()


class _Leaf(QWidget):
    page: Page | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.page:
            with QPainter(self) as painter:
                painter.setPen(theme.colours().outline)
                painter.setBrush(PAPER.card)
                painter.drawRect(self.rect().adjusted(0, 0, -1, -1))
                paint_page(painter, self.page, QRectF(self.rect()))
