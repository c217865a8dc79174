"""Suffering and healing critical injuries."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.star_wars import stats
from models.rules.star_wars.damage import (
    owe_critical,
    suffer_strain,
    suffer_wounds,
)
from models.rules.star_wars.dice import difficulty_name
from models.rules.star_wars.injuries.conditions import put_condition
from models.rules.star_wars.injuries.critical_table import (
    BLEEDING_OUT,
    DEAD,
    RANDOM_CHARACTERISTIC,
    CriticalResult,
    Lasts,
    result_for,
    result_named,
)
from models.rules.star_wars.injuries.usual_conditions import PRONE
from models.rules.star_wars.modifiers import Effect
from models.rules.star_wars.sheet import Care, Critical, Kind, Sheet
from models.rules.values import Outcome
from models.rules.words import counted, listed

STEP = 10


def critical_bonuses(
    sheet: Sheet, vicious: int = 0, modifier: int = 0, extra: Sequence[stats.Bonus] = ()
) -> list[stats.Bonus]:
    """What is added to the d100. `vicious` counts ranks; `extra` is what an attack names."""
    if vicious < 0:
        raise Refusal("Ranks of Vicious cannot be negative.")
    unhealed = len(sheet.criticals)
    found = [
        stats.Bonus(counted(unhealed, "unhealed critical"), STEP * unhealed),
        stats.Bonus(f"Vicious {vicious}", STEP * vicious),
        *extra,
        *stats.bonuses(sheet, Effect.CRITICAL_SUFFERED),
        stats.Bonus("modifier", modifier),
    ]
    return [bonus for bonus in found if bonus.amount]


def describe_bonuses(bonuses: Iterable[stats.Bonus]) -> str:
    return ", ".join(f"{bonus.amount:+} for {bonus.source}" for bonus in bonuses)


def critical_total(
    sheet: Sheet, d100: int, vicious: int = 0, modifier: int = 0, extra: Sequence[stats.Bonus] = ()
) -> int:
    if not 1 <= d100 <= 100:
        raise Refusal(f"A d100 shows 1 to 100, not {d100}.")
    return max(1, d100 + sum(b.amount for b in critical_bonuses(sheet, vicious, modifier, extra)))


def must_reroll(sheet: Sheet, total: int) -> bool:
    """A critical that Bleeding Out has caused is never Bleeding Out again."""
    return 0 < sheet.criticals_due <= sheet.bleeding_due and result_for(total).name == BLEEDING_OUT


def care_after_critical(sheet: Sheet) -> Care:
    """The week of rest starts again, and days in bacta for injuries since healed do not count."""
    return replace(
        sheet.care, nights_rested=0, tank_checks=sheet.care.tank_checks if sheet.criticals else 0
    )


def new_critical(result: CriticalResult, detail: str = "") -> Critical:
    return Critical(result.name, result.severity, result.lasts is not Lasts.INSTANT, detail)


def suffer_critical(
    sheet: Sheet,
    d100: int,
    *,
    vicious: int = 0,
    modifier: int = 0,
    d10: int = 1,
    limb: str = "",
    extra: Sequence[stats.Bonus] = (),
) -> Outcome[Sheet]:
    """`d10` picks the characteristic, for the two results that strike one."""
    if not 1 <= d10 <= len(RANDOM_CHARACTERISTIC):
        raise Refusal(f"A d10 shows 1 to 10, not {d10}.")
    total = critical_total(sheet, d100, vicious, modifier, extra)
    if must_reroll(sheet, total):
        raise Refusal(f"{sheet.name} is already {BLEEDING_OUT}. Roll the d100 again.")
    result = result_for(total)
    detail = RANDOM_CHARACTERISTIC[d10 - 1] if result.drains_characteristic else limb
    critical, due = new_critical(result, detail), max(0, sheet.criticals_due - 1)
    after = replace(
        sheet,
        criticals=(*sheet.criticals, critical),
        criticals_due=due,
        bleeding_due=min(due, sheet.bleeding_due),
        dead=sheet.dead or result is DEAD,
        care=care_after_critical(sheet),
    )
    added = describe_bonuses(critical_bonuses(sheet, vicious, modifier, extra))
    rolled = f"rolled {d100}" + (f", {added}, total {total}" if added else "")
    what = f"{name_critical(critical)}, {difficulty_name(result.severity)}: {_effect_of(result)}"
    line = (
        f"{sheet.name} suffers a critical injury ({rolled}). {'Death' if result is DEAD else what}."
    )
    hurt = Outcome(after, (line,)).then(suffer_strain, result.strain)
    return hurt.then(put_condition, PRONE) if result.fells else hurt


def drop_minion(group: Sheet) -> Outcome[Sheet]:
    """A critical on a group rolls no table. A defeated group suffers none."""
    if not stats.standing(group):
        return Outcome(group)
    wounds = stats.wound_threshold_each(group) + (group.wounds == 0)
    line = f"A critical hit drops one of {group.name}."
    return Outcome(group, (line,)).then(suffer_wounds, wounds)


def take_critical_hit(sheet: Sheet) -> Outcome[Sheet]:
    """One of a minion group drops. Anyone else has a critical injury due."""
    return drop_minion(sheet) if sheet.kind is Kind.MINION else owe_critical(sheet)


def critical_at(sheet: Sheet, index: int) -> Critical:
    if not 0 <= index < len(sheet.criticals):
        raise Refusal(f"{sheet.name} has no such critical injury.")
    return sheet.criticals[index]


def heal_criticals(sheet: Sheet, indexes: Iterable[int]) -> Outcome[Sheet]:
    """A permanent injury stops adding 10, but its loss stays."""
    healed = {index: critical_at(sheet, index) for index in indexes}
    if not healed:
        return Outcome(sheet)
    results = [(critical, result_named(critical.name)) for critical in healed.values()]
    lasting = tuple(
        replace(critical, attempts=())
        for critical, result in results
        if result and result is not DEAD and result.lasts is Lasts.PERMANENT
    )
    after = replace(
        sheet,
        criticals=tuple(c for index, c in enumerate(sheet.criticals) if index not in healed),
        lasting_injuries=sheet.lasting_injuries + lasting,
    )
    names = listed(map(name_critical, healed.values()))
    return Outcome(
        after, (f"{sheet.name} is healed of {names}{'; the loss stays' if lasting else ''}.",)
    )


def name_critical(critical: Critical) -> str:
    return f"{critical.name} ({critical.detail})" if critical.detail else critical.name


def describe_effect(critical: Critical) -> str:
    """What the injury is doing now."""
    result = result_named(critical.name)
    if result and critical.active:
        return _effect_of(result)
    return f"{'effect over; ' if result else ''}+{STEP} on later criticals"


def _effect_of(result: CriticalResult) -> str:
    return result.effect + (f" ({result.lasts})" if result.lasts is not Lasts.INSTANT else "")
