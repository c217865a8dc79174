"""The files of OggDude's data folder. They are told by their root element, never by name."""

import re
from collections.abc import Callable
from functools import partial
from xml.etree.ElementTree import Element

from models.exchange._node import tag_of
from models.exchange._text import one_line
from models.exchange.catalogue import _items, _people, _trees, vehicles
from models.exchange.catalogue._records import Labels, Record, children
from models.exchange.source import Source
from models.rules.star_wars.catalogue_entries import AnyEntry, TermEntry, VehicleEntry

Records = list[tuple[str, Callable[[list[str]], AnyEntry]]]
"""What messages call each record, and its reader, which takes the list to add warnings to."""


def _vehicle(record: Record) -> VehicleEntry:
    figures = vehicles.oggdude_vehicle(record.node, record.labels)
    return VehicleEntry(**record.heading(more_text=_items.remarks(record)), figures=figures)


def _descriptor(record: Record) -> TermEntry:
    category = "Quality" if record.node["IsQuality"].flag else "Mod"
    name = record.labels.mods.get(record.key.upper()) or record.name
    return TermEntry(**record.heading(name=name, category=category))


def _theme(category: str, record: Record) -> TermEntry:
    return TermEntry(**record.heading(key=f"{category}:{record.key}", category=category))


_ONE_A_FILE: dict[str, Callable[[Record], AnyEntry]] = {
    "Species": _people.species,
    "Career": _people.career,
    "Specialization": _trees.specialization,
    "ForcePower": _trees.power,
    "SigAbility": _trees.signature,
    "Vehicle": _vehicle,
}
_LISTS: dict[str, Callable[[Record], AnyEntry]] = {
    "Weapons": _items.weapon,
    "Armors": _items.armor,
    "Gears": _items.gear,
    "ItemAttachments": _items.attachment,
    "Talents": _people.talent,
    "ForceAbilities": _trees.upgrade,
    "SigAbilityNodes": _trees.upgrade,
    "Vehicles": _vehicle,
    "ItemDescriptors": _descriptor,
    "Obligations": partial(_theme, "Obligation"),
    "Duties": partial(_theme, "Duty"),
    "SpecificMotivations": partial(_theme, "Motivation"),
}
_COMPANIONS = re.compile(
    r"Skills|Characteristics|Classes|Hooks|Attitudes|Moralities|Motivations|Reputations"
    r"|CoreSources|(Base|Craft|Inquisitor|Veh[AP])\w+"
)
_ROOT = re.compile(rb"<!--.*?-->|<(?:\w+:)?([A-Za-z]\w*)", re.DOTALL)
_LOOKED_AT = 4096


def is_data(data: bytes) -> bool:
    """Without parsing it, so that a character's file is not parsed twice."""
    start = data[:_LOOKED_AT].replace(b"\0", b"")
    if not start.lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n").startswith(b"<"):
        return False
    root = next(filter(None, _ROOT.findall(start)), b"").decode()
    return root in _ONE_A_FILE or root in _LISTS or bool(_COMPANIONS.fullmatch(root))


def records(source: Source, labels: Labels) -> Records | None:
    """Adds to `labels` what the file defines. None where it only shares its root's name."""
    if (root := source.xml) is None:
        return None
    tag = tag_of(root)
    if read := _ONE_A_FILE.get(tag):
        found = [root]
    else:
        read, found = _LISTS.get(tag), list(root)
    if tag == "Skills":
        labels.skills |= _labelled(found, "Name")
    elif tag == "Talents":
        named = _labelled(found, "Name").items()
        labels.mods = {key: f"{name} {{0}}" for key, name in named} | labels.mods
    elif tag == "ItemDescriptors":
        labels.mods |= _labelled(found, "Name") | _labelled(found, "QualDesc")
    if read is None:
        return []
    if found and not any(_text(each, "Key") for each in found):
        return None
    return [
        (_text(each, "Name")[:60] or f"record {number}", partial(_read, read, each, labels))
        for number, each in enumerate(found, 1)
    ]


def _read(
    read: Callable[[Record], AnyEntry], element: Element, labels: Labels, warnings: list[str]
) -> AnyEntry:
    return read(Record(element, labels, warnings))


def _labelled(elements: list[Element], tag: str) -> dict[str, str]:
    return {_text(each, "Key").upper(): label for each in elements if (label := _text(each, tag))}


def _text(element: Element, tag: str) -> str:
    return next((one_line(each.text or "") for each in children(element, tag)), "")
