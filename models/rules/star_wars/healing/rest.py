"""What time does: the end of an encounter, hours passing, nights of rest."""

from msgspec.structs import replace

from models.rules.game_time import GameTime
from models.rules.star_wars import stats
from models.rules.star_wars.damage import describe_healing, heal
from models.rules.star_wars.healing.tanks import after_hours
from models.rules.star_wars.injuries.expiry import after_encounter, end_effects
from models.rules.star_wars.modifiers import Effect, Occasion
from models.rules.star_wars.sheet import Expiry, Sheet
from models.rules.values import Outcome


def wounds_a_night(sheet: Sheet) -> int:
    return max(0, 1 + stats.total(sheet, Effect.WOUNDS_HEALED, Occasion.RESTING))


def end_encounter(sheet: Sheet) -> Outcome[Sheet]:
    ended = after_encounter(sheet)
    if sheet.dead or not sheet.strain:
        return ended
    return ended.then(heal, 0, stats.total(sheet, Effect.STRAIN_HEALED, Occasion.ENCOUNTER_END))


def feels_time(sheet: Sheet) -> bool:
    return bool(sheet.care.immersion) or any(each.ends is Expiry.DAY for each in sheet.conditions)


def pass_time(sheet: Sheet, start: GameTime, end: GameTime) -> Outcome[Sheet]:
    after = after_hours(sheet, start.hours_until(end))
    return Outcome(after, describe_healing(sheet, after)).then(_end_conditions, start, end)


def rest(sheet: Sheet, start: GameTime, nights: int) -> Outcome[Sheet]:
    """Each night heals a wound and all strain, whatever the state of health.

    Fallen minions stay fallen.
    """
    if sheet.dead or not (sheet.wounds or sheet.strain or sheet.criticals or sheet.conditions):
        return Outcome(sheet)
    after, now, healed = sheet, start, wounds_a_night(sheet)
    for _ in range(nights):
        morning = now.after_nights(1)
        after = after_hours(after, now.hours_until(morning))
        wounds = max(stats.wounds_of_the_fallen(after), after.wounds - healed)
        after, now = replace(after, wounds=wounds, strain=0), morning
    # A new critical restarts the count, so nights without one need not be kept.
    if sheet.criticals:
        rested = sheet.care.nights_rested + nights
        after = replace(after, care=replace(after.care, nights_rested=rested))
    return (
        Outcome(after, describe_healing(sheet, after))
        .then(after_encounter)
        .then(_end_conditions, start, now)
    )


def _end_conditions(sheet: Sheet, start: GameTime, end: GameTime) -> Outcome[Sheet]:
    over = {Expiry.DAY: end.day != start.day, Expiry.GAME_SESSION: end.session != start.session}
    return end_effects(sheet, (), [expiry for expiry, is_over in over.items() if is_over])
