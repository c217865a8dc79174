"""Offering spends, paying for them, and what they do to a sheet."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import ceil
from typing import NamedTuple

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.star_wars import attacks, stats
from models.rules.star_wars.character.belongings import Item
from models.rules.star_wars.character.totals import with_totals
from models.rules.star_wars.damage import heal, suffer_strain
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.equipment import qualities
from models.rules.star_wars.equipment.damaged_items import worsened
from models.rules.star_wars.equipment.qualities import Trait, Use, letters
from models.rules.star_wars.fight.spend_table import DESTROYS, GENERAL_SPENDS
from models.rules.star_wars.injuries.conditions import (
    condition_named,
    end_condition,
    stack_condition,
)
from models.rules.star_wars.injuries.usual_conditions import STANCES
from models.rules.star_wars.modifiers import describe_modifiers
from models.rules.star_wars.sheet import Armor, Expiry, Gear, ItemDamage, Quality, Sheet, Weapon
from models.rules.star_wars.spends import Deed, Needs, Offer, Pick, Spend, Symbol, Whom
from models.rules.values import Outcome
from models.rules.words import counted

_LISTS = {Weapon: "weapons", Armor: "armor", Gear: "gear"}


class Company(NamedTuple):
    """Those on whom a check's spends can land, and what kind of check it is."""

    roller: Sheet
    allies: Sequence[Sheet] = ()
    enemies: Sequence[Sheet] = ()
    targets: Sequence[Sheet] = ()  # the first is the target; any others were also declared
    struck: Sequence[Sheet] = ()
    met: frozenset[Needs] = frozenset({Needs.CHECK})
    weapon: Weapon | None = None

    def recipients(self, whom: Whom) -> Sequence[Sheet]:
        return {
            Whom.ALLY: [*self.allies, self.roller],
            Whom.TARGET: self.targets[:1],
            Whom.DECLARED: self.targets,
            Whom.STRUCK: self.struck,
            Whom.ENEMY: self.enemies,
        }.get(whom, [self.roller])


def general_spends(own: Iterable[Spend] = (), having: Iterable[Quality] = ()) -> list[Spend]:
    """Those of the rules, and those of the GM's `own` that a weapon with these qualities has."""
    names = {"", *(letters(quality.name) for quality in having)}
    return [*(spend for spend in own if letters(spend.quality) in names), *GENERAL_SPENDS]


def quality_spends(having: Iterable[Quality], use: Use, *, auto_fire: bool) -> list[Spend]:
    """Those of a weapon's active qualities. Each takes its own rating in place of `use.rating`."""
    found = []
    for quality in having:
        rule = qualities.rule_of(quality)
        if rule and rule.buys and (auto_fire or Trait.RAPID_FIRE not in rule.gives):
            spend = rule.buys(use._replace(rating=qualities.rating(quality)))
            found.append(replace(spend, quality=quality.name))
    return [each for each in found if each.needs is not (Needs.MISS if use.hit else Needs.HIT)]


def offers(spends: Iterable[Spend], company: Company) -> list[Offer]:
    """Each spend once for everyone and everything on which it would do something."""
    return [
        Offer(_as_far_as_it_helps(spend, sheet), sheet.id, sheet.name, item)
        for spend in spends
        if spend.needs in company.met
        for sheet in company.recipients(spend.whom)
        if not sheet.dead
        for item in _items(spend, sheet, company.weapon)
    ]


def left(roll: Symbols, spends: Iterable[Spend]) -> Symbols | None:
    """The Advantage, Triumph, Threat and Despair that remain; None where the roll cannot pay."""
    costs: dict[Symbol, list[int]] = {symbol: [] for symbol in Symbol}
    for spend in spends:
        costs[spend.symbol].append(spend.cost)
    advantage, triumph = _pay(
        max(0, roll.net_advantage),
        roll.triumph - sum(costs[Symbol.TRIUMPH]),
        costs[Symbol.ADVANTAGE],
    )
    threat, despair = _pay(
        max(0, -roll.net_advantage), roll.despair - sum(costs[Symbol.DESPAIR]), costs[Symbol.THREAT]
    )
    if min(advantage, triumph, threat, despair) < 0:
        return None
    return Symbols(advantage=advantage, triumph=triumph, threat=threat, despair=despair)


