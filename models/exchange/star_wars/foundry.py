"""Actors of Foundry's starwarsffg system."""

import re
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from models.exchange._actor import Actor, Item
from models.exchange._node import Node
from models.exchange._text import paragraphs, without_html
from models.exchange.drafts import Draft, MatchedBy, draft_of
from models.exchange.star_wars import LIBRARY, _entries, _foundry_items, _names, _vehicles
from models.exchange.star_wars._blocks import (
    complete_characteristics,
    listed_as_talents,
    own_defense,
    stated_soak,
)
from models.exchange.star_wars._codes import without_oggdude_codes
from models.exchange.star_wars._foundry_items import copy_of, key_of
from models.exchange.star_wars._powers import total_boxes
from models.exchange.star_wars._skills import standard_skills
from models.rules.star_wars import sheet as rules
from models.rules.star_wars.character.skills import CHARACTERISTICS
from models.rules.values import MAX_COUNT

_TREE_WIDTH = 4
_LOOKS = ("Gender", "Age", "Height", "Build", "Hair", "Eyes")


def reads(actor: Actor) -> bool:
    if actor.type == "vehicle":
        return bool(actor.values["stats.hullTrauma"])
    return bool(_entries.kind_named(actor.type)) and actor.values["characteristics.Brawn"].is_object


def read_actor(actor: Actor) -> Draft:
    if not (kind := _entries.kind_named(actor.type)):
        return _vehicles.read_actor(actor)
    stated = {n.lower(): actor.total(f"characteristics.{n}.value") for n in CHARACTERISTICS}
    ratings = complete_characteristics(stated, actor.warnings)
    species, species_key = _one(actor, "species")
    career, career_key = _one(actor, "career")
    trees = actor.items("specialization")
    talents = _entries.total_ranks(_talents(actor, trees))
    weapons = _foundry_items.weapons(actor.items("weapon"), ratings)
    melee, ranged = (actor.total(f"stats.defence.{side}") or 0 for side in ("melee", "ranged"))
    specializations = [tree.name for tree in trees] or [actor.values["specialisation.value"].text]
    fields = {
        "name": actor.name,
        "kind": kind,
        "droid": _entries.is_droid(species) or any(t.name.casefold() == "droid" for t in talents),
        "species": _names.SPECIES.standard(species, actor.warnings),
        "species_key": species_key,
        "career": _names.CAREERS.standard(career, actor.warnings),
        "career_key": career_key,
        "specializations": tuple(filter(None, specializations)),
        "trees": tuple(
            rules.Tree(tree.name, key_of(tree), tuple(_learned(tree, "talents"))) for tree in trees
        ),
        "characteristics": ratings,
        "skills": standard_skills(_skills(actor), actor.warnings),
        **listed_as_talents(talents, tuple(_powers(actor))),
        **own_defense(melee, ranged, weapons),
        **_condition(actor, kind),
        "weapons": weapons,
        "armor": tuple(map(_foundry_items.armor, actor.items("armour", "armor"))),
        "gear": _entries.total_stock(map(_foundry_items.gear, actor.items("gear"))),
        **_standing(actor),
        "notes": _notes(actor),
    }
    actor.warn_of_other_items()
    npc = actor.in_pack or kind is not rules.Kind.PC
    return draft_of(
        rules.Sheet,
        fields,
        actor.warnings,
        portrait=actor.portrait(),
        key=actor.key,
        otherwise=MatchedBy.FILE if npc else MatchedBy.NAME,
        home=LIBRARY if npc else None,
    )


def _one(actor: Actor, part: str) -> tuple[str, str]:
    """Its name and key. It was once text on the actor, and later an item."""
    items = ((each.name, key_of(each)) for each in actor.items(part))
    return next(items, (actor.values[f"{part}.value"].text, ""))


def _notes(actor: Actor) -> str:
    general = actor.values["general"]
    stated = ((part, general[f"{part}.value"].text) for part in _LOOKS)
    looks = "\n".join(f"{part}: {text}" for part, text in stated if text)
    prose = (actor.values["biography"], general["features"], general["notes"])
    return paragraphs(*(without_html(each.prose) for each in prose), looks)


def _condition(actor: Actor, kind: rules.Kind) -> dict[str, Any]:
    minions = kind is rules.Kind.MINION
    threshold = "unit_wounds.value" if minions else "stats.wounds.max"
    return {
        "count": actor.values["quantity.max"].number() or 1 if minions else 1,
        "wound_threshold": actor.total(threshold, MAX_COUNT) or 0,
        "strain_threshold": actor.total("stats.strain.max", MAX_COUNT) or 0,
        "soak": stated_soak(actor.total("stats.soak.value", MAX_COUNT), actor.warnings),
        "force_rating": actor.total("stats.forcePool.max"),
        "wounds": actor.values["stats.wounds.value"].vital_number(MAX_COUNT),
        "strain": actor.values["stats.strain.value"].vital_number(MAX_COUNT),
        "criticals": tuple(
            _entries.critical(each.name, _foundry_items.severity(each) or None, actor.warnings)
            for each in actor.items("criticalinjury")
        ),
    }


