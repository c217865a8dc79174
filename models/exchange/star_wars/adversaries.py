"""The Star Wars Adversaries collection: an array of NPCs, all typed by hand."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from models.exchange import limits
from models.exchange._node import Node, label_of
from models.exchange._text import is_nothing, paragraphs, quoted, split_list, squashed
from models.exchange.drafts import Draft, Entry, MatchedBy, draft_of
from models.exchange.source import BrokenLine, Source
from models.exchange.star_wars import LIBRARY, _entries, _names, _stat_lines, _vehicles
from models.exchange.star_wars._blocks import (
    characteristics,
    listed_as_talents,
    own_defense,
    stated_soak,
)
from models.exchange.star_wars._codes import without_adversary_codes
from models.exchange.star_wars._skills import standard_skills, weapon_skill
from models.rules.refusal import Refusal
from models.rules.star_wars import sheet as rules
from models.rules.values import MAX_COUNT

_WOUNDS = ("wounds", "wound", "wound threshold")
_SOAK = ("soak", "soak value")


def entries(source: Source) -> list[Entry] | None:
    nodes = [Node(each) for each in source.json or ()]
    if len(nodes) == 1 and not _is_adversary(nodes[0]):
        # The array may be wrapped in an object.
        arrays = (each.value for _, each in nodes[0].pairs() if isinstance(each.value, list))
        longest = max(arrays, key=len, default=[])
        limits.check_count(len(longest), limits.MOST_RECORDS, "records")
        nodes = [Node(each) for each in longest]
    if not any(map(_is_adversary, nodes)):
        return None
    if "&lt;" in source.text or "&gt;" in source.text:
        nodes = [Node(_unescaped(each.value)) for each in nodes]
    return [Entry(label_of(n["name"], i), partial(_read, n)) for i, n in enumerate(nodes, 1)]


def _is_adversary(node: Node) -> bool:
    """The collection's vehicles have characteristics too, but no Brawn; species have no type."""
    has_brawn = bool(node["characteristics.Brawn"])
    return bool(node["derived.wounds"] or (has_brawn and (node["type"] or node["derived"])))


def _unescaped(value: Any) -> Any:
    """The site's own export writes angle brackets as entities, in every text."""
    if isinstance(value, str):
        return value.replace("&lt;", "<").replace("&gt;", ">")
    if isinstance(value, dict):
        return {key: _unescaped(each) for key, each in value.items()}
    return list(map(_unescaped, value)) if isinstance(value, list) else value


def _read(npc: Node) -> Draft:
    if isinstance(npc.value, BrokenLine):
        raise Refusal(npc.value.reason)
    if not npc.is_object:
        raise Refusal("It is not an object with a name and characteristics.")
    ratings = characteristics(npc["characteristics"])
    derived = npc["derived"] or npc
    if not derived.first(*_WOUNDS, *_SOAK):
        raise Refusal(
            "It has characteristics, but no derived.wounds or derived.soak as an NPC has."
        )
    kind = _kind(npc)
    tags = tuple(dict.fromkeys(each.text for each in _listed(npc["tags"]) if each.text))
    species = [name for name in (*map(_species_in, tags), npc["species"].text) if name]
    talents = _talents(npc)
    belongings = _belongings(npc)
    fields = {
        "name": npc["name"].text,
        "kind": kind,
        "droid": _is_droid(species, talents, npc.warnings),
        "species": _names.SPECIES.standard(species[0], npc.warnings) if species else "",
        "tags": tags,
        "characteristics": ratings,
        "skills": standard_skills(_skills(npc["skills"], kind), npc.warnings),
        **listed_as_talents(talents),
        "force_rating": max([derived["force rating"].number(), *map(_force_rating, talents)]),
        **_derived(derived, kind, belongings["weapons"]),
        **belongings,
        "notes": without_adversary_codes(paragraphs(npc["description"].prose, npc["notes"].prose)),
    }
    owned = (_vehicles.from_adversaries(each) for each in _listed(npc.first("vehicles", "vehicle")))
    vehicles = _vehicles.carried_by(npc["name"].text, ((each, "") for each in owned))
    return draft_of(
        rules.Sheet,
        fields,
        npc.warnings,
        otherwise=MatchedBy.FILE,
        home=LIBRARY,
        possessions=vehicles,
    )


def _listed(node: Node) -> list[Node]:
    """A list, or one string that lists."""
    if isinstance(node.value, str):
        return [Node(text, warnings=node.warnings) for text in split_list(node.prose)]
    return node.items()


def _kind(npc: Node) -> rules.Kind:
    if kind := _entries.kind_named(npc["type"].text):
        return kind
    if npc["skills"] and not npc["skills"].is_object:
        kind = rules.Kind.MINION
    else:
        kind = rules.Kind.NEMESIS if npc["derived.strain"] else rules.Kind.RIVAL
    npc.warnings.append(f"The type is {quoted(npc['type'].text)}; {kind.label} fits its numbers.")
    return kind


def _species_in(tag: str) -> str:
    prefix, _, name = tag.partition(":")
    return name.strip() if squashed(prefix) == "species" else ""


def _is_droid(species: list[str], abilities: Sequence[rules.Talent], warnings: list[str]) -> bool:
    if any(map(_entries.is_droid, species)):
        return True
    if not any(squashed(_entries.with_remark(each.name)[0]) == "droid" for each in abilities):
        return False
    taken = f"not taken for one, being tagged {species[0]}" if species else "taken for one"
    warnings.append(f"It has the Droid ability but not the species, and is {taken}.")
    return not species


