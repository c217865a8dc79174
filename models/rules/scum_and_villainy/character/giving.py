"""Cred and gear changing hands."""

from typing import Literal, TypeVar, get_args

from msgspec.structs import replace

from models.rules.refusal import Limit, Refusal
from models.rules.scum_and_villainy.crew import Crew, Maxima
from models.rules.scum_and_villainy.sheet import Item, Sheet
from models.rules.values import Outcome

Belongings = Literal["items", "assets"]
STASH_A_CRED = 2

_STASH_A_LIFESTYLE = 10
_Holder = TypeVar("_Holder", bound=Sheet | Crew)


def spend_cred(holder: _Holder, amount: int) -> _Holder:
    if amount < 1:
        raise Refusal("The amount must be 1 cred or more.")
    if amount > holder.cred:
        raise Refusal(f"{holder.name} has {holder.cred} cred, not {amount}.")
    return replace(holder, cred=holder.cred - amount)


def cred_limits(holder: Sheet | Crew, amount: int, maxima: Maxima) -> tuple[Limit, ...]:
    most = maxima.hold(holder) if isinstance(holder, Crew) else maxima.cred
    reason = f"{holder.name} has {holder.cred} cred, and can keep {most}."
    over = holder.cred + amount > most
    return (Limit(reason, "This lifts when some is spent or stashed."),) if over else ()


def stash_limits(sheet: Sheet, amount: int, maxima: Maxima) -> tuple[Limit, ...]:
    reason = f"{sheet.name}'s stash holds {sheet.stash}, and can keep {maxima.stash}."
    over = sheet.stash + amount > maxima.stash
    return (Limit(reason, "The house rules can raise it."),) if over else ()


def stash_cred(sheet: Sheet, amount: int) -> Outcome[Sheet]:
    after = replace(spend_cred(sheet, amount), stash=sheet.stash + amount)
    return Outcome(after, (f"{sheet.name} stashes {amount} cred ({after.stash} in all).",))


def lifestyle(sheet: Sheet) -> int:
    return sheet.stash // _STASH_A_LIFESTYLE


def withdraw_stash(sheet: Sheet, cred: int) -> Outcome[Sheet]:
    """Each cred in hand takes two from the stash."""
    spent = STASH_A_CRED * cred
    if cred < 1:
        raise Refusal("The amount must be 1 cred or more.")
    if spent > sheet.stash:
        raise Refusal(f"That takes {spent} stash, and {sheet.name} has {sheet.stash}.")
    after = replace(sheet, cred=sheet.cred + cred, stash=sheet.stash - spent)
    return Outcome(after, (f"{sheet.name} turns {spent} stash into {cred} cred.",))


def hand_over_item(
    giver: Sheet, receiver: Sheet, field: Belongings, index: int
) -> Outcome[tuple[Sheet, Sheet]]:
    """The giver and the receiver afterwards. Gear arrives unticked."""
    owned = getattr(giver, field) if field in get_args(Belongings) else ()
    if giver.id == receiver.id:
        raise Refusal(f"{giver.name} has it already.")
    if not 0 <= index < len(owned):
        raise Refusal(f"{giver.name} has no such thing to give.")
    gift = replace(owned[index], carried=False) if isinstance(owned[index], Item) else owned[index]
    after = (
        replace(giver, **{field: owned[:index] + owned[index + 1 :]}),
        replace(receiver, **{field: (*getattr(receiver, field), gift)}),
    )
    return Outcome(after, (f"{giver.name} gives {gift.name} to {receiver.name}.",))
