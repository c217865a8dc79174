"""The strain and Resilience checks that the end of an encounter, rest and bacta earn."""

from collections.abc import Sequence

from models.rules.star_wars.checks import Check
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.healing import recovery
from models.rules.star_wars.injuries.criticals import critical_at
from models.rules.star_wars.sheet import Sheet
from models.services.campaign import Campaign
from models.services.star_wars.checks import house_rules, make_check


def strain_check(campaign: Campaign, who: str, skill: str | None = None) -> Check:
    """The pool to shake off strain: the better of Cool and Discipline, or `skill`."""
    sheet = campaign.character(who, Sheet)
    return recovery.strain_check(sheet, skill or recovery.better_strain_skill(sheet), campaign.now)


def recover_strain(
    campaign: Campaign,
    who: str,
    roll: Symbols | None = None,
    *,
    skill: str | None = None,
    overrule: bool = False,
) -> Sheet:
    """Makes the `strain_check` that follows an encounter. Each Success heals 1 strain."""
    with campaign.action(f"Recover {campaign.character(who).name}'s strain") as action:
        check = strain_check(campaign, who, skill)
        roll = make_check(
            campaign, who, check, "tries to shake off strain", roll=roll, overrule=overrule
        )
        sheet = campaign.character(who, Sheet)
        return action.apply(recovery.recover_strain(sheet, roll, campaign.now))


def resilience_check(
    campaign: Campaign, who: str, critical: int, *, in_tank: bool = False
) -> Check:
    """The pool against the critical at this index, after rest or a day `in_tank`."""
    sheet, rules = campaign.character(who, Sheet), house_rules(campaign)
    return recovery.resilience_check(sheet, critical, in_tank=in_tank, house_rules=rules)


def recover_from_critical(
    campaign: Campaign,
    who: str,
    critical: int,
    roll: Symbols | None = None,
    *,
    also: Sequence[int] = (),
    in_tank: bool = False,
    overrule: bool = False,
) -> Sheet:
    """Uses up a week of rest, or a day `in_tank`. Each Triumph heals one of `also`."""
    sheet = campaign.character(who, Sheet)
    doing = f"tries to recover from {critical_at(sheet, critical).name}"
    with campaign.action(f"Resilience check for {sheet.name}") as action:
        check = resilience_check(campaign, who, critical, in_tank=in_tank)
        roll = make_check(campaign, who, check, doing, roll=roll, overrule=overrule)
        sheet, rules = campaign.character(who, Sheet), house_rules(campaign)
        return action.apply(
            recovery.recover_from_critical(
                sheet, critical, roll, also, in_tank=in_tank, house_rules=rules
            )
        )
