"""Ending effects on time. An injury outlives its effect."""

from collections.abc import Collection

from msgspec.structs import replace

from models.rules.star_wars.injuries.critical_table import Lasts, result_named
from models.rules.star_wars.sheet import Critical, Expiry, Sheet
from models.rules.values import Outcome
from models.rules.words import listed


def end_effects(
    sheet: Sheet, lasting: Collection[Lasts], ending: Collection[Expiry]
) -> Outcome[Sheet]:
    """Ends the effects of criticals that last so long, and the conditions that end so."""

    def is_over(critical: Critical) -> bool:
        result = result_named(critical.name)
        return critical.active and result is not None and result.lasts in lasting

    ended = [critical.name for critical in sheet.criticals if is_over(critical)]
    ended += [condition.name for condition in sheet.conditions if condition.ends in ending]
    if not ended:
        return Outcome(sheet)
    after = replace(
        sheet,
        criticals=tuple(replace(c, active=False) if is_over(c) else c for c in sheet.criticals),
        conditions=tuple(each for each in sheet.conditions if each.ends not in ending),
    )
    return Outcome(after, tell_of_ended(sheet, ended))


def tell_of_ended(sheet: Sheet, names: Collection[str]) -> tuple[str, ...]:
    return (f"For {sheet.name}, the effect of {listed(names)} ends.",) if names else ()


def after_check(sheet: Sheet) -> Outcome[Sheet]:
    return end_effects(sheet, {Lasts.NEXT_CHECK}, {Expiry.NEXT_CHECK, Expiry.DISTURBED})


def after_disturbance(sheet: Sheet) -> Outcome[Sheet]:
    """They have moved, or been wounded."""
    return end_effects(sheet, (), {Expiry.DISTURBED})


def after_round(sheet: Sheet) -> Outcome[Sheet]:
    return end_effects(sheet, (), {Expiry.ROUND})


def after_encounter(sheet: Sheet) -> Outcome[Sheet]:
    ending = {Expiry.DISTURBED, Expiry.ROUND, Expiry.ROUNDS, Expiry.ENCOUNTER}
    return end_effects(sheet, {Lasts.NEXT_TURN, Lasts.ENCOUNTER}, ending)
