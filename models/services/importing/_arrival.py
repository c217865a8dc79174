"""One character, party or possession of an import, and what the GM has decided about it."""

from enum import StrEnum
from functools import cached_property
from hashlib import sha256
from typing import Any

from msgspec.structs import replace

from models.exchange.bases import Base, Subject, as_base, fingerprint, pack_base, prose_of
from models.exchange.drafts import settled
from models.exchange.games import EXCHANGES
from models.rules.game_time import GameTime
from models.rules.games import GAMES, rules_of
from models.rules.possessions import Possession
from models.rules.records import Character, ImportBase, Party
from models.rules.refusal import Refusal
from models.rules.star_wars.catalogue import Catalogue
from models.services.editing import differences
from models.services.importing._bases import Bases, Comparison
from models.services.importing._batch import ReadDraft
from models.services.importing._filling import with_blanks_filled
from models.services.importing._merge import Clash, Merge
from models.services.importing._origins import Marks, name_key

_STALE = "This file is older than the one imported last, so nothing in it arrives unless flipped."


class Status(StrEnum):
    NEW = "New"
    UPDATE = "Update"
    UNCHANGED = "Unchanged"


class Arrival:
    """A character, party or possession that would arrive. `ImportPlan` makes these.

    The GM chooses `wanted`, `updates`, `home` and `edits`, and may `flip` each of the `clashes`.
    """

    def __init__(
        self,
        found: ReadDraft,
        marks: Marks,
        earlier: Subject | None,
        bases: Bases,
        now: GameTime | None,
        *,
        updates: bool,
        catalogue: Catalogue,
    ) -> None:
        self.file = found.file
        self.game = found.draft.record.game
        self.is_character = isinstance(found.draft.record, Character)
        self.is_party = isinstance(found.draft.record, Party)
        self.possessions: list[Arrival] = []
        """Those in this character's file, which go where the character is sent."""
        self.earlier = earlier
        """The campaign's record that this is a version of, or failing that a namesake."""
        self.wanted = True
        self.updates = updates
        """Whether it takes the place of `earlier`. Otherwise it arrives beside it."""
        self.home: Party | None = None
        """A party of the campaign, or one that the import will create."""
        self.edits: dict[str, Any] = {}
        """Fields that the GM has corrected, such as `droid`."""
        self._found, self._draft, self._marks, self._bases = found, found.draft, marks, bases
        self._now = now  # None where the campaign takes its time from the file
        self._catalogue = catalogue
        self._flipped: set[str] = set()
        self._earlier_home: Party | None = None
        self._owner: Arrival | None = None
        self._new_id = ""  # of a party, which its members need before it is saved

    @property
    def record(self) -> Subject:
        """As it would be saved, but for its id, place and origin."""
        return settled(self._unsettled())

    @property
    def status(self) -> Status:
        if not self._replaced:
            return Status.NEW
        return Status.UPDATE if self.changes else Status.UNCHANGED

    @property
    def changes(self) -> list[str]:
        """Each value that an update would change, and how."""
        if not self._replaced:
            return []
        # Blanks that the catalogue fills are not the file's doing.
        changes = differences(self._earlier_filled, self.record)
        was, will_be = (each.id if each else None for each in (self._earlier_home, self.home))
        if was != will_be:
            changes["party"] = f"to {self.home.name if self.home else 'none'}"
        return [f"{what} {how}" for what, how in changes.items()]

    @property
    def clashes(self) -> list[Clash]:
        """Each value that changed on both sides, or that differs with no base to tell why."""
        return list(self._merge.clashes) if self._replaced else []

    def flip(self, clash: Clash) -> None:
        """Lets the other side win it."""
        self._flipped ^= {clash.what}
        self.__dict__.pop("_merge", None)

    @property
    def key_numbers(self) -> str:
        return EXCHANGES[self.game].key_numbers(self.record)

    @property
    def warnings(self) -> list[str]:
        draft, record = self._draft, self._unsettled()
        warnings = list(draft.warnings)
        if draft.assumed and not self.updates:
            warnings.append(draft.assumed)
        if self._is_stale and self.clashes:
            warnings.append(_STALE)
        if not (self.is_party or draft.is_exact):
            warnings += EXCHANGES[record.game].doubts(record)
            for label, change in differences(record, settled(record)).items():
                warnings.append(f"The rules change {label} {change}.")
        return warnings

    @property
    def _replaced(self) -> Subject | None:
        """The record whose place it takes, if it is an update."""
        return self.earlier if self.updates else None

    @property
    def _is_stale(self) -> bool:
        base = self._comparison.base if self._replaced else None
        return base is not None and self._found.age.is_before(base.age)

    @property
    def _stated_home(self) -> str:
        home = self._draft.home
        return home.id or home.name if home else ""

    @property
    def _moved_in_file(self) -> bool:
        """Whether the file has put them in another party since its base."""
        base = self._comparison.base
        if base is None or base.home is None or self._is_stale:
            return False
        return name_key(base.home) != name_key(self._stated_home)

    @cached_property
    def _comparison(self) -> Comparison:
        return self._bases.compare(self._found, self.earlier)

    @cached_property
    def _versions(self) -> tuple[Subject | None, Subject]:
        """The base and the file's version of `earlier`, with their prose written out."""
        assert self.earlier
        ours, draft, base = self.earlier, self._draft, self._comparison.base
        was = None
        if base:
            texts = (*prose_of(draft.record).values(), *prose_of(ours).values())
            known = {fingerprint(text): text for text in texts}
            marks = prose_of(base.record).items()
            was = replace(base.record, **{field: known.get(mark, mark) for field, mark in marks})
        start = was or ours
        theirs = self._arriving(draft.onto(start), start, foreign=self._comparison.foreign)
        if not draft.is_exact:
            stated = {field: text for field, text in prose_of(draft.record).items() if text}
            theirs = replace(theirs, **prose_of(start) | stated)
        return was, theirs

    @cached_property
    def _earlier_filled(self) -> Subject:
        assert self.earlier
        return self._filled(self.earlier)

    @cached_property
    def _merge(self) -> Merge:
        # Filled alike, the three differ only where the file or the table has changed something.
        was, now = self._versions
        base = self._filled(was) if was else None
        ours, theirs = self._earlier_filled, self._filled(now)

        def merged(*, whole_lists: bool) -> Merge:
            return Merge(
                base,
                ours,
                theirs,
                flipped=self._flipped,
                stale=self._is_stale,
                own_export=self._draft.is_exact,
                whole_lists=whole_lists,
            )

        try:
            settled((merge := merged(whole_lists=False)).record)
        except Refusal:  # as when harm from both sides overfills a row
            return merged(whole_lists=True)
        return merge

    def _arriving(self, record: Subject, start: Subject, *, foreign: bool) -> Subject:
        if isinstance(record, Possession) and foreign and self._now:
            own: Possession = rules_of(record).newcomer(record, self._bases.characters)
            return own
        if not isinstance(record, Character):
            return record
        image = self._draft.portrait
        portrait = sha256(image).hexdigest() if image else getattr(start, "portrait", "")
        sheet = replace(record, portrait=portrait)
        return GAMES[self.game].newcomer(sheet, self._now) if foreign and self._now else sheet

    @cached_property
    def _as_new(self) -> Subject:
        record, comparison = self._draft.record, self._bases.compare(self._found, None)
        return self._arriving(record, record, foreign=comparison.foreign)

    @cached_property
    def _as_new_filled(self) -> Subject:
        return self._filled(self._as_new)

    def _filled(self, record: Subject) -> Subject:
        return with_blanks_filled(record, self._catalogue)

    def _unsettled(self) -> Subject:
        record = self._merge.record if self._replaced else self._as_new_filled
        return replace(record, **self.edits) if self.edits else record

    @property
    def _has_news(self) -> bool:
        """Whether the next import must know of this one, even if it changes no value."""
        if not self._comparison.source or self._is_stale:
            return False
        base, theirs = self._versions
        if base is None:
            return bool(self.clashes)
        return self._moved_in_file or bool(Merge(base, base, theirs).record != base)

    def _next_bases(self) -> tuple[ImportBase, ...]:
        """The record's bases once this is imported."""
        if self._replaced:
            kept, source = self._replaced.import_bases, self._comparison.source
            if not source or self._is_stale:
                return kept
            _, version = self._versions
        elif self._draft.is_exact:
            return self._draft.record.import_bases
        else:
            kept, source, version = (), self._found.format, self._as_new
        made = self._draft.made_from
        base = Base(
            as_base(version), self._stated_home, self._found.age, made.exported if made else None
        )
        others = (each for each in kept if each.source != source)
        return (*others, ImportBase(source, pack_base(base)))
