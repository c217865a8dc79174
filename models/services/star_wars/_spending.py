"""Who a roll's spends can land on, and landing them."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from models.rules.star_wars import maneuvers, stats
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.fight import spending
from models.rules.star_wars.fight.spending import Company
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.spends import Deed, Needs, Offer, Pick, Whom
from models.rules.star_wars.state import Handoff
from models.rules.values import Outcome
from models.services.campaign import Campaign
from models.services.star_wars import _fights


def company(campaign: Campaign, who: str, targets: Sequence[Sheet] = ()) -> Company:
    """In a fight, their side and the other. Outside one, their party."""
    roller = campaign.character(who, Sheet)
    if not (encounter := _fights.holding(campaign, who)):
        alone = roller.party_id is None or campaign.party(roller.party_id).library
        party = [] if alone else campaign.members(roller.party_id, Sheet)
        return Company(roller, [each for each in party if each.id != who], targets=targets)
    own, sides = _fights.side_of(campaign, who), {c.id: c.side for c in encounter.combatants}
    others = (each for each in _fights.sheets_of(campaign, encounter).values() if each.id != who)
    up = [each for each in others if not stats.is_incapacitated(each)]
    return Company(
        roller,
        allies=[each for each in up if sides[each.id] is own],
        enemies=[each for each in up if sides[each.id] is not own],
        targets=targets,
        met=frozenset({Needs.CHECK, Needs.FIGHT}),
    )


def spend(
    campaign: Campaign, who: str, roll: Symbols, on_offer: Sequence[Offer], picks: Sequence[Pick]
) -> None:
    """Buys and settles, after a check that is no attack."""
    bought = spending.buy(roll, on_offer, picks)
    with campaign.action("Spend the roll"):
        announce(campaign, who, bought)
        settle(campaign, bought)


def announce(campaign: Campaign, who: str, bought: Sequence[Offer]) -> None:
    lines = spending.tell(campaign.character(who).name, bought)
    with campaign.action("Spend the roll") as action:
        action.log(*lines, about=[who, *(each.who for each in bought)])


def settle(campaign: Campaign, bought: Sequence[Offer]) -> None:
    """All that lands on characters, but for hits and criticals."""
    for offer, times in Counter(bought).items():
        if not campaign.listing(offer.who):
            continue
        if offer.spend.whom is Whom.NEXT_ALLY:
            _hand_off(campaign, offer, times)
        elif offer.spend.deed is Deed.MANEUVER:
            _grant_maneuver(campaign, offer.who)
        else:
            sheet = campaign.character(offer.who, Sheet)
            renewed = offer.spend.condition.name if offer.spend.condition else ""
            apply(campaign, sheet, spending.settle(sheet, offer, times), renewed)


def apply(campaign: Campaign, before: Sheet, outcome: Outcome[Sheet], renewed: str = "") -> Sheet:
    """A condition that is put on again in their own turn lasts as long as a new one."""
    with campaign.action("Change a sheet") as action:
        after = action.apply(outcome)
        fresh = {renewed, *(c.name for c in after.conditions if c not in before.conditions)}
        if turn := _fights.turn_of(campaign, before.id):
            running = tuple(name for name in turn.effects if name not in fresh)
            _fights.save_turn(campaign, replace(turn, effects=running))
        return after


def _hand_off(campaign: Campaign, offer: Offer, times: int) -> None:
    if (encounter := _fights.holding(campaign, offer.who)) and offer.spend.condition:
        handoff = Handoff(_fights.side_of(campaign, offer.who), offer.spend.condition)
        waiting = encounter.handoffs + (handoff,) * times
        _fights.save(campaign, replace(encounter, handoffs=waiting))


def _grant_maneuver(campaign: Campaign, who: str) -> None:
    """Out of their turn maneuvers are not counted, so there is nothing to save."""
    if turn := _fights.turn_of(campaign, who):
        _fights.save_turn(campaign, maneuvers.with_one_more(turn))
