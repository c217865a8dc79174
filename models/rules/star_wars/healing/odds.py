"""What a treatment or a critical roll may do, found by putting every roll through its rule."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from models.rules.chances import Distribution
from models.rules.game_time import GameTime
from models.rules.star_wars.checks import Check
from models.rules.star_wars.damage import suffer_strain
from models.rules.star_wars.healing.recovery import recover_strain
from models.rules.star_wars.injuries.critical_table import CriticalResult, result_for
from models.rules.star_wars.injuries.criticals import critical_total, must_reroll
from models.rules.star_wars.odds import gains
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.stats import Bonus
from models.rules.star_wars.treatment import treat_critical, treat_wounds


@lru_cache(maxsize=16)
def after_treatment(
    patient: Sheet,
    healer: Sheet,
    check: Check,
    now: GameTime,
    critical: int | None = None,
) -> Distribution[Sheet]:
    """The patient after a check for wounds, or for the critical at this index."""
    if healer.id == patient.id:
        patient = suffer_strain(patient, check.strain_cost).value
    rolls = gains(
        check.pool,
        check.free,
        advantage=patient.strain > 0,
        advantage_on_pass=check.advantage_on_pass,
    )
    if critical is None:
        return rolls.map(lambda roll: treat_wounds(patient, healer, roll, now).value)
    return rolls.map(lambda r: treat_critical(patient, healer, critical, r, now).value)


def after_strain_check(sheet: Sheet, check: Check, now: GameTime) -> Distribution[Sheet]:
    return gains(check.pool, check.free).map(lambda roll: recover_strain(sheet, roll, now).value)


def critical_results(
    sheet: Sheet, vicious: int = 0, modifier: int = 0, extra: Sequence[Bonus] = ()
) -> Distribution[CriticalResult]:
    """Of the d100's faces that stand: one that must be rolled again is no result."""
    totals = (critical_total(sheet, d100, vicious, modifier, extra) for d100 in range(1, 101))
    standing = Counter(total for total in totals if not must_reroll(sheet, total))
    return Distribution(standing).map(result_for)
