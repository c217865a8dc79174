"""Mechanics and Medicine checks, for wounds or for one critical injury."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from models.rules.game_time import GameTime
from models.rules.refusal import Limit, Refusal
from models.rules.star_wars import stats
from models.rules.star_wars.character.features import built_in
from models.rules.star_wars.checks import Adjustments, Check, Term, build_check
from models.rules.star_wars.damage import heal, suffer_strain, suffer_wounds
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.equipment.damaged_items import LEVELS, is_usable
from models.rules.star_wars.injuries.criticals import critical_at, heal_criticals, name_critical
from models.rules.star_wars.modifiers import Effect
from models.rules.star_wars.remedies import (
    Remedies,
    incapacity_limits,
    patient_limits,
    remedies_for,
)
from models.rules.star_wars.sheet import Attempt, Gear, Sheet
from models.rules.star_wars.state import HouseRules
from models.rules.values import Outcome, Value
from models.rules.words import counted


class Spends(Value, frozen=True):
    """How the GM spends a treatment's other symbols. Only Advantage is spent unasked."""

    advantage_heals_strain: bool = True
    triumph_criticals: tuple[int, ...] = ()  # on a wound check: one for each Triumph
    triumph_wounds: int = 0  # on a check for a critical
    threat_strain: int = 0
    threat_delays: bool = False
    despair_wounds: int = 0


def carries_kit(patient: Sheet, healer: Sheet) -> bool:
    return stats.total(healer, Effect.KIT, remedies_for(patient).treating) > 0


def best_kit(company: Iterable[Sheet], remedies: Remedies) -> Gear | None:
    """Of all that they carry, the kit that adds most. The first wins a tie."""
    kits = (gear for sheet in company for gear in sheet.gear if _merit(gear, remedies))
    return max(kits, key=lambda gear: _merit(gear, remedies), default=None)


def with_kit(healer: Sheet, patient: Sheet, kit: Gear | None) -> Sheet:
    """The healer with a borrowed kit in hand, unless their own is as good."""
    remedies = remedies_for(patient)
    own = best_kit([healer], remedies)
    if kit is None or (own and _merit(own, remedies) >= _merit(kit, remedies)):
        return healer
    return replace(healer, gear=(*_without_kits(healer, patient).gear, kit))


@lru_cache(maxsize=512)
def _merit(gear: Gear, remedies: Remedies) -> tuple[int, ...]:
    """Empty for what is no kit. Being whole counts first, then Boost, which helps to pass."""
    situation = remedies.treating, remedies.skill
    modifiers = built_in(gear.rule_name) + gear.modifiers

    def adds(effect: Effect) -> int:
        return sum(each.amount for each in modifiers if each.applies(effect, situation))

    if not (is_usable(gear) and adds(Effect.KIT) > 0):
        return ()
    helps = map(adds, (Effect.BOOST, Effect.WOUNDS_HEALED, Effect.ADVANTAGE_ON_PASS))
    return -LEVELS.index(gear.damaged), *helps


def wound_difficulty(patient: Sheet) -> int:
    """Easy up to half the threshold, Average above half, Hard over the threshold."""
    threshold = stats.wound_threshold(patient)
    if patient.wounds > threshold:
        return 3
    return 2 if 2 * patient.wounds > threshold else 1


def wound_check_limits(patient: Sheet, now: GameTime) -> list[Limit]:
    if patient.care.treated_in_encounter != now.encounter:
        return []
    used = f"{patient.name} has had this encounter's {remedies_for(patient).skill} check."
    return [Limit(used, "This lifts when the encounter ends.")]


def attempt_limits(
    patient: Sheet, healer: Sheet, critical: int, now: GameTime, house_rules: HouseRules
) -> list[Limit]:
    injury, shared = critical_at(patient, critical), house_rules.one_attempt_per_critical
    days = [each.day for each in injury.attempts if shared or each.healer_id == healer.id]
    if not days or now.day >= (again := max(days) + house_rules.week_length):
        return []
    tried = f"{'Someone' if shared else healer.name} tried {injury.name} on day {max(days)}."
    return [Limit(tried, f"This lifts on day {again}.")]


