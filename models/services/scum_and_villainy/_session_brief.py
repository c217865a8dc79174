"""A crew in the GM's brief."""

from collections.abc import Iterator

from models.rules.records import ProgressClock
from models.rules.scum_and_villainy.character.advancement import advances_due
from models.rules.scum_and_villainy.character.stress import stress_boxes
from models.rules.scum_and_villainy.crew import WAR, Crew, State
from models.rules.scum_and_villainy.downtime import activities_left
from models.rules.scum_and_villainy.harm import name_injury
from models.rules.scum_and_villainy.sector import FactionSheet
from models.rules.scum_and_villainy.sheet import Sheet
from models.rules.session_brief import Point, Topic
from models.rules.words import counted, listed
from models.services._table.points import nearly_full, point
from models.services.campaign import Campaign

_NEAR_TRAUMA = 3  # boxes of stress left


def points(campaign: Campaign, crew: Crew) -> Iterator[Point]:
    state = campaign.state(State)
    yield from _ship(crew, state)
    for sheet in campaign.members(crew.id, Sheet):
        if not sheet.dead:
            yield from _member(sheet, crew, state)
    yield from nearly_full("the job", crew.obstacles)
    for faction in campaign.records(FactionSheet):
        yield from nearly_full(faction.name, faction.clocks)


def _ship(crew: Crew, state: State) -> Iterator[Point]:
    most = state.maxima
    job = f"on {crew.job.name or 'a job'}" if crew.job else "on a job"
    enemies = [each.name for each in crew.factions if each.status == WAR]
    yield from point(
        Topic.STANDING,
        crew.name,
        "in downtime" if crew.in_downtime else job,
        f"in {crew.location}" if crew.location else "",
        f"{crew.cred} cred",
        counted(crew.gambits, "gambit"),
        f"at war with {listed(enemies)}" if enemies else "",
    )
    for each in crew.star_systems:
        heat = f"heat {each.heat} of {most.heat}" if each.heat else ""
        wanted = f"wanted level {each.wanted}" if each.wanted else ""
        yield from point(Topic.STANDING, each.name, heat, wanted)
    damage = (
        f"{name} {'dead' if system.dead else f'has {system.damage} damage'}"
        for name, system in crew.systems.items()
        if system.damage or system.dead
    )
    yield from point(Topic.HURT, crew.ship_name or crew.name, *damage)
    yield from point(
        Topic.DEBTS,
        crew.name,
        f"{crew.debt} debt" if crew.debt else "",
        f"upkeep of {crew.upkeep} cred to pay" if crew.upkeep and not crew.upkeep_settled else "",
        f"upkeep skipped {counted(crew.upkeep_skips, 'time')}" if crew.upkeep_skips else "",
    )
    yield from nearly_full(crew.name, [ProgressClock("Debt", most.debt_clock, crew.debt_clock)])
    if crew.xp >= most.crew_xp:
        yield Point(Topic.XP, crew.name, "a crew advance to take")


def _member(sheet: Sheet, crew: Crew, state: State) -> Iterator[Point]:
    boxes, left = stress_boxes(sheet, crew), activities_left(sheet, crew, state)
    strained = boxes - sheet.stress <= _NEAR_TRAUMA
    free = f"{counted(left, 'free activity', 'free activities')} left"
    yield from point(
        Topic.HURT,
        sheet.name,
        "lost" if sheet.lost else "",
        "a catastrophe to decide" if sheet.catastrophe is not None else "",
        ", ".join(map(name_injury, sorted(sheet.harm, key=lambda each: -each.level))),
        f"healing clock {sheet.healing}" if sheet.harm else "",
        f"stress {sheet.stress} of {boxes}" if strained else "",
        "a trauma to name" if "" in sheet.traumas else "",
        free if crew.in_downtime and sheet.in_play and (sheet.harm or strained) else "",
    )
    patched = [name_injury(each) for each in sheet.harm if each.patched]
    yield from point(
        Topic.LIMITS,
        sheet.name,
        f"the patch on {listed(patched)} ends with the day" if patched else "",
        f"{listed(sheet.armor_used)} back in downtime" if sheet.armor_used else "",
        "free activities again next downtime" if crew.in_downtime and not left else "",
    )
    if due := advances_due(sheet, state.maxima):
        yield Point(Topic.XP, sheet.name, f"an advance to take in {listed(due)}")
