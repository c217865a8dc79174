"""Vehicles, as Hyperdrive, the Adversaries site and Foundry lay them out."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from models.exchange._actor import Actor, Item
from models.exchange._node import Node
from models.exchange._text import squashed, without_html
from models.exchange.drafts import Draft, MatchedBy, draft_of, stated_fields
from models.exchange.star_wars import LIBRARY, _entries, _foundry_items, _keys, _names
from models.exchange.star_wars._codes import without_adversary_codes, without_oggdude_codes
from models.rules.refusal import Refusal
from models.rules.star_wars.sheet import Attachment, Quality
from models.rules.star_wars.vehicle import Arc, Defense, Vehicle, VehicleCritical, VehicleWeapon
from models.rules.values import MAX_COUNT, MAX_RATING

_ZONES = ("fore", "port", "starboard", "aft")
_HIGHEST_SEVERITY = 5


def carried_by(owner: str, vehicles: Iterable[tuple[Vehicle, str]]) -> tuple[Draft, ...]:
    """From each vehicle and its id. One that has none is known by its owner and its name."""
    turns: Counter[str] = Counter()
    drafts = []
    for vehicle, key in vehicles:
        turns[vehicle.name] += 1
        known_by = key or f"{owner} {vehicle.name} {turns[vehicle.name]}".casefold()
        drafts.append(draft_of(Vehicle, stated_fields(vehicle), (), key=known_by))
    return tuple(drafts)


def from_hyperdrive(node: Node) -> Vehicle:
    """An entry of OggDude's data set, whose weapons are keys."""
    model = node.first("Name", "Key").text
    backup = node["HyperdriveBackup"].text
    primary = node["HyperdrivePrimary"].text
    return Vehicle(
        name=node["Nickname"].text or model or "Unnamed vehicle",
        model=model,
        category=node["Type"].text,
        key=node["Key"].text,
        starship=node["Starship"].flag,
        # As in the data set, a figure that is absent is 0, unless all are.
        **_figures(
            node,
            ("Silhouette", "Speed", "Handling", "Armor", "HullTrauma", "SystemStrain"),
            absent=0 if node["HullTrauma"] else None,
        ),
        defense=Defense(*(node[f"Def{zone}"].number() for zone in _ZONES)),
        massive=node["Massive"].number(),
        weapons=tuple(
            VehicleWeapon(
                each["Name"].text or key,
                damage=_number(each["Damage"]),
                critical=each["Crit"].number(),
                range=each["Range"].text,
                qualities=keyed_qualities(each["Qualities"]),
                arcs=tuple(arc for arc in Arc if each["FiringArcs"][arc.value].flag),
                count=each["Count"].number() or 1,
                mount=_mount(each),
                key=key,
            )
            for each in node["VehicleWeapons"].items()
            if (key := each.first("Key", "Name").text)
        ),
        attachments=tuple(
            Attachment(each["Name"].text, _number(each["HP"]), key=each["Key"].text)
            for each in node["Attachments"].items()
            if each["Name"].text
        ),
        hyperdrive=_hyperdrive(primary, backup),
        sensors=node["SensorRange"].text or node["SensorRangeValue"].text.removeprefix("sr"),
        complement=node["Crew"].text,
        passengers=node["Passengers"].text,
        capacity=node["EncumbranceCapacity"].text,
        consumables=node["Consumables"].text,
        hard_points=_number(node["HP"]),
        price=_number(node["Price"], MAX_COUNT),
        notes=without_oggdude_codes(node["Notes"].prose),
    )


def keyed_qualities(listed: Node) -> tuple[Quality, ...]:
    return tuple(
        Quality(_keys.QUALITY_KEYS.get(key, key.title()), each["Count"].number())
        for each in listed.items()
        if (key := each["Key"].text)
    )


def from_adversaries(node: Node) -> Vehicle:
    """A name alone, which a data set may know, or the site's whole record."""
    info, drive = node["info"], node["info.hyperdrive"]
    rated = ("characteristics.Silhouette", "characteristics.Speed", "characteristics.Handling")
    return Vehicle(
        name=node.text or node.first("name", "fullName").text or "Unnamed vehicle",
        model=node["fullName"].text,
        category=info["type"].text,
        starship=not any(word in info["type"].text.casefold() for word in ("speeder", "walker")),
        **_figures(node, (*rated, "derived.armour", "derived.hull", "derived.system")),
        defense=Defense(*(node["derived.defence"][zone].number() for zone in _ZONES)),
        weapons=tuple(
            VehicleWeapon(
                name,
                damage=_number(each["damage"]),
                critical=each["critical"].number(),
                range=_names.RANGES.standard(each["range"].text, node.warnings),
                qualities=tuple(
                    _entries.quality(quality.text, node.warnings)
                    for quality in each["qualities"].items()
                    if quality.text
                ),
                arcs=_arcs_in(each["arc"].text),
            )
            for each in node["weapons"].items()
            if (name := each.text or each["name"].text)
        ),
        hyperdrive=_hyperdrive(drive.text or drive["primary"].text, drive["backup"].text),
        sensors=info["sensors"].text,
        complement=info["complement"].text,
        passengers=info["passengers"].text,
        capacity=info["encumbrance"].text,
        consumables=info["consumables"].text,
        hard_points=_number(info["hardpoints"]),
        price=_number(info["price"], MAX_COUNT),
        notes=without_adversary_codes(node["description"].prose),
    )


