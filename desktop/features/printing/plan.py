"""A recovery plan: for each patient, steps to tick off beside a chart."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from desktop.kit.painting.colours import PAPER
from desktop.kit.painting.forecast import paint_forecast
from desktop.kit.painting.text import smoothly
from desktop.kit.paper.blocks import Block, Drawing, Padded, Stack
from desktop.kit.paper.columns import FILL, Row
from desktop.kit.paper.gauges import BOX, tick_box
from desktop.kit.paper.parts import INSET, inset, paint_rule, section
from desktop.kit.paper.text import ASIDE, SMALL, STRONG, Text, entry, font_of
from models.rules.plans import PatientPlan, Plan

_CHART_WIDTH, _CHART_HEIGHT = 330, 100


def plan_section(plan: Plan, party: str) -> Block | None:
    if not plan.patients:
        return None
    terms = inset(
        entry("Aim", plan.aim, SMALL),
        *(Text(sentence, SMALL) for sentence in plan.sharing),
        entry("Assumes", " ".join(plan.assumptions), SMALL),
    )
    return section("Recovery plan", *map(_patient, plan.patients), terms, note=party)


def _patient(patient: PatientPlan) -> Block:
    def paint(painter: QPainter, rect: QRectF) -> None:
        with smoothly(painter):
            painter.setFont(font_of(SMALL))
            paint_forecast(painter, rect, patient, PAPER)

    steps = [
        Row([None if step.task is None else tick_box(False), Text(step.text)], (BOX, FILL), gap=2)
        for step in patient.steps
    ]
    outlook = Text(" ".join(patient.outlook), ASIDE._replace(pitch=17))
    words = Stack([Text(patient.name, STRONG), *steps, outlook], 1)
    chart = Drawing(_CHART_HEIGHT, paint) if patient.curves else None
    both = Row([words, chart], (FILL, _CHART_WIDTH), gap=24)
    return Padded(both, INSET, 6, 6, paint_rule)
