"""Actors of Foundry's scum-and-villainy system: characters, and ships as crews."""

import re

from models.exchange._actor import Actor, Item
from models.exchange._node import Node
from models.exchange._text import whole_number, without_html, yes_or_no
from models.exchange.drafts import Draft, MatchedBy, draft_of
from models.rules.scum_and_villainy import sheet as rules
from models.rules.scum_and_villainy.crew import SHIP_SYSTEMS, Crew, ShipSystem
from models.rules.values import MAX_COUNT

_PREFIX = re.compile(r"^\([^()]{1,12}\) ?(?=.)")
_HARM_ROWS = {1: "light", 2: "medium", 3: "heavy"}


def read_actor(actor: Actor) -> Draft | None:
    if actor.type == "ship" and actor.values["systems"]:
        return _ship(actor)
    # Blades in the Dark shares the layout, with other actions.
    return _character(actor) if actor.values["attributes.insight.skills.doctor"] else None


def _character(actor: Actor) -> Draft:
    values = actor.values
    experience = {a.lower(): values[f"attributes.{a}.exp"].number() for a in rules.ATTRIBUTES}
    clock = values.first("healing-clock.value", "healing-clock").number()
    fields = {
        "name": actor.name,
        "alias": values["alias"].text,
        "look": without_html(values["look"].prose),
        "notes": without_html(values["description"].prose),
        "playbook": _one(actor, "class") or values["character_class"].text,
        **{part: _one(actor, part) or values[part].text for part in ("heritage", "background")},
        "vice": _one(actor, "vice") or values["vice"].text,
        "actions": _actions(actor),
        "abilities": _abilities(actor, "ability"),
        "friends": tuple(rules.Friend(_bare(each)) for each in actor.items("friend")),
        "items": tuple(map(_item, actor.items("item"))),
        "experience": rules.Experience(playbook=values["experience"].number(), **experience),
        "harm": _harm(values["harm"]) if values["harm"] else None,
        "catastrophe": values["harm.deadly.one"].text or None,
        "healing": rules.HealingClock(clock) if values["healing-clock"] else None,
        "stress": values["stress.value"].vital_number(),
        "traumas": _traumas(values["trauma.list"]) if values["trauma"] else None,
        "armor_used": tuple(each for each in rules.Armor if values["armor-uses"][each].flag),
        "cred": values["coins"].number(MAX_COUNT),
        "stash": values["coins_stashed"].number(MAX_COUNT),
    }
    actor.warn_of_other_items()
    ships = actor.node["flags.scum-and-villainy.ship"].items()
    ship = ships[0]["name"].text if ships else ""
    home, portrait = Crew(name=ship) if ship else None, actor.portrait()
    return draft_of(
        rules.Sheet, fields, actor.warnings, key=actor.key, home=home, portrait=portrait
    )


def _actions(actor: Actor) -> rules.Actions:
    """The playbook's dots are an effect on an action's minimum, and may not be in its value."""
    ratings = {}
    for attribute, actions in rules.ATTRIBUTES.items():
        for action in map(str.lower, actions):
            path = f"attributes.{attribute.lower()}.skills.{action}"
            stored = actor.values[f"{path}.value"].vital_number()
            ratings[action] = max(stored or 0, actor.total(f"{path}.min") or 0)
    return rules.Actions(**ratings)


def _harm(tracker: Node) -> tuple[rules.Injury, ...]:
    return tuple(
        rules.Injury(level, text)
        for level, row in _HARM_ROWS.items()
        for slot in ("one", "two")[: rules.HARM_SLOTS[level]]
        if (text := tracker[row][slot].text)
    )


def _traumas(listed: Node) -> tuple[str, ...]:
    """Either an object of switches, where a name also means on, or a list of names."""
    if listed.is_object:
        names = [name for name, on in listed.pairs() if on.flag or yes_or_no(on.text) is None]
    else:
        names = [each.text for each in listed.items()]
    bare = (re.sub(r"(?i)^BITD\.Trauma", "", name) for name in names)
    return tuple(name.capitalize() for name in bare if name and whole_number(name) is None)


def _item(item: Item) -> rules.Item:
    """Older versions of the system list only what is carried."""
    equipped = item.values["equipped"]
    return rules.Item(_bare(item), item.values["load"].number(), equipped.flag or not equipped)


def _ship(actor: Actor) -> Draft:
    values = actor.values
    upgrades = actor.items("crew_upgrade")
    fields = {
        "name": actor.name,
        "notes": without_html(values["description"].prose),
        "ship": _one(actor, "crew_type") or values["ship_class"].text,
        "quality": actor.total("systems.crew.value"),
        **{name: _system(actor, name) for name in SHIP_SYSTEMS},
        "modules": tuple(_bare(each) for each in upgrades if _is_module(each)),
        "upgrades": tuple(_bare(each) for each in upgrades if not _is_module(each)),
        "abilities": _abilities(actor, "crew_ability"),
        "cred": values["coins"].number(MAX_COUNT) + values["vault"].number(MAX_COUNT),
        "debt": values["debt"].number(MAX_COUNT),
        "xp": values["crew_experience"].number(),
        "gambits": values["gambits.value"].number(),
        "gambits_a_job": actor.total("gambits.refresh"),
    }
    actor.warn_of_other_items()
    return draft_of(Crew, fields, actor.warnings, key=actor.key, otherwise=MatchedBy.PLACE)


def _system(actor: Actor, name: str) -> ShipSystem:
    rating = actor.total(f"systems.{name}.value") or 0
    maximum = max(rating, actor.total(f"systems.{name}.max") or ShipSystem().maximum)
    return ShipSystem(rating, actor.values[f"systems.{name}.damage"].number(), maximum)


def _is_module(upgrade: Item) -> bool:
    return upgrade.values["class"].text.casefold() in (*SHIP_SYSTEMS, "auxiliary")


def _abilities(actor: Actor, item_type: str) -> tuple[rules.Ability, ...]:
    return tuple(rules.Ability(_bare(each), each.description) for each in actor.items(item_type))


def _one(actor: Actor, item_type: str) -> str:
    return next(map(_bare, actor.items(item_type)), "")


def _bare(item: Item) -> str:
    """`(Mu) Flesh Wound` is `Flesh Wound`."""
    return _PREFIX.sub("", item.name)
