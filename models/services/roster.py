"""Creating, copying, moving and deleting characters and parties."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TypeVar
from uuid import uuid4

from msgspec.structs import replace

from models.rules.games import GAMES
from models.rules.records import Character, Party
from models.rules.refusal import Refusal
from models.services import possessions
from models.services._names import free_name, listings_of, name_some
from models.services._reviewing import review
from models.services.action import Action
from models.services.campaign import Campaign
from models.store.documents import Listing, as_stored
from models.store.errors import UnreadableRecord

UNASSIGNED = "Unassigned"

_C = TypeVar("_C", bound=Character)
_P = TypeVar("_P", bound=Party)
_NARROWEST_GAP = 1e-6


def add_party(campaign: Campaign, party: _P) -> _P:
    """Adds a party at the end of the list, and returns it with its new id."""
    with campaign.action(f"Create {party.name}") as action:
        position = max((other.position for other in campaign.parties()), default=0.0) + 1
        action.log(f"New party: {party.name}.", bookkeeping=True)
        return action.put(as_stored(replace(party, id=uuid4().hex, position=position)))


def add_character(campaign: Campaign, sheet: _C, party_id: str | None = None) -> _C:
    """Adds a sheet at the end of a party, and returns it with its new id."""
    return add_characters(campaign, [sheet], party_id)[0]


def add_characters(
    campaign: Campaign, sheets: Sequence[_C], party_id: str | None, before: str | None = None
) -> list[_C]:
    """Adds them ahead of the member `before`, or at the end."""
    names = name_some([sheet.name for sheet in sheets])
    with campaign.action(f"Add {names}") as action:
        _require_game(campaign, party_id, sheets)
        positions = _make_room(campaign, action, campaign.listings(party_id), before, len(sheets))
        added: list[_C] = []
        for sheet, position in zip(sheets, positions, strict=True):
            placed = replace(sheet, id=uuid4().hex, party_id=party_id, position=position)
            added.append(action.put(GAMES[sheet.game].settle(as_stored(placed))))
        if added:
            joins, home = (
                "joins" if len(added) == 1 else "join",
                _home(campaign, party_id, "the campaign"),
            )
            action.log(f"{names} {joins} {home}.", about=[s.id for s in added], bookkeeping=True)
        return added


def copy_characters(
    campaign: Campaign, ids: Sequence[str], party_id: str | None, before: str | None = None
) -> list[Character]:
    """Adds copies under free names. They are not tied to any imported file."""
    copies = [replace(campaign.character(each), origin="", import_bases=()) for each in ids]
    return add_copies(campaign, copies, party_id, before)


def add_copies(
    campaign: Campaign, sheets: Sequence[Character], party_id: str | None, before: str | None = None
) -> list[Character]:
    """Adds sheets from anywhere under free names, with no limit used and no tie to those left."""
    taken = {member.name for member in campaign.listings(party_id)}
    named = [
        GAMES[sheet.game].newcomer(replace(sheet, name=free_name(sheet.name, taken)), campaign.now)
        for sheet in sheets
    ]
    with campaign.action(f"Add {name_some([sheet.name for sheet in named])}") as action:
        added = add_characters(campaign, named, party_id, before)
        copies = {old.id: new.id for old, new in zip(sheets, added, strict=True)}
        return [action.put(GAMES[sheet.game].relink(sheet, copies)) for sheet in added]


def duplicate_characters(campaign: Campaign, ids: Sequence[str]) -> list[Character]:
    """Adds a copy of each just after its original."""
    originals = [campaign.character(each) for each in ids]
    with campaign.action(f"Duplicate {name_some([sheet.name for sheet in originals])}"):
        copies = []
        for sheet in originals:
            order = [member.id for member in campaign.listings(sheet.party_id)]
            following = next(iter(order[order.index(sheet.id) + 1 :]), None)
            copies += copy_characters(campaign, [sheet.id], sheet.party_id, following)
        return copies


def duplicate_party(campaign: Campaign, party_id: str) -> Party:
    """Adds a copy of the party, with copies of its members and its possessions."""
    party = campaign.party(party_id)
    name = free_name(party.name, {other.name for other in campaign.parties()})
    with campaign.action(f"Duplicate {party.name}"):
        copy = add_party(campaign, replace(party, name=name, origin="", import_bases=()))
        ids = [sheet.id for sheet in campaign.members(party_id)]
        copies = dict(
            zip(ids, (s.id for s in copy_characters(campaign, ids, copy.id)), strict=True)
        )
        owned = possessions.of_party(campaign, party_id)
        possessions.add_copies(campaign, owned, copy.id, copied_characters=copies)
        return copy


def can_join(campaign: Campaign, ids: Sequence[str], party_id: str | None) -> bool:
    """Whether they all exist and play the party's game. Anyone can be unassigned."""
    game = campaign.party(party_id).game if party_id else None
    listings = [campaign.listing(each) for each in ids]
    return all(listing and game in (None, listing.game) for listing in listings)


def move_characters(
    campaign: Campaign, ids: Sequence[str], party_id: str | None, before: str | None = None
) -> None:
    """Puts them ahead of the member `before`, or at the end."""
    moved = {each: campaign.character(each) for each in ids}
    sheets = list(moved.values())
    _require_game(campaign, party_id, sheets)
    members = campaign.listings(party_id)
    order = [member.id for member in members]
    cut = order.index(before) if before in order else len(order)
    head, tail = (
        [each for each in part if each not in moved] for part in (order[:cut], order[cut:])
    )
    if [*head, *moved, *tail] == order:
        return
    with campaign.action(f"Move {name_some([sheet.name for sheet in sheets])}") as action:
        staying = [member for member in members if member.id not in moved]
        positions = _make_room(campaign, action, staying, next(iter(tail), None), len(sheets))
        for sheet, position in zip(sheets, positions, strict=True):
            action.put(replace(sheet, party_id=party_id, position=position))
        if new := [sheet for sheet in sheets if sheet.party_id != party_id]:
            names, home = name_some([sheet.name for sheet in new]), _home(campaign, party_id)
            moves = "moves" if len(new) == 1 else "move"
            action.log(f"{names} {moves} to {home}.", about=[s.id for s in new], bookkeeping=True)


