"""A crew in the players' window."""

import re

from msgspec.structs import replace

from models.rules.game import Health, Urgency
from models.rules.players_window import Figure, Gauge, Scene
from models.rules.records import ProgressClock
from models.rules.scum_and_villainy.character.stress import stress_boxes, trauma_boxes
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.game import SCUM_AND_VILLAINY
from models.rules.scum_and_villainy.sector import FactionSheet
from models.rules.scum_and_villainy.sheet import Sheet
from models.rules.words import same_name
from models.services.campaign import Campaign
from models.services.players import players_view

ROLL = re.compile(r"\dd(: |, worse of |, keeping )(\d|critical)|\(wanted \d+: \d")
"""As `dice.describe_roll` writes one, or an entanglement's dice."""


def scene(campaign: Campaign, crew: Crew) -> Scene:
    view = players_view(campaign)
    members = [view.of(each) for each in campaign.members(crew.id, Sheet) if not each.dead]
    pools = [("Gambits", crew.gambits), ("Cred", crew.cred)]
    for system in crew.star_systems:
        if same_name(system.name, crew.location):
            pools += [("Heat", system.heat), ("Wanted", system.wanted)]
    owners: list[Sheet | FactionSheet] = [*members, *map(view.of, campaign.records(FactionSheet))]
    owned = (replace(c, name=f"{each.name}: {c.name}") for each in owners for c in each.clocks)
    return Scene(
        title=crew.name,
        moment="Downtime" if crew.in_downtime else crew.job.name if crew.job else "",
        party=(*(_figure(each, crew) for each in members), _ship(crew)),
        pools=tuple(pools),
        clocks=(*crew.obstacles, *owned),
    )


def _figure(sheet: Sheet, crew: Crew) -> Figure:
    harm = sorted(sheet.harm, key=lambda each: -each.level)
    healing = ProgressClock("Healing", sheet.healing.size, sheet.healing.filled)
    return Figure(
        name=sheet.name,
        health=SCUM_AND_VILLAINY.health(sheet),
        portrait=sheet.portrait,
        gauges=(
            Gauge("Stress", sheet.stress, stress_boxes(sheet, crew)),
            Gauge("Trauma", len(sheet.traumas), trauma_boxes(sheet, crew)),
        ),
        injuries=tuple(f"{each.description or 'Harm'} ({each.level})" for each in harm),
        healing=healing if harm else None,
    )


def _ship(crew: Crew) -> Figure:
    damage = tuple(
        f"{name.capitalize()} {'dead' if system.dead else f'−{system.damage}'}"
        for name, system in crew.systems.items()
        if system.damage or system.dead
    )
    health = Health("Damaged", Urgency.HURT) if damage else Health("Undamaged", Urgency.WELL)
    return Figure(crew.ship_name or crew.ship or "The ship", health, injuries=damage)
