"""Wounds and strain, suffered and healed."""

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.star_wars import stats
from models.rules.star_wars.equipment import qualities
from models.rules.star_wars.equipment.qualities import Trait
from models.rules.star_wars.injuries.critical_table import BLEEDING_OUT, suffers
from models.rules.star_wars.injuries.expiry import after_disturbance
from models.rules.star_wars.sheet import Kind, Sheet
from models.rules.star_wars.state import HouseRules
from models.rules.values import MAX_RATING, Outcome, Value
from models.rules.words import counted, listed

_SOAK_PER_BREACH = 10
_WOUNDS_A_BLEEDING_CRITICAL = 5


class Hit(Value, frozen=True):
    """Damage before soak. Stun damage (ion, for a droid) lands as strain."""

    damage: int
    pierce: int = 0
    breach: int = 0
    stun: bool = False
    droids_only: bool = False


def _soak_against(sheet: Sheet, hit: Hit) -> int:
    ignored = hit.pierce + _SOAK_PER_BREACH * hit.breach
    if ignored and any(qualities.total(each.qualities, Trait.PROOF) for each in stats.worn(sheet)):
        ignored = 0
    return max(0, stats.soak(sheet) - ignored)


def damage_past_soak(sheet: Sheet, hit: Hit) -> int:
    if hit.droids_only and not sheet.droid:
        return 0
    return max(0, hit.damage - _soak_against(sheet, hit))


def wounds_while_down(sheet: Sheet, hit: Hit) -> bool:
    """Such a hit offers a critical injury. A house rule makes it certain."""
    is_down = sheet.kind is not Kind.MINION and sheet.wounds > stats.wound_threshold(sheet)
    as_wounds = not (hit.stun and sheet.has_strain_track)
    return is_down and as_wounds and not sheet.dead and damage_past_soak(sheet, hit) > 0


def take_hit(sheet: Sheet, hit: Hit, house_rules: HouseRules = HouseRules()) -> Outcome[Sheet]:
    _refuse_negative(hit.damage, hit.pierce, hit.breach)
    if hit.droids_only and not sheet.droid:
        return Outcome(sheet, (f"The hit does no harm to {sheet.name}: only a droid feels it.",))
    soak, amount = _soak_against(sheet, hit), damage_past_soak(sheet, hit)
    ignored = stats.soak(sheet) - soak
    stun = " stun" if hit.stun else ""
    line = f"{stats.does(sheet, 'is hit')} for {hit.damage}{stun} against soak {soak}"
    line += f" ({ignored} ignored)" if ignored else ""
    if uncounted := [each.name for each in stats.uncounted_armor(sheet)]:
        line += f", without the unknown soak of {listed(uncounted)}"
    line += "." if amount else ": no harm done."
    hurt = Outcome(sheet, (line,)).then(suffer_strain if hit.stun else suffer_wounds, amount)
    if house_rules.critical_on_every_hit_while_down and wounds_while_down(sheet, hit):
        return hurt.then(owe_critical)
    return hurt


def suffer_wounds(sheet: Sheet, amount: int) -> Outcome[Sheet]:
    """Crossing the threshold leaves a critical injury due."""
    wounded = _wound(sheet, amount)
    return wounded.then(after_disturbance) if amount else wounded


def suffer_strain(sheet: Sheet, amount: int) -> Outcome[Sheet]:
    _refuse_negative(amount)
    if not sheet.has_strain_track or not amount:
        return suffer_wounds(sheet, amount)
    after, threshold = replace(sheet, strain=sheet.strain + amount), stats.strain_threshold(sheet)
    down = " and is incapacitated" if sheet.strain <= threshold < after.strain else ""
    line = f"{sheet.name} suffers {amount} strain ({after.strain} of {threshold}){down}."
    return Outcome(after, (line,))


def spend_strain(sheet: Sheet, amount: int) -> Outcome[Sheet]:
    """Strain by choice. Those who take it as wounds are not hit, and so keep their aim."""
    return suffer_strain(sheet, amount) if sheet.has_strain_track else _wound(sheet, amount)


