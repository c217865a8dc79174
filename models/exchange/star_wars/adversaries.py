"""The Star Wars Adversaries collection: an array of NPCs, all typed by hand."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from models.exchange import limits
from models.exchange._node import Node, label_of
from models.exchange._text import paragraphs, quoted, split_list, squashed
from models.exchange.drafts import Draft, Entry, MatchedBy, draft_of
from models.exchange.source import BrokenLine, Source
from models.exchange.star_wars import LIBRARY, _entries
from models.exchange.star_wars._blocks import characteristics
from models.exchange.star_wars._codes import without_adversary_codes
from models.exchange.star_wars._skills import meant_by, standard_skills
from models.rules.refusal import Refusal
from models.rules.star_wars import sheet as rules
from models.rules.values import MAX_COUNT

_BRAWN_DAMAGE = re.compile(r"(?i)(?:brawn|br)? ?\+ ?(\d\d?)")
_PROTECTION = re.compile(r"(?i)\+ ?(\d\d?) (soak|defen[cs]e)|(soak|defen[cs]e) \+?(\d\d?)\b")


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
    return [Entry(label_of(n["name"], i), partial(_read, n)) for i, n in enumerate(nodes, 1)]


def _is_adversary(node: Node) -> bool:
    """The collection's vehicles have characteristics too, but no Brawn."""
    return bool(node.first("characteristics.Brawn", "derived.wounds"))


def _read(npc: Node) -> Draft:
    if isinstance(npc.value, BrokenLine):
        raise Refusal(npc.value.reason)
    if not npc.is_object:
        raise Refusal("It is not an object with a name and characteristics.")
    kind = _kind(npc)
    tags = tuple(dict.fromkeys(each.text for each in _listed(npc["tags"]) if each.text))
    species = [name for tag in tags if (name := _species_in(tag))]
    abilities = [rules.Talent(name, note=note) for name, note in _described(npc["abilities"])]
    talents = [*_talents(npc["talents"]), *abilities]
    fields = {
        "name": npc["name"].text,
        "kind": kind,
        "droid": _is_droid(species, abilities, npc.warnings),
        "species": next(iter(species), ""),
        "tags": tags,
        "characteristics": characteristics(npc["characteristics"]),
        "skills": standard_skills(_skills(npc["skills"], kind), npc.warnings),
        "talents": tuple(talents),
        "force_rating": max(map(_force_rating, talents), default=0),
        **_derived(npc["derived"], kind),
        "weapons": tuple(filter(None, map(_weapon, _listed(npc["weapons"])))),
        **_gear(npc["gear"]),
        "notes": without_adversary_codes(paragraphs(npc["description"].prose, npc["notes"].prose)),
    }
    return draft_of(rules.Sheet, fields, npc.warnings, otherwise=MatchedBy.FILE, home=LIBRARY)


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


def _is_droid(species: list[str], abilities: list[rules.Talent], warnings: list[str]) -> bool:
    if any(map(_entries.is_droid, species)):
        return True
    if not any(squashed(_entries.with_remark(each.name)[0]) == "droid" for each in abilities):
        return False
    taken = f"not taken for one, being tagged {species[0]}" if species else "taken for one"
    warnings.append(f"It has the Droid ability but not the species, and is {taken}.")
    return not species


def _derived(derived: Node, kind: rules.Kind) -> dict[str, Any]:
    strain = derived["strain"].vital_number(MAX_COUNT)
    if strain and kind in (rules.Kind.RIVAL, rules.Kind.MINION):
        derived.warnings.append(f"A {kind} takes strain as wounds; its threshold is kept, unused.")
    if (soak := derived["soak"].vital_number(MAX_COUNT)) is None:
        derived.warnings.append("The file gives no soak; it is 0.")
    defense = derived.first("defence", "defense")
    if defense.is_object:
        both = [defense["melee"], defense["ranged"]]
    else:
        typed = (
            re.split(r"[/|,]", defense.text) if isinstance(defense.value, str) else defense.value
        )
        values = typed if isinstance(typed, list) and typed else [typed]
        both = [Node(each, "derived.defence", derived.warnings) for each in (values * 2)[:2]]
    return {
        "wound_threshold": derived.first("wounds", "wound").vital_number(MAX_COUNT) or 0,
        "strain_threshold": strain or 0,
        "soak": soak or 0,
        "melee_defense": both[0].number(),
        "ranged_defense": both[1].number(),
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


def _talents(listed: Node) -> Iterator[rules.Talent]:
    for each in _listed(listed):
        name, note = _name_and_note(each)
        if name:
            rank = each.first("ranks", "rank").number() if each.is_object else 0
            yield _entries.talent(name, rank, note) if rank else _entries.typed_talent(name, note)


def _force_rating(talent: rules.Talent) -> int:
    name, rank = _entries.ranked(talent.name)
    return (rank or talent.rank) if squashed(name) == "forcerating" else 0


def _weapon(weapon: Node) -> rules.Weapon | None:
    name, stock = _entries.counted_thing(weapon.text or weapon["name"].text)
    if not (name and weapon.is_object):
        return rules.Weapon(name, stock=stock) if name else None
    notes = [without_adversary_codes(weapon.first("notes", "description").prose)]

    def number(node: Node, what: str) -> int:
        try:
            return node.vital_number() or 0
        except Refusal:
            notes.append(f"{what}: {node.text}")
            return 0

    stated, skill = weapon["damage"], weapon["skill"].text
    added = _BRAWN_DAMAGE.fullmatch(stated.text)
    plus = weapon["plus-damage"]
    return rules.Weapon(
        name,
        skill=meant_by(skill).name if skill else "",
        damage=int(added[1]) if added else number(stated or plus, "Damage"),
        adds_brawn=bool(added or (plus and not stated)),
        critical=number(weapon.first("critical", "crit"), "Critical"),
        range=weapon["range"].text,
        qualities=tuple(_entries.quality(text) for text, _ in _described(weapon["qualities"])),
        stock=stock,
        note=paragraphs(*notes),
    )


def _gear(listed: Node) -> dict[str, Any]:
    """Armor is listed among the gear, with its soak in brackets."""
    gear, armor = [], []
    for text, description in _described(listed):
        # Commas inside a bracket that is never closed do not separate.
        several = "," in text and text.count("(") == text.count(")")
        for piece in split_list(text) if several else [text]:
            name, remark = _entries.with_remark(piece)
            found = _PROTECTION.findall(remark)
            if values := {(a or b)[0].lower(): int(m or n) for m, a, b, n in found}:
                armor.append(rules.Armor(name, values.get("s", 0), values.get("d", 0), note=remark))
            else:
                gear.append(
                    _entries.gear(piece, 1, description)
                    if description
                    else _entries.typed_gear(piece)
                )
    return {"gear": _entries.total_stock(gear), "armor": tuple(armor)}
