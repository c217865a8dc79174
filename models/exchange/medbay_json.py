"""Medbay's own JSON. Records are written as they are stored, so new fields need no code here."""

import base64
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace as replace_draft
from functools import partial
from hashlib import sha256
from typing import Any

import msgspec
from msgspec.structs import replace

from models.exchange import limits
from models.exchange._documents import convert, read_record, upgraded_entry
from models.exchange._node import Node, label_of
from models.exchange._text import picture, quoted
from models.exchange.bases import Base, Moment, Subject, as_base, pack_base, unpack_base
from models.exchange.drafts import CampaignData, Draft, Entry, MatchedBy, draft_of, stated_fields
from models.exchange.source import Source
from models.rules.games import GAMES
from models.rules.kinds import further_kinds, kind_of
from models.rules.possessions import Possession
from models.rules.records import Character, Chronicle, GameState, JournalEntry, Party
from models.rules.refusal import Refusal
from models.rules.secrets import with_secrets_of
from models.rules.values import MAX_COUNT
from models.upgrades import current_format

FORMAT = "medbay"

_ID = re.compile(r"[0-9a-f]{32}")
_NOT_CARRIED = {"game", "id", "origin", "import_bases", "portrait", "position"}
_MOST_INDENTED = 500  # characters; indenting trebles the size
_FOR_THE_GM = "For the GM alone: this file holds private notes and secret clocks."


class _CampaignPart(msgspec.Struct, forbid_unknown_fields=True):
    chronicle: Any
    states: list[Any] = []
    journal: list[Any] = []
    records: dict[str, list[Any]] = {}


class _Document(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True):
    format: str
    version: int
    notice: str = ""
    players_view: bool = False
    campaign: Any = None
    parties: list[Any] = []
    homes: list[Any] = []  # parties that are here only because a character belongs to them
    characters: list[Any] = []
    possessions: list[Any] = []
    portraits: dict[str, str] = {}
    made_from: dict[str, str] = {}


def write(
    characters: Sequence[Character],
    portraits: Mapping[str, bytes],
    moment: Moment,
    *,
    parties: Sequence[Party] = (),
    homes: Sequence[Party] = (),
    possessions: Sequence[Possession] = (),
    campaign_data: CampaignData | None = None,
    players_view: bool,
) -> bytes:
    """`players_view` says that the records are given without their secrets."""
    records: list[Subject] = [*parties, *characters, *possessions]
    bases = (Base(as_base(r), getattr(r, "party_id", "") or "", exported=moment) for r in records)
    document = _Document(
        format=FORMAT,
        version=current_format(),
        notice="" if players_view else _FOR_THE_GM,
        players_view=players_view,
        campaign=campaign_data,
        parties=[*parties],
        homes=[*homes],
        characters=[*characters],
        possessions=[*possessions],
        portraits={digest: base64.b64encode(image).decode() for digest, image in portraits.items()},
        made_from={base.record.id: pack_base(base) for base in bases},
    )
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
    if (version := Node(source.json[0])["version"]).number() not in range(1, current_format() + 1):
        raise Refusal(
            f"It is in version {quoted(version.text)} of Medbay's JSON, and this Medbay reads "
            f"up to version {current_format()}. A newer Medbay may read it."
        )
    document = convert(source.json[0] | {"version": version.number()}, _Document)
    limits.check_count(len(document.parties) + len(document.homes), limits.MOST_RECORDS, "records")
    homes = {}
    for each in (*document.homes, *document.parties):
        try:
            homes[Node(each)["id"].text] = _party(document, each).record
        except Refusal:
            continue  # its entry, or its members' warning, tells of it
    readers = [
        *((each, partial(_party, document, each)) for each in document.parties),
        *((each, partial(_character, document, each, homes)) for each in document.characters),
        *((each, partial(_possession, document, each, homes)) for each in document.possessions),
    ]
    found = [
        Entry(label_of(Node(each)["name"], number), read)
        for number, (each, read) in enumerate(readers, 1)
    ]
    if document.campaign is not None:
        found.append(Entry("the campaign", partial(_campaign_data, document)))
    return found


def _party(document: _Document, fields: Any) -> Draft:
    return _draft(document, read_record("party", fields, document.version), fields)


def _character(document: _Document, fields: Any, homes: Mapping[str, Any]) -> Draft:
    sheet: Character = read_record("character", fields, document.version)
    warnings: list[str] = []
    home = _home(sheet, homes, warnings)
    if sheet.portrait and sheet.portrait not in document.portraits:
        warnings.append("Their portrait is not in the file.")
    portrait = picture(document.portraits.get(sheet.portrait, ""), warnings)
    draft = _draft(document, replace(sheet, portrait=""), fields)
    return replace_draft(draft, home=home, portrait=portrait, warnings=tuple(warnings))


def _possession(document: _Document, fields: Any, homes: Mapping[str, Any]) -> Draft:
    """Its game tells its kind."""
    game = GAMES.get(Node(fields)["game"].text)
    if not (game and game.possessions):
        raise Refusal(f"Its game is {quoted(Node(fields)['game'].text)}, which has no possessions.")
    record: Possession = read_record(kind_of(game.possessions.record), fields, document.version)
    warnings: list[str] = []
    home = _home(record, homes, warnings)
    return replace_draft(_draft(document, record, fields), home=home, warnings=tuple(warnings))


def _home(member: Character | Possession, homes: Mapping[str, Any], warnings: list[str]) -> Any:
    home = homes.get(member.party_id) if member.party_id else None
    if member.party_id and not (home and home.game == member.game):
        warnings.append("Their party cannot be read from the file.")
        return None
    return home


def _draft(document: _Document, record: Subject, given: Mapping[str, Any]) -> Draft:
    """A file written by hand or by a script may have ids of any form, or none."""
    if _ID.fullmatch(record.id):
        onto = partial(with_secrets_of, record) if document.players_view else lambda _: record
        base = unpack_base(document.made_from.get(record.id, ""))
        return Draft(record, onto, MatchedBy.MEDBAY_ID, made_from=base)
    key = sha256(f"{record.id} {record.name}".encode()).hexdigest() if record.id else ""
    # An upgrade may have renamed a field, which then shows by differing from a blank record's.
    stated = {*stated_fields(record), *given} - _NOT_CARRIED
    fields = {name: getattr(record, name) for name in record.__struct_fields__ if name in stated}
    return draft_of(type(record), fields, (), key=key)


def _campaign_data(document: _Document) -> CampaignData:
    parts, version = convert(document.campaign, _CampaignPart), document.version
    upgraded = [upgraded_entry(each, version) for each in parts.journal]
    journal = convert(upgraded, tuple[JournalEntry, ...])
    ids = [entry.id for entry in journal]
    if ids != sorted(set(ids)) or not all(0 < each <= MAX_COUNT for each in ids):
        journal = tuple(replace(entry, id=number) for number, entry in enumerate(journal, 1))
    chronicle = read_record("campaign", parts.chronicle, version)
    states = [read_record("campaign", each, version) for each in parts.states]
    if not (isinstance(chronicle, Chronicle) and all(isinstance(s, GameState) for s in states)):
        raise Refusal("It does not fit Medbay's JSON: each state has a game, and no chronicle.")
    if unknown := parts.records.keys() - set(further_kinds()):
        raise Refusal(f"It has records of an unknown kind, {quoted(min(unknown))}.")
    return CampaignData(
        chronicle=replace(chronicle, id="campaign"),
        states=tuple(replace(state, id=state.game) for state in states),
        journal=journal,
        records={
            kind: tuple(read_record(kind, each, version) for each in records)
            for kind, records in parts.records.items()
        },
    )
