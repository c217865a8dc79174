"""Repairing damaged weapons, armor and gear."""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.star_wars import stats
from models.rules.star_wars.character.belongings import Item
from models.rules.star_wars.character.totals import with_totals
from models.rules.star_wars.checks import Adjustments, Check, Term, build_check
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.modifiers import Effect, Occasion
from models.rules.star_wars.remedies import incapacity_limits
from models.rules.star_wars.sheet import ItemDamage, Sheet
from models.rules.star_wars.state import HouseRules
from models.rules.values import Outcome

Field = Literal["weapons", "armor", "gear"]

_FIELDS: tuple[Field, ...] = ("weapons", "armor", "gear")
_DIFFICULTY = {ItemDamage.MINOR: 1, ItemDamage.MODERATE: 2, ItemDamage.MAJOR: 3}
_PERCENT_OF_PRICE = {ItemDamage.MINOR: 25, ItemDamage.MODERATE: 50, ItemDamage.MAJOR: 100}
_PERCENT_AN_ADVANTAGE = 10


class ItemPlace(NamedTuple):
    """Where an item is on its owner's sheet."""

    field: Field
    row: int


def damaged_items(owner: Sheet) -> dict[ItemPlace, Item]:
    """Those that can be repaired. What is destroyed cannot."""
    return {
        ItemPlace(field, row): item
        for field in _FIELDS
        for row, item in enumerate(getattr(owner, field))
        if item.damaged in _DIFFICULTY
    }


def damaged_item(owner: Sheet, place: ItemPlace) -> Item:
    if not (item := damaged_items(owner).get(place)):
        raise Refusal(f"{owner.name} has no such item that is damaged and can be repaired.")
    return item


def repair_hours(item: Item) -> tuple[int, int]:
    """At least and at most, unless the work is rushed."""
    return _DIFFICULTY[item.damaged], 2 * _DIFFICULTY[item.damaged]


def parts_cost(item: Item, roll: Symbols = Symbols()) -> int | None:
    """A share of its price, less a tenth for each Advantage. None where its price is unknown."""
    if item.price is None:
        return None
    kept = max(0, 100 - _PERCENT_AN_ADVANTAGE * max(0, roll.net_advantage))
    return item.price * _PERCENT_OF_PRICE[item.damaged] * kept // 10_000


def has_own_tools(mechanic: Sheet) -> bool:
    """A kit, or a talent that stands in for one."""
    return stats.total(mechanic, Effect.KIT, Occasion.REPAIRING) > 0


def item_check(
    item: Item,
    mechanic: Sheet,
    *,
    has_tools: bool,
    rushed: bool = False,
    adjustments: Adjustments = Adjustments(),
    house_rules: HouseRules = HouseRules(),
) -> Check:
    terms = [
        Term(Effect.DIFFICULTY, _DIFFICULTY[item.damaged], f"{item.damaged} damage", is_base=True),
        Term(Effect.DIFFICULTY, int(rushed), "rushed"),
        Term(Effect.DIFFICULTY, int(not has_tools), "no tools"),
    ]
    return build_check(
        mechanic,
        "Mechanics",
        [term for term in terms if term.amount],
        adjustments=adjustments,
        house_rules=house_rules,
        limits=incapacity_limits(mechanic),
    )


def restore(owner: Sheet, place: ItemPlace) -> Outcome[Sheet]:
    item, items = damaged_item(owner, place), list(getattr(owner, place.field))
    items[place.row] = replace(item, damaged=ItemDamage.NONE)
    after = with_totals(owner, replace(owner, **{place.field: tuple(items)}))
    return Outcome(after, (f"{owner.name}'s {item.name} is as good as new.",))


def pay(payer: Sheet, cost: int, bought: str) -> Outcome[Sheet]:
    if not cost:
        return Outcome(payer)
    after = replace(payer, credits=payer.credits - cost)
    return Outcome(after, (f"{payer.name} pays {cost:,} credits for {bought}.",))
