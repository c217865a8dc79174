"""OggDude's weapons, armor, gear and attachments."""

from typing import Any

from models.exchange._node import Node
from models.exchange.catalogue._records import Labels, Record, price
from models.exchange.star_wars._keys import ITEM_KEYS
from models.rules.star_wars import catalogue_entries as entries
from models.rules.star_wars.character.attachments import QUALITIES, with_mods
from models.rules.star_wars.character.features import GEAR
from models.rules.star_wars.modifiers import Modifier
from models.rules.star_wars.sheet import Armor, Attachment, Gear, Mod, Weapon
from models.rules.values import MAX_COUNT, MAX_RATING
from models.rules.words import same_name

_BY_BRAWN = ("Brawl", "Melee")


def weapon(record: Record) -> entries.WeaponEntry:
    node = record.node
    personal = node["Scale"].text.casefold().startswith("wspersonal")
    return entries.WeaponEntry(
        **record.heading(ITEM_KEYS, _words(_base_mods(record))),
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
    node, mods = record.node, _base_mods(record)
    figures = Armor(
        record.name,
        soak=node["Soak"].vital_number() or 0,
        defense=node["Defense"].vital_number() or 0,
        modifiers=_dice(record),
        **_bulk(node),
    )
    applied = (mod for mod in mods if mod.key in QUALITIES or mod.key.startswith("ENCTADD"))
    return entries.ArmorEntry(
        **record.heading(ITEM_KEYS, _words(mods)), figures=with_mods(figures, applied)
    )


def gear(record: Record) -> entries.GearEntry:
    mods, standard = _base_mods(record), ITEM_KEYS.get(record.key.upper(), "")
    counts_as = standard if standard in GEAR and not same_name(standard, record.name) else ""
    figures = Gear(
        record.name,
        modifiers=_dice(record, counts_as or record.name),
        counts_as=counts_as,
        **_bulk(record.node),
    )
    applied = (mod for mod in mods if mod.key.startswith("ENCTADD"))
    return entries.GearEntry(
        **record.heading(ITEM_KEYS, _words(mods)), figures=with_mods(figures, applied)
    )


def attachment(record: Record) -> entries.AttachmentEntry:
    node = record.node
    options = record.labels.mods_in(node["AddedMods"])
    offered = "; ".join(f"{mod.count} × {_once(record, mod)}" for mod in options)
    return entries.AttachmentEntry(
        **record.heading(more_text=f"Modification options: {offered}." if offered else ""),
        figures=Attachment(record.name, node["HP"].number(), _base_mods(record)),
        price=price(node),
    )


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
    return record.labels.mods_in(record.node["BaseMods"])


def _dice(record: Record, rule_name: str = "") -> tuple[Modifier, ...]:
    mods = record.node["BaseMods.Mod"].items()
    return tuple(each for mod in mods for each in record.labels.dice(mod, rule_name))


def _words(mods: tuple[Mod, ...]) -> str:
    return "\n".join(mod.text for mod in mods if mod.text)


def _once(record: Record, mod: Mod) -> str:
    """An option's count is how often it can be bought."""
    label = record.labels.mods.get(mod.key, "").replace("{0}", "1")
    return (label or mod.text or mod.key).removesuffix(".")
