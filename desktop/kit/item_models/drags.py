"""What drags carry: ids, never values."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import msgspec
from PySide6.QtCore import QMimeData

from models.services import Campaign, roster

CHARACTERS = "application/x-medbay-character-ids"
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


def paths_in(mime: QMimeData | None) -> list[Path]:
    """The files that are dragged or pasted."""
    return [Path(url.toLocalFile()) for url in mime.urls() if url.isLocalFile()] if mime else []
