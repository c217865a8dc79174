"""Adding, finding, moving and deleting what parties own, such as Star Wars vehicles."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import TypeVar
from uuid import uuid4

from msgspec.structs import replace

from models.rules.games import GAMES, POSSESSIONS, rules_of
from models.rules.possessions import Possession
from models.rules.refusal import Refusal
from models.rules.words import folded
from models.services import editing
from models.services._names import free_name, name_some
from models.services.campaign import Campaign
from models.store.documents import as_stored
from models.store.errors import UnreadableRecord

_P = TypeVar("_P", bound=Possession)


def find(campaign: Campaign, possession_id: str) -> Possession | None:
    """The possession with this id, if there is one that can be read."""
    for rules in POSSESSIONS.values():
        with suppress(Refusal, UnreadableRecord):
            found: Possession = campaign.record(possession_id, rules.record)
            return found
    return None


def get(campaign: Campaign, possession_id: str) -> Possession:
    """The possession with this id. Raises Refusal if there is none."""
    if found := find(campaign, possession_id):
        return found
    raise Refusal(f"There is no such {' or '.join(each.noun for each in POSSESSIONS.values())}.")


def by_party(campaign: Campaign) -> dict[str | None, list[Possession]]:
    """Each party's possessions in order, and under None the unassigned. Every party is a key."""
    homes: dict[str | None, list[Possession]] = {party.id: [] for party in campaign.parties()}
    homes[None] = []
    for rules in POSSESSIONS.values():
        for each in campaign.records(rules.record):
            homes.get(each.party_id, homes[None]).append(each)
    return homes


def of_party(campaign: Campaign, party_id: str | None) -> list[Possession]:
    """A party's possessions in order; with None, the unassigned."""
    if party_id is None:
        return by_party(campaign)[None]
    owned = (each for rules in POSSESSIONS.values() for each in campaign.records(rules.record))
    return [each for each in owned if each.party_id == party_id]


def everything(campaign: Campaign) -> list[Possession]:
    """Every possession that can be read, party by party."""
    return [each for owned in by_party(campaign).values() for each in owned]


def search(campaign: Campaign, text: str) -> set[str]:
    """The ids of those whose name, kind or description has every word."""
    wanted, found = folded(text).split(), set()
    for each in everything(campaign):
        rules = rules_of(each)
        words = folded(
            " ".join((each.name, rules.noun, rules.describe(each), *rules.keywords(each)))
        )
        if all(word in words for word in wanted):
            found.add(each.id)
    return found


def can_own(campaign: Campaign, ids: Sequence[str], party_id: str | None) -> bool:
    """Whether they all exist and are of the party's game. Anything can be unassigned."""
    game = campaign.party(party_id).game if party_id else None
    return all((owned := find(campaign, each)) and game in (None, owned.game) for each in ids)


def add(
    campaign: Campaign, new: Sequence[_P], party_id: str | None, before: str | None = None
) -> list[_P]:
    """Adds them ahead of the possession `before`, or at the end. Returns them with new ids."""
    names = _name_some(new)
    with campaign.action(f"Add {names}") as action:
        fresh = [as_stored(replace(each, id=uuid4().hex)) for each in new]
        added = _place(campaign, [rules_of(each).settle(each) for each in fresh], party_id, before)
        if added:
            line = f"The GM adds {names} to {_owner(campaign, party_id, 'the campaign')}."
            action.log(line, about=[each.id for each in added], bookkeeping=True)
        return added


def add_copies(
    campaign: Campaign,
    originals: Sequence[_P],
    party_id: str | None,
    before: str | None = None,
    *,
    copied_characters: Mapping[str, str] | None = None,
) -> list[_P]:
    """Adds possessions from anywhere under free names, tied to no imported file.

    A copy has no crew but those of `copied_characters`: new ids, by their originals'.
    """
    taken = {each.name for each in of_party(campaign, party_id)}
    copies = [
        replace(each, name=free_name(each.name, taken), origin="", import_bases=())
        for each in originals
    ]
    fresh = [rules_of(each).newcomer(each, copied_characters or {}) for each in copies]
    return add(campaign, fresh, party_id, before)


def copy(
    campaign: Campaign, ids: Sequence[str], party_id: str | None, before: str | None = None
) -> list[Possession]:
    """Adds copies of these, as `add_copies` does."""
    return add_copies(campaign, _all(campaign, ids), party_id, before)


def move(
    campaign: Campaign, ids: Sequence[str], party_id: str | None, before: str | None = None
) -> None:
    """Puts them ahead of the possession `before`, or at the end."""
    moved = _all(campaign, ids)
    with campaign.action(f"Move {_name_some(moved)}") as action:
        _place(campaign, moved, party_id, before)
        if new := [each for each in moved if each.party_id != party_id]:
            moves = "moves" if len(new) == 1 else "move"
            line = f"{_name_some(new)} {moves} to {_owner(campaign, party_id, 'Unassigned')}."
            action.log(line, about=[each.id for each in new], bookkeeping=True)


def edit(campaign: Campaign, possession_id: str, /, **fields: object) -> None:
    """Sets fields, as `editing.edit_character` does of a sheet."""
    editing.edit_record(campaign, type(get(campaign, possession_id)), possession_id, **fields)


def delete(campaign: Campaign, ids: Sequence[str]) -> None:
    """Removes them."""
    if not (doomed := _all(campaign, ids)):
        return
    with campaign.action(f"Delete {_name_some(doomed)}") as action:
        for each in doomed:
            action.delete(each)
        action.log(f"The GM deletes {_name_some(doomed)}.", about=ids, bookkeeping=True)


def _all(campaign: Campaign, ids: Sequence[str]) -> list[Possession]:
    return [get(campaign, each) for each in dict.fromkeys(ids)]


def _place(
    campaign: Campaign, placed: Sequence[_P], party_id: str | None, before: str | None
) -> list[_P]:
    party = campaign.party(party_id) if party_id else None
    for each in placed:
        if party and each.game != party.game:
            game = GAMES[party.game].title
            raise Refusal(f"{each.name} cannot go to {party.name}, which plays {game}.")
    ids, present = {each.id for each in placed}, of_party(campaign, party_id)
    cut = next((row for row, each in enumerate(present) if each.id == before), len(present))
    head, tail = ([e for e in part if e.id not in ids] for part in (present[:cut], present[cut:]))
    if [*head, *placed, *tail] == present:
        return list(placed)
    with campaign.action("Place") as action:
        last = head[-1].position if head else 0.0
        moved = [
            action.put(replace(each, party_id=party_id, position=last + step))
            for step, each in enumerate(placed, 1)
        ]
        for step, follower in enumerate(tail, len(placed) + 1):
            action.put(replace(follower, position=last + step))
        return moved


def _name_some(several: Sequence[Possession]) -> str:
    noun = rules_of(several[0]).noun if several else ""
    return name_some([each.name for each in several], noun)


def _owner(campaign: Campaign, party_id: str | None, otherwise: str) -> str:
    return campaign.party(party_id).name if party_id else otherwise