def read_actor(actor: Actor) -> Draft:
    stats = actor.values["stats"]
    consumables = stats["consumables.value"].text, stats["consumables.duration"].text
    cargo = actor.items("gear", "weapon", "armour")
    fields = {
        "name": actor.name,
        "key": _foundry_items.key_of(Item(actor.node)) or None,
        "starship": actor.values["spaceShip"].flag if actor.values["spaceShip"] else None,
        "silhouette": actor.total("stats.silhouette.value"),
        "speed": actor.total("stats.speed.max"),
        "current_speed": stats["speed.value"].number(),
        "handling": actor.total("stats.handling.value", signed=True),
        "armor": actor.total("stats.armour.value"),
        "hull_threshold": actor.total("stats.hullTrauma.max", MAX_COUNT),
        "strain_threshold": actor.total("stats.systemStrain.max", MAX_COUNT),
        "hull": stats["hullTrauma.value"].vital_number(MAX_COUNT),
        "system_strain": stats["systemStrain.value"].vital_number(MAX_COUNT),
        "defense": Defense(*(actor.total(f"stats.shields.{zone}") or 0 for zone in _ZONES)),
        "weapons": tuple(map(_foundry_weapon, actor.items("shipweapon"))),
        "attachments": tuple(map(_foundry_items.attachment, actor.items("shipattachment"))),
        "cargo": _entries.total_stock(map(_foundry_items.gear, cargo)),
        "criticals": tuple(
            VehicleCritical(each.name, each.values["severity"].number(_HIGHEST_SEVERITY) or 1)
            for each in actor.items("criticaldamage")
        ),
        "hyperdrive": _hyperdrive(stats["hyperdrive.value"].text, ""),
        "sensors": stats["sensorRange.value"].text,
        "passengers": stats["passengerCapacity.value"].text,
        "capacity": stats["encumbrance.max"].text,
        "consumables": " ".join(consumables) if consumables[1].isalpha() else "",
        "hard_points": _number(stats["customizationHardPoints.value"]),
        "price": _number(stats["cost.value"], MAX_COUNT),
        "notes": without_html(actor.values["biography"].prose),
    }
    actor.warn_of_other_items()
    if actor.node["flags.starwarsffg.crew"]:
        actor.warnings.append("Left out: who is at which station.")
    home = LIBRARY if actor.in_pack else None
    return draft_of(
        Vehicle, fields, actor.warnings, key=actor.key, otherwise=MatchedBy.FILE, home=home
    )


def _foundry_weapon(item: Item) -> VehicleWeapon:
    weapon, arcs = _foundry_items.weapon(item), item.values["firingarc"]
    return VehicleWeapon(
        weapon.name,
        damage=weapon.damage,
        critical=weapon.critical,
        range=weapon.range,
        qualities=weapon.qualities,
        arcs=tuple(arc for arc in Arc if arcs[arc.value].flag) or _arcs_in(arcs["value"].text),
        count=weapon.stock,
        note=weapon.note,
        key=weapon.key,
    )


def _figures(node: Node, paths: tuple[str, ...], absent: int | None = None) -> dict[str, Any]:
    fields = ("silhouette", "speed", "handling", "armor", "hull_threshold", "strain_threshold")
    figures = {}
    for field, path in zip(fields, paths, strict=True):
        high = MAX_COUNT if field.endswith("threshold") else MAX_RATING
        figure = _number(node[path], high, -high if field == "handling" else 0)
        figures[field] = figure if node[path] else absent
    return figures


def _number(node: Node, high: int = MAX_RATING, low: int = 0) -> int | None:
    """One that cannot be read is unknown, and does not cost the owner their import."""
    try:
        return node.vital_number(high, low)
    except Refusal as refusal:
        node.warnings.append(f"{refusal} It is left unknown.")
        return None


def _mount(weapon: Node) -> str:
    place = weapon["Location"].text.casefold().replace("unspecified", "")
    return " ".join(filter(None, (place, "turret" if weapon["Turret"].flag else "")))


def _arcs_in(text: str) -> tuple[Arc, ...]:
    words = squashed(text).replace("forward", "fore")
    return tuple(
        arc for arc in Arc if arc.value in words or ("all" in words and arc.value in _ZONES)
    )


def _hyperdrive(primary: str, backup: str) -> str:
    classes = [f"Class {primary}" if primary else "", f"backup class {backup}" if backup else ""]
    return ", ".join(filter(None, classes))
