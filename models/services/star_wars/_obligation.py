"""What a party's Obligation forbids."""

from models.rules.refusal import Limit
from models.rules.star_wars import commitments
from models.rules.star_wars.commitments import D100, Track
from models.rules.star_wars.sheet import Kind, Sheet
from models.services.campaign import Campaign
from models.services.star_wars.awards import player_characters


def xp_limits(campaign: Campaign, who: str) -> list[Limit]:
    """What stops a PC from spending xp: a party whose Obligation is over 100."""
    sheet = campaign.character(who, Sheet)
    if sheet.kind is not Kind.PC or not sheet.party_id or campaign.party(sheet.party_id).library:
        return []
    party = player_characters(campaign, sheet.party_id)
    owed = commitments.total(commitments.table(party, Track.OBLIGATION))
    reason = f"The party's Obligation is {owed}, so nobody spends xp."
    return [Limit(reason, f"It must first come down to {D100}.")] if owed > D100 else []
