"""What the printed sheets of a scoundrel and a ship say."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from models.rules.hand_outs import Fact
from models.rules.records import Record
from models.rules.scum_and_villainy.abilities.book import describe_ability
from models.rules.scum_and_villainy.character.stress import stress_boxes, trauma_boxes
from models.rules.scum_and_villainy.crew import Crew, State
from models.rules.scum_and_villainy.downtime import free_activities
from models.rules.scum_and_villainy.game import SCUM_AND_VILLAINY
from models.rules.scum_and_villainy.job.armor import load_allowed
from models.rules.scum_and_villainy.job.jobs import starting_gambits
from models.rules.scum_and_villainy.sheet import (
    ACTIONS,
    XP_TRACKS,
    Ability,
    Friend,
    Sheet,
    Standing,
)
from models.rules.words import counted
from models.services._table.facts import Wording, clocks, entry, figures, names, prose
from models.services.campaign import Campaign
from models.services.scum_and_villainy.crew import crew_of, whole_crew

WORDINGS = {
    "Harm": Wording(
        added="New harm: {entry}", removed="{name} healed", changed="{name}: {old} to {new}"
    ),
    "Trauma": Wording(added="New trauma: {name}"),
    "Armor used": Wording(added="Mark {name} as used", removed="Clear the {name} box"),
    "Items carried": Wording(added="Tick {name}", removed="Untick {name}"),
    "Downtime": Wording(added="Downtime: mark {name}", removed="Downtime: rub out {name}"),
    "State": Wording(added="Now {name}", removed="No longer {name}"),
    "Systems": Wording(added="{name} now {new}", removed="{name} no longer {old}"),
    "The job": Wording(added="On a job: {entry}", removed="The job is over: {name}"),
    "Aboard": Wording(
        added="{name} is aboard", removed="{name} has left", changed="Aboard, {name}: {new}"
    ),
    "Factions": Wording(counted="Status with {name} {old} to {new}"),
    **{
        f"{track} xp": Wording(counted="{step:+} {topic} (now {new})")
        for track in (*XP_TRACKS, "Crew")
    },
}


def _sheet(campaign: Campaign, sheet: Sheet) -> Iterator[Fact]:
    crew, state = crew_of(campaign, sheet), campaign.state(State)
    for each in sheet.harm:
        patched = "patched" if each.patched else ""
        yield entry("Harm", each.description or "Harm", f"level {each.level}", patched)
    yield from figures({"Healing clock": sheet.healing.filled, "Stress": sheet.stress})
    yield from names("Trauma", (each or "one to name" for each in sheet.traumas))
    states = {
        "dead": sheet.dead,
        "lost": sheet.lost,
        "in downtime": crew is not None and crew.in_downtime,
    }
    yield from names("State", (name for name, holds in states.items() if holds))
    if sheet.catastrophe is not None:
        yield entry("Catastrophe", sheet.catastrophe or "cost undecided")
    yield from names("Lasting losses", sheet.lasting_losses)
    yield from names("Armor used", dict.fromkeys(sheet.armor_used))
    yield from figures({"Cred": sheet.cred, "Stash": sheet.stash})
    yield from figures({f"{track} xp": sheet.experience.on(track) for track in XP_TRACKS})
    yield from figures({action: sheet.actions.rating(action) for action in ACTIONS})
    yield from _abilities("Abilities", sheet.abilities, state)
    yield from names("Dots taken", sheet.granted_dots)
    yield from (entry("Items", each.name, f"load {each.load}") for each in sheet.items)
    yield from names("Items carried", (each.name for each in sheet.items if each.carried))
    yield from (entry("Assets", each.name, f"quality {each.quality}") for each in sheet.assets)
    yield from _people("Friends", sheet.friends)
    trained = (f"trained {track}" for track in sheet.trained)
    yield from names("Downtime", (*map(str, sheet.activities), *trained, *sheet.granted_activities))
    yield from figures(
        {
            "Load": str(sheet.load),
            "Load allowed": load_allowed(sheet, crew, state.maxima),
            "Free activities": free_activities(crew, state),
            "Stress boxes": stress_boxes(sheet, crew),
            "Trauma boxes": trauma_boxes(sheet, crew),
            "Healing clock size": sheet.healing.size,
            "Playbook": sheet.playbook,
            "Heritage": sheet.heritage,
            "Background": sheet.background,
            "Crew": crew.name if crew else "",
            "Player": sheet.player,
            "Alias": sheet.alias,
            "Look": sheet.look,
            "Vice": sheet.vice,
            "Purveyor": sheet.purveyor,
        }
    )
    yield prose("Sizes of tracks", str(state.maxima))


def _ship(campaign: Campaign, crew: Crew) -> Iterator[Fact]:
    state = campaign.state(State)
    for name, system in crew.systems.items():
        own = {"damage": system.damage, "quality": system.rating, "maximum": system.maximum}
        yield from figures({f"{name.capitalize()} {part}": n for part, n in own.items()})
        boost = f"boosted by {system.boost}" if system.boost else ""
        if condition := "dead" if system.dead else boost:
            yield entry("Systems", name.capitalize(), condition)
    yield from figures(
        {
            "Cred": crew.cred,
            "Debt": crew.debt,
            "Debt clock": crew.debt_clock,
            "Gambits": crew.gambits,
            "Crew xp": crew.xp,
            "Crew quality": crew.quality,
            "Gambits a job": starting_gambits(whole_crew(campaign, crew), crew),
            "Ship": crew.ship,
            "Ship's name": crew.ship_name,
            "Reputation": crew.reputation,
            "Location": crew.location,
        }
    )
    yield from names("State", ["in downtime"] if crew.in_downtime else [])
    if job := crew.job:
        yield entry("The job", job.name or "A job", job.plan, job.detail)
    yield from names("In effect", crew.in_effect)
    yield from clocks(crew.obstacles)
    for each in crew.star_systems:
        tracks = {"heat": each.heat, "wanted": each.wanted, "wanted clock": each.wanted_clock}
        yield entry("Star systems", each.name, *(f"{name} {n}" for name, n in tracks.items() if n))
    yield from (entry("Factions", each.name, each.status) for each in crew.factions)
    yield from _abilities("Crew abilities", crew.abilities, state)
    yield from _people("Contacts", crew.contacts)
    yield from names("Modules", crew.modules)
    yield from names("Upgrades", crew.upgrades)
    for fitting in crew.unfinished_upgrades:
        yield entry("Upgrades", fitting.name, f"{counted(fitting.boxes, 'box', 'boxes')} marked")
    for sheet in campaign.members(crew.id, Sheet):
        health = SCUM_AND_VILLAINY.health(sheet).words
        yield entry("Aboard", sheet.name, health, small_print=sheet.playbook)
    yield prose("Sizes of tracks", str(state.maxima))


def _abilities(topic: str, abilities: Iterable[Ability], state: State) -> Iterator[Fact]:
    for each in abilities:
        yield entry(topic, each.name, small_print=describe_ability(each, state.abilities))


def _people(topic: str, people: Iterable[Friend]) -> Iterator[Fact]:
    for each in people:
        yield entry(topic, each.name, "" if each.standing is Standing.FRIEND else each.standing)


FACTS: dict[type[Record], Callable[[Campaign, Any], Iterable[Fact]]] = {Sheet: _sheet, Crew: _ship}
