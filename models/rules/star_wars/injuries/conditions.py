"""Named, temporary modifiers. `expiry` ends them."""

from typing import NamedTuple

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.star_wars import stats
from models.rules.star_wars.injuries import usual_conditions as usual
from models.rules.star_wars.injuries.expiry import tell_of_ended
from models.rules.star_wars.modifiers import Effect, Modifier, describe_modifiers
from models.rules.star_wars.sheet import Condition, Expiry, Sheet
from models.rules.values import MAX_RATING, Outcome
from models.rules.words import counted, same_name

_SESSION = Expiry.GAME_SESSION

USUAL_CONDITIONS = (
    *(usual.AIMING, usual.ASSISTED, usual.DISORIENTED, usual.GUARDED, usual.IMMOBILIZED),
    *(usual.IN_COVER, usual.PRONE, usual.STAGGERED),
    Condition("Obligation triggered", (Modifier(Effect.STRAIN_THRESHOLD, -1),), _SESSION),
    Condition("Duty triggered", (Modifier(Effect.WOUND_THRESHOLD, 1),), _SESSION),
)


class Escape(NamedTuple):
    """A check that ends a condition."""

    condition: str
    skill: str
    difficulty: int


def escapes(sheet: Sheet) -> list[Escape]:
    return [
        Escape(condition.name, skill, max(0, modifier.amount))
        for condition in sheet.conditions
        for modifier in condition.modifiers
        if modifier.effect is Effect.ESCAPE
        for skill in modifier.when
    ]


def is_staggered(sheet: Sheet) -> bool:
    return stats.total(sheet, Effect.NO_ACTIONS) > 0


def condition_named(sheet: Sheet, name: str) -> Condition | None:
    return next((each for each in sheet.conditions if same_name(each.name, name)), None)


def stack_condition(sheet: Sheet, condition: Condition) -> Outcome[Sheet]:
    """Dice that wait on the next check add up. Of two that last some rounds, the longer stays."""
    old = condition_named(sheet, condition.name)
    if not old or old.ends is not condition.ends:
        return put_condition(sheet, condition)
    if condition.ends is not Expiry.NEXT_CHECK:
        return put_condition(sheet, replace(condition, rounds=max(old.rounds, condition.rounds)))
    amounts: dict[Modifier, int] = {}
    for each in (*old.modifiers, *condition.modifiers):
        kind = replace(each, amount=1)
        amounts[kind] = amounts.get(kind, 0) + each.amount
    summed = (replace(k, amount=max(-MAX_RATING, min(MAX_RATING, n))) for k, n in amounts.items())
    return put_condition(sheet, replace(condition, modifiers=tuple(summed)))


def put_condition(sheet: Sheet, condition: Condition) -> Outcome[Sheet]:
    """It takes the place of one of the same name, so nothing is applied twice by mistake."""
    if not condition.name.strip():
        raise Refusal("A temporary modifier needs a name.")
    if condition.ends is Expiry.ROUNDS and not condition.rounds:
        raise Refusal("It must last at least one round.")
    if condition in sheet.conditions:
        return Outcome(sheet)
    after = replace(sheet, conditions=(*_others(sheet, condition.name), condition))
    line = f"{stats.does(sheet, 'is under')} {_describe_condition(condition)}."
    return Outcome(after, (line,))


def end_condition(sheet: Sheet, name: str) -> Outcome[Sheet]:
    if (others := _others(sheet, name)) == sheet.conditions:
        raise Refusal(f"{sheet.name} is not under {name}.")
    return Outcome(replace(sheet, conditions=others), tell_of_ended(sheet, [name]))


def describe_end(condition: Condition) -> str:
    by_rounds = condition.ends is Expiry.ROUNDS
    return f"after {counted(condition.rounds, 'round')}" if by_rounds else str(condition.ends)


def _describe_condition(condition: Condition) -> str:
    """`Aiming: +1 Boost; ends after the next check`"""
    facts = describe_modifiers(condition.modifiers), f"ends {describe_end(condition)}"
    return f"{condition.name}: {'; '.join(filter(None, facts))}"


def _others(sheet: Sheet, name: str) -> tuple[Condition, ...]:
    return tuple(each for each in sheet.conditions if not same_name(each.name, name))
