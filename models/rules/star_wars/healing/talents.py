"""The talents that a character chooses to use: Second Wind and Desperate Repairs."""

from msgspec.structs import replace

from models.rules.game_time import GameTime
from models.rules.refusal import Limit
from models.rules.star_wars import stats
from models.rules.star_wars.character.features import DESPERATE_REPAIRS, SECOND_WIND
from models.rules.star_wars.checks import Adjustments, Check, Term, build_check
from models.rules.star_wars.damage import heal
from models.rules.star_wars.dice import difficulty_name
from models.rules.star_wars.injuries.conditions import stack_condition
from models.rules.star_wars.injuries.criticals import critical_at, heal_criticals
from models.rules.star_wars.injuries.usual_conditions import IMMOBILIZED, STAGGERED
from models.rules.star_wars.modifiers import Effect, Occasion
from models.rules.star_wars.remedies import FOR_DROIDS, incapacity_limits, patient_limits
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.state import HouseRules
from models.rules.values import Outcome

DESPERATE_SEVERITY = 3
"""The worst critical that Desperate Repairs heals."""

_DESPERATE_DIFFICULTY = 3


def second_wind_strain(sheet: Sheet) -> int:
    return max(0, stats.total(sheet, Effect.STRAIN_HEALED, Occasion.SECOND_WIND))


def second_wind_limits(sheet: Sheet, now: GameTime) -> list[Limit]:
    limits = incapacity_limits(sheet)
    if not second_wind_strain(sheet):
        limits.append(_lacks(sheet, SECOND_WIND))
    if sheet.care.second_wind_in_encounter == now.encounter:
        used = f"{sheet.name} has used {SECOND_WIND} in this encounter."
        limits.append(Limit(used, "This lifts when the encounter ends."))
    return limits


def second_wind(sheet: Sheet, now: GameTime) -> Outcome[Sheet]:
    used = replace(sheet, care=replace(sheet.care, second_wind_in_encounter=now.encounter))
    line = f"{sheet.name} uses {SECOND_WIND}."
    return Outcome(used, (line,)).then(heal, 0, second_wind_strain(sheet))


def desperate_repairs_check(
    droid: Sheet,
    mechanic: Sheet,
    critical: int | None,
    now: GameTime,
    adjustments: Adjustments = Adjustments(),
    house_rules: HouseRules = HouseRules(),
) -> Check:
    """Always Hard: neither self-repair nor missing tools add to it."""
    limits = [*patient_limits(droid, FOR_DROIDS), *incapacity_limits(mechanic)]
    if not mechanic.talent_rank(DESPERATE_REPAIRS):
        limits.append(_lacks(mechanic, DESPERATE_REPAIRS))
    if mechanic.care.desperate_repairs_in_session == now.session:
        used = f"{mechanic.name} has used {DESPERATE_REPAIRS} in this game session."
        limits.append(Limit(used, "This lifts when the next game session begins."))
    injury = None if critical is None else critical_at(droid, critical)
    if injury and injury.severity > DESPERATE_SEVERITY:
        worse = f"{injury.name} is worse than {difficulty_name(DESPERATE_SEVERITY)}."
        limits.append(Limit(worse, "It needs an ordinary repair."))
    return build_check(
        mechanic,
        FOR_DROIDS.skill,
        [Term(Effect.DIFFICULTY, _DESPERATE_DIFFICULTY, DESPERATE_REPAIRS, is_base=True)],
        occasions=(Occasion.REPAIRING,),
        adjustments=adjustments,
        house_rules=house_rules,
        limits=limits,
    )


def use_desperate_repairs(mechanic: Sheet, now: GameTime) -> Sheet:
    """A fail uses it up too."""
    return replace(mechanic, care=replace(mechanic.care, desperate_repairs_in_session=now.session))


def repair_desperately(droid: Sheet, critical: int | None, *, in_rounds: bool) -> Outcome[Sheet]:
    """The droid after a pass. It loses a round, where the tracker counts any."""
    repaired = heal(droid, 0, droid.strain)
    repaired = repaired.then(heal_criticals, [] if critical is None else [critical])
    if not in_rounds:
        return repaired
    return repaired.then(stack_condition, STAGGERED).then(stack_condition, IMMOBILIZED)


def _lacks(sheet: Sheet, talent: str) -> Limit:
    return Limit(f"{sheet.name} does not have {talent}.", "This lifts when they learn it.")
