"""Finding the parties and characters that a command names."""

from collections.abc import Sequence
from typing import NamedTuple

from models.rules.words import listed, same_name
from models.services import Campaign, Refusal
from models.services.roster import UNASSIGNED


class Home(NamedTuple):
    """A party, or with no id the unassigned characters."""

    id: str | None
    name: str


def homes(campaign: Campaign, names: Sequence[str] = ()) -> list[Home]:
    """Those with these names, or all, in the campaign's order."""
    every = [*(Home(party.id, party.name) for party in campaign.parties()), Home(None, UNASSIGNED)]
    known = [home.name for home in every]
    for name in names:
        if not _is_among(name, known):
            raise Refusal(f'There is no party called "{name}". The campaign has {listed(known)}.')
    return [home for home in every if not names or _is_among(home.name, names)]


def character_ids(campaign: Campaign, names: Sequence[str], parties: Sequence[str]) -> list[str]:
    """Of all who have one of these names, in the parties named or in any."""
    members = [each for home in homes(campaign, parties) for each in campaign.listings(home.id)]
    for name in names:
        if not _is_among(name, [member.name for member in members]):
            where = f" in {listed(parties)}" if parties else ""
            raise Refusal(f'There is no character called "{name}"{where}.')
    return [member.id for member in members if _is_among(member.name, names)]


def _is_among(name: str, names: Sequence[str]) -> bool:
    return any(same_name(name, other) for other in names)
