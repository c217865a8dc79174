"""OggDude's weapons, armor, gear and attachments."""

from collections.abc import Iterator
from typing import Any

from models.exchange._node import Node, tag_of
from models.exchange.catalogue._records import Labels, Record, price
from models.exchange.star_wars._keys import ITEM_KEYS
from models.exchange.star_wars._stat_lines import write_weapon
from models.rules.star_wars import catalogue_entries as entries
from models.rules.star_wars.character.attachments import QUALITIES, SET_QUALITY, with_mods
from models.rules.star_wars.character.features import GEAR
from models.rules.star_wars.modifiers import Modifier
from models.rules.star_wars.sheet import Armor, Attachment, Gear, Mod, Weapon
from models.rules.values import MAX_COUNT, MAX_RATING
from models.rules.words import same_name

_BY_BRAWN = ("Brawl", "Melee")
_FLAGS_TOLD = {
    "NaviComputer": "It has a navicomputer.",
    "PriceSizeMult": "The price is for each point of the vehicle's silhouette.",
    "PricePassMult": "The price is for each passenger.",
}
_FIGURES_TOLD = {
    "MaxAltitude": "Maximum altitude",
    "StarFighters": "Starfighters",
    "MinSize": "Least silhouette",
    "MaxSize": "Greatest silhouette",
}


def weapon(record: Record) -> entries.WeaponEntry:
    node = record.node
    personal = node["Scale"].text.casefold().startswith("wspersonal")
    return entries.WeaponEntry(
        **record.heading(ITEM_KEYS, remarks(record)),
        figures=weapon_figures(record.name, node, record.labels, **_bulk(node)),
        vehicle_scale=node["Type"].text.casefold() == "vehicle" and not personal,
    )


def weapon_figures(name: str, node: Node, labels: Labels, **bulk: Any) -> Weapon:
    """An explosive has both kinds of damage, and an empty hilt neither; they add no Brawn."""
    skill = labels.skill(node.first("SkillKey", "AllSkillKey").text)
    fixed = node["Damage"].vital_number(MAX_COUNT) or 0
    added = node["DamageAdd"].vital_number(low=-MAX_RATING) or 0
    return Weapon(
        name,
        skill,
        damage=fixed or added,
        adds_brawn=not fixed and (bool(added) or skill in _BY_BRAWN),
        critical=node["Crit"].vital_number() or 0,
        range=band(node, "Range", "wr"),
        qualities=labels.qualities(node),
        **bulk,
    )


def armor(record: Record) -> entries.ArmorEntry:
    node = record.node
    figures = Armor(
        record.name,
        soak=node["Soak"].vital_number() or 0,
        defense=node["Defense"].vital_number() or 0,
        modifiers=_dice(record),
        **_bulk(node),
    )
    kinds = ("ENCTADD", SET_QUALITY)
    applied = (m for m in _base_mods(record) if m.key in QUALITIES or m.key.startswith(kinds))
    return entries.ArmorEntry(
        **record.heading(ITEM_KEYS, remarks(record)), figures=with_mods(figures, applied)
    )


def gear(record: Record) -> entries.GearEntry:
    standard = ITEM_KEYS.get(record.key.upper(), "")
    counts_as = standard if standard in GEAR and not same_name(standard, record.name) else ""
    figures = Gear(
        record.name,
        modifiers=_dice(record, counts_as or record.name),
        counts_as=counts_as,
        **_bulk(record.node),
    )
    applied = (mod for mod in _base_mods(record) if mod.key.startswith("ENCTADD"))
    return entries.GearEntry(
        **record.heading(ITEM_KEYS, remarks(record)), figures=with_mods(figures, applied)
    )


def attachment(record: Record) -> entries.AttachmentEntry:
    node = record.node
    options = record.labels.mods_in(node["AddedMods.Mod"])
    offered = "; ".join(f"{mod.count} × {_once(record, mod)}" for mod in options)
    told = [*_unapplied(record), f"Modification options: {offered}." if offered else ""]
    if encumbrance := node["Encumbrance"].number(MAX_COUNT):
        told.append(f"Encumbrance: {encumbrance}.")
    return entries.AttachmentEntry(
        **record.heading(more_text="\n".join(filter(None, told))),
        figures=Attachment(record.name, node["HP"].number(), _base_mods(record)),
        price=price(node),
    )


def remarks(record: Record) -> str:
    """What an item or a vehicle has beside its figures."""
    return "\n".join([*(mod.text for mod in _base_mods(record) if mod.text), *_unapplied(record)])


def band(node: Node, tag: str, prefix: str) -> str:
    """`wrShort`, or the older `Short`."""
    word = node[f"{tag}Value"].text.removeprefix(prefix)
    return word if word and word != "NoRange" else node[tag].text.capitalize()


def _bulk(node: Node) -> dict[str, Any]:
    return {
        "encumbrance": node["Encumbrance"].number(MAX_COUNT),
        "hard_points": node["HP"].number(),
        "price": price(node),
    }


def _base_mods(record: Record) -> tuple[Mod, ...]:
    return record.labels.mods_in(record.node["BaseMods.Mod"])


def _dice(record: Record, rule_name: str = "") -> tuple[Modifier, ...]:
    mods = record.node["BaseMods.Mod"].items()
    return tuple(each for mod in mods for each in record.labels.dice(mod, rule_name))


def _unapplied(record: Record) -> Iterator[str]:
    """The figures that no field holds, in words for the GM."""
    node = record.node
    yield from (words for tag, words in _FLAGS_TOLD.items() if node[tag].flag)
    for tag, label in _FIGURES_TOLD.items():
        if node[tag].text not in ("", "0"):
            yield f"{label}: {node[tag].text.removesuffix('.')}."
    if tag_of(record.element) != "Vehicle":  # which has them among its weapons
        for each in node["WeaponModifiers.WeaponModifier"].items():
            if name := each["UnarmedName"].text:
                yield f"Weapon: {write_weapon(weapon_figures(name, each, record.labels))}."


def _once(record: Record, mod: Mod) -> str:
    """An option's count is how often it can be bought."""
    label = record.labels.mods.get(mod.key, "").replace("{0}", "1")
    return (label or mod.text or mod.key).removesuffix(".")
