"""Vehicles as OggDude and the Adversaries site lay them out. Character files carry them too."""

from collections.abc import Iterator

from models.exchange._node import Node
from models.exchange.catalogue._items import band, weapon_figures
from models.exchange.catalogue._records import Labels, price
from models.exchange.star_wars import _entries
from models.exchange.star_wars._codes import without_adversary_codes
from models.rules.star_wars.sheet import Attachment, Quality
from models.rules.star_wars.vehicle import Arc, Defense, Vehicle, VehicleWeapon
from models.rules.values import MAX_COUNT, MAX_RATING

ZONES = ("fore", "port", "starboard", "aft")
"""In the order that `Defense` takes them."""

_ARC_WORDS = {
    **{arc.value: (arc,) for arc in Arc},
    "forward": (Arc.FORE,),
    "rear": (Arc.AFT,),
    "all": (Arc.FORE, Arc.PORT, Arc.STARBOARD, Arc.AFT),
}
_PLANETARY = ("speeder", "walker", "swoop", "tank", "crawler", "ground", "wheeled", "tracked")


def oggdude_vehicle(node: Node, labels: Labels | None = None) -> Vehicle:
    """Its weapons and attachments are keys. A figure that is absent is 0, as OggDude has it."""
    labels, name = labels or Labels(), node.first("Name", "Key").text
    categories = [each.text.casefold() for each in node["Categories.Category"].items()]
    built_in = (each.text for each in node["BuiltInAttachments.Key"].items())
    return Vehicle(
        name=name,
        model=name,
        key=node["Key"].text,
        category=node["Type"].text,
        starship=node["Starship"].flag or "starship" in categories,
        silhouette=node["Silhouette"].vital_number() or 0,
        speed=node["Speed"].vital_number() or 0,
        handling=node["Handling"].vital_number(low=-MAX_RATING) or 0,
        armor=node["Armor"].vital_number() or 0,
        hull_threshold=node["HullTrauma"].vital_number(MAX_COUNT) or 0,
        strain_threshold=node["SystemStrain"].vital_number(MAX_COUNT) or 0,
        defense=Defense(*(node[f"Def{zone.title()}"].number() for zone in ZONES)),
        massive=node["Massive"].number(),
        weapons=tuple(_oggdude_weapons(node, labels)),
        attachments=tuple(Attachment(key, 0, key=key) for key in built_in if key),
        hyperdrive=_hyperdrive(node["HyperdrivePrimary"], node["HyperdriveBackup"]),
        sensors=band(node, "SensorRange", "sr"),
        complement=node["Crew"].text,
        passengers=node["Passengers"].text,
        capacity=node["EncumbranceCapacity"].text,
        consumables=node["Consumables"].text,
        hard_points=node["HP"].number(),
        price=price(node),
    )


def adversaries_vehicle(node: Node) -> Vehicle:
    """A figure that is absent is unknown."""
    info, ratings, derived = node["info"], node["characteristics"], node["derived"]
    name, drive = node.first("fullName", "name").text, info["hyperdrive"]
    kind = f"{node['group'].text} {info['type'].text.partition('/')[0]}".casefold()
    zones = derived.first("defence", "defense")
    return Vehicle(
        name=name,
        model=name,
        category=info["type"].text.partition("/")[0] or node["group"].text,
        starship=not any(word in kind for word in _PLANETARY) or bool(drive),
        silhouette=ratings["Silhouette"].vital_number(),
        speed=ratings["Speed"].vital_number(),
        handling=ratings["Handling"].vital_number(low=-MAX_RATING),
        armor=derived.first("armour", "armor").vital_number(),
        hull_threshold=derived["hull"].vital_number(MAX_COUNT),
        strain_threshold=derived["system"].vital_number(MAX_COUNT),
        defense=Defense(*(zones[zone].number() for zone in ZONES)),
        weapons=tuple(_adversaries_weapon(w) for w in node["weapons"].items() if w["name"].text),
        hyperdrive=_hyperdrive(drive["primary"] if drive.is_object else drive, drive["backup"]),
        sensors=info["sensors"].text,
        complement=info["complement"].text,
        passengers=info["passengers"].text,
        capacity=info["encumbrance"].text,
        consumables=info["consumables"].text,
        hard_points=info["hardpoints"].figure(MAX_RATING),
        price=info["price"].figure(MAX_COUNT),
    )


def listed_qualities(weapon: Node) -> tuple[Quality, ...]:
    """Of one of the Adversaries site's weapons."""
    return tuple(_entries.quality(each.text) for each in weapon["qualities"].items() if each.text)


def _oggdude_weapons(node: Node, labels: Labels) -> Iterator[VehicleWeapon]:
    for each in node["VehicleWeapons.VehicleWeapon"].items():
        if key := each["Key"].text:
            yield VehicleWeapon(
                key,
                qualities=labels.qualities(each),
                arcs=_flagged_arcs(each),
                count=each["Count"].number(MAX_COUNT) or 1,
                mount=_mount(each),
                key=key,
            )
    for each in node["WeaponModifiers.WeaponModifier"].items():
        if name := each["UnarmedName"].text:
            figures, place = weapon_figures(name, each, labels), each["VehicleWeaponProperties"]
            yield VehicleWeapon(
                name,
                damage=figures.damage,
                critical=figures.critical,
                range=figures.range,
                qualities=figures.qualities,
                arcs=_flagged_arcs(place),
                count=each["VehicleWeaponCount"].number(MAX_COUNT) or 1,
                mount=_mount(place),
                personal_scale=each["Scale"].text.casefold().startswith("wspersonal"),
                skill=figures.skill or "Gunnery",
            )


def _flagged_arcs(mount: Node) -> tuple[Arc, ...]:
    return tuple(arc for arc in Arc if mount["FiringArcs"][arc.value].flag)


def _mount(mount: Node) -> str:
    location = mount["Location"].text.casefold().replace("unspecified", "")
    return f"{location} turret".strip() if mount["Turret"].flag else location


def _adversaries_weapon(node: Node) -> VehicleWeapon:
    words = node["arc"].text.casefold().replace(",", " ").split()
    arcs = {arc for word in words for arc in _ARC_WORDS.get(word, ())}
    return VehicleWeapon(
        node["name"].text,
        damage=node["damage"].figure(MAX_COUNT),
        critical=node["critical"].number(),
        range=node["range"].text,
        qualities=listed_qualities(node),
        arcs=tuple(arc for arc in Arc if arc in arcs),
        note=without_adversary_codes(node["notes"].prose),
    )


def _hyperdrive(primary: Node, backup: Node) -> str:
    main, spare = (each.text if each.text != "0" else "" for each in (primary, backup))
    return ", ".join(filter(None, (main and f"Class {main}", spare and f"backup class {spare}")))
