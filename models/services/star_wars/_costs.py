"""What making a check uses up: waiting dice, strain, Destiny Points and Conflict."""

from collections import Counter

from models.rules.refusal import Refusal
from models.rules.star_wars.checks import Check
from models.rules.star_wars.damage import suffer_strain
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.fight import destiny, force
from models.rules.star_wars.injuries.expiry import after_check
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.state import State
from models.rules.values import Outcome
from models.services.campaign import Campaign
from models.services.star_wars import _fights
from models.services.star_wars._state import save_destiny


def pay_for_check(campaign: Campaign, who: str, check: Check, roll: Symbols) -> None:
    chosen = check.adjustments
    with campaign.action("Pay for a check") as action:
        if chosen.destiny or chosen.opposing_destiny or chosen.other_pips:
            _flip_destiny(campaign, who, check)
        sheet = campaign.character(who, Sheet)
        paid = after_check(sheet) if check.is_theirs else Outcome(sheet)
        paid = paid.then(suffer_strain, check.strain_cost)
        if chosen.force or chosen.other_pips:
            paid = paid.then(force.draw_on_the_force, roll, chosen.other_pips)
        action.apply(paid)


def _flip_destiny(campaign: Campaign, who: str, check: Check) -> None:
    """A point that one side spends on a check is not yet the other's to spend on it."""
    own, chosen = _fights.side_of(campaign, who), check.adjustments
    flips = Counter({own: chosen.destiny + bool(chosen.other_pips)})
    flips[own.other] = int(chosen.opposing_destiny)
    for side, needed in flips.items():
        if needed > destiny.points(campaign.state(State).destiny, side):
            raise Refusal(f"The Destiny pool has too few {destiny.COLOURS[side]} points.")
    for side in flips.elements():
        save_destiny(campaign, "Spend Destiny", destiny.spend(campaign.state(State).destiny, side))
