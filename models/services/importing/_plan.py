"""Bringing what was read into a campaign: a plan that the GM may change, and then one step."""

from collections import Counter
from uuid import uuid4

from msgspec.structs import replace

from models.exchange.bases import Subject
from models.exchange.drafts import LIBRARY_ORIGIN, CampaignData, Skipped
from models.rules.possessions import Possession
from models.rules.records import Party, Record
from models.services import possessions
from models.services._names import name_some
from models.services.action import Action
from models.services.campaign import Campaign
from models.services.importing import _origins
from models.services.importing._arrival import Arrival, Status
from models.services.importing._bases import STEP_NAME, Bases
from models.services.importing._batch import Batch, ReadDraft
from models.services.importing._bulk import in_bulk
from models.services.importing._further import count_kinds, missing_from
from models.services.importing._origins import Marks
from models.services.importing._placing import Placer
from models.services.importing._report import Report, tell_journal
from models.services.star_wars import catalogue, catalogue_sets

_CAMPAIGN_DATA_LEFT_OUT = (
    "This campaign has begun, so it keeps its own name, time, notes, house rules and journal. "
    "Import into a new campaign to take those too."
)


class ImportPlan:
    """Made for the campaign as it stands. Change its `arrivals` at will, then `apply` it."""

    @in_bulk()
    def __init__(self, campaign: Campaign, batch: Batch, *, instead_of: str = "") -> None:
        """A data set in the batch replaces the installed one that is named `instead_of`."""
        self._campaign, self._instead_of = campaign, instead_of
        self.skipped = list(batch.skipped)
        self.remarks: list[str] = []
        self.parties = {party.id: party for party in campaign.parties()}
        """Those of the campaign, and those that the import would create."""
        self._homes_by_name = {
            key: party
            for party in reversed(campaign.parties())
            for key in (_origins.identity(party), _home_key(party))
        }
        self.data_sets = list(batch.data_sets)
        """Those that `apply` installs. The arrivals have their blanks filled from them already."""
        self._catalogue = catalogue.catalogue_of(campaign, with_sets=self.data_sets)
        self._campaign_data = self._data_to_adopt(batch._campaign_data)
        self._further = self._further_records(batch)
        self.arrivals = self._match(self._with_possessions(self._without_repeats(batch._found)))

    @property
    def brings_campaign(self) -> bool:
        """Whether this campaign, being empty, takes the time, notes and journal of a whole one."""
        return self._campaign_data is not None

    @property
    def further(self) -> str:
        """What would be added that is not among the arrivals: `2 factions`, or nothing."""
        return count_kinds(self._further)

    def send(self, arrival: Arrival, party_id: str | None) -> bool:
        """Chooses a party, for a character's new possessions too. False if it cannot be."""
        party = self.parties[party_id] if party_id else None
        if fits := not arrival.is_party and (not party or party.game == arrival.game):
            for each in (arrival, *(own for own in arrival.possessions if not own.updates)):
                each.home = party
        return fits

    def usual_home(self, arrival: Arrival) -> Party | None:
        """An update stays where the GM has put it, unless its file has moved it since."""
        stated, now = arrival._draft.home, arrival._earlier_home
        if arrival.updates and not (arrival._moved_in_file and _is_elsewhere(stated, now)):
            return now
        if arrival._owner:
            return arrival._owner.home
        return self._home_for(stated) if stated else None

    @in_bulk()
    def apply(self) -> Report:
        """One step of undo, or none if nothing changes.

        Undo does not remove a data set. The blanks that one fills on earlier sheets are a step of
        their own.
        """
        report = Report(skipped=list(self.skipped), warnings=list(self.remarks))
        report.installed = [
            catalogue_sets.install(each, instead_of="" if n else self._instead_of)
            for n, each in enumerate(self.data_sets)
        ]
        self._bring_in(report)
        if report.installed:
            report.filled = list(catalogue.fill_blanks(self._campaign))
        return report

    def _bring_in(self, report: Report) -> None:
        coming: list[Arrival] = []
        noted: list[Arrival] = []
        for arrival in (each for each in self.arrivals if each.wanted):
            where = f"{arrival.file}, {arrival._draft.record.name}"
            report.clashes += [f"{where}, {clash}." for clash in arrival.clashes]
            if arrival.status is not Status.UNCHANGED:
                coming.append(arrival)
                continue
            report._note(Status.UNCHANGED, arrival.record)
            if arrival._has_news:
                noted.append(arrival)
        coming.sort(key=lambda arrival: not arrival.is_party)
        named = [each for each in coming if not each._owner] or coming or noted
        names = [arrival._draft.record.name for arrival in named]
        updates = []
        step = name_some(names) or self.further or "a campaign"
        with self._campaign.action(f"{STEP_NAME}{step}") as action:
            placer = Placer(self._campaign, action)
            for arrival in coming:
                record = action.put(placer.place(arrival))
                report._note(Status.UPDATE if arrival.updates else Status.NEW, record)
                if arrival.updates:
                    updates.append((arrival, record))
                where = f"{arrival.file}, {record.name}"
                report.warnings += [f"{where}: {warning}" for warning in arrival.warnings]
            for arrival in noted:
                action.put(placer.place(arrival))
            for each in self._further:
                report._note(Status.NEW, action.put(each))
            if self._campaign_data:
                _adopt(action, self._campaign_data)
            else:
                tell_journal(action, report, updates)

    def _data_to_adopt(self, campaign_data: list[CampaignData]) -> CampaignData | None:
        campaign = self._campaign
        empty = not (self.parties or campaign.listings(None) or campaign.chronicle.notes)
        if campaign_data and empty and not campaign.journal(limit=1):
            return campaign_data[-1]
        if any(each.chronicle != campaign.chronicle for each in campaign_data):
            self.remarks.append(_CAMPAIGN_DATA_LEFT_OUT)
        return None

    def _further_records(self, batch: Batch) -> list[Record]:
        offered: list[Record] = []
        for data in (each for each in batch._campaign_data if each is not self._campaign_data):
            offered += (each for records in data.records.values() for each in records)
        for file, further in batch._further:
            offered += further.records
            self.remarks += [f"{file}: {warning}" for warning in further.warnings]
        return missing_from(self._campaign, (e for e in offered if not isinstance(e, Possession)))

    def _with_possessions(
        self, found: list[tuple[ReadDraft, Marks]]
    ) -> list[tuple[ReadDraft, Marks]]:
        """Each follows its owner. One that is in two characters' files arrives once."""
        owned = [each._replace(draft=own) for each, _ in found for own in each.draft.possessions]
        taken = {id(each.draft): (each, marks) for each, marks in self._without_repeats(owned)}
        listed = []
        for each, marks in found:
            listed.append((each, marks))
            listed += (taken[id(own)] for own in each.draft.possessions if id(own) in taken)
        return listed

    def _without_repeats(self, found: list[ReadDraft]) -> list[tuple[ReadDraft, Marks]]:
        """Of one character in two files the newer counts. Twins within a file are both meant."""
        newest: dict[object, tuple[ReadDraft, Marks]] = {}
        twins: Counter[object] = Counter()
        for each in found:
            marks = _origins.marks_of(each)
            same, has_key = _sameness(each, marks)
            twins[each.reading, same] += not has_key
            taken = (each, marks)
            if rival := newest.get(key := (same, twins[each.reading, same])):
                taken, left = (rival, taken) if each.age.is_before(rival[0].age) else (taken, rival)
                reason = f"It is also in {taken[0].file}, which is newer and is taken."
                self.skipped.append(Skipped(left[0].file, left[0].draft.record.name, reason))
            newest[key] = taken
        return list(newest.values())

    def _match(self, found: list[tuple[ReadDraft, Marks]]) -> list[Arrival]:
        present: list[Subject] = [*self.parties.values(), *self._campaign.characters()]
        present += possessions.everything(self._campaign)
        names = {party.id: party.name for party in self.parties.values()}
        matches = _origins.match(found, present, names)
        bases = Bases(self._campaign, [each for each, _ in found])
        now = None if self._campaign_data else self._campaign.now
        taken = {record.id for record in matches if record}
        namesakes = {_origins.identity(each): each for each in present if each.id not in taken}
        arrivals = []
        owners: dict[int, Arrival] = {}
        for (each, marks), match in zip(found, matches, strict=True):
            record = each.draft.record
            earlier = match or namesakes.pop(_origins.identity(record), None)
            arrival = Arrival(
                each, marks, earlier, bases, now, updates=bool(match), catalogue=self._catalogue
            )
            owners.update((id(own), arrival) for own in each.draft.possessions)
            if owner := owners.get(id(each.draft)):
                arrival._owner = owner
                owner.possessions.append(arrival)
            if earlier and not isinstance(earlier, Party):
                arrival._earlier_home = self.parties.get(earlier.party_id or "")
            if isinstance(record, Party):
                self._expect(arrival, record)
            arrivals.append(arrival)
        for arrival in arrivals:
            arrival.home = self.usual_home(arrival)
        return arrivals

    def _expect(self, arrival: Arrival, party: Party) -> None:
        """A party that arrives is a home for the characters that arrive with it."""
        taken = party.id in self.parties or not party.id
        arrival._new_id = uuid4().hex if taken else party.id
        coming = arrival.earlier if arrival.updates else replace(party, id=arrival._new_id)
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


