"""The dialog behind Print, Print preview and Export PDF."""

import sys
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtPrintSupport import QPrintDialog, QPrinterInfo
from PySide6.QtWidgets import QDialog, QProgressBar

from desktop.features.printing import output
from desktop.features.printing.choices import Choices
from desktop.features.printing.layouts import Job
from desktop.features.printing.preview import Preview
from desktop.kit.controls.basics import (
    GRID,
    STRETCH,
    button,
    column,
    em,
    holder,
    label,
    row,
    scrolling,
)
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import Dialog
from desktop.kit.dialogs.fitting import is_short
from desktop.kit.file_dialogs import ask_to_save
from desktop.kit.game_ui import UiFor
from desktop.kit.paper.context import Leaflet
from models.rules.plans import Plan
from models.rules.words import listed
from models.services import Refusal

_LONGEST_FILE_NAME = 60


class PrintDialog(Dialog):
    """Pages are made one at each turn of the event loop, so the window lives and Stop works."""

    def __init__(
        self,
        desk: Desk,
        ui_for: UiFor,
        *,
        to_file: bool = False,
        zoomed: bool = False,
        plan: Plan | None = None,
        leaflet: Leaflet | None = None,
        layout: str = "",
    ) -> None:
        super().__init__(desk, "Export PDF" if to_file else "Print preview" if zoomed else "Print")
        self._job: Job | None = None
        self._steps: output.Steps | None = None
        self._finished = ""
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._step)

        self.choices = Choices(desk, ui_for, plan=plan, leaflet=leaflet, layout=layout)
        self.preview = Preview(zoomed=zoomed)
        self.problem = label(role="warning", wrap=True)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setMaximumHeight(GRID)
        self.progress.setAccessibleName("Progress")
        self._working = holder(row(self.progress, button("Stop", self._stop)))
        self.to_printer = button("Print…", self._ask_for_printer, primary=not to_file)
        self.to_file = button("Export PDF…", self._ask_for_file, primary=to_file)
        title = [] if is_short(self) else [label(self.windowTitle(), "title")]
        # The choices scroll on a short screen, and the buttons stay.
        choices = scrolling(column(self.choices, STRETCH))
        choices.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        others = row(self.to_printer if to_file else self.to_file, button("Close", self.close))
        usual = self.to_file if to_file else self.to_printer
        usual.setDefault(True)
        side = holder(column(*title, choices, self.problem, self._working, usual, others))
        side.setFixedWidth(em(13.5))
        self.setLayout(row(side, self.preview, spacing=2 * GRID, margin=2 * GRID))
        size = QSize(em(62 if zoomed else 43), em(46))
        self.resize(size.boundedTo(desk.window.size() * 0.95))
        self.choices.edited.connect(self._refresh)
        self._refresh()

    def reject(self) -> None:
        """Escape stops the work first, and closes the dialog only when there is none."""
        if self._steps:
            self._stop()
        else:
            super().reject()

    def done(self, result: int) -> None:
        self._stop()
        self.preview.counter.stop()
        super().done(result)

    def _refresh(self) -> None:
        try:
            self._job = self.choices.job()
            problems = [self._job.remark] if self._job.remark else []
        except Refusal as refusal:
            self._job, problems = None, [str(refusal)]
        if self.choices.unreadable:
            problems.append(f"Damaged, and left out: {listed(self.choices.unreadable)}.")
        self.problem.setText("\n".join(problems))
        self.preview.show_job(self._job, self.choices.paper.value)
        self._enable()

    def _enable(self) -> None:
        idle = self._steps is None
        self._working.setVisible(not idle)
        self.preview.counter.blockSignals(not idle)  # counting would slow the job
        self.choices.setEnabled(idle)
        for each in (self.to_printer, self.to_file):
            each.setEnabled(idle and self._job is not None)

    def _ask_for_file(self) -> None:
        if not (job := self._job):
            return

        def export(path: Path) -> None:
            steps = output.pdf_steps(job, self.choices.paper.value, path)
            self._start(_remembered(job, steps), f"Saved {path}")

        name = f"{job.title[:_LONGEST_FILE_NAME]}.pdf"
        ask_to_save(self, "Export PDF", "PDF files (*.pdf)", name, export)

    def _ask_for_printer(self) -> None:
        if not (job := self._job):
            return

        # Only Linux's dialog opens without a printer.
        if not QPrinterInfo.availablePrinterNames() and sys.platform != "linux":
            self.problem.setText("This computer has no printer set up. Export a PDF instead.")
            return

        def send() -> None:
            steps, told = output.printer_steps(job, paper, printer), f"Printed {job.title}"
            if printer.pageRanges().isEmpty():
                steps = _remembered(job, steps)
            elif job.printed:
                told = "Printed only some pages, so Medbay has not counted them as handed out."
            self._start(steps, told)

        paper = self.choices.paper.value
        printer = output.printer_for(job, paper)
        dialog = QPrintDialog(printer, self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.finished.connect(lambda accepted: send() if accepted else None)
        # PySide hides the plain `open` of a print dialog behind one that wants a slot's name.
        QDialog.open(dialog)

    def _start(self, steps: output.Steps, finished: str) -> None:
        self._steps, self._finished = steps, finished
        self.progress.setValue(0)
        self._enable()
        self._timer.start()

    def _step(self) -> None:
        steps, share = self._steps, None

        def advance() -> None:
            nonlocal share
            share = next(steps, None) if steps else None

        # Stopped meanwhile, so that a fault in one page is told once.
        self._timer.stop()
        if not self.desk.run(advance):
            self._stop()
        elif share is None:
            self._steps = None
            self.desk.said.emit(self._finished)
            self.accept()
        else:
            self.progress.setValue(round(share * self.progress.maximum()))
            self._timer.start()

    def _stop(self) -> None:
        self._timer.stop()
        if self._steps:
            self._steps.close()
        self._steps = None
        self._enable()


def _remembered(job: Job, steps: output.Steps) -> output.Steps:
    """A job that fails or is stopped hands nothing out."""
    yield from steps
    if job.printed:
        job.printed()
