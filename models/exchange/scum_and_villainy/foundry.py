"""Actors of Foundry's scum-and-villainy system: characters, ships as crews, and factions."""

import re

from models.exchange._actor import Actor, Item
from models.exchange._node import Node
from models.exchange._text import (
    one_line,
    paragraphs,
    some_of,
    whole_number,
    without_html,
    yes_or_no,
)
from models.exchange.drafts import Draft, FurtherRecords, MatchedBy, draft_of
from models.exchange.scum_and_villainy import _names
from models.rules.records import ProgressClock
from models.rules.scum_and_villainy import sheet as rules
from models.rules.scum_and_villainy.abilities.offers import Company
from models.rules.scum_and_villainy.crew import SHIP_SYSTEMS, Crew, Maxima, ShipSystem
from models.rules.scum_and_villainy.job.jobs import starting_gambits
from models.rules.scum_and_villainy.sector import FactionSheet
from models.rules.scum_and_villainy.ships import AUXILIARY, is_module, ship_named
from models.rules.values import MAX_COUNT

_PREFIX = re.compile(r"^\([^()]{1,12}\) ?(?=.)")
_HARM_ROWS = {1: "light", 2: "medium", 3: "heavy"}
_STANDINGS = {"0": rules.Standing.CLOSE, "2": rules.Standing.RIVAL}
_NEUTRAL = 4  # a faction's status runs from 1 to 7
_OF_A_FACTION = ("goal", "turf", "assets", "quirks", "notables", "allies", "enemies", "situation")


def reads(actor: Actor) -> bool:
    """Blades in the Dark shares the layout, with other actions."""
    if actor.type == "universe":
        return bool(actor.items("faction"))
    return bool(
        actor.values["systems" if actor.type == "ship" else "attributes.insight.skills.doctor"]
    )


def read_actor(actor: Actor) -> Draft | FurtherRecords:
    if actor.type == "universe":
        return _universe(actor)
    return _ship(actor) if actor.type == "ship" else _character(actor)


