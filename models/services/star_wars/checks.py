"""What every check shares: rolling it, journalling it, and what it costs the roller."""

from collections.abc import Iterable
from fractions import Fraction

from msgspec.structs import astuple

from models.rules.refusal import Refusal
from models.rules.star_wars import odds, stats
from models.rules.star_wars.checks import Check
from models.rules.star_wars.dice import FACES, Pool, Symbols
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.state import HouseRules, State
from models.services.campaign import Campaign
from models.services.star_wars._costs import pay_for_check


def house_rules(campaign: Campaign) -> HouseRules:
    """The rulings that this campaign has switched."""
    return campaign.state(State).house_rules


def roll_pool(campaign: Campaign, pool: Pool, given: Symbols | None = None) -> Symbols:
    """Medbay's own roll, unless the table's symbols are `given`. Nothing is recorded."""
    if min(astuple(pool)) < 0:
        raise Refusal("A pool cannot hold a negative number of dice.")
    if given is not None:
        if min(astuple(given)) < 0:
            raise Refusal("A roll cannot show a negative number of symbols.")
        return given
    return sum((campaign.dice.choice(FACES[die]) for die in pool), Symbols())


def record_roll(
    campaign: Campaign, pool: Pool, roll: Symbols | None = None, purpose: str = ""
) -> Symbols:
    """Journals a roll that belongs to no sheet, and returns its symbols."""
    roll = roll_pool(campaign, pool, roll)
    with campaign.action("Roll dice") as action:
        action.log(f"{purpose.strip() or 'A roll'} ({str(pool) or 'no dice'}): {roll}.")
    return roll


def make_check(
    campaign: Campaign,
    who: str,
    check: Check,
    doing: str,
    *,
    roll: Symbols | None = None,
    about: Iterable[str] = (),
    overrule: bool = False,
) -> Symbols:
    """Medbay rolls unless given `roll`. Returns the symbols, with the check's free ones added.

    `doing` follows the roller's name in the journal: "repairs K-3X".
    """
    sheet, about = campaign.character(who, Sheet), [who, *about]
    with campaign.action(f"Roll {check.skill} for {sheet.name}") as action:
        action.enforce(check.limits, overrule, about)
        roll = roll_pool(campaign, check.pool, roll)
        result = "passes" if check.total(roll).passed else "fails"
        action.log(f"{stats.does(sheet, doing, result)} ({check.describe(roll)}).", about=about)
        pay_for_check(campaign, who, check, roll)
        return check.total(roll)


def chance_to_pass(pool: Pool, free: Symbols = Symbols()) -> Fraction:
    """The exact chance of one net Success or more. `free` symbols are added to the roll."""
    return odds.chance_to_pass(pool, free)
