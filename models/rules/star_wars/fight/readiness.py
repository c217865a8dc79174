"""Whether a weapon can fire: its ammunition, preparation and pause. Each is a condition."""

from models.rules.refusal import Limit, Refusal
from models.rules.star_wars import stats
from models.rules.star_wars.equipment.damaged_items import is_usable
from models.rules.star_wars.equipment.qualities import Trait, total
from models.rules.star_wars.injuries.conditions import end_condition, put_condition
from models.rules.star_wars.modifiers import Effect, Modifier
from models.rules.star_wars.sheet import Condition, Expiry, Sheet, Weapon
from models.rules.values import MAX_RATING, Outcome
from models.rules.words import counted


def is_empty(sheet: Sheet, weapon: Weapon) -> bool:
    shots = total(weapon.qualities, Trait.SHOTS)
    return 0 < shots <= stats.total(sheet, Effect.SHOTS_FIRED, weapon.name)


def preparation_left(sheet: Sheet, weapon: Weapon) -> int:
    needed = total(weapon.qualities, Trait.PREPARE)
    return max(0, needed - stats.total(sheet, Effect.PREPARED, weapon.name)) if needed else 0


def guided_dice(sheet: Sheet, weapon: Weapon) -> int:
    """Those of a shot that missed and is coming round again."""
    return stats.total(sheet, Effect.GUIDED, weapon.name)


def out_of_ammunition(weapon: Weapon) -> Condition:
    return _state(weapon, "out of ammunition", Effect.UNUSABLE)


def condition_limits(sheet: Sheet, weapon: Weapon) -> list[Limit]:
    return [
        Limit(f"{sheet.name} is under {each.source}.", "This lifts when that effect ends.")
        for each in stats.bonuses(sheet, Effect.UNUSABLE, weapon.name)
    ]


def limits(sheet: Sheet, weapon: Weapon) -> list[Limit]:
    found = condition_limits(sheet, weapon)
    if not weapon.stock:
        none_left = f"{sheet.name} has no {weapon.name} left."
        found.append(Limit(none_left, "This lifts when they get another."))
    elif not is_usable(weapon):
        broken = f"{weapon.name} is too damaged to use."
        found.append(Limit(broken, "This lifts when it is repaired or replaced."))
    if is_empty(sheet, weapon):
        found.append(Limit(f"{weapon.name} is empty.", "This lifts with a maneuver to reload."))
    if left := preparation_left(sheet, weapon):
        lifts = f"This lifts with {counted(left, 'maneuver')} to prepare it."
        found.append(Limit(f"{weapon.name} is not prepared.", lifts))
    return found


def after_firing(sheet: Sheet, weapon: Weapon, *, in_rounds: bool) -> Outcome[Sheet]:
    """Only `in_rounds` does a slow weapon wait, since outside the tracker none pass."""
    lines = []
    if shots := total(weapon.qualities, Trait.SHOTS):
        fired = min(MAX_RATING, stats.total(sheet, Effect.SHOTS_FIRED, weapon.name) + 1)
        sheet = put_condition(sheet, _state(weapon, "fired", Effect.SHOTS_FIRED, fired)).value
        left = counted(max(0, shots - fired), "shot")
        lines.append(f"{sheet.name}'s {weapon.name} has {left} left before a reload.")
    if in_rounds and (rounds := min(MAX_RATING, total(weapon.qualities, Trait.COOLDOWN))):
        pause = _state(weapon, "recharging", Effect.UNUSABLE, rounds=rounds)
        sheet = put_condition(sheet, pause).value
        lines.append(f"{sheet.name}'s {weapon.name} must wait {counted(rounds, 'round')}.")
    return Outcome(sheet, tuple(lines))


def make_ready(sheet: Sheet, weapon: Weapon) -> Outcome[Sheet]:
    """One maneuver: it reloads, or else prepares."""
    if stats.total(sheet, Effect.SHOTS_FIRED, weapon.name):
        loaded = use_up(sheet, weapon, Effect.SHOTS_FIRED)
        return Outcome(loaded, (f"{stats.does(sheet, 'reloads')} {weapon.name}.",))
    if not preparation_left(sheet, weapon):
        raise Refusal(f"{weapon.name} is ready already.")
    done = stats.total(sheet, Effect.PREPARED, weapon.name) + 1
    after = put_condition(sheet, _state(weapon, "prepared", Effect.PREPARED, done)).value
    needed = total(weapon.qualities, Trait.PREPARE)
    line = f"{stats.does(sheet, 'prepares')} {weapon.name} ({done} of {needed})."
    return Outcome(after, (line,))


def use_up(sheet: Sheet, weapon: Weapon, effect: Effect) -> Sheet:
    """Without the conditions that give the weapon this effect."""
    for each in sheet.conditions:
        if any(modifier.applies(effect, (weapon.name,)) for modifier in each.modifiers):
            sheet = end_condition(sheet, each.name).value
    return sheet


def _state(
    weapon: Weapon, word: str, effect: Effect, amount: int = 1, *, rounds: int = 0
) -> Condition:
    ends = Expiry.ROUNDS if rounds else Expiry.ENCOUNTER
    modifier = Modifier(effect, amount, (weapon.name,))
    return Condition(f"{weapon.name} {word}", (modifier,), ends, rounds)
