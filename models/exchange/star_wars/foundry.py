"""Actors of Foundry's starwarsffg system."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from models.exchange._actor import Actor, Item
from models.exchange._text import without_html
from models.exchange.drafts import Draft, MatchedBy, draft_of
from models.exchange.star_wars import LIBRARY, _entries
from models.exchange.star_wars._blocks import complete_characteristics
from models.exchange.star_wars._skills import meant_by, standard_skills
from models.rules.star_wars import sheet as rules
from models.rules.star_wars.character.skills import CHARACTERISTICS
from models.rules.values import MAX_COUNT

_HIGHEST_SEVERITY = 5


def read_actor(actor: Actor) -> Draft | None:
    kind, values = _entries.kind_named(actor.type), actor.values
    if not (kind and values["characteristics.Brawn"].is_object):
        return None
    ratings = {n.lower(): actor.total(f"characteristics.{n}.value") for n in CHARACTERISTICS}
    species = _one(actor, "species")
    trees = actor.items("specialization")
    talents = _entries.total_ranks(_talents(actor, trees))
    specializations = [tree.name for tree in trees] or [values["specialisation.value"].text]
    fields = {
        "name": actor.name,
        "kind": kind,
        "droid": _entries.is_droid(species) or any(t.name.casefold() == "droid" for t in talents),
        "species": species,
        "career": _one(actor, "career"),
        "specializations": tuple(filter(None, specializations)),
        "characteristics": complete_characteristics(ratings, actor.warnings),
        "skills": standard_skills(_skills(actor), actor.warnings),
        "talents": talents,
        **_condition(actor, kind),
        "weapons": tuple(map(_weapon, actor.items("weapon"))),
        "armor": tuple(map(_armor, actor.items("armour", "armor"))),
        "gear": _entries.total_stock(
            _entries.gear(each.name, _stock(each), each.description) for each in actor.items("gear")
        ),
        **_standing(actor),
        "notes": without_html(values["biography"].prose),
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


def _one(actor: Actor, part: str) -> str:
    """Once text on the actor, and later an item."""
    return next((each.name for each in actor.items(part)), actor.values[f"{part}.value"].text)


def _condition(actor: Actor, kind: rules.Kind) -> dict[str, Any]:
    minions = kind is rules.Kind.MINION
    threshold = "unit_wounds.value" if minions else "stats.wounds.max"
    return {
        "count": actor.values["quantity.max"].number() or 1 if minions else 1,
        "wound_threshold": actor.total(threshold, MAX_COUNT) or 0,
        "strain_threshold": actor.total("stats.strain.max", MAX_COUNT) or 0,
        "soak": actor.total("stats.soak.value", MAX_COUNT),
        "melee_defense": actor.total("stats.defence.melee"),
        "ranged_defense": actor.total("stats.defence.ranged"),
        "force_rating": actor.total("stats.forcePool.max"),
        "wounds": actor.values["stats.wounds.value"].vital_number(MAX_COUNT),
        "strain": actor.values["stats.strain.value"].vital_number(MAX_COUNT),
        "criticals": tuple(
            _entries.critical(each.name, each.values["severity"].number(_HIGHEST_SEVERITY) or None)
            for each in actor.items("criticalinjury")
        ),
    }


def _standing(actor: Actor) -> dict[str, Any]:
    values = actor.values
    earned, unspent = (
        values["experience"][part].number(MAX_COUNT, -MAX_COUNT) for part in ("total", "available")
    )
    return {
        "credits": values["stats.credits.value"].number(MAX_COUNT, -MAX_COUNT),
        "xp_earned": earned,
        "xp_spent": earned - unspent,
        "obligations": _commitments(actor, "obligation"),
        "duties": _commitments(actor, "duty"),
        "morality": values["morality.value"].number(MAX_COUNT) or None,
        "conflict": values["conflict.value"].number(MAX_COUNT),
    }


def _commitments(actor: Actor, part: str) -> tuple[rules.Commitment, ...]:
    listed = tuple(
        rules.Commitment(each["type"].text or part.title(), each["magnitude"].number(MAX_COUNT))
        for _, each in actor.values[f"{part}list"].pairs()
    )
    size = actor.values[f"{part}.value"].number(MAX_COUNT)
    return listed or ((rules.Commitment(part.title(), size),) if size else ())


def _skills(actor: Actor) -> Iterator[rules.Skill]:
    for name, skill in actor.values["skills"].pairs():
        yield rules.Skill(
            name,
            actor.total(f"skills.{name}.rank") or skill["rank"].number(),
            skill["characteristic"].text,
            career=skill["careerskill"].flag,
            group=skill["groupskill"].flag,
        )


def _talents(actor: Actor, trees: list[Item]) -> Iterator[rules.Talent]:
    for each in actor.items("talent"):
        found = _entries.typed_talent(each.name, each.description)
        yield replace(found, rank=max(found.rank, each.values["ranks.current"].number()))
    for tree in trees:
        talents = tree.values["talents"]
        for cell in [each for _, each in talents.pairs()] or talents.items():
            if cell["islearned"].flag and cell["name"].text:
                yield _entries.talent(cell["name"].text, 1, without_html(cell["description"].prose))
    for each in actor.items("forcepower"):
        yield _entries.force_power(each.name, each.description)
    for each in actor.items("signatureability"):
        yield _entries.signature_ability(each.name, each.description)
    for each in actor.items("ability"):
        yield rules.Talent(each.name, note=each.description)


def _stock(item: Item) -> int:
    quantity = item.values["quantity.value"]
    return quantity.number(MAX_COUNT) if quantity else 1


def _weapon(item: Item) -> rules.Weapon:
    values, skill = item.values, item.values["skill.value"].text
    qualities = [
        rules.Quality(name, each.first("system", "data")["rank"].number())
        for each in values["itemmodifier"].items()
        if (name := each["name"].text.removesuffix(" Quality"))
    ]
    return rules.Weapon(
        item.name,
        skill=meant_by(skill).name if skill else "",
        damage=values["damage.value"].number(),
        adds_brawn=values["characteristic.value"].text == "Brawn",
        critical=values["crit.value"].number(),
        range=values["range.value"].text,
        qualities=tuple(qualities),
        stock=_stock(item),
        note=without_html(values["special.value"].prose),
    )


def _armor(item: Item) -> rules.Armor:
    values = item.values
    equipped = values["equippable.equipped"]
    soak, defense = values["soak.value"].number(), values["defence.value"].number()
    return rules.Armor(item.name, soak, defense, equipped.flag or not equipped, _stock(item))
