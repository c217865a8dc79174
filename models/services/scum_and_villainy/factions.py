"""Factions: their sheets, their turn, and each crew's status with them. All go by name."""

from collections.abc import Mapping
from uuid import uuid4

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.scum_and_villainy import faction_turn
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.dice import Dice, band_of, describe_roll
from models.rules.scum_and_villainy.job import clocks
from models.rules.scum_and_villainy.sector import FactionSheet, Npc
from models.rules.scum_and_villainy.ship import standing
from models.rules.words import same_name
from models.services import editing
from models.services.campaign import Campaign
from models.services.scum_and_villainy._rolling import rolled
from models.store.documents import as_stored


def faction_names(campaign: Campaign) -> list[str]:
    """Those with a sheet, and those that a crew only has a status with, in alphabetical order."""
    names = [faction.name for crew in _crews(campaign) for faction in crew.factions]
    names += [faction.name for faction in campaign.records(FactionSheet)]
    return [name for _, name in sorted({each.strip().casefold(): each for each in names}.items())]


def faction_named(campaign: Campaign, name: str) -> FactionSheet | None:
    """Its sheet, if it has one."""
    return next((f for f in campaign.records(FactionSheet) if same_name(f.name, name)), None)


def add_faction(campaign: Campaign, name: str, tier: int = 1, goal: str = "") -> FactionSheet:
    """Gives a faction a sheet. A `goal` gets a secret clock of 8 segments."""
    _require_free(campaign, name)
    new = faction_turn.set_goal(FactionSheet(id=uuid4().hex, name=name.strip(), tier=tier), goal)
    with campaign.action(f"Add {new.name}") as action:
        action.log(f"{new.name} is added to the factions.", bookkeeping=True)
        return action.put(as_stored(new))


def edit_faction(campaign: Campaign, faction: str, /, **fields: object) -> None:
    """Sets fields of its sheet, which is made if need be.

    A new `name` reaches every crew and NPC. A `goal` takes its clock along, or gets a secret one.
    """
    with campaign.action(f"Edit {faction}") as action:
        old = faction_named(campaign, faction) or add_faction(campaign, faction)
        if isinstance(goal := fields.get("goal"), str):
            aimed = faction_turn.set_goal(old, goal)
            fields = {"clocks": aimed.clocks, **fields, "goal": aimed.goal}
        name = fields.get("name", old.name)
        if isinstance(name, str) and not same_name(name, old.name):
            _require_free(campaign, name)
            if any(same_name(name, each) for each in faction_names(campaign)):
                raise Refusal(f"There is already a faction called {name.strip()}.")
        editing.edit_record(campaign, FactionSheet, old.id, **fields)
        if (name := campaign.record(old.id, FactionSheet).name) != old.name:
            for record in _renamed(campaign, old.name, name):
                action.put(record)


def remove_faction(campaign: Campaign, faction: str) -> None:
    """Removes its sheet and every crew's status with it. Its NPCs stay, in no faction."""
    if not any(same_name(faction, each) for each in faction_names(campaign)):
        raise Refusal(f"There is no faction called {faction}.")
    with campaign.action(f"Remove {faction}") as action:
        if sheet := faction_named(campaign, faction):
            action.delete(sheet)
        for record in _renamed(campaign, faction, ""):
            action.put(record)
        action.log(f"{faction} is removed from the factions.", bookkeeping=True)


def add_faction_clock(campaign: Campaign, faction: str, name: str, size: int = 8) -> None:
    """Adds a clock, which is secret at first."""
    sheet = faction_named(campaign, faction)
    added = clocks.add_clock(sheet.clocks if sheet else (), name, size, secret=True)
    edit_faction(campaign, faction, clocks=added)


def change_status(campaign: Campaign, crew_id: str, faction: str, steps: int) -> None:
    """Moves the crew's status with a faction, within -3 and +3."""
    crew = campaign.party(crew_id, Crew)
    with campaign.action(f"Change status with {faction}") as action:
        action.apply(standing.change_status(crew, _as_known(campaign, faction), steps))


def work_for(campaign: Campaign, crew_id: str, faction: str) -> None:
    """Counts a job towards the next status: +2 takes two, +3 three, and any lower one."""
    crew = campaign.party(crew_id, Crew)
    with campaign.action(f"Work for {faction}") as action:
        action.apply(standing.work_for(crew, _as_known(campaign, faction)))


def take_faction_turn(campaign: Campaign, dice: Mapping[str, Dice | None]) -> None:
    """Each faction that `dice` names rolls its tier and marks its goal; for None, Medbay rolls.

    The journal keeps this from the players while the goal's clock is secret.
    """
    ids = {each.name.strip().casefold(): each.id for each in campaign.records(FactionSheet)}
    with campaign.action("Faction turn") as action:
        for name, given in dice.items():
            if (faction_id := ids.get(name.strip().casefold())) is None:
                raise Refusal(f"{name} has no goal.")
            faction = campaign.record(faction_id, FactionSheet)
            faces, clock = rolled(campaign, faction.tier, given), faction_turn.goal_clock(faction)
            band, told = band_of(faction.tier, faces), describe_roll(faction.tier, faces)
            outcome = faction_turn.pursue_goal(faction, band, told)
            action.apply(outcome, secret=clock is None or clock.secret)


def _crews(campaign: Campaign) -> list[Crew]:
    return [party for party in campaign.parties() if isinstance(party, Crew)]


def _as_known(campaign: Campaign, name: str) -> str:
    return next((each for each in faction_names(campaign) if same_name(each, name)), name)


def _require_free(campaign: Campaign, name: str) -> None:
    if not name.strip():
        raise Refusal("Name the faction.")
    if faction_named(campaign, name):
        raise Refusal(f"There is already a faction called {name.strip()}.")


def _renamed(campaign: Campaign, old: str, new: str) -> list[Crew | Npc]:
    """The crews and NPCs that name a faction, with its new name. With none, they forget it."""
    changed: list[Crew | Npc] = [
        replace(npc, faction=new) for npc in campaign.records(Npc) if same_name(npc.faction, old)
    ]
    for crew in _crews(campaign):
        named = (replace(f, name=new) if same_name(f.name, old) else f for f in crew.factions)
        if (kept := tuple(each for each in named if each.name)) != crew.factions:
            changed.append(replace(crew, factions=kept))
    return changed
