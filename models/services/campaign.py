"""An open campaign: reading its records, and the one gate through which they change."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from os import PathLike
from pathlib import Path
from random import Random
from typing import Self, TypeVar, overload

from models.rules.game_time import GameTime
from models.rules.games import GAMES
from models.rules.kinds import kind_of
from models.rules.records import Character, Chronicle, GameState, JournalEntry, Party, Record
from models.rules.refusal import Refusal
from models.rules.words import folded, printable
from models.services._file import close_store, open_store, reopen
from models.services._saved import Key, Saved, in_order
from models.services._secrecy import hidden_fighters, keep_secret
from models.services._snapshots import snapshots_of, typed_in
from models.services.action import Action, Changes
from models.store.database import connect, create_database
from models.store.documents import Listing, read_journal_entry
from models.store.errors import ChangedElsewhere, UnreadableRecord
from models.store.store import Store

_C = TypeVar("_C", bound=Character)
_P = TypeVar("_P", bound=Party)
_R = TypeVar("_R", bound=Record)
_G = TypeVar("_G", bound=GameState)


class Campaign:
    """Made by `create` or `open`. Inside an action, every read sees what the action has done."""

    def __init__(self, store: Store) -> None:
        self.dice = Random()
        self._store = store
        self._saved = Saved(store)
        self._open_actions: list[Action] = []
        self._last_entry = store.last_journal_id()
        self._listeners: list[Callable[[Changes], None]] = []

    @classmethod
    def create(cls, path: str | PathLike[str], name: str = "") -> Self:
        """Makes a new, empty campaign. Raises CampaignError if the file exists."""
        file = Path(path).absolute()
        chronicle = Chronicle(name=name or printable(file.stem))
        return cls(Store(file, create_database(file, chronicle)))

    @classmethod
    def open(cls, path: str | PathLike[str]) -> Self:
        """Opens a campaign. A file of an earlier format is backed up, and then upgraded."""
        store = open_store(Path(path).absolute())
        with ExitStack() as on_failure:
            on_failure.callback(store.close)
            campaign = cls(store)
            on_failure.pop_all()
        return campaign

    def close(self) -> None:
        """Closes the file. Everything is saved already."""
        close_store(self._store)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def path(self) -> Path:
        """The file that changes are saved to."""
        return self._store.path

    # The file

    @property
    def trouble(self) -> str:
        """Why changes cannot be saved just now, where that is known."""
        return self._store.trouble

    @property
    def damage(self) -> list[str]:
        """Why each of the records asked for so far could not be read."""
        return list(map(str, self._saved.damaged.values()))

    def save_copy(self, path: str | PathLike[str], *, carry_on: bool = False) -> None:
        """Writes a verified copy to a new file. With `carry_on`, later changes go there."""
        file = Path(path).absolute()
        self._store.copy_to(file)
        if carry_on:
            old, self._store = self._store, Store(file, connect(file))
            old.close()
            self._reload()

    def catch_up(self) -> bool:
        """Takes in what another window or program has saved. Returns whether there was any.

        Where another copy has overwritten the file, the play that it replaced is kept as a backup:
        see `backups.replaced_play`.
        """
        if self._open_actions or self._store.is_current():
            return False
        self._store = reopen(self._store)
        self._reload()
        return True

    # Reading

    @property
    def chronicle(self) -> Chronicle:
        """The campaign's own name, time, notes and clocks."""
        found = self._get(("campaign", "campaign"))
        if not isinstance(found, Chronicle):
            raise UnreadableRecord(f"{self.path} has lost the campaign's name and time.")
        return found

    @property
    def now(self) -> GameTime:
        """The time in the game."""
        return self.chronicle.time

    def state(self, kind: type[_G]) -> _G:
        """One game's house rules and other campaign-wide values."""
        found = self._get(("campaign", kind.game))
        return found if isinstance(found, kind) else kind()

    def games(self) -> list[str]:
        """The keys of the games that the campaign has parties or characters of."""
        played = {party.game for party in self.parties()} | {
            each.game for each in self.listings(None)
        }
        return [key for key in GAMES if key in played]

    def parties(self) -> list[Party]:
        """Every party, in order."""
        parties = self._saved.parties | self._pending("party")
        found = (party for party in parties.values() if isinstance(party, Party))
        return sorted(found, key=lambda party: (party.position, party.id))

    @overload
    def party(self, party_id: str) -> Party: ...
    @overload
    def party(self, party_id: str, kind: type[_P]) -> _P: ...
    def party(self, party_id: str, kind: type[Party] = Party) -> Party:
        """The party with this id. Raises Refusal if there is none of that `kind`."""
        found = self._get(("party", party_id))
        if not isinstance(found, kind):
            raise Refusal("That party is of another game." if found else "There is no such party.")
        return found

    @overload
    def character(self, character_id: str) -> Character: ...
    @overload
    def character(self, character_id: str, kind: type[_C]) -> _C: ...
    def character(self, character_id: str, kind: type[Character] = Character) -> Character:
        """The sheet with this id. Raises Refusal for none, and UnreadableRecord if damaged."""
        found = self._get(("character", character_id))
        if not isinstance(found, Character):
            raise Refusal("There is no such character.")
        if not isinstance(found, kind):
            raise Refusal(f"{found.name} belongs to another game.")
        return found

    def listing(self, character_id: str) -> Listing | None:
        """A character's name and place, which even a damaged sheet has."""
        for action in reversed(self._open_actions):
            if (key := ("character", character_id)) in action._records:
                return _listing(action._records[key])
        return self._saved.listings.get(character_id)

    def listings(self, party_id: str | None) -> list[Listing]:
        """A party's members in order; with None, the unassigned."""
        members = self._saved.members(party_id)
        if not (pending := self._pending("character")):
            return list(members)
        changed = (new for new in map(_listing, pending.values()) if new)
        kept = (member for member in members if member.id not in pending)
        return in_order([*kept, *(new for new in changed if new.party_id == party_id)])

    @overload
    def members(self, party_id: str | None) -> list[Character]: ...
    @overload
    def members(self, party_id: str | None, kind: type[_C]) -> list[_C]: ...
    def members(
        self, party_id: str | None, kind: type[Character] = Character
    ) -> Sequence[Character]:
        """The sheets of `listings` that can be read."""
        return self._readable([listing.id for listing in self.listings(party_id)], kind)

    @overload
    def characters(self) -> list[Character]: ...
    @overload
    def characters(self, kind: type[_C]) -> list[_C]: ...
    def characters(self, kind: type[Character] = Character) -> Sequence[Character]:
        """Every sheet that can be read, party by party."""
        homes = [*(party.id for party in self.parties()), None]
        return [sheet for home in homes for sheet in self.members(home, kind)]

    def feeling_time(self) -> list[Character]:
        """The sheets that passing time may change, party by party. It reads no others."""
        ids = dict.fromkeys([*self._store.feeling_time(), *self._pending("character")])
        sheets = (s for s in self._readable([*ids], Character) if GAMES[s.game].feels_time(s))
        homes = [*(party.id for party in self.parties()), None]
        places = {home: place for place, home in enumerate(homes)}
        return sorted(sheets, key=lambda s: (places.get(s.party_id, len(homes)), s.position, s.id))

    def record(self, record_id: str, kind: type[_R]) -> _R:
        """One of a further kind of record, beside characters and parties."""
        found = self._get((kind_of(kind), record_id))
        if not isinstance(found, kind):
            raise Refusal(f"There is no such {kind_of(kind).replace('_', ' ')}.")
        return found

    def records(self, kind: type[_R]) -> list[_R]:
        """All of a further kind that can be read, by their `position` if they have one."""
        found = self._saved.all_of(kind_of(kind)) | self._pending(kind_of(kind))
        ours = (each for each in found.values() if isinstance(each, kind))
        return sorted(ours, key=lambda each: (getattr(each, "position", 0.0), each.id))

    def search(self, text: str) -> set[str]:
        """The ids of those saved whose name, player, species, type or playbook have every word."""
        return set.intersection(*map(self._store.found_by, folded(text).split() or [""]))

    def portrait(self, digest: str) -> bytes | None:
        """The image that a sheet's `portrait` names, if the campaign has it."""
        pending = (action._portraits.get(digest) for action in self._open_actions)
        return next(filter(None, pending), None) or self._store.portrait(digest)

    def journal(
        self,
        *,
        about: str = "",
        text: str = "",
        session: int | None = None,
        before: int | None = None,
        limit: int | None = None,
    ) -> list[JournalEntry]:
        """Saved entries, newest first. `about` is a character's id, and `before` an entry's."""
        rows = self._store.journal(
            about=about, text=text, session=session, before=before, limit=limit
        )
        return list(map(read_journal_entry, rows))

    # Writing

    @contextmanager
    def action(self, name: str) -> Iterator[Action]:
        """The gate. All that happens inside is one undo step, nested actions included."""
        with self.rehearsal() as action:
            yield action
            now = self.now
            hidden = hidden_fighters(self) if len(self._open_actions) == 1 else set()
        if self._open_actions:
            self._open_actions[-1]._absorb(action)
            return
        keep_secret(action, hidden | hidden_fighters(self))  # after the action, and before it
        if snapshots := snapshots_of(action, now, self._saved, self._store):
            if undone := self._store.undone_typing():
                from models.services._undone_text import keep_undone_text

                keep_undone_text(action, undone, self._store.cursor(), self._saved.get, now)
                snapshots = snapshots_of(action, now, self._saved, self._store)
            typed = typed_in(action, self._store)
            with self._outside_actions(name):
                self._store.commit(name, snapshots, action._portraits, typed)
            self._notify(self._saved.absorb(snapshots, action._records))

    @contextmanager
    def rehearsal(self) -> Iterator[Action]:
        """Runs services and saves nothing: inside, the campaign reads as it would afterwards."""
        self._open_actions.append(Action())
        try:
            yield self._open_actions[-1]
        finally:
            self._open_actions.pop()

    @property
    def undo_name(self) -> str | None:
        """The name of the step that `undo` would take back, if there is one."""
        return self._store.step_name(redo=False)

    @property
    def redo_name(self) -> str | None:
        """The name of the step that `redo` would repeat, if there is one."""
        return self._store.step_name(redo=True)

    def undo(self) -> None:
        """Takes back the last step. Raises Refusal if there is none."""
        self._move_cursor(redo=False)

    def redo(self) -> None:
        """Repeats the last undone step, without rolling again. Raises Refusal for none."""
        self._move_cursor(redo=True)

    def subscribe(self, listener: Callable[[Changes], None]) -> Callable[[], None]:
        """Calls `listener` once after each saved change. Returns the way to stop."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def _move_cursor(self, *, redo: bool) -> None:
        with self._outside_actions("Undo or redo"):
            written = self._store.move_cursor(redo=redo)
        if not written:
            raise Refusal(f"There is nothing to {'redo' if redo else 'undo'}.")
        self._notify(self._saved.absorb(written, {}))

    @contextmanager
    def _outside_actions(self, doing: str) -> Iterator[None]:
        """Around a write to the file. One that comes second is refused, and can be tried again."""
        if self._open_actions:
            raise Refusal(f"{doing} cannot be part of another action.")
        try:
            yield
        except ChangedElsewhere:
            self.catch_up()
            raise

    def _reload(self) -> None:
        """Anything may have changed, so listeners are told that everything has."""
        old, self._saved = self._saved, Saved(self._store)
        last_entry = max(self._last_entry, self._store.last_journal_id())
        everything = Changes(
            characters=frozenset(old.listings | self._saved.listings),
            parties=frozenset(old.parties | self._saved.parties),
            journal=frozenset(range(1, last_entry + 1)),
            campaign=True,
            roster=True,
            records=frozenset(old.further_ids(read=False) | self._saved.further_ids(read=True)),
        )
        self._notify(everything)

    def _notify(self, changes: Changes) -> None:
        self._last_entry = max([self._last_entry, *changes.journal])
        for listener in list(self._listeners):
            listener(changes)

    def _get(self, key: Key) -> Record | None:
        for action in reversed(self._open_actions):
            if key in action._records:
                return action._records[key]
        return self._saved.get(key)

    def _readable(self, ids: list[str], kind: type[_C]) -> list[_C]:
        self._saved.load(ids)
        sheets = []
        for character_id in ids:
            with suppress(UnreadableRecord):
                sheets.append(self._get(("character", character_id)))
        return [sheet for sheet in sheets if isinstance(sheet, kind)]

    def _pending(self, table: str) -> dict[str, Record | None]:
        return {
            key[1]: record
            for action in self._open_actions
            for key, record in action._records.items()
            if key[0] == table
        }


def _listing(sheet: Record | None) -> Listing | None:
    if not isinstance(sheet, Character):
        return None
    return Listing(sheet.id, sheet.name, sheet.game, sheet.party_id, sheet.position)
