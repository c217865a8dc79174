"""Group actions and flashbacks. Help and set-ups are part of `rolls.roll_action`."""

from collections.abc import Collection, Mapping

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.scum_and_villainy import downtime
from models.rules.scum_and_villainy.abilities.costs import cost_limits
from models.rules.scum_and_villainy.action_roll import Attempt
from models.rules.scum_and_villainy.character.stress import take_stress
from models.rules.scum_and_villainy.dice import Band, Dice
from models.rules.scum_and_villainy.harm import absence_limits
from models.rules.scum_and_villainy.job import stakes as action_rules
from models.rules.scum_and_villainy.job.teamwork import FLASHBACK_CRED, best_of, group_limits
from models.rules.scum_and_villainy.perks import Change, Moment
from models.rules.scum_and_villainy.sheet import Sheet
from models.rules.words import counted
from models.services.campaign import Campaign
from models.services.scum_and_villainy._paying import pay_abilities
from models.services.scum_and_villainy._rolling import (
    pay_for_action,
    reap_action,
    rolled,
    stakes_of,
)
from models.services.scum_and_villainy.crew import company_of, crew_of


def group_action(
    campaign: Campaign,
    leader: str,
    attempts: Mapping[str, Attempt],
    *,
    dice: Mapping[str, Dice | None] | None = None,
    using: Collection[str] = (),
    overrule: bool = False,
) -> Band:
    """Everyone in `attempts` rolls, the best result counts, and each 1-3 costs the leader 1 stress.

    Both mappings are by character id, and Medbay rolls for those whom `dice` leaves out. The
    leader's attempt names any clock and purpose. `using` names their abilities for leading.
    """
    head, given = campaign.character(leader, Sheet), dice or {}
    sheets = {who: campaign.character(who, Sheet) for who in attempts}
    if leader not in sheets or len(sheets) < 2:
        raise Refusal("A group action takes its leader and at least one more.")
    if given.keys() - sheets.keys():
        raise Refusal("There are dice for someone who is not in the group.")
    if strangers := [each for each in sheets.values() if each.party_id != head.party_id]:
        raise Refusal(f"{strangers[0].name} is not in {head.name}'s crew.")
    crew, lead = crew_of(campaign, head), attempts[leader]
    stakes = {
        who: stakes_of(
            campaign, who, replace(each, clock=lead.clock, purpose=lead.purpose), in_a_group=True
        )
        for who, each in attempts.items()
    }
    leading = company_of(campaign, head).applied(Moment.LEADING, lead.action, using=using)
    with campaign.action(f"{head.name} leads a group") as action:
        action.enforce(group_limits(head, crew, stakes.values(), leading), overrule, sheets)
        faces = {who: rolled(campaign, s.check.pool, given.get(who)) for who, s in stakes.items()}
        bands = {who: each.band(faces[who]) for who, each in stakes.items()}
        best, band = best_of(stakes, bands, joined=bool(leading.behind(Change.JOIN_SIXES)))
        effect = action_rules.bounded(best.effect + leading.total(Change.EFFECT))
        best, others = best._replace(effect=effect), counted(len(sheets) - 1, "other")
        action.log(
            f"{head.name} leads {others} in a group: {action_rules.tell_result(best, band)}.",
            *(f"{action_rules.tell_dice(sheets[w], stakes[w], faces[w])}." for w in sheets),
            about=sheets,
        )
        for who in sheets:
            pay_for_action(campaign, action, who, stakes[who], bands[who], None)
        head = pay_abilities(campaign, action, leader, leading)
        failures = sum(each is Band.BAD for each in bands.values())
        action.apply(take_stress(head, crew, leading.stress(failures)))
        reap_action(campaign, action, leader, best, band)
        return band


def flashback(
    campaign: Campaign,
    who: str,
    stress: int,
    what: str = "",
    *,
    downtime_activity: bool = False,
    using: Collection[str] = (),
    overrule: bool = False,
) -> Sheet:
    """Charges a flashback's `stress`. One to a `downtime_activity` costs 1 cred instead."""
    if stress < 0:
        raise Refusal("A flashback costs 0 stress or more.")
    sheet = campaign.character(who, Sheet)
    crew = crew_of(campaign, sheet)
    applied = company_of(campaign, sheet).applied(Moment.FLASHBACK, using=using)
    payment = downtime.split_cost(sheet, crew, FLASHBACK_CRED if downtime_activity else 0)
    limits = (
        *absence_limits(sheet),
        *downtime.payment_limits(sheet, payment),
        *cost_limits(sheet, crew, applied),
    )
    with campaign.action(f"Flashback for {sheet.name}") as action:
        action.enforce(limits, overrule, [who])
        paid = downtime.pay(sheet, crew, payment)
        for record in filter(None, paid.value):
            action.put(record)
        told = f"{sheet.name} has a flashback" + (f": {what.strip()}" if what.strip() else "")
        action.log(f"{told.removesuffix('.')}.", *paid.lines, about=[who])
        sheet = pay_abilities(campaign, action, who, applied)
        cost = applied.stress(0 if downtime_activity else stress)
        return action.apply(take_stress(sheet, crew, cost))