def send(
    campaign: Campaign,
    ids: Sequence[str],
    party_id: str | None,
    before: str | None = None,
    *,
    copy: bool = False,
) -> list[str]:
    """Moves or copies characters and possessions in one step, and returns the ids that arrive.

    A copied vehicle keeps those of its crew who are copied with it.
    """
    characters = [each for each in dict.fromkeys(ids) if campaign.listing(each)]
    owned = [possessions.get(campaign, e) for e in dict.fromkeys(ids) if not campaign.listing(e)]
    names = [each.name for each in listings_of(campaign, characters)] + [p.name for p in owned]
    ahead_of = before
    if before and campaign.listing(before):  # possessions stand after every character
        ahead_of = next((each.id for each in possessions.of_party(campaign, party_id)), None)
    what = name_some(names, "card" if owned else "character")
    with campaign.action(f"{'Add' if copy else 'Move'} {what}"):
        if not copy:
            move_characters(campaign, characters, party_id, before)
            possessions.move(campaign, [each.id for each in owned], party_id, ahead_of)
            return [*characters, *(each.id for each in owned)]
        sheets = copy_characters(campaign, characters, party_id, before)
        copies = dict(zip(characters, (sheet.id for sheet in sheets), strict=True))
        added = possessions.add_copies(
            campaign, owned, party_id, ahead_of, copied_characters=copies
        )
        return [*copies.values(), *(each.id for each in added)]


def move_party(campaign: Campaign, party_id: str, before: str | None = None) -> None:
    """Puts it ahead of the party `before`, or at the end."""
    party = campaign.party(party_id)
    if before == party_id:
        return
    order = [other for other in campaign.parties() if other.id != party_id]
    order.insert(order.index(campaign.party(before)) if before else len(order), party)
    if order != campaign.parties():
        with campaign.action(f"Move {party.name}") as action:
            for position, each in enumerate(order, 1):
                action.put(replace(each, position=float(position)))


def delete_characters(campaign: Campaign, ids: Sequence[str]) -> None:
    """Removes them, even if their sheets cannot be read."""
    if not (listings := listings_of(campaign, ids)):
        return
    names = name_some([listing.name for listing in listings])
    with campaign.action(f"Delete {names}") as action:
        for listing in listings:
            action.delete_character(listing.id)
        action.log(f"The GM deletes {names}.", about=ids, bookkeeping=True)
        # Nobody in a library relies on another, and its many sheets stay unread.
        libraries = {party.id for party in campaign.parties() if party.library}
        for party_id in dict.fromkeys(listing.party_id for listing in listings):
            if party_id not in libraries:
                review(campaign, action, campaign.members(party_id))


def delete_members(campaign: Campaign, ids: Sequence[str]) -> None:
    """Removes characters and possessions in one step."""
    characters = [each for each in ids if campaign.listing(each)]
    owned = [possessions.get(campaign, each) for each in ids if not campaign.listing(each)]
    names = [each.name for each in listings_of(campaign, characters)] + [p.name for p in owned]
    with campaign.action(f"Delete {name_some(names, 'card' if owned else 'character')}"):
        delete_characters(campaign, characters)
        possessions.delete(campaign, [each.id for each in owned])


def delete_party(campaign: Campaign, party_id: str) -> None:
    """Removes the party. Its members and possessions stay in the campaign, unassigned."""
    party = campaign.party(party_id)
    with campaign.action(f"Delete {party.name}") as action:
        action.log(f"The GM disbands {party.name}.", bookkeeping=True)
        move_characters(campaign, [sheet.id for sheet in campaign.members(party_id)], None)
        possessions.move(campaign, [p.id for p in possessions.of_party(campaign, party_id)], None)
        action.delete_party(party_id)


def _require_game(campaign: Campaign, party_id: str | None, sheets: Sequence[Character]) -> None:
    party = campaign.party(party_id) if party_id else None
    for sheet in sheets:
        if party and sheet.game != party.game:
            game = GAMES[party.game].title
            raise Refusal(f"{sheet.name} cannot join {party.name}, which plays {game}.")


def _make_room(
    campaign: Campaign, action: Action, members: list[Listing], before: str | None, count: int
) -> list[float]:
    """Positions between two members, so that a move rewrites only those who moved."""
    cut = next((row for row, member in enumerate(members) if member.id == before), len(members))
    if cut == len(members):
        low, gap = members[-1].position if members else 0.0, 1.0
    else:
        high = members[cut].position
        low = members[cut - 1].position if cut else high - count - 1
        gap = (high - low) / (count + 1)
    if gap < _NARROWEST_GAP:
        gap = 1.0
        for offset, member in enumerate(members[cut:], count + 1):
            with suppress(UnreadableRecord):
                action.put(replace(campaign.character(member.id), position=low + offset))
    return [low + gap * step for step in range(1, count + 1)]


def _home(campaign: Campaign, party_id: str | None, otherwise: str = UNASSIGNED) -> str:
    return campaign.party(party_id).name if party_id else otherwise
