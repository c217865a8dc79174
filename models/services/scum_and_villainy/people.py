"""NPCs, and finding anyone that the crew knows."""

from collections.abc import Iterator
from typing import Literal, NamedTuple
from uuid import uuid4

from models.rules.refusal import Refusal
from models.rules.scum_and_villainy import KEY
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.sector import FactionSheet, Npc
from models.rules.scum_and_villainy.sheet import Friend, Sheet, Standing
from models.rules.words import dotted, folded
from models.services.campaign import Campaign
from models.services.scum_and_villainy.factions import faction_names
from models.store.documents import as_stored


class Found(NamedTuple):
    """`owner_id` is an NPC's id, a friend's character's or a contact's crew's."""

    name: str
    words: str
    kind: Literal["faction", "npc", "friend", "contact"]
    owner_id: str = ""


def add_npc(
    campaign: Campaign, name: str, role: str = "", faction: str = "", notes: str = ""
) -> Npc:
    """Adds an NPC, and returns it with its id. `editing.edit_record` changes one."""
    if not name.strip():
        raise Refusal("Name the NPC.")
    new = Npc(id=uuid4().hex, name=name.strip(), role=role, faction=faction, notes=notes)
    with campaign.action(f"Add {new.name}") as action:
        action.log(f"{new.name} is added to the NPCs.", bookkeeping=True)
        return action.put(as_stored(new))


def remove_npc(campaign: Campaign, npc_id: str) -> None:
    """Removes an NPC. A friend or contact of the same name stays on its sheet."""
    npc = campaign.record(npc_id, Npc)
    with campaign.action(f"Remove {npc.name}") as action:
        action.delete(npc)
        action.log(f"{npc.name} is removed from the NPCs.", bookkeeping=True)


def find(campaign: Campaign, text: str = "") -> list[Found]:
    """Factions, NPCs, friends and contacts with every word in their name, description or notes."""
    wanted = folded(text).split()
    notes = {("faction", each.name): each.notes for each in campaign.records(FactionSheet)}
    notes |= {("npc", each.id): each.notes for each in campaign.records(Npc)}

    def matches(each: Found) -> bool:
        noted = notes.get((each.kind, each.owner_id or each.name), "")
        plain = folded(f"{each.name} {each.words} {noted}")
        return all(word in plain for word in wanted)

    return list(filter(matches, _everyone(campaign)))


def _everyone(campaign: Campaign) -> Iterator[Found]:
    sheets = {each.name: each for each in campaign.records(FactionSheet)}
    for name in faction_names(campaign):
        facts = (f"tier {sheet.tier}", sheet.goal) if (sheet := sheets.get(name)) else ()
        yield Found(name, dotted("Faction", *facts), "faction")
    for npc in sorted(campaign.records(Npc), key=lambda each: each.name.casefold()):
        yield Found(npc.name, dotted(npc.role or "NPC", npc.faction), "npc", npc.id)
    crews = [party for party in campaign.parties() if isinstance(party, Crew)]
    for crew in crews:
        for each in crew.contacts:
            yield Found(each.name, f"{crew.name}'s {_tie(each, 'contact')}", "contact", crew.id)
    homes = (*(crew.id for crew in crews), None) if KEY in campaign.games() else ()
    for member in (each for home in homes for each in campaign.members(home, Sheet)):
        for each in member.friends:
            yield Found(each.name, f"{member.name}'s {_tie(each, 'friend')}", "friend", member.id)


def _tie(friend: Friend, noun: str) -> str:
    return {Standing.CLOSE: f"close {noun}", Standing.RIVAL: "rival"}.get(friend.standing, noun)
