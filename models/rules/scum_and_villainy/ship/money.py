"""The payoff, upkeep and debt."""

from collections.abc import Sequence

from msgspec.structs import replace

from models.rules.refusal import Limit, Refusal
from models.rules.scum_and_villainy.crew import Crew, Maxima
from models.rules.scum_and_villainy.dice import Band, Check, Term
from models.rules.scum_and_villainy.sheet import Sheet
from models.rules.scum_and_villainy.ship.damage import damage_system
from models.rules.values import MAX_RATING, Outcome
from models.rules.words import does

PAYOFFS = {2: "Minor", 4: "Small", 6: "Standard", 8: "Big", 10: "Major"}
CRED_A_DEBT = 2
LOANS = {Band.BAD: 2, Band.PARTIAL: 4, Band.FULL: 6, Band.CRITICAL: 8}


def even_shares(cred: int, members: Sequence[Sheet], room_aboard: int) -> dict[str, int]:
    """Equal shares. The ship keeps the remainder, and the poorest what it has no room for."""
    if not members:
        return {}
    each, rest = divmod(cred, len(members))
    poorest = sorted(members, key=lambda sheet: sheet.cred)[: max(0, rest - max(0, room_aboard))]
    return {sheet.id: each + (sheet in poorest) for sheet in members}


def take_share(sheet: Sheet, cred: int, maxima: Maxima) -> Outcome[Sheet]:
    """What their hand cannot hold goes to their stash, while that has room."""
    if not cred:
        return Outcome(sheet)
    over = min(cred, max(0, sheet.cred + cred - maxima.cred))
    stashed = min(over, max(0, maxima.stash - sheet.stash))
    after = replace(sheet, cred=sheet.cred + cred - stashed, stash=sheet.stash + stashed)
    where = f", and stashes {stashed} of it" if stashed else ""
    return Outcome(after, (f"{sheet.name} takes {cred} cred{where}.",))


def hold_limits(before: Crew, after: Crew, maxima: Maxima) -> tuple[Limit, ...]:
    if after.cred <= max(before.cred, maxima.hold(after)):
        return ()
    reason = f"{after.name} would hold {after.cred} cred, and can keep {maxima.hold(after)}."
    return (Limit(reason, "This lifts with larger shares."),)


def price_limits(crew: Crew, cred: int) -> tuple[Limit, ...]:
    reason = f"{does(crew.name, 'has')} {crew.cred} of the {cred} cred that this costs."
    return (Limit(reason, "This lifts with more cred in the hold."),) if cred > crew.cred else ()


def pay_from_hold(crew: Crew, cred: int, what: str = "") -> Outcome[Crew]:
    """Past an overruled limit, it pays what it has."""
    paid = min(crew.cred, cred)
    line = f"{does(crew.name, 'pays')} {paid} cred{what}."
    return Outcome(replace(crew, cred=crew.cred - paid), (line,) if cred else ())


def upkeep_limits(crew: Crew) -> tuple[Limit, ...]:
    """For paying it and for skipping it alike."""
    if not crew.upkeep:
        raise Refusal(f"{does(crew.name, 'has')} no upkeep to pay.")
    reason = f"{does(crew.name, 'has')} already settled the upkeep."
    return (Limit(reason, "This lifts next downtime."),) if crew.upkeep_settled else ()


def pay_upkeep(crew: Crew) -> Outcome[Crew]:
    settled = replace(crew, upkeep_settled=True, upkeep_skips=0)
    return pay_from_hold(settled, crew.upkeep, " of upkeep")


def skipping_check(crew: Crew) -> Check:
    return Check((Term(crew.upkeep_skips + 1, "the skips in a row"),), upkeep_limits(crew))


def skip_upkeep(crew: Crew, band: Band, rolled: str, system: str) -> Outcome[Crew]:
    """`rolled` describes the dice. On a 6 or better, `system` is damaged."""
    skips = min(MAX_RATING, crew.upkeep_skips + 1)
    after = replace(crew, upkeep_settled=True, upkeep_skips=skips)
    told = f"{does(crew.name, 'skips')} the upkeep ({rolled})"
    if band is Band.BAD:
        return Outcome(after, (f"{told}: nothing comes of it.",))
    if band is Band.PARTIAL:
        return Outcome(after, (f"{told}: something malfunctions, until someone Rigs it.",))
    return Outcome(after, (f"{told}: something breaks.",)).then(damage_system, system)


def borrow(crew: Crew, band: Band, maxima: Maxima, at_most: int | None = None) -> Outcome[Crew]:
    if crew.debt >= maxima.debt:
        raise Refusal(f"{does(crew.name, 'owes')} {crew.debt}, and nobody will lend more.")
    if at_most is not None and at_most < 1:
        raise Refusal("A loan is 1 cred or more.")
    loan = min(LOANS[band], maxima.debt - crew.debt, at_most or maxima.debt)
    after = replace(crew, cred=crew.cred + loan, debt=crew.debt + loan)
    return Outcome(
        after, (f"{does(crew.name, 'borrows')} {loan} cred ({after.debt} debt in all).",)
    )


def repay(crew: Crew, debt: int) -> Outcome[Crew]:
    """The last of the debt takes its clock with it."""
    if not 1 <= debt <= crew.debt:
        raise Refusal(f"{does(crew.name, 'owes')} {crew.debt}, so cannot repay {debt}.")
    left = crew.debt - debt
    after = replace(crew, debt=left, debt_clock=crew.debt_clock if left else 0)
    return pay_from_hold(after, CRED_A_DEBT * debt, f" to clear {debt} debt ({left} left)")


def debt_check(crew: Crew) -> Check:
    if not crew.debt:
        raise Refusal(f"{does(crew.name, 'has')} no debt.")
    return Check((Term(crew.debt, "the debt"),))


def tick_debt(crew: Crew, band: Band, rolled: str, maxima: Maxima) -> Outcome[Crew]:
    filled, told = crew.debt_clock + band.ticks, f"The creditors of {crew.name} stir ({rolled})"
    if filled >= maxima.debt_clock:
        line = f"{told}: the debt clock fills, and trouble comes. The debt stays."
        return Outcome(replace(crew, debt_clock=0), (line,))
    line = f"{told}: the debt clock is at {filled} of {maxima.debt_clock}."
    return Outcome(replace(crew, debt_clock=filled), (line,))
