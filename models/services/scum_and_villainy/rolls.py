"""Action rolls, resistance, and harm met with armor and resistance."""

from collections.abc import Sequence

from models.rules.refusal import Refusal
from models.rules.scum_and_villainy import action_roll
from models.rules.scum_and_villainy.action_roll import Attempt, Position
from models.rules.scum_and_villainy.character.advancement import mark_xp
from models.rules.scum_and_villainy.character.stress import take_stress
from models.rules.scum_and_villainy.dice import Band, Check, band_of
from models.rules.scum_and_villainy.harm import absence_limits, require_level
from models.rules.scum_and_villainy.job import resistance
from models.rules.scum_and_villainy.sheet import Armor, Sheet, attribute_of
from models.rules.values import Outcome, Value
from models.services.campaign import Campaign
from models.services.scum_and_villainy.crew import crew_of, maxima
from models.services.scum_and_villainy.dice import roll_pool
from models.services.scum_and_villainy.harm import take_harm


class Resistance(Value, frozen=True):
    """Medbay rolls unless given `dice`. `levels` is what it takes off harm."""

    attribute: str = "Prowess"
    modifier: int = 0
    dice: Sequence[int] | None = None
    levels: int = 1


def action_check(
    campaign: Campaign, who: str, attempt: Attempt, helper: str | None = None
) -> Check:
    """The pool and limits of an action roll. `helper` is a character's id."""
    sheet = campaign.character(who, Sheet)
    mate = campaign.character(helper, Sheet) if helper else None
    return action_roll.action_check(sheet, mate, crew_of(campaign, sheet), attempt)


def roll_action(
    campaign: Campaign,
    who: str,
    attempt: Attempt,
    helper: str | None = None,
    *,
    dice: Sequence[int] | None = None,
    overrule: bool = False,
) -> Band:
    """Rolls an action, and applies its stress, its gambit and a desperate roll's xp."""
    sheet = campaign.character(who, Sheet)
    crew, check = crew_of(campaign, sheet), action_check(campaign, who, attempt, helper)
    with campaign.action(f"Roll {sheet.name}'s {attempt.action}") as action:
        action.enforce(check.limits, overrule, [who])
        faces = roll_pool(campaign, check.pool, dice)
        after = Outcome(sheet, (action_roll.tell_roll(sheet, attempt, check.pool, faces),))
        after = after.then(take_stress, crew, action_roll.stress_cost(sheet, attempt))
        if attempt.position is Position.DESPERATE:
            after = after.then(mark_xp, attribute_of(attempt.action), 1, maxima(campaign))
        action.apply(after)
        if helper:
            mate = campaign.character(helper, Sheet)
            helps = Outcome(mate, (f"{mate.name} helps.",))
            action.apply(helps.then(take_stress, crew_of(campaign, mate), action_roll.HELP_STRESS))
        band = band_of(check.pool, faces)
        if crew:
            action.apply(action_roll.settle_gambits(crew, attempt, band))
        return band


def resistance_check(campaign: Campaign, who: str, how: Resistance) -> Check:
    """The pool and limits of a resistance roll."""
    sheet = campaign.character(who, Sheet)
    return resistance.resistance_check(sheet, crew_of(campaign, sheet), how.attribute, how.modifier)


def resist(campaign: Campaign, who: str, how: Resistance, *, overrule: bool = False) -> Sheet:
    """Rolls resistance and takes its stress. For harm, `face_harm` also lowers the level."""
    sheet, check = campaign.character(who, Sheet), resistance_check(campaign, who, how)
    with campaign.action(f"Resist with {sheet.name}'s {how.attribute}") as action:
        action.enforce(check.limits, overrule, [who])
        return action.apply(_resisted(campaign, sheet, how))


def face_harm(
    campaign: Campaign,
    who: str,
    level: int,
    description: str = "",
    *,
    armor: Sequence[Armor] = (),
    resisting: Resistance | None = None,
    overrule: bool = False,
) -> Sheet:
    """Armor and resistance first; what is left goes to `harm.take_harm`."""
    require_level(level)
    if resisting and resisting.levels < 1:
        raise Refusal("Resistance takes off one level or more.")
    sheet, boxes = campaign.character(who, Sheet), tuple(dict.fromkeys(armor))
    left = level - len(boxes) - (resisting.levels if resisting else 0)
    with campaign.action(f"Harm {sheet.name}") as action:
        # `take_harm` has its own say on the lost and the dead, if any harm gets through.
        absent = absence_limits(sheet) if left < 1 or not overrule else ()
        action.enforce((*absent, *resistance.armor_limits(sheet, boxes)), overrule, [who])
        sheet = action.apply(resistance.use_armor(sheet, boxes))
        if resisting:
            sheet = action.apply(_resisted(campaign, sheet, resisting))
        if left > 0:
            return take_harm(campaign, who, left, description, overrule=overrule)
        action.log(f"{sheet.name} avoids {description or f'level {level} harm'}.", about=[who])
        return sheet


def _resisted(campaign: Campaign, sheet: Sheet, how: Resistance) -> Outcome[Sheet]:
    pool = resistance_check(campaign, sheet.id, how).pool
    faces = roll_pool(campaign, pool, how.dice)
    return resistance.resist(sheet, crew_of(campaign, sheet), how.attribute, pool, faces)
