"""Vehicles, as Hyperdrive, the Adversaries site and Foundry lay them out."""

from collections import Counter
from collections.abc import Callable, Iterable

from msgspec.structs import replace

from models.exchange._actor import Actor, Item
from models.exchange._node import Node
from models.exchange._text import without_html
from models.exchange.catalogue.vehicles import ZONES, adversaries_vehicle, oggdude_vehicle
from models.exchange.drafts import Draft, MatchedBy, draft_of, stated_fields
from models.exchange.star_wars import LIBRARY, _entries, _foundry_items
from models.exchange.star_wars._codes import without_adversary_codes, without_oggdude_codes
from models.rules.refusal import Refusal
from models.rules.star_wars.sheet import Attachment
from models.rules.star_wars.vehicle import Arc, Defense, Vehicle, VehicleCritical, VehicleWeapon
from models.rules.values import MAX_COUNT

_UNNAMED = "Unnamed vehicle"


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
    """An entry of OggDude's data set, in which Hyperdrive has unwrapped the lists."""
    weapons = [
        each.value | {"Qualities": {"Quality": each["Qualities"].value}}
        for each in node["VehicleWeapons"].items()
        if each.is_object
    ]
    wrapped = {
        "VehicleWeapons": {"VehicleWeapon": weapons},
        "Categories": {"Category": node["Categories"].value},
    }
    stock = _or_named(oggdude_vehicle, Node(node.value | wrapped, warnings=node.warnings))
    fitted = (
        Attachment(each["Name"].text, each["HP"].figure(), key=each["Key"].text)
        for each in node["Attachments"].items()
        if each["Name"].text
    )
    return replace(
        stock,
        attachments=(*stock.attachments, *fitted),
        notes=without_oggdude_codes(node["Notes"].prose),
    )


def from_adversaries(node: Node) -> Vehicle:
    """A name alone, which a data set may know, or the site's whole record."""
    if not node["derived"]:
        return Vehicle(name=node.text or node["name"].text or _UNNAMED)
    notes = without_adversary_codes(node["description"].prose)
    return replace(_or_named(adversaries_vehicle, node), notes=notes)


def _or_named(read: Callable[[Node], Vehicle], node: Node) -> Vehicle:
    """Figures that cannot be read are unknown, and do not cost the owner their import."""
    name = node.first("Name", "Key").text or _UNNAMED
    try:
        return replace(read(node), name=name)
    except Refusal as refusal:
        node.warnings.append(f"{name} arrives without figures: {refusal}")
        return Vehicle(name=name, key=node["Key"].text)


def read_actor(actor: Actor) -> Draft:
    stats = actor.values["stats"]
    consumables = stats["consumables.value"].text, stats["consumables.duration"].text
    drive = stats["hyperdrive.value"].text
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
        "defense": Defense(*(actor.total(f"stats.shields.{zone}") or 0 for zone in ZONES)),
        "weapons": tuple(map(_foundry_weapon, actor.items("shipweapon"))),
        "attachments": tuple(map(_foundry_items.attachment, actor.items("shipattachment"))),
        "cargo": _entries.total_stock(map(_foundry_items.gear, cargo)),
        "criticals": tuple(
            VehicleCritical(each.name, _foundry_items.severity(each) or 1)
            for each in actor.items("criticaldamage")
        ),
        "hyperdrive": "" if drive in ("", "0") else f"Class {drive}",
        "sensors": stats["sensorRange.value"].text,
        "passengers": stats["passengerCapacity.value"].text,
        "capacity": stats["encumbrance.max"].text,
        "consumables": " ".join(consumables) if consumables[1].isalpha() else "",
        "hard_points": stats["customizationHardPoints.value"].figure(),
        "price": stats["cost.value"].figure(MAX_COUNT),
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
    older = arcs["value"].text.casefold()  # one arc, in words
    return VehicleWeapon(
        weapon.name,
        damage=weapon.damage,
        critical=weapon.critical,
        range=weapon.range,
        qualities=weapon.qualities,
        arcs=tuple(arc for arc in Arc if arcs[arc.value].flag or arc.value == older),
        count=weapon.stock,
        note=weapon.note,
        key=weapon.key,
    )
