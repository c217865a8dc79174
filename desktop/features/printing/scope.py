"""Who is to be printed: the selection, a party or the campaign."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from models.rules.records import Character, Party
from models.services import Campaign
from models.services.players import PlayersView


class Company(NamedTuple):
    """Those of one party who are printed. With no party, the unassigned."""

    party: Party | None
    sheets: Sequence[Character]
    whole: bool  # the party itself was asked for, so its own sheet and its plan belong


@dataclass(frozen=True)
class Scope:
    companies: Sequence[Company]
    unreadable: Sequence[str] = ()  # the names of damaged sheets, which are left out

    @property
    def size(self) -> int:
        return sum(len(company.sheets) for company in self.companies)

    def as_seen(self, view: PlayersView) -> "Scope":
        companies = [
            Company(party and view.of(party), list(map(view.of, sheets)), whole)
            for party, sheets, whole in self.companies
        ]
        return Scope(companies, self.unreadable)


def of_campaign(campaign: Campaign) -> Scope:
    return of_parties(campaign, _homes(campaign))


def of_parties(campaign: Campaign, party_ids: Sequence[str | None]) -> Scope:
    return _gather(campaign, party_ids, None)


def of_characters(campaign: Campaign, character_ids: Collection[str]) -> Scope:
    wanted = set(character_ids)
    homes = [
        home
        for home in _homes(campaign)
        if any(member.id in wanted for member in campaign.listings(home))
    ]
    return _gather(campaign, homes, wanted)


def _homes(campaign: Campaign) -> list[str | None]:
    return [*(party.id for party in campaign.parties()), None]


def _gather(campaign: Campaign, homes: Sequence[str | None], only: set[str] | None) -> Scope:
    companies, unreadable = [], []
    for home in homes:
        readable = {sheet.id: sheet for sheet in campaign.members(home)}
        members = [each for each in campaign.listings(home) if only is None or each.id in only]
        sheets = [readable[each.id] for each in members if each.id in readable]
        unreadable += [each.name for each in members if each.id not in readable]
        if sheets or (home and only is None):
            companies.append(Company(campaign.party(home) if home else None, sheets, only is None))
    return Scope(companies, unreadable)
