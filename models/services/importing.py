"""Bringing what was read into a campaign: a plan that the GM may change, and then one step."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from hashlib import sha256
from os import PathLike
from uuid import uuid4

from msgspec.structs import replace

from models.exchange.drafts import LIBRARY_ORIGIN, Setting, Skipped
from models.rules.records import Character, Party
from models.rules.words import counted, listed
from models.services import _origins
from models.services._bulk import in_bulk
from models.services._origins import Marks, Subject
from models.services.action import Action
from models.services.arrivals import Arrival, Status
from models.services.campaign import Campaign
from models.services.roster import name_some
from models.services.sources import Batch, Found

_MOST_TOLD_APART = 20  # characters in the journal; more are only counted
_SETTING_LEFT_OUT = (
    "This campaign has begun, so it keeps its own name, time, notes, house rules and journal. "
    "Import into a new campaign to take those too."
)


@dataclass
class Report:
    new: list[Subject] = field(default_factory=list)
    updated: list[Subject] = field(default_factory=list)
    unchanged: list[Subject] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        kinds = {"new": self.new, "updated": self.updated, "unchanged": self.unchanged}
        counts = [f"{_head_count(records)} {kind}" for kind, records in kinds.items() if records]
        counts += [f"{len(self.skipped):,} left out"] * bool(self.skipped)
        return f"{'; '.join(counts)}." if counts else "No characters."


def import_files(campaign: Campaign, sources: Iterable[str | PathLike[str]]) -> Report:
    """Reads files and folders, and takes all that they hold."""
    batch = Batch()
    batch.read(sources)
    return ImportPlan(campaign, batch).apply()


class ImportPlan:
    """Made for the campaign as it stands. Change its `arrivals` at will, then `apply` it."""

    @in_bulk()
    def __init__(self, campaign: Campaign, batch: Batch) -> None:
        self._campaign = campaign
        self.skipped = list(batch.skipped)
        self.remarks: list[str] = []
        self.parties = {party.id: party for party in campaign.parties()}
        """Those of the campaign, and those that the import would create."""
        self._homes_by_name = {
            key: party
            for party in reversed(campaign.parties())
            for key in (_origins.identity(party), _home_key(party))
        }
        self.setting = self._setting_to_adopt(batch.settings)
        """A whole campaign's own time, notes and journal, where this one is still empty."""
        self.arrivals = self._match(self._without_repeats(batch.found))

    def send(self, arrival: Arrival, party_id: str | None) -> bool:
        """Chooses a character's party. False where they cannot join it."""
        record, party = arrival.found.draft.record, self.parties[party_id] if party_id else None
        if fits := isinstance(record, Character) and (not party or party.game == record.game):
            arrival.home = party
        return fits

    def usual_home(self, arrival: Arrival) -> Party | None:
        """An update stays where the GM has put it, unless its file now names a party."""
        stated, now = arrival.found.draft.home, arrival.earlier_home
        if arrival.updates and (arrival.seen_before or not _is_elsewhere(stated, now)):
            return arrival.earlier_home
        return self._home_for(stated) if stated else None

    @in_bulk()
    def apply(self) -> Report:
        """One step of undo, or none if nothing changes."""
        report = Report(skipped=list(self.skipped), warnings=list(self.remarks))
        coming: list[Arrival] = []
        for arrival in (each for each in self.arrivals if each.wanted):
            if arrival.status is Status.UNCHANGED:
                report.unchanged.append(arrival.record)
            else:
                coming.append(arrival)
        coming.sort(key=lambda arrival: isinstance(arrival.found.draft.record, Character))
        names = [arrival.found.draft.record.name for arrival in coming]
        with self._campaign.action(f"Import {name_some(names) or 'a campaign'}") as action:
            placer = _Placer(self._campaign, action)
            for arrival in coming:
                record = action.put(placer.place(arrival))
                (report.updated if arrival.updates else report.new).append(record)
                where = f"{arrival.found.file}, {record.name}"
                report.warnings += [f"{where}: {warning}" for warning in arrival.warnings]
            if self.setting:
                _adopt(action, self.setting)
            else:
                _tell_journal(action, coming, report)
        return report

    def _setting_to_adopt(self, settings: list[Setting]) -> Setting | None:
        campaign = self._campaign
        empty = not (self.parties or campaign.listings(None) or campaign.chronicle.notes)
        if settings and empty and not campaign.journal(limit=1):
            return settings[-1]
        if any(setting.chronicle != campaign.chronicle for setting in settings):
            self.remarks.append(_SETTING_LEFT_OUT)
        return None

    def _without_repeats(self, found: list[Found]) -> list[tuple[Found, Marks]]:
        """Of one character in two files the later counts. Twins within a file are both meant."""
        latest: dict[object, tuple[Found, Marks]] = {}
        twins: Counter[object] = Counter()
        for each in found:
            marks, record = _origins.marks_of(each), each.draft.record
            same: object = (marks.get(_origins.KEY), not each.draft.is_exact and record.name)
            if _origins.KEY not in marks:
                twins[each.reading, marks[_origins.CONTENT]] += 1
                same = (marks[_origins.CONTENT], twins[each.reading, marks[_origins.CONTENT]])
            if earlier := latest.get(same):
                reason = f"It comes again in {each.file}, and that one is taken."
                self.skipped.append(Skipped(earlier[0].file, earlier[0].draft.record.name, reason))
            latest[same] = (each, marks)
        return list(latest.values())

    def _match(self, found: list[tuple[Found, Marks]]) -> list[Arrival]:
        present: list[Subject] = [*self.parties.values(), *self._campaign.characters()]
        names = {party.id: party.name for party in self.parties.values()}
        matches = _origins.match([(each.draft.record, m) for each, m in found], present, names)
        taken = {record.id for record in matches if record}
        namesakes = {_origins.identity(each): each for each in present if each.id not in taken}
        arrivals = []
        for (each, marks), match in zip(found, matches, strict=True):
            record, image = each.draft.record, each.draft.portrait
            earlier = match or namesakes.pop(_origins.identity(record), None)
            arrival = Arrival(each, marks, earlier, updates=bool(match), home=None)
            arrival.portrait = sha256(image).hexdigest() if image else ""
            if isinstance(earlier, Character):
                arrival.earlier_home = self.parties.get(earlier.party_id or "")
            if isinstance(record, Party):
                self._expect(arrival, record)
            arrivals.append(arrival)
        for arrival in arrivals:
            arrival.home = self.usual_home(arrival)
        return arrivals

    def _expect(self, arrival: Arrival, party: Party) -> None:
        """A party that arrives is a home for the characters that arrive with it."""
        taken = party.id in self.parties or not party.id
        arrival.new_id = uuid4().hex if taken else party.id
        coming = arrival.earlier if arrival.updates else replace(party, id=arrival.new_id)
        if isinstance(coming, Party):
            self.parties.setdefault(coming.id, coming)
            self._homes_by_name[_home_key(party)] = coming

    def _home_for(self, stated: Party) -> Party:
        known = (
            self.parties.get(stated.id) if stated.id else self._homes_by_name.get(_home_key(stated))
        )
        if known and known.game == stated.game:
            return known
        party = replace(stated, id=stated.id if stated.id and not known else uuid4().hex)
        self.parties[party.id] = self._homes_by_name[_home_key(stated)] = party
        return party


