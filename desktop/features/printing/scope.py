"""Who is to be printed: the selection, a party or the campaign."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from models.rules.possessions import Possession
from models.rules.records import Character, Party
from models.services import Campaign, possessions
from models.services.players import PlayersView


class Company(NamedTuple):
    """Those of one party who are printed. With no party, the unassigned."""

    party: Party | None
    sheets: Sequence[Character]
    whole: bool  # the party itself was asked for, so its own sheet and its plan belong
    vehicles: Sequence[Possession] = ()

    @property
    def subjects(self) -> list[Party | Character | Possession]:
        own = [self.party] if self.party and self.whole else []
        return [*own, *self.sheets, *self.vehicles]


@dataclass(frozen=True)
class Scope:
    companies: Sequence[Company]
    unreadable: Sequence[str] = ()  # the names of damaged sheets, which are left out

    @property
    def size(self) -> int:
        return sum(len(company.sheets) for company in self.companies)

    @property
    def names(self) -> dict[str, str]:
        """Of all that may have a sheet, by id."""
        return {each.id: each.name for company in self.companies for each in company.subjects}

    def as_seen(self, view: PlayersView) -> "Scope":
        companies = [
            Company(
                party and view.of(party), [*map(view.of, sheets)], whole, [*map(view.of, owned)]
            )
            for party, sheets, whole, owned in self.companies
        ]
        return Scope(companies, self.unreadable)

    def only(self, ids: Collection[str]) -> "Scope":
        wanted = set(ids)
        companies = (
            Company(
                party,
                [each for each in sheets if each.id in wanted],
                whole and party is not None and party.id in wanted,
                [each for each in owned if each.id in wanted],
            )
            for party, sheets, whole, owned in self.companies
        )
        return Scope([each for each in companies if each.subjects], self.unreadable)


def of_campaign(campaign: Campaign) -> Scope:
    return of_parties(campaign, _homes(campaign))


def of_parties(campaign: Campaign, party_ids: Sequence[str | None]) -> Scope:
    return _gather(campaign, party_ids, None)


def of_characters(campaign: Campaign, ids: Collection[str]) -> Scope:
    """Vehicles' ids may be among them."""
    wanted, owned = set(ids), possessions.by_party(campaign)
    homes = [
        home
        for home in _homes(campaign)
        if any(each.id in wanted for each in campaign.listings(home))
        or any(each.id in wanted for each in owned[home])
    ]
    return _gather(campaign, homes, wanted)


def _homes(campaign: Campaign) -> list[str | None]:
    return [*(party.id for party in campaign.parties()), None]


def _gather(campaign: Campaign, homes: Sequence[str | None], only: set[str] | None) -> Scope:
    companies, unreadable, owned = [], [], possessions.by_party(campaign)
    for home in homes:
        readable = {sheet.id: sheet for sheet in campaign.members(home)}
        members = [each for each in campaign.listings(home) if only is None or each.id in only]
        sheets = [readable[each.id] for each in members if each.id in readable]
        vehicles = [each for each in owned[home] if only is None or each.id in only]
        unreadable += [each.name for each in members if each.id not in readable]
        if sheets or vehicles or (home and only is None):
            party = campaign.party(home) if home else None
            companies.append(Company(party, sheets, only is None, vehicles))
    return Scope(companies, unreadable)
