"""Limits remember when they were used. These keep that true when a sheet or the clock is moved."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from msgspec.structs import replace

from models.rules.game import Fight
from models.rules.game_time import GameTime
from models.rules.records import Record
from models.rules.star_wars.sheet import Attempt, Care, Sheet
from models.rules.star_wars.state import State

_BY_ENCOUNTER = ("treated_in_encounter", "strain_check_in_encounter", "second_wind_in_encounter")


def newcomer(sheet: Sheet, now: GameTime) -> Sheet:
    """Rest and hours in a tank still count. So does a failed attempt, unless it lies ahead."""
    old = sheet.care
    care = Care(
        nights_rested=old.nights_rested, tank_checks=old.tank_checks, immersion=old.immersion
    )
    attempts = {each: each if each.day <= now.day else None for each in _attempts(sheet)}
    return _with_attempts(replace(sheet, care=care), attempts)


def relink(sheet: Sheet, copies: Mapping[str, str]) -> Sheet:
    if (immersion := sheet.care.immersion) and immersion.attendant:
        attendant = copies.get(immersion.attendant, "")
        tended = replace(immersion, attendant=attendant, bonus=immersion.bonus if attendant else 0)
        sheet = replace(sheet, care=replace(sheet.care, immersion=tended))
    healers = {
        a: replace(a, healer_id=copies.get(a.healer_id, a.healer_id)) for a in _attempts(sheet)
    }
    return _with_attempts(sheet, healers)


def correct_clock(sheet: Sheet, was: GameTime, now: GameTime) -> Sheet:
    """A day that now lies ahead goes back by as much as the clock did."""

    def corrected(day: int) -> int:
        return day if day <= now.day else max(0, min(now.day, day - was.day + now.day))

    if (dose_day := corrected(sheet.care.dose_day)) != sheet.care.dose_day:
        sheet = replace(sheet, care=replace(sheet.care, dose_day=dose_day))
    days = {each: replace(each, day=max(1, corrected(each.day))) for each in _attempts(sheet)}
    return _with_attempts(sheet, days)


def has_used_encounter(sheet: Sheet, now: GameTime) -> bool:
    return any(getattr(sheet.care, limit) == now.encounter for limit in _BY_ENCOUNTER)


def fighting(state: State, now: GameTime) -> list[Fight]:
    return [
        Fight(
            key=fight.began,
            fighters=tuple(each.id for each in fight.combatants),
            possessions=tuple(each.id for each in fight.vehicles),
            hidden=tuple(each.id for each in (*fight.combatants, *fight.vehicles) if each.secret),
        )
        for fight in state.fights(now)
    ]


def fight_on(
    state: State, going_on: Collection[int], fighters: Iterable[Sheet], was: GameTime, now: GameTime
) -> Iterator[Record]:
    """The fights that go on, and their fighters' limits, take the new encounter's number."""
    fights = (each for each in state.fights(was) if each.began in going_on)
    yield state.with_fights([replace(each, number=now.encounter) for each in fights])
    for sheet in fighters:
        used = [limit for limit in _BY_ENCOUNTER if getattr(sheet.care, limit) == was.encounter]
        if used:
            yield replace(sheet, care=replace(sheet.care, **dict.fromkeys(used, now.encounter)))


def _attempts(sheet: Sheet) -> list[Attempt]:
    return [attempt for critical in sheet.criticals for attempt in critical.attempts]


def _with_attempts(sheet: Sheet, changed: Mapping[Attempt, Attempt | None]) -> Sheet:
    if all(old == new for old, new in changed.items()):
        return sheet
    criticals = (
        replace(each, attempts=tuple(filter(None, map(changed.get, each.attempts))))
        for each in sheet.criticals
    )
    return replace(sheet, criticals=tuple(criticals))