def find(on_offer: Iterable[Offer], pick: Pick) -> Offer | None:
    named = (each for each in on_offer if letters(each.spend.name) == letters(pick.spend))
    fitting = (e for e in named if pick.who in ("", e.who) and pick.item in ("", e.item))
    return next(fitting, None)


def can_buy(roll: Symbols, bought: Sequence[Offer], offer: Offer) -> bool:
    """Whether the roll has enough left for one more."""
    spends = [each.spend for each in (*bought, offer)]
    return bought.count(offer) < offer.spend.times and left(roll, spends) is not None


def buy(roll: Symbols, on_offer: Sequence[Offer], picks: Iterable[Pick]) -> list[Offer]:
    """Refuses what is not on offer, is picked too often, or costs more than the roll has."""
    bought: list[Offer] = []
    for pick in picks:
        if not (offer := find(on_offer, pick)):
            raise Refusal(f"This roll does not offer {pick.spend}.")
        if bought.count(offer) >= offer.spend.times:
            raise Refusal(f"{offer.spend.name} can be used {counted(offer.spend.times, 'time')}.")
        if not can_buy(roll, bought, offer):
            raise Refusal(f"{offer.spend.name} takes {cost_of(offer.spend)}, more than is left.")
        bought.append(offer)
    return bought


def cost_of(spend: Spend) -> str:
    is_rare = spend.symbol in (Symbol.TRIUMPH, Symbol.DESPAIR)
    return counted(spend.cost, spend.symbol.label) if is_rare else f"{spend.cost} {spend.symbol}"


def describe_spend(spend: Spend) -> str:
    """`2 Advantage: Disoriented (+1 Setback), on anyone who is hit`"""
    what = str(spend.deed)
    if spend.deed in (Deed.STRAIN, Deed.HEAL_STRAIN, Deed.BLAST):
        what = f"{spend.amount} {what}"
    elif spend.deed is Deed.CONDITION and (condition := spend.condition):
        by_rounds = condition.ends is Expiry.ROUNDS
        ends = (
            f"for {counted(condition.rounds, 'round')}" if by_rounds else f"ends {condition.ends}"
        )
        what = f"{describe_modifiers(condition.modifiers) or condition.name}; {ends}"
    return f"{cost_of(spend)}, on {spend.whom}: {what}"


def tell(roller: str, bought: Iterable[Offer]) -> list[str]:
    """The journal's line for all that a roll has bought, if anything."""
    parts = []
    for offer, times in Counter(bought).items():
        on_another = offer.name != roller and offer.spend.whom is not Whom.NEXT_ALLY
        about = ", ".join(filter(None, (offer.name if on_another else "", offer.item)))
        repeated = f" × {times}" if times > 1 else ""
        parts.append(f"{offer.spend.name}{f' ({about})' if about else ''}{repeated}")
    return [f"The roll buys: {'; '.join(parts)}."] if parts else []


def settle(sheet: Sheet, offer: Offer, times: int = 1) -> Outcome[Sheet]:
    """What it does to its recipient's sheet. Hits and maneuvers are settled elsewhere."""
    spend = offer.spend
    match spend.deed:
        case Deed.STRAIN:
            return suffer_strain(sheet, spend.amount * times)
        case Deed.HEAL_STRAIN:
            return heal(sheet, strain=spend.amount * times)
        case Deed.CONDITION if spend.condition:
            stacked = Outcome(sheet)
            for _ in range(times):  # only the sum is told
                after = stack_condition(stacked.value, spend.condition)
                stacked = Outcome(after.value, after.lines or stacked.lines)
            return stacked
        case Deed.LOSE_STANCE if condition_named(sheet, offer.item):
            return end_condition(sheet, offer.item)
        case Deed.DAMAGE_ITEM:
            return _damage_item(sheet, offer.item, spend.amount * times)
        case Deed.DROP_ITEM:
            held = (replace(w, wielded=False) if w.name == offer.item else w for w in sheet.weapons)
            line = f"{stats.does(sheet, 'drops')} {offer.item}."
            return Outcome(replace(sheet, weapons=tuple(held)), (line,))
    return Outcome(sheet)


