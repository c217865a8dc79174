"""What turns and rounds do to a character."""

from msgspec.structs import replace

from models.rules.star_wars import stats
from models.rules.star_wars.damage import Hit, suffer_strain, suffer_wounds, take_hit
from models.rules.star_wars.injuries.conditions import is_staggered
from models.rules.star_wars.injuries.critical_table import (
    AT_THE_BRINK,
    BLEEDING_OUT,
    END_IS_NIGH,
    Lasts,
    result_named,
    suffers,
)
from models.rules.star_wars.injuries.expiry import after_round, tell_of_ended
from models.rules.star_wars.modifiers import Effect
from models.rules.star_wars.sheet import Condition, Critical, Expiry, Sheet
from models.rules.star_wars.state import Turn
from models.rules.values import Outcome
from models.rules.words import counted


def turn_of(sheet: Sheet) -> Turn:
    """The turn that they are about to begin."""
    criticals = (critical.name for critical in sheet.criticals if _lasts_a_turn(critical))
    conditions = (each.name for each in sheet.conditions if each.ends is Expiry.ROUNDS)
    return Turn(sheet.id, (*criticals, *conditions))


def begin_turn(sheet: Sheet) -> Outcome[Sheet]:
    begun = Outcome(sheet)
    if sheet.dead:
        return begun
    if suffers(sheet, BLEEDING_OUT):
        bleeding = Outcome(sheet, (f"{sheet.name} is {BLEEDING_OUT}.",))
        begun = bleeding.then(suffer_wounds, 1).then(suffer_strain, 1)
    for fire in stats.bonuses(sheet, Effect.BURN):
        burns = f"{stats.does(sheet, 'is under')} {fire.source}."
        begun = Outcome(begun.value, (*begun.lines, burns))
        begun = begun.then(take_hit, Hit(max(0, fire.amount)))
    return begun


def action_costs_strain(sheet: Sheet) -> bool:
    """Those who are staggered or down take no action to pay for."""
    able = not (is_staggered(sheet) or stats.is_incapacitated(sheet))
    return able and suffers(sheet, AT_THE_BRINK)


def end_turn(sheet: Sheet, turn: Turn, *, took_action: bool = True) -> Outcome[Sheet]:
    ended = Outcome(sheet)
    if took_action and action_costs_strain(sheet):
        ended = Outcome(sheet, (f"{sheet.name} acts while {AT_THE_BRINK}.",)).then(suffer_strain, 1)
    return ended.then(_run_down, turn)


def is_dying(sheet: Sheet) -> bool:
    return not sheet.dead and suffers(sheet, END_IS_NIGH)


def end_round(sheet: Sheet, *, doomed: bool) -> Outcome[Sheet]:
    """`doomed`: they were already dying as this round began."""
    return after_round(sheet).then(_near_the_end, doomed)


def _near_the_end(sheet: Sheet, doomed: bool) -> Outcome[Sheet]:
    if not is_dying(sheet):
        return Outcome(sheet)
    if doomed:
        return Outcome(replace(sheet, dead=True), (f"{END_IS_NIGH}: {sheet.name} dies.",))
    return Outcome(sheet, (f"{END_IS_NIGH}: {sheet.name} has one round left to be healed.",))


def reminders(sheet: Sheet, *, doomed: bool = False) -> list[str]:
    """The injuries and conditions in force, gravest first."""
    if sheet.dead:
        return []
    lines = []
    for critical in sorted(sheet.criticals, key=lambda critical: -critical.severity):
        if critical.active and (result := result_named(critical.name)):
            last_round = doomed and result.name == END_IS_NIGH
            effect = "dies as this round ends" if last_round else result.effect
            lines.append(f"{critical.name}: {effect}")
    return lines + [_describe(condition) for condition in sheet.conditions]


def _describe(condition: Condition) -> str:
    if condition.ends is not Expiry.ROUNDS:
        return condition.name
    return f"{condition.name}: {counted(max(1, condition.rounds), 'round')} left"


def _lasts_a_turn(critical: Critical) -> bool:
    result = result_named(critical.name)
    return critical.active and result is not None and result.lasts is Lasts.NEXT_TURN


def _run_down(sheet: Sheet, turn: Turn) -> Outcome[Sheet]:
    # Each name is used up once, so a second injury of that name, suffered in the turn, stays.
    running, ended, criticals, conditions = list(turn.effects), [], [], []
    for critical in sheet.criticals:
        if _lasts_a_turn(critical) and critical.name in running:
            running.remove(critical.name)
            ended.append(critical.name)
            critical = replace(critical, active=False)
        criticals.append(critical)
    for condition in sheet.conditions:
        if condition.ends is Expiry.ROUNDS and condition.name in running:
            running.remove(condition.name)
            if condition.rounds <= 1:
                ended.append(condition.name)
                continue
            condition = replace(condition, rounds=condition.rounds - 1)
        conditions.append(condition)
    after = replace(sheet, criticals=tuple(criticals), conditions=tuple(conditions))
    return Outcome(after, tell_of_ended(sheet, ended))
