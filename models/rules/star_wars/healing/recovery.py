"""The checks that characters make for themselves: strain after a fight, criticals after rest."""

from collections.abc import Sequence

from msgspec.structs import replace

from models.rules.game_time import GameTime
from models.rules.refusal import Limit, Refusal
from models.rules.star_wars.checks import Check, Term, build_check
from models.rules.star_wars.damage import heal
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.healing.rest import wounds_a_night
from models.rules.star_wars.injuries.criticals import critical_at, heal_criticals, name_critical
from models.rules.star_wars.modifiers import Effect
from models.rules.star_wars.odds import chance_to_pass
from models.rules.star_wars.remedies import patient_limits
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.state import HouseRules
from models.rules.values import Outcome
from models.rules.words import counted

STRAIN_SKILLS = ("Cool", "Discipline")


def better_strain_skill(sheet: Sheet) -> str:
    return max(STRAIN_SKILLS, key=lambda skill: chance_to_pass(build_check(sheet, skill).pool))


def strain_check(sheet: Sheet, skill: str, now: GameTime) -> Check:
    """The Simple check that follows an encounter, open even to those whom strain has down."""
    if skill not in STRAIN_SKILLS:
        raise Refusal(f"Strain is recovered with Cool or Discipline, not {skill}.")
    limits = patient_limits(sheet)
    if sheet.care.strain_check_in_encounter == now.encounter:
        made = f"{sheet.name} has already caught their breath."
        limits.append(Limit(made, "This lifts when the next encounter ends."))
    return build_check(sheet, skill, limits=limits)


def recover_strain(sheet: Sheet, roll: Symbols, now: GameTime) -> Outcome[Sheet]:
    care = replace(sheet.care, strain_check_in_encounter=now.encounter)
    return heal(replace(sheet, care=care), strain=roll.net_success)


def rest_checks_earned(sheet: Sheet, house_rules: HouseRules) -> int:
    return sheet.care.nights_rested // house_rules.week_length if sheet.criticals else 0


def tank_checks_earned(sheet: Sheet) -> int:
    return sheet.care.tank_checks if sheet.criticals else 0


def checks_earned(sheet: Sheet, house_rules: HouseRules) -> int:
    """The Resilience checks that are due, from rest and bacta together."""
    return rest_checks_earned(sheet, house_rules) + tank_checks_earned(sheet)


def resilience_check(
    sheet: Sheet, critical: int, *, in_tank: bool = False, house_rules: HouseRules = HouseRules()
) -> Check:
    """The check against one critical that a week's rest earns, or a day in bacta."""
    injury, limits = critical_at(sheet, critical), patient_limits(sheet)
    if in_tank and not tank_checks_earned(sheet):
        early = f"{sheet.name} has not had a full day in bacta since the last check."
        limits.append(Limit(early, "This lifts after 24 hours in the tank."))
    if not in_tank and not rest_checks_earned(sheet, house_rules):
        rested, week = sheet.care.nights_rested, house_rules.week_length
        early = f"{sheet.name} has rested {rested} of {week} nights."
        limits.append(Limit(early, f"This lifts after {counted(week - rested, 'more night')}."))
    terms = [Term(Effect.DIFFICULTY, injury.severity, injury.name, is_base=True)]
    return build_check(sheet, "Resilience", terms, house_rules=house_rules, limits=limits)


def recover_from_critical(
    sheet: Sheet,
    critical: int,
    roll: Symbols,
    also: Sequence[int] = (),
    *,
    in_tank: bool = False,
    house_rules: HouseRules = HouseRules(),
) -> Outcome[Sheet]:
    """Each Triumph heals one of `also`, pass or fail. A failed week of rest heals a wound."""
    if len(also) > roll.triumph or critical in also:
        raise Refusal("Each Triumph heals one other critical injury.")
    sheet = _use_tank_check(sheet) if in_tank else _use_week(sheet, house_rules)
    if roll.passed:
        return heal_criticals(sheet, [critical, *also])
    line = f"{sheet.name} still has {name_critical(critical_at(sheet, critical))}."
    wounds = 0 if in_tank else wounds_a_night(sheet)
    return Outcome(sheet, (line,)).then(heal, wounds).then(heal_criticals, also)


def _use_week(sheet: Sheet, house_rules: HouseRules) -> Sheet:
    nights = max(0, sheet.care.nights_rested - house_rules.week_length)
    return replace(sheet, care=replace(sheet.care, nights_rested=nights))


def _use_tank_check(sheet: Sheet) -> Sheet:
    left = max(0, sheet.care.tank_checks - 1)
    return replace(sheet, care=replace(sheet.care, tank_checks=left))
