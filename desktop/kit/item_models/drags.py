"""What drags carry: ids, never values."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import msgspec
from PySide6.QtCore import QMimeData

from models.services import Campaign, possessions, roster

CHARACTERS = "application/x-medbay-character-ids"
POSSESSIONS = "application/x-medbay-possession-ids"
ENTRY = "application/x-medbay-catalogue-entry"
PARTY = "application/x-medbay-party-id"
BELONGING = "application/x-medbay-belonging"


class Belonging(NamedTuple):
    """Something of one character's, on its way to another: a field, or one entry of a list."""

    giver_id: str
    field: str
    row: int = 0


def pack_ids(kind: str, ids: Iterable[str]) -> QMimeData:
    mime = QMimeData()
    mime.setData(kind, " ".join(dict.fromkeys(ids)).encode())
    return mime


def unpack_ids(kind: str, mime: QMimeData) -> list[str]:
    return bytes(mime.data(kind).data()).decode().split()


def pack_members(campaign: Campaign, ids: Iterable[str]) -> QMimeData:
    """Characters and possessions, each under their own type."""
    mime = QMimeData()
    for kind, some in zip((CHARACTERS, POSSESSIONS), split_members(campaign, ids), strict=True):
        if some:
            mime.setData(kind, " ".join(some).encode())
    return mime


def split_members(campaign: Campaign, ids: Iterable[str]) -> tuple[list[str], list[str]]:
    """The ids of characters, and the others."""
    listed = {each: campaign.listing(each) for each in ids}
    return [each for each in listed if listed[each]], [each for each in listed if not listed[each]]


def member_ids(mime: QMimeData) -> list[str]:
    return [*unpack_ids(CHARACTERS, mime), *unpack_ids(POSSESSIONS, mime)]


def pack_belonging(belonging: Belonging) -> QMimeData:
    mime = QMimeData()
    mime.setData(BELONGING, msgspec.json.encode(belonging))
    return mime


def belonging_for(campaign: Campaign, mime: QMimeData, receiver_id: str) -> Belonging | None:
    """The dragged belonging, if this character could take it."""
    if not mime.hasFormat(BELONGING):
        return None
    belonging = msgspec.json.decode(mime.data(BELONGING).data(), type=Belonging)
    giver, receiver = campaign.listing(belonging.giver_id), campaign.listing(receiver_id)
    fits = giver and receiver and giver.game == receiver.game and giver.id != receiver.id
    return belonging if fits else None


def can_drop_members(campaign: Campaign, mime: QMimeData, party_id: str | None) -> bool:
    characters, owned = unpack_ids(CHARACTERS, mime), unpack_ids(POSSESSIONS, mime)
    fit = roster.can_join(campaign, characters, party_id)
    return bool(characters or owned) and fit and possessions.can_own(campaign, owned, party_id)


def drop_members(
    campaign: Campaign, mime: QMimeData, party_id: str | None, before: str | None, *, copy: bool
) -> None:
    """They move, except out of a library, which hands out copies."""
    ids, libraries = member_ids(mime), {party.id for party in campaign.parties() if party.library}
    homes = {(campaign.listing(each) or possessions.get(campaign, each)).party_id for each in ids}
    copy = copy or not libraries.isdisjoint(homes - {party_id})
    roster.send(campaign, ids, party_id, before, copy=copy)


def paths_in(mime: QMimeData | None) -> list[Path]:
    """The files that are dragged or pasted."""
    return [Path(url.toLocalFile()) for url in mime.urls() if url.isLocalFile()] if mime else []