def _pay(common: int, rare: int, costs: list[int]) -> tuple[int, int]:
    """A rare symbol pays for the dearest, and only where the common ones fall short."""
    costs = sorted(costs)
    while sum(costs) > common and rare > 0:
        costs.pop()
        rare -= 1
    return common - sum(costs), rare


def _as_far_as_it_helps(spend: Spend, sheet: Sheet) -> Spend:
    """No more strain is healed than they have."""
    if spend.deed is not Deed.HEAL_STRAIN or not spend.amount:
        return spend
    return replace(spend, times=min(spend.times, ceil(sheet.strain / spend.amount)))


def _items(spend: Spend, sheet: Sheet, in_use: Weapon | None) -> list[str]:
    """The things of theirs that it can act on. One with no name stands for themselves."""
    match spend.deed:
        case Deed.HEAL_STRAIN:
            return [""] if sheet.strain else []
        case Deed.LOSE_STANCE:
            lasting = (each for each in STANCES if each.ends in (Expiry.ROUNDS, Expiry.ENCOUNTER))
            return [each.name for each in lasting if condition_named(sheet, each.name)]
        case Deed.DROP_ITEM:
            return list(dict.fromkeys(each.name for each in stats.wielded(sheet)))
        case Deed.DAMAGE_ITEM:
            return list(dict.fromkeys(each.name for each in _breakable(spend, sheet, in_use)))
    return [""]


def _breakable(spend: Spend, sheet: Sheet, in_use: Weapon | None) -> list[Item]:
    if spend.whom is Whom.ROLLER and in_use:
        return [in_use] if attacks.is_close(in_use) and in_use in sheet.weapons else []
    if spend.whom is Whom.ROLLER:
        return list(filter(_is_whole_enough, sheet.gear))
    if spend.amount >= DESTROYS:
        return list(filter(_is_whole_enough, _belongings(sheet)))
    in_reach: list[Weapon | Armor] = [each for each in sheet.weapons if each.wielded]
    in_reach += [each for each in sheet.armor if each.worn]
    soft = (each for each in in_reach if not qualities.total(each.qualities, Trait.PROOF))
    return list(filter(_is_whole_enough, soft))


def _belongings(sheet: Sheet) -> list[Item]:
    return [*sheet.weapons, *sheet.armor, *sheet.gear]


def _is_whole_enough(item: Item) -> bool:
    return item.stock > 0 and item.damaged is not ItemDamage.DESTROYED


def _damage_item(sheet: Sheet, name: str, steps: int) -> Outcome[Sheet]:
    """Of several alike, only one is damaged."""
    named = (each for each in _belongings(sheet) if each.name == name)
    if not (item := next(filter(_is_whole_enough, named), None)):
        return Outcome(sheet)
    level, field = worsened(item.damaged, steps), _LISTS[type(item)]
    items: list[Item] = list(getattr(sheet, field))
    items[items.index(item)] = replace(item, stock=1, damaged=level)
    if item.stock > 1:
        items.append(replace(item, stock=item.stock - 1))
    state = "is destroyed" if level is ItemDamage.DESTROYED else f"has {level} damage"
    after = with_totals(sheet, replace(sheet, **{field: tuple(items)}))
    return Outcome(after, (f"{sheet.name}'s {name} {state}.",))