def _derived(derived: Node, kind: rules.Kind, weapons: Sequence[rules.Weapon]) -> dict[str, Any]:
    strain = derived.first("strain", "strain threshold").vital_number(MAX_COUNT)
    if strain and kind in (rules.Kind.RIVAL, rules.Kind.MINION):
        derived.warnings.append(f"A {kind} takes strain as wounds; its threshold is kept, unused.")
    defense = derived.first("defence", "defense")
    if defense.is_object:
        both = [defense["melee"], defense["ranged"]]
    elif not defense:
        sides = ("melee", "ranged")
        both = [derived.first(f"{side} defence", f"{side} defense") for side in sides]
    else:
        typed = (
            re.split(r"[/|,]", defense.text) if isinstance(defense.value, str) else defense.value
        )
        values = typed if isinstance(typed, list) and typed else [typed]
        both = [Node(each, "derived.defence", derived.warnings) for each in (values * 2)[:2]]
    return {
        "wound_threshold": derived.first(*_WOUNDS).vital_number(MAX_COUNT) or 0,
        "strain_threshold": strain or 0,
        "soak": stated_soak(derived.first(*_SOAK).vital_number(MAX_COUNT), derived.warnings),
        **own_defense(both[0].number(), both[1].number(), weapons),
    }


def _skills(skills: Node, kind: rules.Kind) -> Iterator[rules.Skill]:
    typed: list[tuple[str, int | None]] = [(name, rank.number()) for name, rank in skills.pairs()]
    for each in () if skills.is_object else _listed(skills):
        named = each["name"].text, each.first("rank", "ranks", "value").number() or None
        typed.append(named if each.is_object else _entries.ranked(each.text))
    minion = kind is rules.Kind.MINION
    for name, rank in typed:
        if name and rank is None and not minion:
            skills.warnings.append("Skills are listed without ranks, as a minion's are.")
        if name:
            yield rules.Skill(name, rank or 0, group=minion or rank is None)


def _described(listed: Node) -> Iterator[tuple[str, str]]:
    return (both for both in map(_name_and_note, _listed(listed)) if both[0])


def _name_and_note(entry: Node) -> tuple[str, str]:
    if not entry.is_object:
        return without_adversary_codes(entry.text), ""
    name, note = entry["name"].text, entry["description"].prose
    return without_adversary_codes(name), without_adversary_codes(note)


def _talents(npc: Node) -> list[rules.Talent]:
    """Talents are listed under abilities too, and one that is in both lists counts once."""
    found: dict[str, rules.Talent] = {}
    for each in (*_listed(npc["talents"]), *_listed(npc["abilities"])):
        name, description = _name_and_note(each)
        if not name:
            continue
        talent = _entries.typed_talent(name, npc.warnings, description)
        rank = each.first("ranks", "rank").number() or talent.rank
        earlier = found.setdefault(key := squashed(talent.name) or name, replace(talent, rank=rank))
        texts = dict.fromkeys((earlier.description, description))
        found[key] = replace(earlier, rank=max(rank, earlier.rank), description=paragraphs(*texts))
    return list(found.values())


def _force_rating(talent: rules.Talent) -> int:
    name, rank = _entries.ranked(talent.name)
    return (rank or talent.rank) if squashed(name) == "forcerating" else 0


def _weapon(weapon: Node) -> rules.Weapon | None:
    if not weapon.is_object:
        return _stat_lines.read_weapon(weapon.text, weapon.warnings) if weapon.text else None
    name, stock = _entries.counted_thing(weapon["name"].text)
    if not name:
        return None
    notes = [without_adversary_codes(weapon.first("notes", "description").prose)]

    def number(node: Node, what: str) -> int | None:
        try:
            return node.vital_number()
        except Refusal:
            notes.append(f"{what}: {node.text}")
            return None

    stated, plus = weapon["damage"], weapon["plus-damage"]
    damage, added = _stat_lines.damage_in(stated.text) or (number(stated or plus, "Damage"), False)
    if stated.text and is_nothing(stated.text):  # a dash: it is known to do none
        damage = 0
    qualities = (text for text, _ in _described(weapon["qualities"]))
    return rules.Weapon(
        name,
        skill=weapon_skill(weapon["skill"].text, weapon.warnings),
        damage=damage,
        adds_brawn=damage is not None and (added or bool(plus and not stated)),
        critical=number(weapon.first("critical", "crit"), "Critical") or 0,
        range=_names.RANGES.standard(weapon["range"].text, weapon.warnings),
        qualities=tuple(_entries.quality(text, weapon.warnings) for text in qualities),
        stock=stock,
        note=paragraphs(*notes),
    )


def _belongings(npc: Node) -> dict[str, Any]:
    """Armor is listed among the gear, with its soak in brackets."""
    things: list[object] = list(map(_weapon, _listed(npc["weapons"])))
    for text, description in _described(npc.first("gear", "equipment")):
        # Commas inside a bracket that is never closed do not separate.
        several = "," in text and text.count("(") == text.count(")")
        for piece in split_list(text) if several else [text]:
            thing = _stat_lines.with_figures(piece, npc.warnings)
            if thing:
                things.append(replace(thing, description=description))
            elif description:
                things.append(_entries.gear(piece, 1, description, npc.warnings))
            else:
                things.append(_entries.typed_gear(piece, npc.warnings))
    for text, description in _described(npc.first("armour", "armor")):
        armor = _stat_lines.read_armor(text, npc.warnings)
        things.append(replace(armor, description=description, counted=not armor.known))
    return {
        "weapons": tuple(each for each in things if isinstance(each, rules.Weapon)),
        "armor": tuple(each for each in things if isinstance(each, rules.Armor)),
        "gear": _entries.total_stock(each for each in things if isinstance(each, rules.Gear)),
    }
