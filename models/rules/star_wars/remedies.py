"""What heals a droid, and what heals an organic."""

from models.rules.refusal import Limit
from models.rules.star_wars import stats
from models.rules.star_wars.character import features
from models.rules.star_wars.modifiers import Occasion
from models.rules.star_wars.sheet import Sheet, Tank
from models.rules.values import Value


class Remedies(Value, frozen=True):
    droid: bool
    verb: str
    skill: str
    kit: str
    self_care_difficulty: int
    treating: Occasion
    dose: str
    dose_plural: str
    dose_gear: str
    dose_wounds: tuple[int, ...]  # for each dose of the day
    extra_dose_wounds: int  # when the GM allows one more
    dosing: Occasion
    tank: Tank
    hours_a_wound: int
    hours_a_wound_while_down: int
    hours_a_check: int | None
    tending: Occasion
    immersed: Occasion

    @property
    def short_dose(self) -> str:
        return self.dose.split()[-1]


FOR_DROIDS = Remedies(
    droid=True,
    verb="repair",
    skill="Mechanics",
    kit="tool kit",
    self_care_difficulty=1,
    treating=Occasion.REPAIRING,
    dose="repair patch",
    dose_plural="repair patches",
    dose_gear=features.REPAIR_PATCH,
    dose_wounds=(3, 3, 3, 3, 3),
    extra_dose_wounds=3,
    dosing=Occasion.GIVING_PATCH,
    tank=Tank.OIL_BATH,
    hours_a_wound=1,
    hours_a_wound_while_down=1,
    hours_a_check=None,
    tending=Occasion.TENDING_OIL_BATH,
    immersed=Occasion.IN_OIL_BATH,
)
FOR_ORGANICS = Remedies(
    droid=False,
    verb="treat",
    skill="Medicine",
    kit="medpac",
    self_care_difficulty=2,
    treating=Occasion.DOCTORING,
    dose="stimpack",
    dose_plural="stimpacks",
    dose_gear=features.STIMPACK,
    dose_wounds=(5, 4, 3, 2, 1),
    extra_dose_wounds=0,
    dosing=Occasion.GIVING_STIMPACK,
    tank=Tank.BACTA,
    hours_a_wound=2,
    hours_a_wound_while_down=6,
    hours_a_check=24,
    tending=Occasion.TENDING_BACTA,
    immersed=Occasion.IN_BACTA,
)
BY_TANK = {remedies.tank: remedies for remedies in (FOR_DROIDS, FOR_ORGANICS)}


def remedies_for(patient: Sheet) -> Remedies:
    return FOR_DROIDS if patient.droid else FOR_ORGANICS


def patient_limits(patient: Sheet, remedies: Remedies | None = None) -> list[Limit]:
    limits = []
    if patient.dead:
        limits.append(Limit(f"{patient.name} is dead.", "This does not lift."))
    if remedies and remedies.droid != patient.droid:
        nature, needed = "a droid" if patient.droid else "not a droid", remedies_for(patient)
        limits.append(
            Limit(
                f"{patient.name} is {nature}, and gets nothing from this.",
                f"Use {needed.skill}, {needed.dose_plural} or the {needed.tank}.",
            )
        )
    return limits


def incapacity_limits(sheet: Sheet) -> list[Limit]:
    """Whoever is down takes no action."""
    if not stats.is_incapacitated(sheet):
        return []
    lifts = "This lifts when their wounds and strain are within their thresholds."
    return [
        Limit(f"{sheet.name} is incapacitated.", "This does not lift." if sheet.dead else lifts)
    ]
