"""What a recovery plan says, in either game."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from msgspec import field

from models.rules.values import Value
from models.rules.words import counted

MOST_PATIENTS = 12


class Step(NamedTuple):
    text: str
    task: object = None  # one of the game's own tasks: what a dialog needs to be filled in


class Curve(NamedTuple):
    name: str
    chances: tuple[Fraction, ...]  # one for each of the plan's moments


class PatientPlan(Value, frozen=True):
    who: str
    name: str
    steps: tuple[Step, ...]
    outlook: tuple[str, ...]
    moments: tuple[str, ...] = ()
    curves: tuple[Curve, ...] = ()
    deadline: int = 0  # the index of the moment that the plan aims at
    figures: Mapping[str, Fraction | None] = field(default_factory=dict)


class Plan(Value, frozen=True):
    aim: str
    assumptions: tuple[str, ...]
    patients: tuple[PatientPlan, ...]
    sharing: tuple[str, ...] = ()  # how a rule of thumb split what the patients share

    def sentences(self) -> list[str]:
        """The whole plan as short paragraphs. Empty when nobody is hurt."""
        if not self.patients:
            return []
        each = (
            f"{patient.name}: {' '.join([*(s.text for s in patient.steps), *patient.outlook])}"
            for patient in self.patients
        )
        return [*each, *self.sharing, f"Aim: {self.aim}", f"Assumes: {' '.join(self.assumptions)}"]


def about(number: Fraction) -> str:
    """A mean, to one decimal place. Only zero reads as 0."""
    if number.denominator == 1:
        return str(number)
    return f"{float(number):.1f}" if number >= Fraction(1, 20) else "under 0.1"


def left_out(hurt: int) -> list[str]:
    """The sentence that owns up to a party too large to plan whole."""
    if hurt <= MOST_PATIENTS:
        return []
    others = counted(hurt - MOST_PATIENTS, "other is", "others are")
    return [f"The {MOST_PATIENTS} worst hurt are planned; {others} left out."]
