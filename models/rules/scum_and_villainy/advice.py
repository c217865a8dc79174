"""What to do with the result of a Recover, and what to expect afterwards."""

from fractions import Fraction
from typing import NamedTuple

from models.rules.plans import about
from models.rules.scum_and_villainy.downtime import name_downtime
from models.rules.scum_and_villainy.plan_terms import DOWNTIMES, Terms
from models.rules.words import percent


class Outlook(NamedTuple):
    clear_by: tuple[Fraction, ...]  # the end of this downtime, and of each that follows
    cred: Fraction
    stress: Fraction
    recovers: Fraction


class Advice(NamedTuple):
    """What to do with a result, and what the best play is afterwards."""

    raises: int
    clears: bool
    next_cost: int | None  # of the next Recover in this downtime; None where there is none
    outlook: Outlook  # its cred is what is spent after these raises


def tell_advice(advice: Advice, terms: Terms) -> str:
    """For the GM who has just seen the dice."""
    words = f"Best play: {describe_advice(advice)}."
    if advice.clears:
        return words
    # Where the aim is out of reach, the first downtime with any chance says more than 0% would.
    aimed, clear_by = terms.within - 1, advice.outlook.clear_by
    number = next((n for n in range(aimed, DOWNTIMES) if clear_by[n]), aimed)
    chance, when = percent(clear_by[number]), name_downtime(number, None)
    cost = f", for {about(advice.outlook.cred)} more cred on average" if advice.outlook.cred else ""
    return f"{words} The chance of no harm by the end of {when} is then {chance}{cost}."


def describe_advice(advice: Advice) -> str:
    """`raise it with 1 cred, which clears all harm`."""
    first = f"raise it with {advice.raises} cred" if advice.raises else "do not raise it"
    if advice.clears:
        return f"{first}, which clears all harm" if advice.raises else "all harm clears"
    if advice.next_cost is None:
        return f"{first}, then wait for the next downtime"
    again = f"buy another activity for {advice.next_cost} cred"
    return f"{first}, then {again if advice.next_cost else 'Recover again for free'}"
