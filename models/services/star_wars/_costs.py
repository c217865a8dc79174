"""What checks and maneuvers use up: waiting dice, strain, Destiny Points and Conflict."""

from collections import Counter

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.star_wars import maneuvers
from models.rules.star_wars.checks import Check
from models.rules.star_wars.damage import spend_strain
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.fight import destiny, force
from models.rules.star_wars.injuries.expiry import after_check
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.state import State
from models.rules.values import MAX_RATING, Outcome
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
        paid = paid.then(spend_strain, check.strain_cost)
        if chosen.force or chosen.other_pips:
            paid = paid.then(force.draw_on_the_force, roll, chosen.other_pips)
        action.apply(paid)


def pay_for_maneuver(campaign: Campaign, who: str, *, overrule: bool) -> Sheet:
    """Counts one against any turn that they are taking. Returns the sheet afterwards."""
    sheet, turn = campaign.character(who, Sheet), _fights.turn_of(campaign, who)
    strain = maneuvers.strain_of_next(sheet, turn)
    number = min(MAX_RATING, turn.maneuvers + 1) if turn else 1
    with campaign.action("Count a maneuver") as action:
        action.enforce(maneuvers.limits(sheet, number, for_strain=strain > 0), overrule, [who])
        if turn:
            paid = maneuvers.with_one_more(turn) if strain else turn
            _fights.save_turn(campaign, replace(paid, maneuvers=number))
        return action.apply(spend_strain(sheet, strain))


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
