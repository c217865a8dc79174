"""A party in the GM's brief."""

from collections.abc import Iterator

from models.rules.game_time import GameTime
from models.rules.session_brief import Point, Topic
from models.rules.star_wars import stats
from models.rules.star_wars.advancement import xp_left
from models.rules.star_wars.character.features import DESPERATE_REPAIRS
from models.rules.star_wars.dice import difficulty_name
from models.rules.star_wars.healing.doses import doses_today
from models.rules.star_wars.healing.recovery import checks_earned
from models.rules.star_wars.healing.tanks import hours_to_heal
from models.rules.star_wars.injuries.conditions import describe_end
from models.rules.star_wars.injuries.criticals import name_critical
from models.rules.star_wars.prepared import Flight, PreparedEncounter, Squad
from models.rules.star_wars.remedies import remedies_for
from models.rules.star_wars.sheet import Commitment, Expiry, Sheet
from models.rules.star_wars.state import Group, HouseRules, State
from models.rules.star_wars.treatment import wound_check_limits
from models.rules.star_wars.vehicle import Vehicle
from models.rules.star_wars.vehicles import criticals as vehicle_criticals
from models.rules.words import counted, listed
from models.services._table.points import point
from models.services.campaign import Campaign
from models.services.star_wars import encounter


def points(campaign: Campaign, group: Group) -> Iterator[Point]:
    state = campaign.state(State)
    pool = f"{state.destiny.light} light, {state.destiny.dark} dark"
    yield Point(Topic.STANDING, "Destiny", pool)
    yield from _fights(campaign)
    yield from map(_prepared, campaign.records(PreparedEncounter))
    living = [each for each in campaign.members(group.id, Sheet) if not each.dead]
    for sheet in living:
        yield from point(Topic.HURT, sheet.name, *_hurts(sheet, campaign.now, state.house_rules))
        yield from point(Topic.LIMITS, sheet.name, *_limits(campaign, sheet, state.house_rules))
        yield from point(
            Topic.DEBTS,
            sheet.name,
            _owed("Obligation", sheet.obligations),
            _owed("Duty", sheet.duties),
            f"{sheet.conflict} Conflict" if sheet.conflict else "",
            f"owes {-sheet.credits:,} credits" if sheet.credits < 0 else "",
        )
        if xp_left(sheet) > 0:
            yield Point(Topic.XP, sheet.name, f"{xp_left(sheet):,} xp")
    if total := sum(each.size for sheet in living for each in sheet.obligations):
        yield Point(Topic.DEBTS, group.name, f"Obligation {total} in all")
    for vehicle in campaign.records(Vehicle):
        if vehicle.party_id == group.id and not vehicle.destroyed:
            yield from point(Topic.HURT, vehicle.name, *_damage(vehicle))


def _fights(campaign: Campaign) -> Iterator[Point]:
    for fight in encounter.trackers(campaign):
        if fight.sheets:
            names = listed(each.name for each in fight.sheets.values())
            stage = f"round {fight.encounter.round}" if fight.encounter.round else "not yet begun"
            yield Point(Topic.STANDING, "A fight", f"{stage}, with {names}")


def _prepared(ready: PreparedEncounter) -> Point:
    def name(each: Squad | Flight) -> str:
        copies = f"{each.copies} × " if each.copies > 1 else ""
        size = f" ({each.group_size})" if isinstance(each, Squad) and each.group_size > 1 else ""
        return copies + each.name + size

    everyone: list[Squad | Flight] = [*ready.squads, *ready.flights]
    waves = (", ".join(name(e) for e in everyone if e.wave == wave) for wave in ready.waves)
    return Point(Topic.PREPARED, ready.name, "; then ".join(waves) or "nobody in it yet")


def _hurts(sheet: Sheet, now: GameTime, house_rules: HouseRules) -> Iterator[str]:
    if sheet.wounds:
        yield f"wounds {sheet.wounds} of {stats.wound_threshold(sheet)}"
    if sheet.strain:
        yield f"strain {sheet.strain} of {stats.strain_threshold(sheet)}"
    if stats.is_incapacitated(sheet):
        yield "incapacitated"
    yield ", ".join(f"{name_critical(e)} ({difficulty_name(e.severity)})" for e in sheet.criticals)
    if sheet.criticals_due:
        yield f"{counted(sheet.criticals_due, 'critical')} to roll"
    if sheet.wounds and not wound_check_limits(sheet, now):
        yield f"a {remedies_for(sheet).skill} check is open"
    if due := checks_earned(sheet, house_rules):
        yield f"{counted(due, 'Resilience check')} due"
    elif sheet.criticals and sheet.care.nights_rested:
        nights = house_rules.week_length - sheet.care.nights_rested
        yield f"a Resilience check after {counted(nights, 'more night')} of rest"
    if immersion := sheet.care.immersion:
        hours = f", {counted(hours_to_heal(sheet), 'hour')} to go" if sheet.wounds else ""
        yield f"in the {immersion.tank}{hours}"


def _limits(campaign: Campaign, sheet: Sheet, house_rules: HouseRules) -> Iterator[str]:
    now, remedies = campaign.now, remedies_for(sheet)
    if wound_check_limits(sheet, now):
        yield f"another {remedies.skill} check when the encounter ends"
    if doses := doses_today(sheet, now):
        used = f"{doses} of {len(remedies.dose_wounds)} {remedies.dose_plural}"
        yield f"{used} used, all back on day {now.day + 1}"
    if sheet.care.desperate_repairs_in_session == now.session:
        yield f"{DESPERATE_REPAIRS} again in the next game session"
    for critical in sheet.criticals:
        for attempt in critical.attempts:
            healer = campaign.listing(attempt.healer_id)
            if healer and (again := attempt.day + house_rules.week_length) > now.day:
                yield f"{healer.name} may try {critical.name} again on day {again}"
    for condition in sheet.conditions:
        if condition.ends is not Expiry.NEVER:
            yield f"{condition.name} ends {describe_end(condition)}"


def _owed(kind: str, owed: tuple[Commitment, ...]) -> str:
    return f"{kind}: {', '.join(f'{each.name} {each.size}' for each in owed)}" if owed else ""


def _damage(vehicle: Vehicle) -> Iterator[str]:
    if vehicle.hull:
        yield f"hull trauma {vehicle.hull}"
    if vehicle.system_strain:
        yield f"system strain {vehicle.system_strain}"
    yield ", ".join(map(vehicle_criticals.name_critical, vehicle.criticals))
    if vehicle.criticals_due:
        yield f"{counted(len(vehicle.criticals_due), 'critical hit')} to roll"
    if vehicle.docking:
        yield f"in dock, {counted(vehicle.docking.hours_left, 'hour')} to go"
