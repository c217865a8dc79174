"""Droid repair and medicine: checks, doses and tanks."""

from collections.abc import Sequence
from fractions import Fraction

from models.rules.star_wars import treatment
from models.rules.star_wars.checks import Adjustments, Check
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.healing import doses, supplies, tanks
from models.rules.star_wars.injuries.criticals import critical_at
from models.rules.star_wars.odds import chance_to_pass
from models.rules.star_wars.remedies import BY_TANK, Remedies, patient_limits, remedies_for
from models.rules.star_wars.sheet import Sheet, Tank
from models.rules.star_wars.treatment import Spends
from models.rules.values import Value
from models.rules.words import listed
from models.services.campaign import Campaign
from models.services.star_wars.checks import house_rules, make_check
from models.services.star_wars.encounter import is_template


class Treatment(Value, frozen=True):
    """Who treats whom, for wounds or for one critical. `has_kit` None goes by who carries one."""

    patient: str
    healer: str
    critical: int | None = None
    has_kit: bool | None = None
    adjustments: Adjustments = Adjustments()


def companions(campaign: Campaign, who: str) -> list[Sheet]:
    """Those who could help: the character's party, themself included. A library is no company."""
    sheet = campaign.character(who, Sheet)
    return [sheet] if is_template(campaign, sheet) else campaign.members(sheet.party_id, Sheet)


def healers(
    campaign: Campaign, who: str, critical: int | None = None, *, has_kit: bool | None = None
) -> list[Sheet]:
    """The companions, best first: those whom no limit stops, by their chance to pass."""

    def merit(healer: Sheet) -> tuple[int, Fraction]:
        check = treatment_check(campaign, Treatment(who, healer.id, critical, has_kit))
        return len(check.limits), -chance_to_pass(check.pool, check.free)

    return sorted(companions(campaign, who), key=merit)


def tried_this_week(campaign: Campaign, care: Treatment) -> int | None:
    """The day on which this healer failed at this critical, if it was less than a week ago."""
    if care.critical is None:
        return None
    attempts = critical_at(campaign.character(care.patient, Sheet), care.critical).attempts
    since = campaign.now.day - house_rules(campaign).week_length
    days = (each.day for each in attempts if each.healer_id == care.healer and each.day > since)
    return max(days, default=None)


def equipped_healer(campaign: Campaign, care: Treatment) -> Sheet:
    """The healer, holding the best kit that they, the patient or a companion carries."""
    patient = campaign.character(care.patient, Sheet)
    healer = campaign.character(care.healer, Sheet)
    if care.has_kit is False:
        return healer
    kit = treatment.best_kit(companions(campaign, patient.id), remedies_for(patient))
    return treatment.with_kit(healer, patient, kit)


def treatment_check(campaign: Campaign, care: Treatment) -> Check:
    """The pool, the reason for each die, and the limits in the way."""
    patient, healer = campaign.character(care.patient, Sheet), equipped_healer(campaign, care)
    return treatment.treatment_check(
        patient,
        healer,
        critical=care.critical,
        has_kit=treatment.carries_kit(patient, healer) if care.has_kit is None else care.has_kit,
        now=campaign.now,
        adjustments=care.adjustments,
        house_rules=house_rules(campaign),
    )


def treat(
    campaign: Campaign,
    care: Treatment,
    roll: Symbols | None = None,
    spends: Spends = Spends(),
    *,
    overrule: bool = False,
) -> Sheet:
    """Rolls Mechanics or Medicine, as the patient needs, and returns the patient."""
    patient, healer = campaign.character(care.patient, Sheet), equipped_healer(campaign, care)
    verb = remedies_for(patient).verb
    whose = "their own" if healer.id == patient.id else f"{patient.name}'s"
    what = "wounds" if care.critical is None else critical_at(patient, care.critical).name
    with campaign.action(f"{verb.capitalize()} {patient.name}") as action:
        check, doing = treatment_check(campaign, care), f"tries to {verb} {whose} {what}"
        roll = make_check(
            campaign, healer.id, check, doing, roll=roll, about=[patient.id], overrule=overrule
        )
        # The check may have cost the healer something, and the healer may be the patient.
        patient, now = campaign.character(patient.id, Sheet), campaign.now
        if care.critical is None:
            return action.apply(treatment.treat_wounds(patient, healer, roll, now, spends))
        rules = house_rules(campaign)
        return action.apply(
            treatment.treat_critical(patient, healer, care.critical, roll, now, spends, rules)
        )


def dose_givers(campaign: Campaign, who: str) -> list[Sheet]:
    """The companions, best first: those who are up, by what their dose heals, then by stock."""
    remedies = remedies_for(campaign.character(who, Sheet))
    return supplies.ranked_givers(companions(campaign, who), remedies)


