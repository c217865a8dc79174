"""The data folder of the Star Wars Adversaries site. Its records have no keys, only names."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import PurePath
from typing import Any

from models.exchange._node import Node, label_of
from models.exchange.catalogue.oggdude import Records
from models.exchange.catalogue.vehicles import adversaries_vehicle, listed_qualities
from models.exchange.source import Source
from models.exchange.star_wars._codes import without_adversary_codes
from models.exchange.star_wars._skills import meant_by
from models.rules.refusal import Refusal
from models.rules.star_wars import catalogue_entries as entries
from models.rules.star_wars.catalogue import key_for
from models.rules.star_wars.sheet import Talent, Weapon
from models.rules.values import MAX_COUNT, MAX_RATING

_Reader = Callable[[Node], entries.AnyEntry]

_POWER = re.compile(r"(?i)force power: *(.+)")
_NPC_FIELDS = ("skills", "talents", "abilities", "gear", "derived.wounds", "characteristics.Brawn")


def is_data(path: PurePath) -> bool:
    return path.suffix.lower() == ".json" and (_reader(path) is not None or path.stem == "skills")


def records(path: PurePath, source: Source) -> Records | None:
    """None where the file has such a name, but holds something else."""
    nodes = [Node(each) for each in source.json or ()]
    named = [node for node in nodes if node["name"].text]
    if not named or any(node[field] for node in named for field in _NPC_FIELDS):
        return None
    if (read := _reader(path)) is None:
        return []
    if not any(node[field] for node in named for field in _TELLING[read]):
        return None
    numbered = enumerate(nodes, 1)
    return [(label_of(node["name"], n), partial(_read, read, node.value)) for n, node in numbered]


def _read(read: _Reader, fields: Any, warnings: list[str]) -> entries.AnyEntry:
    return read(Node(fields, warnings=warnings))


def _reader(path: PurePath) -> _Reader | None:
    """The built site merges each folder into one file of the folder's name."""
    return _READERS.get(path.stem.casefold()) or _READERS.get(path.parent.name.casefold())


def _heading(node: Node, name: str = "", text: str = "description") -> dict[str, Any]:
    if not (name := name or node["name"].text):
        raise Refusal("It has no name.")
    return {
        "key": key_for(name),
        "name": name,
        "description": without_adversary_codes(node[text].prose),
        "standing": entries.Standing.BY_NAME,
    }


def _weapon(node: Node) -> entries.WeaponEntry:
    fixed = node["damage"].vital_number(MAX_COUNT)
    added = node["plus-damage"].vital_number(low=-MAX_RATING)
    figures = Weapon(
        node["name"].text,
        meant_by(node["skill"].text).name,
        damage=added if fixed is None else fixed,
        adds_brawn=fixed is None and added is not None,
        critical=node["critical"].number(),
        range=node["range"].text.capitalize(),
        qualities=listed_qualities(node),
    )
    return entries.WeaponEntry(**_heading(node, text="notes"), figures=figures)


def _talent(node: Node) -> entries.TalentEntry | entries.PowerEntry:
    if power := _POWER.fullmatch(node["name"].text):
        return entries.PowerEntry(**_heading(node, power[1]), least_force_rating=1)
    heading = _heading(node)
    return entries.TalentEntry(
        **heading, figures=Talent(heading["name"]), ranked=node["ranked"].flag
    )


def _quality(node: Node) -> entries.TermEntry:
    category = "Mod" if node["type"].text.casefold() == "mod" else "Quality"
    return entries.TermEntry(**_heading(node), category=category)


def _vehicle(node: Node) -> entries.VehicleEntry:
    figures = adversaries_vehicle(node)
    return entries.VehicleEntry(
        **_heading(node, figures.name),
        standard_name=node["name"].text,
        category=figures.category,
        rarity=node["info.rarity"].figure(),
        restricted=node["info.restricted"].flag,
        figures=figures,
    )


_READERS: dict[str, _Reader] = {
    "weapons": _weapon,
    **dict.fromkeys(("talents", "abilities", "force-powers"), _talent),
    **dict.fromkeys(("qualities", "mods"), _quality),
    "vehicles": _vehicle,
}
_TELLING: dict[_Reader, tuple[str, ...]] = {
    _weapon: ("damage", "plus-damage"),
    _talent: ("description",),
    _quality: ("description",),
    _vehicle: ("characteristics.Silhouette",),
}
