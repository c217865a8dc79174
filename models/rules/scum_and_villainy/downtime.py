"""Downtime: how many activities are free, and who pays for the rest."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from models.rules.refusal import Limit, Refusal
from models.rules.scum_and_villainy.abilities.offers import Applied, Company
from models.rules.scum_and_villainy.crew import Crew, State
from models.rules.scum_and_villainy.perks import Change, Moment
from models.rules.scum_and_villainy.recovery import end_patch, flesh_wound
from models.rules.scum_and_villainy.sheet import Sheet
from models.rules.values import Outcome
from models.rules.words import does, listed

EXTRA_ACTIVITY_CRED = 1


class Payment(NamedTuple):
    """How a cost in cred is split. Anything unpaid is a limit."""

    own: int
    ship: int
    unpaid: int


def spared_by(crew: Crew) -> list[str]:
    """The crew's abilities that may keep its activities at war, if the GM says that they apply."""
    applied = Company(crew=crew).applied(Moment.DOWNTIME)
    return applied.behind(Change.SPARED_BY_WAR) if crew.at_war else []


def free_activities(crew: Crew | None, state: State) -> int:
    at_war = crew is not None and crew.at_war and not crew.spared_by_war
    return state.free_activities_at_war if at_war else state.free_activities


def activities_left(sheet: Sheet, crew: Crew | None, state: State) -> int:
    return max(
        0, free_activities(crew, state) - len(sheet.activities) + len(sheet.granted_activities)
    )


def granted_by(sheet: Sheet, crewmates: Sequence[Sheet], applied: Applied) -> str:
    """The ability that makes this activity free, if one has yet to in this downtime."""
    by_anyone = {name for mate in crewmates for name in mate.granted_activities}
    unused = (
        *(name for name in applied.behind(Change.ACTIVITY) if name not in sheet.granted_activities),
        *(name for name in applied.behind(Change.CREW_ACTIVITY) if name not in by_anyone),
    )
    return next(iter(unused), "")


def activity_cost(sheet: Sheet, crew: Crew | None, state: State) -> int:
    return 0 if activities_left(sheet, crew, state) else EXTRA_ACTIVITY_CRED


def split_cost(sheet: Sheet, crew: Crew | None, cost: int, from_ship: int = 0) -> Payment:
    """The character pays first, after the share that the GM puts on the ship."""
    if from_ship < 0:
        raise Refusal("The ship's share cannot be negative.")
    hold = crew.cred if crew else 0
    own = min(sheet.cred, cost - min(from_ship, hold, cost))
    ship = min(hold, cost - own)
    return Payment(own, ship, cost - own - ship)


def activity_limits(sheet: Sheet, crew: Crew | None, payment: Payment) -> tuple[Limit, ...]:
    """Someone with no crew has no jobs to be on, so is always in downtime."""
    limits = []
    if crew and not crew.in_downtime:
        limits.append(
            Limit(f"{does(crew.name, 'is')} not in downtime.", "This lifts when downtime begins.")
        )
    return (*limits, *payment_limits(sheet, payment))


def payment_limits(sheet: Sheet, payment: Payment) -> tuple[Limit, ...]:
    reason = f"{sheet.name} is {payment.unpaid} cred short of the {sum(payment)} this costs."
    lifts = "This lifts with more cred; activities are free again next downtime."
    return (Limit(reason, lifts),) if payment.unpaid else ()


def pay(sheet: Sheet, crew: Crew | None, payment: Payment) -> Outcome[tuple[Sheet, Crew | None]]:
    shares = [f"{sheet.name} pays {payment.own} cred"] if payment.own else []
    if crew and payment.ship:
        shares.append(f"{does(crew.name, 'pays')} {payment.ship} cred")
        crew = replace(crew, cred=crew.cred - payment.ship)
    sheet = replace(sheet, cred=sheet.cred - payment.own)
    return Outcome((sheet, crew), (f"{listed(shares)}.",) if shares else ())


def begin_downtime(sheet: Sheet) -> Outcome[Sheet]:
    return end_patch(replace(forget_activities(sheet), armor_used=())).then(flesh_wound)


def forget_activities(sheet: Sheet) -> Sheet:
    return replace(sheet, activities=(), trained=(), granted_activities=())


def name_downtime(number: int, crew: Crew | None) -> str:
    if crew and not crew.in_downtime:
        return f"downtime {number + 1} from now" if number else "the coming downtime"
    return ("this downtime", "the next downtime", f"downtime {number + 1}")[min(number, 2)]