def dose_suppliers(campaign: Campaign, who: str, giver: str) -> list[Sheet]:
    """Whose dose it could be: those with some in stock, the giver's and the patient's first.

    The giver is always among them; one who lists no stock is last, for then nobody counts.
    """
    gear = remedies_for(campaign.character(who, Sheet)).dose_gear
    listing = (s for s in companions(campaign, who) if s.stock(gear) is not None and s.id != giver)
    return sorted(
        [campaign.character(giver, Sheet), *listing],
        key=lambda s: (not s.stock(gear), s.stock(gear) is None, s.id != giver, s.id != who),
    )


def give_dose(
    campaign: Campaign,
    who: str,
    giver: str,
    remedies: Remedies | None = None,
    *,
    supplier: str | None = None,
    engaged: bool = True,
    free_appendage: bool = True,
    overrule: bool = False,
) -> Sheet:
    """A repair patch or a stimpack, as the patient needs unless `remedies` says which.

    It comes out of the giver's stock, or else the `supplier`'s.
    """
    patient, helper = campaign.character(who, Sheet), campaign.character(giver, Sheet)
    owner = campaign.character(supplier, Sheet) if supplier else helper
    remedies, now = remedies or remedies_for(patient), campaign.now
    with campaign.action(f"Give {patient.name} a {remedies.dose}") as action:
        limits = doses.dose_limits(
            patient,
            helper,
            remedies,
            now,
            supplier=owner,
            engaged=engaged,
            free_appendage=free_appendage,
        )
        action.enforce(limits, overrule, [who, giver])
        action.put(doses.use_stock(owner, remedies))
        if owner.id != giver:
            line = f"{helper.name} takes one of {owner.name}'s {remedies.dose_plural}."
            action.log(line, about=[giver, owner.id])
        return action.apply(doses.take_dose(campaign.character(who, Sheet), helper, remedies, now))


def attendants(campaign: Campaign, who: str) -> list[Sheet]:
    """The companions who could tend a tank: up, and not in one themselves."""
    return [s for s in companions(campaign, who) if s.id != who and tanks.can_attend(s)]


def best_attendant(campaign: Campaign, who: str) -> Sheet | None:
    """The companion whose talents add most to the patient's tank, if any add anything."""
    tank = remedies_for(campaign.character(who, Sheet)).tank
    return tanks.best_attendant(attendants(campaign, who), tank)


def enter_tank(
    campaign: Campaign,
    who: str,
    tank: Tank | None = None,
    *,
    attendant: str | None = None,
    overrule: bool = False,
) -> Sheet:
    """Puts them in the oil bath or bacta, as they need, unless `tank` says which."""
    patient = campaign.character(who, Sheet)
    tank = tank or remedies_for(patient).tank
    with campaign.action(f"Put {patient.name} in the {tank}") as action:
        action.enforce(patient_limits(patient, BY_TANK[tank]), overrule, [who])
        tender = campaign.character(attendant, Sheet) if attendant else None
        return action.apply(tanks.enter_tank(patient, tank, tender))


def leave_tank(campaign: Campaign, who: str) -> Sheet:
    """Takes them out of their tank. A Resilience check that it has earned stays due."""
    patient = campaign.character(who, Sheet)
    with campaign.action(f"Take {patient.name} out of the tank") as action:
        return action.apply(tanks.leave_tank(patient))


def set_attendant(campaign: Campaign, who: str, attendant: str | None) -> Sheet:
    """Changes who tends their tank. None leaves it untended."""
    patient = campaign.character(who, Sheet)
    with campaign.action(f"Change who tends {patient.name}") as action:
        tender = campaign.character(attendant, Sheet) if attendant else None
        return action.apply(tanks.change_attendant(patient, tender))


def put_in_tanks(
    campaign: Campaign, ids: Sequence[str], tank: Tank | None = None, *, overrule: bool = False
) -> None:
    """Each goes into `tank` or the one that they need, with the best attendant who stays out."""
    sheets = [campaign.character(who, Sheet) for who in dict.fromkeys(ids)]
    moving = [
        sheet for sheet in sheets if tanks.tank_of(sheet) is not (tank or remedies_for(sheet).tank)
    ]
    with campaign.action(f"Put {listed(sheet.name for sheet in moving)} in a tank"):
        take_out_of_tanks(campaign, [sheet.id for sheet in moving])
        for sheet in moving:
            enter_tank(campaign, sheet.id, tank, overrule=overrule)
        for sheet in moving:
            if best := best_attendant(campaign, sheet.id):
                set_attendant(campaign, sheet.id, best.id)


def take_out_of_tanks(campaign: Campaign, ids: Sequence[str]) -> None:
    """Takes out those of them who are in a tank."""
    sheets = (campaign.character(who, Sheet) for who in dict.fromkeys(ids))
    inside = [sheet for sheet in sheets if sheet.care.immersion]
    with campaign.action(f"Take {listed(sheet.name for sheet in inside)} out of the tank"):
        for sheet in inside:
            leave_tank(campaign, sheet.id)
