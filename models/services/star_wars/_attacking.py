"""What attacks on foot and with vehicles share, up to the roll and just after it."""

from collections.abc import Sequence

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.star_wars import attacks, stats
from models.rules.star_wars.checks import Check, Term
from models.rules.star_wars.fight import readiness
from models.rules.star_wars.healing import tanks
from models.rules.star_wars.modifiers import Effect
from models.rules.star_wars.odds import chance_to_pass
from models.rules.star_wars.sheet import Sheet, Weapon
from models.rules.values import Outcome
from models.services.campaign import Campaign
from models.services.star_wars import _fights, _spending


def auto_fire_terms(weapon: Weapon, declared: bool, more_targets: Sequence[str]) -> list[Term]:
    """Refuses what is declared and could do nothing."""
    if declared and not attacks.can_auto_fire(weapon):
        raise Refusal(f"{weapon.name} has no Auto-fire.")
    if more_targets and not declared:
        raise Refusal("Only Auto-fire takes several targets.")
    return [Term(Effect.DIFFICULTY, 1, "Auto-fire")] if declared else []


def hardest(checks: Sequence[Check]) -> Check:
    """Of one against each target, with the limits of all."""
    if len(checks) == 1:
        return checks[0]
    limits = dict.fromkeys(limit for check in checks for limit in check.limits)
    found = min(checks, key=lambda check: chance_to_pass(check.pool, check.free))
    return replace(found, limits=tuple(limits))


def take_up(campaign: Campaign, who: str, index: int | None) -> None:
    """They leave any tank, and have in hand the weapon at this index of their sheet."""
    sheet = campaign.character(who, Sheet)
    with campaign.action("Take up a weapon") as action:
        if sheet.care.immersion:
            sheet = action.apply(tanks.leave_tank(sheet))
        if index is not None and not (weapon := attacks.weapon_at(sheet, index)).wielded:
            weapons = list(sheet.weapons)
            weapons[index] = replace(weapon, wielded=True)
            line = f"{stats.does(sheet, 'takes up')} {weapon.name}."
            action.apply(Outcome(replace(sheet, weapons=tuple(weapons)), (line,)))


def count_shot(campaign: Campaign, who: str, weapon: Weapon, *, guided: bool) -> None:
    """One from a weapon of their own, or the second try of one that was in flight."""
    sheet = campaign.character(who, Sheet)
    if guided:
        fired = Outcome(readiness.use_up(sheet, weapon, Effect.GUIDED))
    else:
        in_a_fight = _fights.holding(campaign, who) is not None
        fired = readiness.after_firing(sheet, weapon, in_rounds=in_a_fight)
    _spending.apply(campaign, sheet, fired)