def _standing(actor: Actor) -> dict[str, Any]:
    values = actor.values
    earned, unspent = (
        actor.total(f"experience.{part}", MAX_COUNT, signed=True) or 0
        for part in ("total", "available")
    )
    return {
        "credits": values["stats.credits.value"].number(MAX_COUNT, -MAX_COUNT),
        "xp_earned": earned,
        "xp_spent": earned - unspent,
        "obligations": _commitments(actor, "obligation"),
        "duties": _commitments(actor, "duty"),
        "morality": values["morality.value"].number(MAX_COUNT) or None,
        "motivations": tuple(_motivations(actor)),
        "conflict": values["conflict.value"].number(MAX_COUNT),
    }


def _commitments(actor: Actor, part: str) -> tuple[rules.Commitment, ...]:
    """They were once a number, then a list, and are now items of one type for both."""
    items = (
        rules.Commitment(each.name, each.values["magnitude"].number(MAX_COUNT), each.description)
        for each in actor.items("obligation", "duty")
        if _commitment_type(each) == part
    )
    listed = (
        rules.Commitment(each["type"].text or part.title(), each["magnitude"].number(MAX_COUNT))
        for _, each in actor.values[f"{part}list"].pairs()
    )
    size = actor.values[f"{part}.value"].number(MAX_COUNT)
    return (
        tuple(items) or tuple(listed) or ((rules.Commitment(part.title(), size),) if size else ())
    )


def _commitment_type(item: Item) -> str:
    stated = item.values["type"].text.casefold()
    return stated if stated in ("duty", "morality") else item.node["type"].text.casefold()


def _motivations(actor: Actor) -> Iterator[rules.Motivation]:
    moralities = (e for e in actor.items("obligation") if _commitment_type(e) == "morality")
    for each in (*actor.items("motivation"), *moralities):
        yield rules.Motivation(each.name, each.description)
    for field in ("motivation1", "motivation2"):
        typed = actor.values["general"][field]
        if name := typed.first("type", "category").text:
            yield rules.Motivation(name, without_html(typed["description"].prose))


def _skills(actor: Actor) -> Iterator[rules.Skill]:
    for name, skill in actor.values["skills"].pairs():
        # A group skill that is not ticked can have rank -1.
        rank = actor.total(f"skills.{name}.rank", signed=True) or skill["rank"].number(low=-1)
        yield rules.Skill(
            name,
            max(0, rank),
            skill["characteristic"].text,
            career=actor.flag(f"skills.{name}.careerskill"),
            group=skill["groupskill"].flag,
        )


def _learned(tree: Item, field: str, first_row: int = 0) -> dict[rules.Cell, Node]:
    """A tree's boxes are numbered along its rows, as in `talent7`."""
    boxes = tree.values[field]
    numbered = boxes.pairs() or [("", each) for each in boxes.items()]
    found = {}
    for place, (key, box) in enumerate(numbered):
        digits = re.search(r"\d\d?$", key)
        row, column = divmod(int(digits[0]) if digits else place, _TREE_WIDTH)
        if box["islearned"].flag and box["name"].text and box["visible"].value is not False:
            found[rules.Cell(first_row + row, column)] = box
    return {cell: found[cell] for cell in sorted(found)}


def _text_of(box: Node) -> str:
    return without_oggdude_codes(without_html(box["description"].prose))


def _talents(actor: Actor, trees: list[Item]) -> Iterator[rules.Talent]:
    for each in actor.items("talent", "ability"):
        found = _entries.typed_talent(each.name, actor.warnings)
        yield replace(
            found,
            rank=max(found.rank, each.values["ranks.current"].number()),
            activation=each.values["activation.value"].text,
            **copy_of(each),
        )
    for tree in trees:
        for box in _learned(tree, "talents").values():
            found = _entries.talent(box["name"].text, description=_text_of(box))
            yield replace(found, activation=box["activation"].text)


def _powers(actor: Actor) -> Iterator[rules.Power]:
    for kind in ("forcepower", "signatureability"):
        for each in actor.items(kind):
            learned = _learned(each, "upgrades", first_row=1)
            boxes = (
                rules.Talent(b["name"].text, description=_text_of(b)) for b in learned.values()
            )
            yield rules.Power(
                each.name,
                upgrades=total_boxes(boxes),
                bought=(rules.Cell(0, 0), *learned),
                signature=kind == "signatureability",
                **copy_of(each),
            )