def _sameness(found: ReadDraft, marks: Marks) -> tuple[object, bool]:
    """What two files' versions of one character share, and whether that is an id."""
    record = found.draft.record
    if found.draft.is_exact:
        return record.id, True
    if _origins.KEY in marks:
        return (marks[_origins.KEY], record.name), True
    traits = tuple(_origins.traits(record))
    if _origins.NAME in marks:
        return (marks[_origins.NAME], traits), False
    if _origins.PLACE in marks and found.path:
        # With no party to tell them apart, namesakes in two folders are two.
        return (marks[_origins.PLACE], traits, not found.draft.home and found.path.parent), False
    return marks[_origins.CONTENT], False


def _is_elsewhere(stated: Party | None, now: Party | None) -> bool:
    """A collection's library is only a place to land, and names no party."""
    if not stated or stated.id:
        return bool(stated)
    return not (stated.library or (now and _origins.identity(now) == _origins.identity(stated)))


def _home_key(party: Party) -> tuple[object, ...]:
    """The library is found again however the GM has renamed it."""
    if party.origin == LIBRARY_ORIGIN:
        return party.game, party.origin
    return _origins.identity(party)


def _adopt(action: Action, campaign_data: CampaignData) -> None:
    for record in (campaign_data.chronicle, *campaign_data.states):
        action.put(record)
    for records in campaign_data.records.values():
        for each in records:
            action.put(each)
    for entry in campaign_data.journal:
        action.rewrite_entry(entry.id, entry)
