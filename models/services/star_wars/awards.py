"""Awards of xp and credits for several characters at once."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.star_wars.sheet import Kind, Sheet
from models.rules.words import counted, listed
from models.services.campaign import Campaign


def player_characters(campaign: Campaign, party_id: str) -> list[Sheet]:
    """The party's living PCs."""
    return [s for s in campaign.members(party_id, Sheet) if s.kind is Kind.PC and not s.dead]


def award(
    campaign: Campaign,
    ids: Sequence[str],
    *,
    xp: int = 0,
    credits: int = 0,
    shared: bool = False,
    reason: str = "",
) -> None:
    """Each gets the xp. Credits that are `shared` are split, and the first get the odd ones."""
    sheets = [campaign.character(who, Sheet) for who in dict.fromkeys(ids)]
    if not sheets:
        raise Refusal("Choose who gets the award.")
    if min(xp, credits) < 0:
        raise Refusal("An award cannot be negative.")
    share, odd = divmod(credits, len(sheets)) if shared else (credits, 0)
    why = f" ({reason.strip()})" if reason.strip() else ""
    with campaign.action("Award xp and credits") as action:
        alike: dict[str, list[Sheet]] = defaultdict(list)
        for place, sheet in enumerate(sheets):
            pay = share + (place < odd)
            action.put(replace(sheet, xp_earned=sheet.xp_earned + xp, credits=sheet.credits + pay))
            amounts = ((xp, f"{xp} xp"), (pay, counted(pay, "credit")))
            if gains := listed(text for amount, text in amounts if amount):
                alike[gains].append(sheet)
        for gains, awarded in alike.items():
            names, verb = listed(s.name for s in awarded), "are each" if awarded[1:] else "is"
            action.log(f"{names} {verb} awarded {gains}{why}.", about=[s.id for s in awarded])
