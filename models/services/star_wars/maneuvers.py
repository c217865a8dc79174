"""Maneuvers. In a character's own turn they are counted and paid for; outside it they are free."""

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.star_wars import attacks, maneuvers, stats
from models.rules.star_wars.damage import spend_strain
from models.rules.star_wars.fight import readiness
from models.rules.star_wars.injuries.conditions import put_condition
from models.rules.star_wars.maneuvers import ACTION_TRADED, STRAIN_A_MANEUVER, Maneuver
from models.rules.star_wars.sheet import Sheet
from models.services.campaign import Campaign
from models.services.star_wars import _fights, _spending
from models.services.star_wars._costs import pay_for_maneuver


def maneuver_strain(campaign: Campaign, who: str) -> int:
    """What their next maneuver would cost."""
    return maneuvers.strain_of_next(campaign.character(who, Sheet), _fights.turn_of(campaign, who))


def take_maneuver(
    campaign: Campaign,
    who: str,
    maneuver: Maneuver,
    *,
    ally: str | None = None,
    overrule: bool = False,
) -> Sheet:
    """Pays `maneuver_strain` for it. `ally` is the one whom they assist."""
    if (maneuver is Maneuver.ASSIST) != (ally not in (None, who)):
        raise Refusal("Assisting takes an ally, and no other maneuver does.")
    with campaign.action(f"{maneuver}: {campaign.character(who).name}") as action:
        sheet = pay_for_maneuver(campaign, who, overrule=overrule)
        gives = maneuvers.condition_of(maneuver)
        _spending.apply(
            campaign, sheet, maneuvers.perform(sheet, maneuver), gives.name if gives else ""
        )
        if ally and maneuver is Maneuver.ASSIST:
            action.apply(maneuvers.be_assisted(campaign.character(ally, Sheet)))
        return campaign.character(who, Sheet)


def ready_weapon(campaign: Campaign, who: str, weapon: int, *, overrule: bool = False) -> Sheet:
    """One maneuver to reload the weapon at this index, or to prepare it."""
    chosen = attacks.weapon_at(campaign.character(who, Sheet), weapon)
    with campaign.action(f"Ready {chosen.name}"):
        sheet = pay_for_maneuver(campaign, who, overrule=overrule)
        return _spending.apply(campaign, sheet, readiness.make_ready(sheet, chosen))


def buy_maneuver(
    campaign: Campaign, who: str, *, with_action: bool = False, overrule: bool = False
) -> Sheet:
    """Pays 2 strain, or their action, for one more maneuver in the turn that they are taking."""
    sheet = campaign.character(who, Sheet)
    if not (turn := _fights.turn_of(campaign, who)):
        raise Refusal(f"It is not {sheet.name}'s turn.")
    limits = maneuvers.limits(sheet, maneuvers.granted(sheet, turn) + 1, for_strain=not with_action)
    limits += attacks.action_limits(sheet) if with_action else []
    with campaign.action(f"Another maneuver for {sheet.name}") as action:
        action.enforce(dict.fromkeys(limits), overrule, [who])
        action.log(f"{stats.does(sheet, 'takes another maneuver')}.", about=[who])
        turn = maneuvers.with_one_more(turn)
        if not with_action:
            _fights.save_turn(campaign, turn)
            return action.apply(spend_strain(sheet, STRAIN_A_MANEUVER))
        _fights.save_turn(campaign, replace(turn, effects=(*turn.effects, ACTION_TRADED.name)))
        return action.put(put_condition(sheet, ACTION_TRADED).value)
