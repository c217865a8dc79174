"""One patient's plan: its steps, each with a button, beside a chart."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from desktop.kit import theme
from desktop.kit.controls.basics import GRID, as_tip, button, column, em, grid, label, row
from desktop.kit.painting.forecast import paint_forecast
from models.rules.plans import PatientPlan
from models.rules.words import percent


class _ForecastChart(QWidget):
    def __init__(self, plan: PatientPlan) -> None:
        super().__init__()
        self.plan = plan
        self.setFixedSize(em(19), em(6.8))
        figures = "\n".join(
            f"{moment}: "
            + ", ".join(f"{c.name.lower()} {percent(c.chances[n])}" for c in plan.curves)
            for n, moment in enumerate(plan.moments)
        )
        self.setAccessibleName(f"{plan.name}'s chances over time")
        self.setAccessibleDescription(figures)
        self.setToolTip(as_tip(figures))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_forecast(painter, QRectF(self.rect()), self.plan, theme.colours())


class PatientView(QFrame):
    def __init__(
        self, plan: PatientPlan, caption: Callable[[object], str], run: Callable[[object], None]
    ) -> None:
        super().__init__()
        self.plan = plan
        self.buttons: list[QPushButton] = []
        self.setProperty("role", "panel")
        steps = grid(GRID, 2)
        steps.setColumnStretch(1, 1)
        for number, step in enumerate(plan.steps):
            steps.addWidget(label(step.text, wrap=True), number, 1)
            if step.task is not None:
                opener = button(caption(step.task), partial(run, step.task))
                opener.setAccessibleDescription(f"{plan.name}: {step.text}")
                opener.setMinimumWidth(em(5.5))
                steps.addWidget(opener, number, 0)
                self.buttons.append(opener)
        words = column(label(plan.name, "strong", wrap=True), steps, spacing=4)
        for sentences, role in ((plan.outlook[:1], "good"), (plan.outlook[1:], "")):
            if sentences:
                words.addWidget(label(" ".join(sentences), role, wrap=True))
        words.addStretch()
        layout = row(words, spacing=2 * GRID, margin=GRID)
        layout.setStretch(0, 1)
        if plan.curves:
            layout.addWidget(_ForecastChart(plan), alignment=Qt.AlignmentFlag.AlignTop)
        self.setLayout(layout)
