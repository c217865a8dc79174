"""The saved records, kept in memory. Sheets are read when first asked for."""

from bisect import insort
from collections.abc import Iterable, Mapping, Sequence

from models.rules.games import GAMES
from models.rules.records import Party, Record
from models.services.action import Changes
from models.store.documents import Listing, read_record
from models.store.errors import UnreadableRecord
from models.store.snapshots import Snapshot
from models.store.store import Store
from models.store.tables import Row

Key = tuple[str, str]


def in_order(listings: Iterable[Listing]) -> list[Listing]:
    return sorted(listings, key=_order)


def _order(listing: Listing) -> tuple[float, str]:
    return listing.position, listing.id


class Saved:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._records: dict[Key, Record] = {}
        self.damaged: dict[Key, UnreadableRecord] = {}
        self.parties: dict[str, Party] = {}
        self.listings = {listing.id: listing for listing in store.listings()}
        self._members: dict[str | None, list[Listing]] | None = None
        for table in ("campaign", "party"):
            for row in store.rows(table).values():
                self._read(table, row)

    def get(self, key: Key) -> Record | None:
        """None if there is no such record; raises if there is a damaged one."""
        if key not in self._records:
            if key[0] == "character":
                self.load([key[1]])
            if key in self.damaged:
                raise UnreadableRecord(str(self.damaged[key]))
        return self._records.get(key)

    def load(self, character_ids: Iterable[str]) -> None:
        """Reads many sheets in few queries."""
        keys = (("character", each) for each in character_ids if each in self.listings)
        unread = [key[1] for key in keys if key not in self._records and key not in self.damaged]
        for row in self._store.rows("character", unread).values():
            self._read("character", row)

    def members(self, party_id: str | None) -> list[Listing]:
        if self._members is None:
            self._members = {}
            for listing in in_order(self.listings.values()):
                self._members.setdefault(self._home(listing), []).append(listing)
        return self._members.get(party_id, [])

    def absorb(self, written: Sequence[Snapshot], known: Mapping[Key, Record | None]) -> Changes:
        """Catches up with the file. `known` saves decoding what was only just encoded."""
        ids: dict[str, set[str]] = {"campaign": set(), "party": set(), "character": set()}
        roster = False
        for change in written:
            if change.table == "journal":
                continue
            key = (change.table, str(change.id))
            ids[change.table].add(key[1])
            roster |= change.table != "campaign" and _place(change.before) != _place(change.after)
            self._records.pop(key, None)
            self.damaged.pop(key, None)
            if change.table == "character":
                self._relist(key[1], change.after)
                if record := known.get(key):
                    self._records[key] = record
                continue
            self.parties.pop(key[1], None)
            if change.after:
                self._read(change.table, change.after)
            if not (change.before and change.after):
                self._members = None
        return Changes(
            characters=frozenset(ids["character"]),
            parties=frozenset(ids["party"]),
            journal=frozenset(int(each.id) for each in written if each.table == "journal"),
            campaign=bool(ids["campaign"]),
            roster=roster,
        )

    def _read(self, table: str, row: Row) -> None:
        key = (table, row["id"])
        try:
            record = self._records[key] = read_record(table, row)
        except UnreadableRecord as error:
            self.damaged[key] = error
            if table != "party" or row["game"] not in GAMES:
                return
            # A stand-in, which is never saved, keeps the members together.
            record = GAMES[row["game"]].party(id=key[1], name=row["name"], position=row["position"])
            self._records[key] = record
        if isinstance(record, Party):
            self.parties[record.id] = record

    def _relist(self, character_id: str, row: Row | None) -> None:
        old = self.listings.pop(character_id, None)
        new = Listing._make(row[name] for name in Listing._fields) if row else None
        if new:
            self.listings[character_id] = new
        if old == new or self._members is None:
            return
        if old:
            self._members[self._home(old)].remove(old)
        if new:
            insort(self._members.setdefault(self._home(new), []), new, key=_order)

    def _home(self, listing: Listing) -> str | None:
        """A damaged sheet cannot be told that its party is gone."""
        return listing.party_id if listing.party_id in self.parties else None


def _place(row: Row | None) -> tuple[object, ...] | None:
    return (row.get("party_id"), row["position"]) if row else None
