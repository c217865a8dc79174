"""Second Wind and Desperate Repairs."""

from models.rules.star_wars.character.features import DESPERATE_REPAIRS, SECOND_WIND
from models.rules.star_wars.checks import Adjustments, Check
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.healing import talents
from models.rules.star_wars.sheet import Sheet
from models.rules.values import Value
from models.services.campaign import Campaign
from models.services.star_wars import _fights, _spending
from models.services.star_wars.checks import house_rules, make_check


class DesperateRepairs(Value, frozen=True):
    """Who works on which droid, and the critical that a pass heals."""

    droid: str
    mechanic: str
    critical: int | None = None
    adjustments: Adjustments = Adjustments()


def second_wind(campaign: Campaign, who: str, *, overrule: bool = False) -> Sheet:
    """Uses Second Wind, which heals strain once an encounter."""
    sheet = campaign.character(who, Sheet)
    with campaign.action(f"{SECOND_WIND} for {sheet.name}") as action:
        action.enforce(talents.second_wind_limits(sheet, campaign.now), overrule, [who])
        return action.apply(talents.second_wind(sheet, campaign.now))


def desperate_repairs_check(campaign: Campaign, job: DesperateRepairs) -> Check:
    """The pool and limits of Desperate Repairs."""
    droid, mechanic = campaign.character(job.droid, Sheet), campaign.character(job.mechanic, Sheet)
    return talents.desperate_repairs_check(
        droid, mechanic, job.critical, campaign.now, job.adjustments, house_rules(campaign)
    )


def repair_desperately(
    campaign: Campaign,
    job: DesperateRepairs,
    roll: Symbols | None = None,
    *,
    overrule: bool = False,
) -> Sheet:
    """Uses Desperate Repairs, and returns the droid. Medbay rolls unless given `roll`."""
    name = campaign.character(job.droid).name
    with campaign.action(f"{DESPERATE_REPAIRS} on {name}") as action:
        check = desperate_repairs_check(campaign, job)
        doing = f"tries {DESPERATE_REPAIRS} on {name}"
        roll = make_check(
            campaign, job.mechanic, check, doing, roll=roll, about=[job.droid], overrule=overrule
        )
        mechanic = campaign.character(job.mechanic, Sheet)
        action.put(talents.use_desperate_repairs(mechanic, campaign.now))
        droid = campaign.character(job.droid, Sheet)  # who may be the mechanic
        if not roll.passed:
            return droid
        in_a_fight = _fights.holding(campaign, droid.id) is not None
        repaired = talents.repair_desperately(droid, job.critical, in_rounds=in_a_fight)
        return _spending.apply(campaign, droid, repaired)
