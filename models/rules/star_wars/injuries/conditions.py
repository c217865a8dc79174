"""Named, temporary modifiers. `expiry` ends them."""

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.star_wars.injuries.critical_table import STAGGERING, suffers
from models.rules.star_wars.injuries.expiry import tell_of_ended
from models.rules.star_wars.modifiers import Effect, Modifier, describe_modifiers
from models.rules.star_wars.sheet import Condition, Expiry, Sheet
from models.rules.values import Outcome
from models.rules.words import counted, same_name

_SESSION = Expiry.GAME_SESSION
_STAGGERED = "Staggered"

USUAL_CONDITIONS = (
    Condition("Aiming", (Modifier(Effect.BOOST),), Expiry.NEXT_CHECK),
    Condition("Assisted", (Modifier(Effect.BOOST),), Expiry.NEXT_CHECK),
    Condition("Disoriented", (Modifier(Effect.SETBACK),), Expiry.ROUNDS, 1),
    Condition("Immobilized", (), Expiry.ROUNDS, 1),
    Condition(_STAGGERED, (), Expiry.ROUNDS, 1),
    Condition("Obligation triggered", (Modifier(Effect.STRAIN_THRESHOLD, -1),), _SESSION),
    Condition("Duty triggered", (Modifier(Effect.WOUND_THRESHOLD, 1),), _SESSION),
)


def is_staggered(sheet: Sheet) -> bool:
    """By an injury, or by the condition of that name."""
    named = any(same_name(each.name, _STAGGERED) for each in sheet.conditions)
    return named or suffers(sheet, *STAGGERING)


def put_condition(sheet: Sheet, condition: Condition) -> Outcome[Sheet]:
    """It takes the place of one of the same name, so nothing is applied twice by mistake."""
    if not condition.name.strip():
        raise Refusal("A temporary modifier needs a name.")
    if condition.ends is Expiry.ROUNDS and not condition.rounds:
        raise Refusal("It must last at least one round.")
    if condition in sheet.conditions:
        return Outcome(sheet)
    after = replace(sheet, conditions=(*_others(sheet, condition.name), condition))
    return Outcome(after, (f"{sheet.name} is under {_describe_condition(condition)}.",))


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