def _character(actor: Actor) -> Draft:
    values = actor.values
    experience = {a.lower(): values[f"attributes.{a}.exp"].number() for a in rules.ATTRIBUTES}
    clock = values.first("healing-clock.value", "healing-clock").number()
    playbook = _one(actor, "class") or values["character_class"].text
    fields = {
        "name": actor.name,
        "alias": values["alias"].text,
        "look": without_html(values["look"].prose),
        "notes": without_html(values["description"].prose),
        "playbook": _names.PLAYBOOKS.standard(playbook, actor.warnings),
        **{part: _one(actor, part) or values[part].text for part in ("heritage", "background")},
        "vice": _one(actor, "vice") or values["vice"].text,
        "actions": _actions(actor),
        "abilities": _abilities(actor, "ability"),
        "friends": _friends(actor),
        "load": _load(values["loadout"]),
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


def _friends(actor: Actor) -> tuple[rules.Friend, ...]:
    return tuple(
        rules.Friend(
            _bare(each), _STANDINGS.get(each.values["status.value"].text, rules.Standing.FRIEND)
        )
        for each in actor.items("friend")
    )


def _load(loadout: Node) -> rules.Load | None:
    """The plan is stored as its number of boxes, which abilities may raise."""
    if not (planned := loadout["planned"].number()):
        return None
    usual = Maxima()
    fitting = (
        each for each in rules.Load if planned <= (loadout[each].number() or usual.load(each))
    )
    return next(fitting, rules.Load.HEAVY)


def _item(item: Item) -> rules.Item:
    """Older versions of the system list only what is carried."""
    equipped = item.values["equipped"]
    name = _names.ITEMS.standard(_bare(item), item.values.warnings)
    return rules.Item(name, item.values["load"].number(), equipped.flag or not equipped)


def _ship(actor: Actor) -> Draft:
    values = actor.values
    upgrades = actor.items("crew_upgrade")
    typed = _one(actor, "crew_type") or values["ship_class"].text
    kind = _names.SHIPS.standard(typed, actor.warnings)
    fittings = tuple(_fitting(each) for each in upgrades if not _is_module(each))
    if damaged := [_bare(each) for each in upgrades if each.values["is_damaged"].flag]:
        actor.warnings.append(f"Marked as damaged, and working here: {some_of(damaged)}.")
    fields = {
        "name": actor.name,
        "notes": _ship_notes(actor),
        "ship": kind,
        "reputation": _one(actor, "crew_reputation") or None,
        "contacts": _friends(actor),
        "quality": actor.total("systems.crew.value"),
        **{name: _system(actor, name) for name in SHIP_SYSTEMS},
        "modules": tuple(_fitting(each) for each in upgrades if _is_module(each)),
        "upgrades": fittings,
        "abilities": _abilities(actor, "crew_ability"),
        "cred": values["coins"].number(MAX_COUNT) + values["vault"].number(MAX_COUNT),
        "debt": values["debt"].number(MAX_COUNT),
        "debt_clock": values.first("debt-clock.value", "debt-clock").number(),
        "shield_hits": values["systems.shields.damage"].number(),
        "xp": values["crew_experience"].number(),
        "gambits": values["gambits.value"].number(),
        "gambits_a_job": _own_gambits(actor.total("gambits.refresh"), kind, fittings),
    }
    actor.warn_of_other_items()
    return draft_of(Crew, fields, actor.warnings, key=actor.key, otherwise=MatchedBy.PLACE)


def _own_gambits(total: int | None, kind: str, upgrades: tuple[str, ...]) -> int | None:
    """Without those of upgrades such as Lucky Charm, which Medbay adds as a job starts."""
    if total is None:
        return None
    crew = Crew(name=kind, upgrades=upgrades, gambits_a_job=0)
    least = min(total, ship.gambits if (ship := ship_named(kind)) else 0)
    return max(least, total - starting_gambits(Company(crew=crew), crew))


def _ship_notes(actor: Actor) -> str:
    values = actor.values
    parts = {
        "Designation": values["designation"].text,
        "Size": _one(actor, "ship_size") or values["size"].text,
        "Look": without_html(values["look"].prose),
    }
    stated = "\n".join(f"{label}: {text}" for label, text in parts.items() if text)
    return paragraphs(without_html(values["description"].prose), stated)


def _fitting(upgrade: Item) -> str:
    """Training upgrades are named for their track alone, which is no slip."""
    name = _bare(upgrade)
    training = _names.FITTINGS.exact(f"{name} Training")
    return training or _names.FITTINGS.standard(name, upgrade.values.warnings)


def _universe(actor: Actor) -> FurtherRecords:
    """Status, heat and wanted levels are each crew's own here, and the file names no crew."""
    factions = actor.items("faction")
    ranks = ((each, each.values["status.value"].number() or _NEUTRAL) for each in factions)
    standing = [f"{_bare(each)} {rank - _NEUTRAL:+}" for each, rank in ranks if rank != _NEUTRAL]
    for each in actor.items("star_system"):
        heat, wanted = (each.values[f"{track}.value"].number() for track in ("heat", "wanted"))
        if heat or wanted:
            standing.append(f"{_bare(each)} heat {heat} and wanted {wanted}")
    if standing:
        actor.warnings.append(f"Set these on the crew's page: {'; '.join(standing)}.")
    records = tuple(map(_faction, factions))
    actor.warn_of_other_items()
    return FurtherRecords(records, tuple(actor.warnings))


def _faction(item: Item) -> FactionSheet:
    texts = {part: without_html(item.values[part].prose) for part in _OF_A_FACTION}
    goal, clock = one_line(texts.pop("goal")), item.values["goal_clock"]
    size = clock["max"].number()
    ticked = ProgressClock(goal, size, min(size, clock["value"].number()), secret=True)
    told = (f"{part.capitalize()}: {text}" for part, text in texts.items() if text)
    return FactionSheet(
        name=_bare(item),
        tier=item.values["tier"].number(),
        goal=goal,
        clocks=(ticked,) if goal and size else (),
        notes=paragraphs(item.description, *told),
    )


def _system(actor: Actor, name: str) -> ShipSystem:
    rating = actor.total(f"systems.{name}.value") or 0
    maximum = max(rating, actor.total(f"systems.{name}.max") or ShipSystem().maximum)
    return ShipSystem(rating, actor.values[f"systems.{name}.damage"].number(), maximum)


def _is_module(upgrade: Item) -> bool:
    by_class = upgrade.values["class"].text.casefold() in (*SHIP_SYSTEMS, AUXILIARY)
    return by_class or is_module(_names.FITTINGS.find(_bare(upgrade)))


def _abilities(actor: Actor, item_type: str) -> tuple[rules.Ability, ...]:
    return tuple(
        rules.Ability(_names.ABILITIES.standard(_bare(each), actor.warnings), each.description)
        for each in actor.items(item_type)
    )


def _one(actor: Actor, item_type: str) -> str:
    return next(map(_bare, actor.items(item_type)), "")


def _bare(item: Item) -> str:
    """`(Mu) Flesh Wound` is `Flesh Wound`."""
    return _PREFIX.sub("", item.name)
