"""The saved records, kept in memory. Sheets are read when first asked for."""

from bisect import insort
from collections.abc import Iterable, Mapping, Sequence
from operator import attrgetter

from msgspec.structs import replace

from models.rules.games import GAMES
from models.rules.kinds import KINDS, further_kinds
from models.rules.records import Character, Chronicle, Party, Record
from models.rules.words import printable
from models.services.action import Changes
from models.store.documents import (
    Listing,
    as_position,
    as_text,
    read_journal_entry,
    read_listing,
    read_record,
)
from models.store.errors import UnreadableRecord
from models.store.snapshots import Snapshot
from models.store.store import Store
from models.store.tables import Row

Key = tuple[str, str]

_CHRONICLE = ("campaign", "campaign")
_ORDER = attrgetter("position", "id")


def in_order(listings: Iterable[Listing]) -> list[Listing]:
    return sorted(listings, key=_ORDER)


class Saved:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._records: dict[Key, Record] = {}
        self.damaged: dict[Key, UnreadableRecord] = {}
        self.parties: dict[str, Party] = {}
        self._by_table: dict[str, dict[str, Record]] = {kind: {} for kind in KINDS}
        self.listings = {listing.id: listing for listing in store.listings()}
        self._members: dict[str | None, list[Listing]] | None = None
        self._tables_read: set[str] = set()
        for table in ("campaign", "party"):
            self._read_table(table)
        self._require_chronicle()

    def get(self, key: Key) -> Record | None:
        """None if there is no such record; raises if there is a damaged one."""
        if key not in self._records:
            if key[0] == "character":
                self.load([key[1]])
            else:
                self._read_table(key[0])
            if key in self.damaged:
                raise UnreadableRecord(str(self.damaged[key]))
        return self._records.get(key)

    def all_of(self, kind: str) -> dict[str, Record]:
        """The readable records of any kind but characters, by id."""
        self._read_table(kind)
        return dict(self._by_table[kind])

    def further_ids(self, *, read: bool) -> set[str]:
        """Without `read`, only those asked for so far, since the file may be gone."""
        tables = (self.all_of(kind) if read else self._by_table[kind] for kind in further_kinds())
        return {each for table in tables for each in table}

    def load(self, character_ids: Iterable[str]) -> None:
        """Reads many sheets in few queries."""
        keys = (("character", each) for each in character_ids if each in self.listings)
        unread = [key[1] for key in keys if key not in self._records and key not in self.damaged]
        for row in self._store.rows("character", unread).values():
            self._read("character", row)
        for key in (("character", each) for each in unread):
            if key not in self._records and key not in self.damaged:
                name = self.listings[key[1]].name
                self.damaged[key] = UnreadableRecord(f"{name} is no longer found in the file.")

    def stand_ins(self) -> dict[Key, Record]:
        return {key: self._records[key] for key in self.damaged if key in self._records}

    def members(self, party_id: str | None) -> list[Listing]:
        if self._members is None:
            self._members = {}
            for listing in in_order(self.listings.values()):
                self._members.setdefault(self._home(listing), []).append(listing)
        return self._members.get(party_id, [])

    def absorb(self, written: Sequence[Snapshot], known: Mapping[Key, Record | None]) -> Changes:
        """Catches up with the file. `known` saves decoding what was only just encoded."""
        ids: dict[str, set[str]] = {kind: set() for kind in KINDS}
        roster = False
        for change in written:
            if change.table == "journal":
                continue
            key = (change.table, str(change.id))
            ids[change.table].add(key[1])
            roster |= _place(change.before) != _place(change.after)
            self._records.pop(key, None)
            self.damaged.pop(key, None)
            if change.table == "character":
                self._relist(key[1], change.after)
                if record := known.get(key):
                    self._records[key] = record
                continue
            self._by_table[change.table].pop(key[1], None)
            if change.table == "party":
                self.parties.pop(key[1], None)
            if change.after:
                self._read(change.table, change.after)
            if change.table == "party" and not (change.before and change.after):
                self._members = None
                for listing in self.listings.values():
                    if listing.party_id == key[1]:  # its sheet, when next read, follows the party
                        self._records.pop(("character", listing.id), None)
        self._require_chronicle()
        return Changes(
            characters=frozenset(ids["character"]),
            parties=frozenset(ids["party"]),
            journal=frozenset(int(each.id) for each in written if each.table == "journal"),
            campaign=bool(ids["campaign"]),
            roster=roster,
            records=frozenset().union(*(ids[kind] for kind in further_kinds())),
        )

    def _read_table(self, table: str) -> None:
        if table not in self._tables_read:
            for row in self._store.rows(table).values():
                self._read(table, row)
            self._tables_read.add(table)

    def _read(self, table: str, row: Row) -> None:
        key = (table, as_text(row["id"]))
        record: Record | None
        try:
            record = read_record(table, row)
        except UnreadableRecord as error:
            self.damaged[key] = error
            record = self._stand_in(key, row)
        if isinstance(record, Party):
            self.parties[record.id] = record
        elif isinstance(record, Character):
            # A sheet is where the roster shows it, even if its party has been lost.
            home = self._home(self.listings[record.id])
            record = record if record.party_id == home else replace(record, party_id=home)
        if record:
            self._records[key] = record
            if table != "character":
                self._by_table[table][record.id] = record

    def _stand_in(self, key: Key, row: Row) -> Record | None:
        """Lets play go on around a damaged record. Only mending ever saves one."""
        if key[0] == "campaign" and key[1] in GAMES:
            return GAMES[key[1]].state()
        if key[0] != "party":
            return None
        members = (each.game for each in self.listings.values() if each.party_id == key[1])
        game = GAMES.get(row["game"]) or GAMES.get(next(members, ""))
        name, position = as_text(row["name"]).strip() or "Party", as_position(row["position"])
        return game.party(id=key[1], name=name, position=position) if game else None

    def _require_chronicle(self) -> None:
        """Its stand-in takes the time from the journal."""
        if _CHRONICLE in self._records:
            return
        lost = UnreadableRecord("The campaign's name and time are missing.")
        self.damaged.setdefault(_CHRONICLE, lost)
        chronicle = Chronicle(name=printable(self._store.path.stem))
        for row in self._store.journal(about="", text="", session=None, before=None, limit=1):
            chronicle = replace(chronicle, time=read_journal_entry(row).time)
        self._records[_CHRONICLE] = chronicle

    def _relist(self, character_id: str, row: Row | None) -> None:
        old = self.listings.pop(character_id, None)
        new = read_listing(tuple(row[name] for name in Listing._fields)) if row else None
        if new:
            self.listings[character_id] = new
        if old == new or self._members is None:
            return
        if old:
            self._members[self._home(old)].remove(old)
        if new:
            insort(self._members.setdefault(self._home(new), []), new, key=_ORDER)

    def _home(self, listing: Listing) -> str | None:
        """A damaged sheet cannot be told that its party is gone."""
        return listing.party_id if listing.party_id in self.parties else None


def _place(row: Row | None) -> tuple[object, ...] | None:
    return (row.get("party_id"), row["position"]) if row and "position" in row else None
