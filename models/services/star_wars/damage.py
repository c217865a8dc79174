"""Damage, strain and critical injuries."""

from collections.abc import Sequence

from models.rules.refusal import Refusal
from models.rules.star_wars import damage
from models.rules.star_wars.damage import Hit
from models.rules.star_wars.fight import destiny
from models.rules.star_wars.injuries import criticals
from models.rules.star_wars.injuries.critical_table import DISCOURAGING_WOUND
from models.rules.star_wars.sheet import Kind, Sheet
from models.rules.star_wars.stats import Bonus
from models.services.campaign import Campaign
from models.services.star_wars._state import save_destiny
from models.services.star_wars.checks import house_rules
from models.services.star_wars.destiny import destiny_pool
from models.services.star_wars.encounter import side_of
from models.services.star_wars.number_dice import roll_die


def deal_damage(campaign: Campaign, who: str, hit: Hit) -> Sheet:
    """Applies a hit, less soak. If the sheet then has `criticals_due`, call `inflict_critical`."""
    sheet = campaign.character(who, Sheet)
    with campaign.action(f"Damage {sheet.name}") as action:
        return action.apply(damage.take_hit(sheet, hit, house_rules(campaign)))


def inflict_wounds(campaign: Campaign, who: str, amount: int) -> Sheet:
    """Adds wounds that soak does not stop."""
    sheet = campaign.character(who, Sheet)
    with campaign.action(f"Wound {sheet.name}") as action:
        return action.apply(damage.suffer_wounds(sheet, amount))


def inflict_strain(campaign: Campaign, who: str, amount: int) -> Sheet:
    """Adds strain that soak does not stop. Rivals and minions take it as wounds."""
    sheet = campaign.character(who, Sheet)
    with campaign.action(f"Strain {sheet.name}") as action:
        return action.apply(damage.suffer_strain(sheet, amount))


def heal(campaign: Campaign, who: str, *, wounds: int = 0, strain: int = 0) -> Sheet:
    """Removes wounds and strain by the GM's word, with no check and no limit."""
    if min(wounds, strain) < 0:
        raise Refusal("Healing cannot be negative.")
    sheet = campaign.character(who, Sheet)
    with campaign.action(f"Heal {sheet.name}") as action:
        return action.apply(damage.heal(sheet, wounds, strain))


def critical_hit(campaign: Campaign, who: str) -> Sheet:
    """Drops one of a minion group. For anyone else it leaves a critical injury due."""
    sheet = campaign.character(who, Sheet)
    with campaign.action(f"Critical hit on {sheet.name}") as action:
        return action.apply(criticals.take_critical_hit(sheet))


def inflict_critical(
    campaign: Campaign,
    who: str,
    *,
    d100: int | None = None,
    vicious: int = 0,
    modifier: int = 0,
    d10: int | None = None,
    limb: str = "",
    extra: Sequence[Bonus] = (),
) -> Sheet:
    """Rolls a critical, with any dice that are given. On a minion group it drops one."""
    sheet = campaign.character(who, Sheet)
    with campaign.action(f"Critical injury for {sheet.name}") as action:
        if sheet.kind is Kind.MINION:
            return action.apply(criticals.drop_minion(sheet))
        while d100 is None:
            rolled = roll_die(campaign, 100)
            total = criticals.critical_total(sheet, rolled, vicious, modifier, extra)
            d100 = None if criticals.must_reroll(sheet, total) else rolled
        outcome = criticals.suffer_critical(
            sheet,
            d100,
            vicious=vicious,
            modifier=modifier,
            d10=roll_die(campaign, 10, d10),
            limb=limb,
            extra=extra,
        )
        after = action.apply(outcome)
        if after.criticals[-1].name == DISCOURAGING_WOUND:
            flipped = destiny.discourage(destiny_pool(campaign), side_of(campaign, who))
            save_destiny(campaign, "Flip a Destiny Point", flipped)
        return after


def heal_critical(campaign: Campaign, who: str, critical: int) -> Sheet:
    """Removes the critical at this index by the GM's word, with no check and no limit."""
    sheet = campaign.character(who, Sheet)
    with campaign.action(f"Heal {criticals.critical_at(sheet, critical).name}") as action:
        return action.apply(criticals.heal_criticals(sheet, [critical]))
