"""An entry on its way to a character or a party. The drag carries its section and key."""

import msgspec
from PySide6.QtCore import QMimeData

from desktop.kit.item_models.drags import ENTRY
from models.rules.star_wars.catalogue_entries import AnyEntry, Section
from models.services import Campaign
from models.services.star_wars.catalogue import catalogue_of


def pack_entry(entry: AnyEntry) -> QMimeData:
    mime = QMimeData()
    mime.setData(ENTRY, msgspec.json.encode((entry.section, entry.key)))
    return mime


def entry_in(campaign: Campaign, mime: QMimeData) -> AnyEntry | None:
    if not mime.hasFormat(ENTRY):
        return None
    section, key = msgspec.json.decode(mime.data(ENTRY).data(), type=tuple[Section, str])
    return catalogue_of(campaign).at(section, key)
