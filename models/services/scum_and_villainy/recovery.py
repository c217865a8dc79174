"""Recover, Patch, the healing clock, and being lost."""

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.scum_and_villainy import recovery
from models.rules.scum_and_villainy.action_roll import Attempt
from models.rules.scum_and_villainy.activities import Effort
from models.rules.scum_and_villainy.character.stress import take_stress
from models.rules.scum_and_villainy.dice import Band, Check, Dice
from models.rules.scum_and_villainy.recovery import Bonuses
from models.rules.scum_and_villainy.sheet import Activity, Sheet
from models.services.campaign import Campaign
from models.services.scum_and_villainy import rolls
from models.services.scum_and_villainy._activity import roll_activity, spend_activity
from models.services.scum_and_villainy.crew import crew_of, crewmates

_DOCTOR = Attempt("Doctor")


def recover_check(
    campaign: Campaign, who: str, healer: str | None = None, bonuses: Bonuses = Bonuses()
) -> Check:
    """The pool and limits of a Recover. With no `healer`, a doctor is hired."""
    patient = campaign.character(who, Sheet)
    doctor = campaign.character(healer, Sheet) if healer else None
    crew = crew_of(campaign, patient)
    return recovery.recover_check(patient, doctor, crew, crewmates(campaign, patient), bonuses)


def recover(
    campaign: Campaign,
    who: str,
    healer: str | None = None,
    bonuses: Bonuses = Bonuses(),
    *,
    dice: Dice | None = None,
    raises: int = 0,
    from_ship: int = 0,
    overrule: bool = False,
) -> Sheet:
    """Spends an activity on the healing clock. Each of `raises` lifts the result, for a cred."""
    patient = campaign.character(who, Sheet)
    check = recover_check(campaign, who, healer, bonuses)
    doctor = campaign.character(healer).name if healer else "a hired doctor"
    doing = "recovers, " + ("alone" if healer == who else f"with {doctor}")
    with campaign.action(f"Recover {patient.name}") as action:
        if recovery.needs_roll(patient):
            effort = Effort(dice=dice, raises=raises, from_ship=from_ship)
            patient, band = roll_activity(
                campaign, patient, Activity.RECOVER, doing, check, effort, overrule=overrule
            )
        else:
            band = Band.BAD  # any result would do
            patient = spend_activity(
                campaign,
                patient,
                Activity.RECOVER,
                doing,
                from_ship=from_ship,
                limits=check.limits,
                overrule=overrule,
            )
        stress = recovery.SELF_TREATMENT_STRESS if healer == who else 0
        treated = take_stress(patient, crew_of(campaign, patient), stress)
        return action.apply(treated.then(recovery.recover, band))


def set_healing_clock(campaign: Campaign, who: str, filled: int) -> None:
    """Sets the clock by hand. Filling it heals all harm, as a roll would."""
    sheet = campaign.character(who, Sheet)
    if not 0 <= filled <= sheet.healing.size:
        raise Refusal(f"The healing clock holds 0 to {sheet.healing.size} segments, not {filled}.")
    if filled and not sheet.harm:
        raise Refusal(f"{sheet.name} has no harm, so the healing clock stays empty.")
    with campaign.action(f"Set {sheet.name}'s healing clock") as action:
        action.apply(recovery.advance_healing(sheet, filled - sheet.healing.filled))


def patch_check(
    campaign: Campaign,
    who: str,
    healer: str,
    modifier: int = 0,
    *,
    attempt: Attempt = _DOCTOR,
    helper: str | None = None,
) -> Check:
    """The healer's Doctor action roll, in which their own harm counts."""
    patient, doctor = campaign.character(who, Sheet), campaign.character(healer, Sheet)
    check = rolls.action_check(campaign, healer, _as_patch(attempt, modifier), helper)
    return Check(check.terms, (*recovery.patch_limits(patient, doctor), *check.limits))


def patch(
    campaign: Campaign,
    who: str,
    healer: str,
    *,
    modifier: int = 0,
    attempt: Attempt = _DOCTOR,
    helper: str | None = None,
    dice: Dice | None = None,
    overrule: bool = False,
) -> Sheet:
    """On 4 or better, present harm has no penalty until the day changes or downtime begins.

    `attempt` holds the healer's pushes and gambit, as for `rolls.roll_action`.
    """
    patient, doctor = campaign.character(who, Sheet), campaign.character(healer, Sheet)
    check = patch_check(campaign, who, healer, modifier, attempt=attempt, helper=helper)
    with campaign.action(f"Patch {patient.name}") as action:
        # The roll journals those of its own limits that are overruled.
        limits = recovery.patch_limits(patient, doctor) if overrule else check.limits
        action.enforce(limits, overrule, [who, healer])
        band = rolls.roll_action(
            campaign, healer, _as_patch(attempt, modifier), helper, dice=dice, overrule=overrule
        )
        outcome = recovery.patch(campaign.character(who, Sheet), doctor, band)
        action.log(*outcome.lines, about=[who, healer])
        return action.put(outcome.value)


def _as_patch(attempt: Attempt, modifier: int) -> Attempt:
    return replace(attempt, action="Doctor", modifier=attempt.modifier + modifier)


def end_patch(campaign: Campaign, who: str) -> None:
    """Ends a Patch, so that their harm has its penalties again."""
    sheet = campaign.character(who, Sheet)
    with campaign.action(f"End {sheet.name}'s patch") as action:
        action.apply(recovery.end_patch(sheet))


def become_lost(campaign: Campaign, who: str) -> None:
    """Takes them out of play until `bring_back`."""
    sheet = campaign.character(who, Sheet)
    with campaign.action(f"Lose {sheet.name}") as action:
        action.apply(recovery.become_lost(sheet))


def bring_back(campaign: Campaign, who: str) -> None:
    """Returns a lost character to play, healed of all harm."""
    sheet = campaign.character(who, Sheet)
    with campaign.action(f"Bring back {sheet.name}") as action:
        action.apply(recovery.bring_back(sheet))
