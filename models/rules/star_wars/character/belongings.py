"""Weapons, armor, gear and credits: describing them, and handing them over."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from models.rules.refusal import Limit, Refusal
from models.rules.star_wars.character.features import REPAIR_PATCH, STIMPACK
from models.rules.star_wars.character.totals import with_totals
from models.rules.star_wars.sheet import Armor, Gear, Quality, Sheet, Weapon
from models.rules.values import MAX_RATING
from models.rules.words import counted, same_name

Item = Weapon | Armor | Gear

_LISTS = ("weapons", "armor", "gear")


class Handover(NamedTuple):
    giver: Sheet
    receiver: Sheet
    line: str


def item_at(sheet: Sheet, field: str, index: int) -> Item:
    """`field` is `weapons`, `armor` or `gear`."""
    items: tuple[Item, ...] = getattr(sheet, field) if field in _LISTS else ()
    if not 0 <= index < len(items):
        raise Refusal(f"{sheet.name} has no such item.")
    return items[index]


def hand_over_item(giver: Sheet, receiver: Sheet, field: str, index: int, number: int) -> Handover:
    """Armor arrives unworn, and the giver's soak and defense lose the last of it."""
    item = item_at(giver, field, index)
    _verify(giver, receiver, number)
    if number > item.stock:
        raise Refusal(f"{giver.name} has {item.stock or 'none'} of {item.name}, not {number}.")
    # With no line for doses nobody counts them, so that line stays when it reaches 0.
    stays = number < item.stock or any(same_name(item.name, n) for n in (STIMPACK, REPAIR_PATCH))
    kept = list(getattr(giver, field))
    kept[index : index + 1] = [replace(item, stock=item.stock - number)] if stays else []
    given = replace(item, stock=number)
    if isinstance(given, Armor):
        given = replace(given, worn=False, counted=False)
    gift = f"{number} × {item.name}" if number > 1 else item.name
    return Handover(
        with_totals(giver, replace(giver, **{field: tuple(kept)})),
        replace(receiver, **{field: stacked(getattr(receiver, field), given)}),
        f"{giver.name} gives {gift} to {receiver.name}.",
    )


def credit_limits(giver: Sheet, amount: int) -> list[Limit]:
    if amount <= max(0, giver.credits):
        return []
    short = f"{giver.name} has only {giver.credits:,} credits, and this takes {amount:,}."
    return [Limit(short, "This lifts when they have more. Overruled, it leaves a debt.")]


def hand_over_credits(giver: Sheet, receiver: Sheet, amount: int) -> Handover:
    _verify(giver, receiver, amount)
    return Handover(
        replace(giver, credits=giver.credits - amount),
        replace(receiver, credits=receiver.credits + amount),
        f"{giver.name} gives {receiver.name} {counted(amount, 'credit')}.",
    )


def write_qualities(qualities: tuple[Quality, ...]) -> str:
    """`Pierce 2, Stun setting`"""
    return ", ".join(f"{q.name} {q.rating}" if q.rating else q.name for q in qualities)


def read_qualities(text: str) -> tuple[Quality, ...]:
    qualities = []
    for part in filter(None, map(str.strip, text.split(","))):
        if not (rated := re.fullmatch(r"(.*?)\s*([0-9]+)", part)):
            qualities.append(Quality(part))
        elif rated[1] and len(rated[2]) <= len(str(MAX_RATING)):
            qualities.append(Quality(rated[1], int(rated[2])))
        else:
            raise Refusal(f"“{part}” needs to be a name, and any rating up to {MAX_RATING}.")
    return tuple(qualities)


def stacked(items: tuple[Item, ...], new: Item) -> tuple[Item, ...]:
    for index, own in enumerate(items):
        if same_name(own.name, new.name) and replace(own, name=new.name, stock=new.stock) == new:
            return (*items[:index], replace(own, stock=own.stock + new.stock), *items[index + 1 :])
    return (*items, new)


def _verify(giver: Sheet, receiver: Sheet, number: int) -> None:
    if giver.id == receiver.id:
        raise Refusal(f"{giver.name} has it already.")
    if number < 1:
        raise Refusal("Give at least one.")
