"""Medbay's own JSON. Records are written as they are stored, so new fields need no code here."""

import base64
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace as replace_draft
from functools import partial
from hashlib import sha256
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from models.exchange import limits
from models.exchange._node import Node, label_of
from models.exchange._text import picture, quoted
from models.exchange.drafts import Draft, Entry, Known, Setting, draft_of
from models.exchange.source import Source
from models.rules.games import GAMES
from models.rules.records import Character, Chronicle, JournalEntry, Party
from models.rules.refusal import Refusal
from models.rules.values import MAX_COUNT

FORMAT = "medbay"
VERSION = 1

_T = TypeVar("_T")
_ID = re.compile(r"[0-9a-f]{32}")
_NOT_CARRIED = {"game", "id", "origin", "portrait", "position"}
_MOST_INDENTED = 500  # characters; indenting trebles the size


class _Setting(msgspec.Struct, forbid_unknown_fields=True):
    chronicle: Any
    states: list[Any] = []
    journal: list[Any] = []


class _Document(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True):
    format: str
    version: int
    campaign: Any = None
    parties: list[Any] = []
    homes: list[Any] = []  # parties that are here only because a character belongs to them
    characters: list[Any] = []
    portraits: dict[str, str] = {}


def write(
    characters: Sequence[Character],
    portraits: Mapping[str, bytes],
    *,
    parties: Sequence[Party] = (),
    homes: Sequence[Party] = (),
    setting: Setting | None = None,
) -> bytes:
    pictures = {digest: base64.b64encode(image).decode() for digest, image in portraits.items()}
    document = _Document(FORMAT, VERSION, setting, [*parties], [*homes], [*characters], pictures)
    data = msgspec.json.encode(document)
    if len(characters) <= _MOST_INDENTED:
        data = msgspec.json.format(data)
    limits.check_size(len(data), "Export a party at a time: the file would not read back, as it")
    return data + b"\n"


def entries(source: Source) -> list[Entry] | None:
    if not source.json or Node(source.json[0])["format"].value != FORMAT:
        return None
    if len(source.json) > 1:
        raise Refusal("It holds several Medbay exports. Give each a file of its own.")
    if (version := Node(source.json[0])["version"]).number() != VERSION:
        raise Refusal(
            f"It is in version {quoted(version.text)} of Medbay's JSON, and this Medbay reads "
            f"version {VERSION}. A newer Medbay may read it."
        )
    document = _convert(source.json[0], _Document)
    limits.check_count(len(document.parties) + len(document.homes), limits.MOST_RECORDS, "records")
    homes = {}
    for each in (*document.homes, *document.parties):
        try:
            homes[Node(each)["id"].text] = _party(each).record
        except Refusal:
            continue  # its entry, or its members' warning, tells of it
    found = [
        Entry(label_of(Node(each)["name"], number), partial(_party, each))
        for number, each in enumerate(document.parties, 1)
    ]
    for number, each in enumerate(document.characters, len(found) + 1):
        read = partial(_character, each, homes, document.portraits)
        found.append(Entry(label_of(Node(each)["name"], number), read))
    if document.campaign is not None:
        found.append(Entry("the campaign", partial(_setting, document.campaign)))
    return found


def _party(fields: Any) -> Draft:
    return _draft(_convert(fields, _game(fields).party), fields)


def _character(fields: Any, homes: Mapping[str, Any], portraits: Mapping[str, str]) -> Draft:
    sheet: Character = _convert(fields, _game(fields).sheet)
    warnings: list[str] = []
    home = homes.get(sheet.party_id or "") if sheet.party_id else None
    if sheet.party_id and not (home and home.game == sheet.game):
        home = None
        warnings.append("Their party cannot be read from the file.")
    if sheet.portrait and sheet.portrait not in portraits:
        warnings.append("Their portrait is not in the file.")
    portrait = picture(portraits.get(sheet.portrait, ""), warnings)
    draft = _draft(replace(sheet, portrait=""), fields)
    return replace_draft(draft, home=home, portrait=portrait, warnings=tuple(warnings))


def _draft(record: Character | Party, given: Mapping[str, Any]) -> Draft:
    """A file written by hand or by a script may have ids of any form, or none."""
    if _ID.fullmatch(record.id):
        return Draft(record, lambda _: record, Known.BY_MEDBAY_ID)
    key = sha256(f"{record.id} {record.name}".encode()).hexdigest() if record.id else ""
    fields = {name: getattr(record, name) for name in given.keys() - _NOT_CARRIED}
    return draft_of(type(record), fields, (), key=key)


def _setting(fields: Any) -> Setting:
    parts = _convert(fields, _Setting)
    journal = _convert(parts.journal, tuple[JournalEntry, ...])
    ids = [entry.id for entry in journal]
    if ids != sorted(set(ids)) or not all(0 < each <= MAX_COUNT for each in ids):
        journal = tuple(replace(entry, id=number) for number, entry in enumerate(journal, 1))
    states = [_convert(each, _game(each).state) for each in parts.states]
    return Setting(
        chronicle=replace(_convert(parts.chronicle, Chronicle), id="campaign"),
        states=tuple(replace(state, id=state.game) for state in states),
        journal=journal,
    )


def _game(fields: Any) -> Any:
    key = Node(fields)["game"].text
    if key not in GAMES:
        raise Refusal(f"Its game is {quoted(key)}, and not one of {', '.join(GAMES)}.")
    return GAMES[key]


def _convert(fields: Any, kind: type[_T]) -> _T:
    """Through JSON again, which turns away what could not be stored: NaN, or half a letter."""
    try:
        return msgspec.json.decode(msgspec.json.encode(fields), type=kind, strict=False)
    except (msgspec.MsgspecError, ValueError, OverflowError) as error:
        raise Refusal(f"It does not fit Medbay's JSON: {error}.") from error