class _Placer:
    """Gives records their ids, parties and positions. Medbay's own keep theirs where they can."""

    def __init__(self, campaign: Campaign, action: Action) -> None:
        self._campaign, self._action = campaign, action
        self._parties = {party.id: party.game for party in campaign.parties()}
        homes = (*self._parties, None)
        self._last: dict[object, float] = {
            home: members[-1].position for home in homes if (members := campaign.listings(home))
        }
        if self._parties:
            self._last[Party] = campaign.parties()[-1].position
        self._occupied = set(self._last)

    def place(self, arrival: Arrival) -> Subject:
        record, draft = arrival.record, arrival.found.draft
        earlier = arrival.earlier if arrival.updates else None
        if draft.portrait:
            self._action.add_portrait(draft.portrait)
        if not draft.is_exact:
            marks = _origins.read_origin(earlier.origin if earlier else "") | arrival.marks
            marks[_origins.NOTES] = _origins.digest(draft.record.notes)
            record = replace(record, origin=_origins.write_origin(marks))
        if isinstance(record, Party):
            if earlier:
                return replace(record, id=earlier.id, position=earlier.position)
            return self._new_party(replace(record, id=arrival.new_id))
        home = arrival.home
        if home and home.id not in self._parties:
            self._action.put(self._new_party(home))
        party_id = home.id if home else None
        if isinstance(earlier, Character) and earlier.party_id == party_id:
            return replace(record, id=earlier.id, party_id=party_id, position=earlier.position)
        own = draft.is_exact and record.party_id == party_id
        free = draft.is_exact and not self._campaign.listing(record.id)
        return replace(
            record,
            id=earlier.id if earlier else record.id if free else uuid4().hex,
            party_id=party_id,
            position=self._position(party_id, record.position if own else None),
        )

    def _new_party(self, party: Party) -> Party:
        self._parties[party.id] = party.game
        return replace(party, position=self._position(Party, party.position or None))

    def _position(self, among: object, own: float | None) -> float:
        last = self._last.get(among, 0.0)
        position = last + 1 if own is None or among in self._occupied else own
        self._last[among] = max(last, position)
        return position


def _is_elsewhere(stated: Party | None, now: Party | None) -> bool:
    """A collection's library is only a place to land, and names no party."""
    if not stated or stated.id:
        return bool(stated)
    return not (stated.library or (now and _origins.identity(now) == _origins.identity(stated)))


def _home_key(party: Party) -> tuple[object, ...]:
    """The library is found again however the GM has renamed it."""
    return (
        (party.game, party.origin) if party.origin == LIBRARY_ORIGIN else _origins.identity(party)
    )


def _adopt(action: Action, setting: Setting) -> None:
    for record in (setting.chronicle, *setting.states):
        action.put(record)
    for entry in setting.journal:
        action.rewrite_entry(entry.id, entry)


def _tell_journal(action: Action, arrivals: list[Arrival], report: Report) -> None:
    for records, verb in ((report.new, "imports"), (report.updated, "updates")):
        if len(records) > _MOST_TOLD_APART:
            action.log(f"The GM {verb} {_head_count(records)}.")
    if 0 < len(report.new) <= _MOST_TOLD_APART:
        about = [each.id for each in report.new if isinstance(each, Character)]
        action.log(f"The GM imports {listed(each.name for each in report.new)}.", about=about)
    if len(report.updated) <= _MOST_TOLD_APART:
        updates = (arrival for arrival in arrivals if arrival.updates)
        for arrival, record in zip(updates, report.updated, strict=True):
            told = "; ".join(f"{label} {change}" for label, change in arrival.changes.items())
            about = [record.id] if isinstance(record, Character) else []
            action.log(f"The GM updates {record.name} from a file: {told}.", about=about)


def _head_count(records: list[Subject]) -> str:
    parties = sum(isinstance(record, Party) for record in records)
    counts = ((len(records) - parties, "character", ""), (parties, "party", "parties"))
    return listed(counted(*count) for count in counts if count[0])
