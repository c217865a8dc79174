"""What drags carry: ids, never values."""

from collections.abc import Iterable
from typing import NamedTuple

import msgspec
from PySide6.QtCore import QMimeData

from models.services import Campaign, roster

CHARACTERS = "application/x-medbay-character-ids"
PARTY = "application/x-medbay-party-id"
PARCEL = "application/x-medbay-parcel"


class Parcel(NamedTuple):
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


def pack_parcel(parcel: Parcel) -> QMimeData:
    mime = QMimeData()
    mime.setData(PARCEL, msgspec.json.encode(parcel))
    return mime


def parcel_for(campaign: Campaign, mime: QMimeData, receiver_id: str) -> Parcel | None:
    """The dragged parcel, if this character could take it."""
    if not mime.hasFormat(PARCEL):
        return None
    parcel = msgspec.json.decode(mime.data(PARCEL).data(), type=Parcel)
    giver, receiver = campaign.listing(parcel.giver_id), campaign.listing(receiver_id)
    fits = giver and receiver and giver.game == receiver.game and giver.id != receiver.id
    return parcel if fits else None


def can_drop_characters(campaign: Campaign, mime: QMimeData, party_id: str | None) -> bool:
    ids = unpack_ids(CHARACTERS, mime)
    return bool(ids) and roster.can_join(campaign, ids, party_id)


def drop_characters(
    campaign: Campaign, mime: QMimeData, party_id: str | None, before: str | None, *, copy: bool
) -> None:
    """Characters move, except out of a library, which hands out copies."""
    ids = unpack_ids(CHARACTERS, mime)
    libraries = {party.id for party in campaign.parties() if party.library} - {party_id}
    if copy or any(campaign.character(each).party_id in libraries for each in ids):
        roster.copy_characters(campaign, ids, party_id, before)
    else:
        roster.move_characters(campaign, ids, party_id, before)
