"""The weapons, armor and gear of Foundry's starwarsffg system."""

from collections import Counter
from typing import Any

from msgspec.structs import replace

from models.exchange._actor import Item
from models.exchange._text import paragraphs, split_list, squashed, without_html
from models.exchange.star_wars import _entries, _names, _stat_lines
from models.exchange.star_wars._codes import without_oggdude_codes
from models.exchange.star_wars._skills import weapon_skill
from models.rules.star_wars import sheet as rules
from models.rules.star_wars.character.skills import CHARACTERISTICS
from models.rules.star_wars.dice import FORMIDABLE
from models.rules.values import MAX_COUNT, MAX_RATING


def key_of(item: Item) -> str:
    """OggDude's, which an item keeps if it came from one of its data sets."""
    return item.node.first("flags.starwarsffg.ffgimportid", "flags.ffgimportid").text


def copy_of(item: Item) -> dict[str, Any]:
    return {"key": key_of(item), "description": without_oggdude_codes(item.description)}


def stock(item: Item) -> int:
    quantity = item.values["quantity.value"]
    return quantity.number(MAX_COUNT) if quantity else 1


def severity(critical: Item) -> int:
    """0 where it has none."""
    return critical.values["severity"].number(FORMIDABLE)


def weapons(items: list[Item], ratings: rules.Characteristics) -> tuple[rules.Weapon, ...]:
    """Nobody equips an NPC's weapons, so where none is equipped all are at hand."""
    equipped = [each.values["equippable.equipped"].flag for each in items]
    return tuple(
        replace(weapon(each, ratings), wielded=in_hand or not any(equipped))
        for each, in_hand in zip(items, equipped, strict=True)
    )


def weapon(item: Item, ratings: rules.Characteristics | None = None) -> rules.Weapon:
    """`ratings` are its owner's, for a weapon whose damage adds a characteristic."""
    values, warnings = item.values, item.values.warnings
    skill = weapon_skill(values["skill.value"].text, warnings)
    added = values["characteristic.value"].text.capitalize()
    bonus = ratings.rating(added) if ratings and added in CHARACTERISTICS else None
    damage = _figure(item, "damage", "damage", beside=bonus or 0)
    notes = []
    if bonus is not None and added != "Brawn":
        damage = (damage or 0) + bonus
        notes.append(f"Its damage includes {added} {bonus}.")
    special = split_list(without_html(values["special.value"].prose))
    typed, remarks = _stat_lines.qualities_and_remarks(special, warnings)
    listed = _qualities(item)
    names = {each.name for each in listed}
    critical = _figure(item, "crit", "critical") or 0
    return rules.Weapon(
        item.name,
        skill=skill,
        damage=damage,
        adds_brawn=bonus is not None and added == "Brawn",
        critical=max(1, critical) if values["crit.value"].number() else critical,
        range=_names.RANGES.standard(values["range.value"].text, warnings),
        qualities=(*listed, *(each for each in typed if each.name not in names)),
        note=paragraphs(remarks, *notes),
        **_belonging(item),
    )


def armor(item: Item) -> rules.Armor:
    equipped = item.values["equippable.equipped"]
    soak, worn = _figure(item, "soak", "soak"), equipped.flag or not equipped
    return rules.Armor(
        item.name,
        soak=soak,
        defense=_figure(item, "defence", "defence") or 0,
        counted=worn and soak is None,
        worn=worn,
        qualities=_qualities(item),
        **_belonging(item),
    )


def gear(item: Item) -> rules.Gear:
    named = _entries.gear(item.name, warnings=item.values.warnings)
    kit = _entries.kit_in(item.description) if named.name == item.name else ""
    return replace(named, counts_as=kit, **_belonging(item))


def attachment(item: Item) -> rules.Attachment:
    mods = (rules.Mod(text=each.name) for each in _active(item))
    hard_points = item.values["hardpoints.value"].figure()
    return rules.Attachment(item.name, hard_points, tuple(mods), **copy_of(item))


def _belonging(item: Item) -> dict[str, Any]:
    status = item.values["status"].text.casefold()
    return {
        **copy_of(item),
        "stock": stock(item),
        "encumbrance": item.values["encumbrance.value"].figure(MAX_COUNT),
        "price": item.values["price.value"].figure(MAX_COUNT),
        "hard_points": item.values["hardpoints.value"].figure(),
        "attachments": tuple(map(attachment, item.inner("itemattachment"))),
        "damaged": next((d for d in rules.ItemDamage if d.value == status), rules.ItemDamage.NONE),
    }


def _active(attachment: Item) -> list[Item]:
    return [each for each in attachment.inner("itemmodifier") if each.values["active"].flag]


def _figure(item: Item, field: str, mod: str, beside: int = 0) -> int | None:
    """With its attachments. The saved total, where there is one, also holds what is `beside` it."""
    base = item.values[f"{field}.value"].figure()
    adjusted = item.values[f"{field}.adjusted"].number()  # 0 until Foundry has worked it out
    if adjusted and not beside:
        return adjusted
    attachments = item.inner("itemattachment")
    parts = [(item, 1), *((each, 1) for each in attachments)]
    for each in (*item.inner("itemmodifier"), *(m for a in attachments for m in _active(a))):
        parts.append((each, each.values["rank"].number() or 1))
    changes = sum(
        rank * change["value"].number(low=-MAX_RATING)
        for part, rank in parts
        for _, change in part.values["attributes"].pairs()
        if change["mod"].text.casefold() == mod
        and squashed(change["modtype"].text) in ("weaponstat", "armorstat")
    )
    if base is None:
        return None
    return max(0, base + changes, adjusted - beside if adjusted else 0)


def _qualities(item: Item) -> tuple[rules.Quality, ...]:
    """Its own and its attachments'. A mod that only changes a figure is no quality."""
    lent = (mod for each in item.inner("itemattachment") for mod in _active(each))
    ratings: Counter[str] = Counter()
    for each in (*item.inner("itemmodifier"), *lent):
        found = _entries.quality(each.name, item.values.warnings)
        if _names.QUALITIES.exact(found.name) or not each.values["attributes"]:
            ratings[found.name] += found.rating or each.values["rank"].number()
    return tuple(rules.Quality(name, min(MAX_RATING, rating)) for name, rating in ratings.items())