def treatment_check(
    patient: Sheet,
    healer: Sheet,
    *,
    critical: int | None = None,
    has_kit: bool,
    now: GameTime,
    adjustments: Adjustments = Adjustments(),
    house_rules: HouseRules = HouseRules(),
) -> Check:
    """The pool for treating wounds, or the critical at this index."""
    remedies = remedies_for(patient)
    limits = [*patient_limits(patient), *incapacity_limits(healer)]
    if critical is None:
        base = wound_difficulty(patient)
        reason = f"{counted(patient.wounds, 'wound')} of {stats.wound_threshold(patient)}"
    else:
        injury = critical_at(patient, critical)
        base, reason = injury.severity, injury.name
        limits += attempt_limits(patient, healer, critical, now, house_rules)
    if critical is None or house_rules.critical_uses_wound_check:
        limits += wound_check_limits(patient, now)

    terms = [Term(Effect.DIFFICULTY, base, reason, is_base=True)]
    if healer.id == patient.id:
        terms.append(
            Term(Effect.DIFFICULTY, remedies.self_care_difficulty, f"self-{remedies.verb}")
        )
    if not has_kit:
        healer = _without_kits(healer, patient)
        if not carries_kit(patient, healer):  # a talent's tools cannot be left behind
            terms.append(Term(Effect.DIFFICULTY, 1, f"no {remedies.kit}"))
    return build_check(
        healer,
        remedies.skill,
        terms,
        occasions=(remedies.treating,),
        adjustments=adjustments,
        house_rules=house_rules,
        limits=limits,
    )


def treat_wounds(
    patient: Sheet, healer: Sheet, roll: Symbols, now: GameTime, spends: Spends = Spends()
) -> Outcome[Sheet]:
    """The patient afterwards. `roll` includes the check's free symbols."""
    _verify(spends, roll, for_wounds=True)
    wounds, strain = 0, _strain_healed(roll, spends)
    if roll.passed:
        treating = remedies_for(patient).treating
        wounds = roll.net_success + stats.total(healer, Effect.WOUNDS_HEALED, treating)
        strain += stats.total(healer, Effect.STRAIN_HEALED, treating)
    return (
        heal(_use_wound_check(patient, now), wounds, strain)
        .then(heal_criticals, spends.triumph_criticals)
        .then(_suffer_mishaps, spends)
    )


def treat_critical(
    patient: Sheet,
    healer: Sheet,
    critical: int,
    roll: Symbols,
    now: GameTime,
    spends: Spends = Spends(),
    house_rules: HouseRules = HouseRules(),
) -> Outcome[Sheet]:
    """The patient afterwards. `roll` includes the check's free symbols."""
    _verify(spends, roll, for_wounds=False)
    if house_rules.critical_uses_wound_check:
        patient = _use_wound_check(patient, now)
    if roll.passed:
        treated = heal_criticals(patient, [critical])
    else:
        treated = _note_attempt(patient, critical, Attempt(healer.id, now.day))
    strain = _strain_healed(roll, spends)
    return treated.then(heal, spends.triumph_wounds, strain).then(_suffer_mishaps, spends)


def _without_kits(healer: Sheet, patient: Sheet) -> Sheet:
    """A medpac that is not to hand gives no Boost either."""
    remedies = remedies_for(patient)
    return replace(healer, gear=tuple(gear for gear in healer.gear if not _merit(gear, remedies)))


def _use_wound_check(patient: Sheet, now: GameTime) -> Sheet:
    return replace(patient, care=replace(patient.care, treated_in_encounter=now.encounter))


def _note_attempt(patient: Sheet, index: int, attempt: Attempt) -> Outcome[Sheet]:
    injury = critical_at(patient, index)
    others = (each for each in injury.attempts if each.healer_id != attempt.healer_id)
    injury = replace(injury, attempts=(*others, attempt))
    criticals = (*patient.criticals[:index], injury, *patient.criticals[index + 1 :])
    line = f"{patient.name} still has {name_critical(injury)}."
    return Outcome(replace(patient, criticals=criticals), (line,))


def _strain_healed(roll: Symbols, spends: Spends) -> int:
    return max(0, roll.net_advantage) if spends.advantage_heals_strain else 0


def _suffer_mishaps(patient: Sheet, spends: Spends) -> Outcome[Sheet]:
    delay = ("The work takes longer than it should.",) if spends.threat_delays else ()
    return (
        Outcome(patient, delay)
        .then(suffer_strain, spends.threat_strain)
        .then(suffer_wounds, spends.despair_wounds)
    )


def _verify(spends: Spends, roll: Symbols, *, for_wounds: bool) -> None:
    if min(spends.triumph_wounds, spends.threat_strain, spends.despair_wounds) < 0:
        raise Refusal("Symbols cannot be spent in negative amounts.")
    if len(spends.triumph_criticals) > (roll.triumph if for_wounds else 0):
        raise Refusal("Each critical healed beside wounds takes a Triumph on a check for wounds.")
    if spends.triumph_wounds and (for_wounds or not roll.triumph):
        raise Refusal("Healing wounds beside a critical takes a Triumph on the critical's check.")
    if spends.threat_strain + spends.threat_delays > max(0, -roll.net_advantage):
        raise Refusal("The roll has not that much Threat to spend.")
    if spends.despair_wounds and not roll.despair:
        raise Refusal("The roll has no Despair to spend.")
