"""The party that holds the copies made for fights."""

from msgspec.structs import replace

from models.rules.star_wars import KEY
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.state import Group
from models.services import possessions, roster
from models.services.campaign import Campaign

NAME = "Opposition"


def find(campaign: Campaign) -> str | None:
    """Its id, if there is one."""
    ours = (party for party in campaign.parties() if party.game == KEY and not party.library)
    return next((party.id for party in ours if party.name == NAME), None)


def find_or_add(campaign: Campaign) -> str:
    return find(campaign) or roster.add_party(campaign, Group(name=NAME)).id


def drop_if_empty(campaign: Campaign) -> None:
    """The next fight makes it again. One that the GM has written on stays."""
    if home := find(campaign):
        party = campaign.party(home, Group)
        is_used = campaign.listings(home) or possessions.of_party(campaign, home)
        if not is_used and party == Group(id=home, name=NAME, position=party.position):
            roster.delete_party(campaign, home)


def copy(
    campaign: Campaign, sheet: Sheet, copies: int = 1, group_size: int | None = None
) -> list[Sheet]:
    with campaign.action(f"Copy {sheet.name}") as action:
        home = find_or_add(campaign)
        made = roster.copy_characters(campaign, [sheet.id] * copies, home)
        sheets = [campaign.character(each.id, Sheet) for each in made]
        if group_size in (None, sheet.count):
            return sheets
        return [action.put(replace(each, count=group_size, wounds=0)) for each in sheets]