def heal(sheet: Sheet, wounds: int = 0, strain: int = 0) -> Outcome[Sheet]:
    """Healing stops at zero."""
    wounds, strain = min(max(0, wounds), sheet.wounds), min(max(0, strain), sheet.strain)
    if not (wounds or strain):
        return Outcome(sheet)
    after = replace(sheet, wounds=sheet.wounds - wounds, strain=sheet.strain - strain)
    return Outcome(after, describe_healing(sheet, after))


def describe_healing(before: Sheet, after: Sheet) -> tuple[str, ...]:
    parts = []
    if wounds := before.wounds - after.wounds:
        left = f"{after.wounds} of {stats.wound_threshold(after)}"
        parts.append(f"{counted(wounds, 'wound')} (now {left})")
    if strain := before.strain - after.strain:
        parts.append(f"{strain} strain (now {after.strain} of {stats.strain_threshold(after)})")
    if not parts:
        return ()
    is_up = stats.is_incapacitated(before) and not stats.is_incapacitated(after)
    healed = f"heals {listed(parts)}"
    deeds = (f"{healed},", "is back up") if is_up else (healed,)
    return (f"{stats.does(after, *deeds)}.",)


def settle(sheet: Sheet) -> Sheet:
    """Typed totals obey the same bounds as those that the rules reach."""
    if sheet.criticals_due and sheet.kind is Kind.MINION:  # a group rolls no table
        sheet = replace(sheet, criticals_due=0)
    if sheet.bleeding_due > sheet.criticals_due:
        sheet = replace(sheet, bleeding_due=sheet.criticals_due)
    if sheet.wounds and sheet.wounds > stats.wound_cap(sheet):
        return replace(sheet, wounds=stats.wound_cap(sheet))
    return sheet


def owe_critical(sheet: Sheet, count: int = 1) -> Outcome[Sheet]:
    """The injury is suffered, and waits for its d100."""
    if sheet.kind is Kind.MINION or sheet.dead:
        return Outcome(sheet)
    return Outcome(replace(sheet, criticals_due=min(MAX_RATING, sheet.criticals_due + count)))


def _wound(sheet: Sheet, amount: int) -> Outcome[Sheet]:
    _refuse_negative(amount)
    if not amount:
        return Outcome(sheet)
    threshold, cap = stats.wound_threshold(sheet), max(stats.wound_cap(sheet), sheet.wounds)
    wounds = min(cap, sheet.wounds + amount)
    after = replace(sheet, wounds=wounds, care=replace(sheet.care, nights_rested=0))
    stop = "; wounds stop at twice the threshold" if sheet.wounds + amount > cap else ""
    suffered = stats.does(sheet, f"suffers {counted(amount, 'wound')}")
    line = f"{suffered} ({wounds} of {threshold}{stop})"
    if sheet.kind is Kind.MINION:
        dropped = stats.standing(sheet) - stats.standing(after)
        tally = f": {dropped} down, {stats.standing(after)} standing" if dropped else ""
        return Outcome(after, (f"{line}{tally}.",))
    crossed = sheet.wounds <= threshold < wounds
    lines = [f"{line} and is incapacitated, with a critical injury." if crossed else f"{line}."]
    if bled := _bleeding_criticals(after) - _bleeding_criticals(sheet):
        lines.append(f"{BLEEDING_OUT} costs {sheet.name} {counted(bled, 'more critical')}.")
        after = replace(after, bleeding_due=min(MAX_RATING, sheet.bleeding_due + bled))
    return Outcome(after, tuple(lines)).then(owe_critical, crossed + bled)


def _bleeding_criticals(sheet: Sheet) -> int:
    """Bleeding Out inflicts one for every five wounds over the threshold."""
    if sheet.dead or not suffers(sheet, BLEEDING_OUT):
        return 0
    return max(0, sheet.wounds - stats.wound_threshold(sheet)) // _WOUNDS_A_BLEEDING_CRITICAL


def _refuse_negative(*amounts: int) -> None:
    if min(amounts) < 0:
        raise Refusal("Damage, strain, Pierce and Breach cannot be negative.")
