"""Action rolls, resistance, and harm met with armor and resistance."""

from collections.abc import Sequence

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.scum_and_villainy.abilities import facts
from models.rules.scum_and_villainy.abilities.costs import cost_limits
from models.rules.scum_and_villainy.abilities.offers import Applied
from models.rules.scum_and_villainy.action_roll import Attempt
from models.rules.scum_and_villainy.dice import Band, Check, Dice
from models.rules.scum_and_villainy.harm import absence_limits, require_level
from models.rules.scum_and_villainy.job import armor as armor_rules
from models.rules.scum_and_villainy.job import resistance
from models.rules.scum_and_villainy.job.stakes import Stakes, tell_dice, tell_result
from models.rules.scum_and_villainy.perks import Moment
from models.rules.scum_and_villainy.sheet import Armor, Sheet
from models.rules.values import Value
from models.services.action import Action
from models.services.campaign import Campaign
from models.services.scum_and_villainy._paying import pay_abilities
from models.services.scum_and_villainy._rolling import (
    pay_for_action,
    reap_action,
    rolled,
    stakes_of,
)
from models.services.scum_and_villainy.crew import company_of, crew_of, maxima
from models.services.scum_and_villainy.harm import take_harm


class Resistance(Value, frozen=True):
    """Medbay rolls unless given `dice`. `levels` is what it takes off harm.

    `using` names abilities, and `protecting` is the id of the one whose consequence it was.
    """

    attribute: str = "Prowess"
    modifier: int = 0
    dice: Dice | None = None
    levels: int = 1
    using: frozenset[str] = frozenset()
    protecting: str = ""


def action_stakes(
    campaign: Campaign, who: str, attempt: Attempt, helper: str | None = None
) -> Stakes:
    """The position, effect, stress and pool of an attempt, after harm, help and abilities."""
    return stakes_of(campaign, who, attempt, helper)


def action_check(
    campaign: Campaign, who: str, attempt: Attempt, helper: str | None = None
) -> Check:
    """The pool and limits of an action roll. `helper` is a character's id."""
    return stakes_of(campaign, who, attempt, helper).check


def roll_action(
    campaign: Campaign,
    who: str,
    attempt: Attempt,
    helper: str | None = None,
    *,
    dice: Dice | None = None,
    overrule: bool = False,
) -> Band:
    """Rolls an action, and applies its costs, its gambit, a desperate roll's xp and its clock."""
    sheet, stakes = campaign.character(who, Sheet), stakes_of(campaign, who, attempt, helper)
    with campaign.action(f"Roll {sheet.name}'s {attempt.action}") as action:
        action.enforce(stakes.check.limits, overrule, [who])
        faces = rolled(campaign, stakes.check.pool, dice)
        band = stakes.band(faces)
        action.log(f"{tell_dice(sheet, stakes, faces)}: {tell_result(stakes, band)}.", about=[who])
        pay_for_action(campaign, action, who, stakes, band, helper)
        reap_action(campaign, action, who, stakes, band)
        return band


def resistance_check(campaign: Campaign, who: str, how: Resistance) -> Check:
    """The pool and limits of a resistance roll."""
    sheet, applied = campaign.character(who, Sheet), _applied(campaign, who, how)
    check = resistance.resistance_check(sheet, how.attribute, how.modifier, applied)
    costs = cost_limits(sheet, crew_of(campaign, sheet), applied)
    return Check(check.terms, (*check.limits, *costs))


def resist(campaign: Campaign, who: str, how: Resistance, *, overrule: bool = False) -> Sheet:
    """Rolls resistance and takes its stress. For harm, `face_harm` also lowers the level."""
    sheet, check = campaign.character(who, Sheet), resistance_check(campaign, who, how)
    with campaign.action(f"Resist with {sheet.name}'s {how.attribute}") as action:
        action.enforce(check.limits, overrule, [who])
        _protect(campaign, action, sheet, how.protecting)
        return _resist(campaign, action, who, how)


def use_armor(campaign: Campaign, who: str, box: Armor, *, overrule: bool = False) -> Sheet:
    """Marks an armor box, to resist a consequence other than harm with no roll."""
    sheet = campaign.character(who, Sheet)
    limits = armor_rules.armor_limits(company_of(campaign, sheet), sheet, [box], maxima(campaign))
    with campaign.action(f"Use {sheet.name}'s armor") as action:
        action.enforce((*absence_limits(sheet), *limits), overrule, [who])
        return action.apply(armor_rules.use_armor(sheet, [box]))


def face_harm(
    campaign: Campaign,
    who: str,
    level: int,
    description: str = "",
    *,
    armor: Sequence[Armor] = (),
    resisting: Resistance | None = None,
    protecting: str = "",
    overrule: bool = False,
) -> Sheet:
    """Armor and resistance first; what is left goes to `harm.take_harm`.

    `protecting` is the id of the one whose harm they take.
    """
    require_level(level)
    if resisting and resisting.levels < 1:
        raise Refusal("Resistance takes off one level or more.")
    sheet, boxes = campaign.character(who, Sheet), tuple(dict.fromkeys(armor))
    protecting = protecting or (resisting.protecting if resisting else "")
    resisting = resisting and replace(resisting, protecting=protecting)
    left = level - len(boxes) - (resisting.levels if resisting else 0)
    company = company_of(campaign, sheet)
    # `take_harm` has its own say on the lost and the dead, if any harm gets through.
    limits = list(absence_limits(sheet) if left < 1 or not overrule else ())
    limits += armor_rules.armor_limits(company, sheet, boxes, maxima(campaign))
    worn = armor_rules.use_armor(sheet, boxes)
    if resisting:
        limits += cost_limits(worn.value, company.crew, _applied(campaign, who, resisting))
    with campaign.action(f"Harm {sheet.name}") as action:
        action.enforce(limits, overrule, [who])
        _protect(campaign, action, sheet, protecting)
        sheet = action.apply(worn)
        if resisting:
            sheet = _resist(campaign, action, who, resisting)
        if left > 0:
            return take_harm(campaign, who, left, description, overrule=overrule)
        action.log(f"{sheet.name} avoids {description or f'level {level} harm'}.", about=[who])
        return sheet


def _applied(campaign: Campaign, who: str, how: Resistance) -> Applied:
    known = [how.attribute, facts.PROTECTING] if how.protecting else [how.attribute]
    company = company_of(campaign, campaign.character(who, Sheet))
    return company.applied(Moment.RESISTANCE, *known, using=how.using)


def _protect(campaign: Campaign, action: Action, sheet: Sheet, other: str) -> None:
    if other == sheet.id:
        raise Refusal(f"{sheet.name} cannot protect themself.")
    if other:
        name = campaign.character(other, Sheet).name
        action.log(f"{sheet.name} protects {name}.", about=[sheet.id, other])


def _resist(campaign: Campaign, action: Action, who: str, how: Resistance) -> Sheet:
    pool, applied = resistance_check(campaign, who, how).pool, _applied(campaign, who, how)
    faces = rolled(campaign, pool, how.dice)
    sheet = pay_abilities(campaign, action, who, applied)
    crew = crew_of(campaign, sheet)
    return action.apply(resistance.resist(sheet, crew, how.attribute, pool, faces, applied))
