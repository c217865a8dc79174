"""Choices that several of a job's dialogs offer."""

from collections.abc import Iterable
from typing import TypeVar

from PySide6.QtWidgets import QFormLayout, QWidget

from desktop.kit.controls.basics import Choice, suggesting
from desktop.kit.controls.picker import Picker
from models.rules.scum_and_villainy.action_roll import Effect, Position, SetUp
from models.rules.scum_and_villainy.crew import SHIP_SYSTEMS, Crew, Opening

_T = TypeVar("_T")
_OPENINGS = {Opening.DESPERATE: Position.DESPERATE, Opening.RISKY: Position.RISKY}


def buttons(name: str, texts: dict[_T, str], chosen: _T) -> Picker[_T]:
    """A row of buttons, set close so that five fit half a dialog."""
    picker = Picker(texts, chosen)
    picker.setAccessibleName(name)
    picker.setStyleSheet(
        "QPushButton { padding: 3px 5px; } QPushButton:focus { padding: 2px 4px; }"
    )
    return picker


def position_buttons(crew: Crew | None) -> Picker[Position]:
    """The job's first action starts from the engagement roll."""
    job, position = crew.job if crew else None, Position.RISKY
    if job and job.opening and not job.acted:
        position = _OPENINGS.get(job.opening, Position.CONTROLLED)
    return buttons("Position", {each: each.capitalize() for each in Position}, position)


def effect_buttons() -> Picker[Effect]:
    return buttons("Effect", {each: str(each).capitalize() for each in Effect}, Effect.STANDARD)


def set_up_buttons() -> Picker[SetUp | None]:
    gains = {None: "Not used", SetUp.EFFECT: "Effect", SetUp.POSITION: "Position"}
    return buttons("Set-up", gains, None)


def clock_choice(crew: Crew | None) -> Choice:
    """The job's unfinished clocks. It has only `None` where there are none."""
    clocks = [each for each in (crew.obstacles if crew else ()) if each.filled < each.size]
    named = ((f"{each.name} ({each.filled} of {each.size})", each.name) for each in clocks)
    return Choice("Clock", [("None", ""), *named])


def system_choice(name: str = "System") -> Choice:
    return Choice(name, ((system.capitalize(), system) for system in SHIP_SYSTEMS))


def optional(name: str, suggestions: Iterable[str], hint: str, text: str = "") -> Choice:
    """Free text with suggestions, of which none is taken at first."""
    box = suggesting(name, suggestions)
    box.setCurrentIndex(-1)
    box.setCurrentText(text)
    if line := box.lineEdit():
        line.setPlaceholderText(hint)
    return box


def star_system_choice(crew: Crew | None) -> Choice:
    known = [each.name for each in crew.star_systems] if crew else []
    here = (crew.location if crew else "") or next(iter(known), "")
    return optional("Star system", known, "In which star system?", here)


def show_row(form: QFormLayout, field: QWidget, shown: object) -> None:
    form.setRowVisible(field, bool(shown))
