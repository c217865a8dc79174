"""The ids, parties and positions of the records that an import saves."""

from uuid import uuid4

from msgspec.structs import replace

from models.exchange.bases import Subject
from models.rules.possessions import Possession
from models.rules.records import Character, Party
from models.services import possessions
from models.services.action import Action
from models.services.campaign import Campaign
from models.services.importing import _origins
from models.services.importing._arrival import Arrival


class Placer:
    """Medbay's own records keep their ids and positions where they can."""

    def __init__(self, campaign: Campaign, action: Action) -> None:
        self._campaign, self._action = campaign, action
        self._parties = {party.id: party.game for party in campaign.parties()}
        homes = (*self._parties, None)
        self._last: dict[object, float] = {
            home: members[-1].position for home in homes if (members := campaign.listings(home))
        }
        if self._parties:
            self._last[Party] = campaign.parties()[-1].position
        for home, owned in possessions.by_party(campaign).items():
            if owned:
                self._last[Possession, home] = owned[-1].position
        self._occupied = set(self._last)

    def place(self, arrival: Arrival) -> Subject:
        record, draft, earlier = arrival.record, arrival._draft, arrival._replaced
        if draft.portrait:
            self._action.add_portrait(draft.portrait)
        record = replace(record, import_bases=arrival._next_bases())
        if not (draft.is_exact or arrival._is_stale or (earlier and draft.made_from)):
            marks = _origins.read_origin(earlier.origin if earlier else "") | arrival._marks
            record = replace(record, origin=_origins.write_origin(marks))
        if isinstance(record, Party):
            if earlier:
                return replace(record, id=earlier.id, position=earlier.position)
            return self._new_party(replace(record, id=arrival._new_id))
        home = arrival.home
        if home and home.id not in self._parties:
            self._action.put(self._new_party(home))
        party_id = home.id if home else None
        if isinstance(earlier, Character | Possession) and earlier.party_id == party_id:
            return replace(record, id=earlier.id, party_id=party_id, position=earlier.position)
        own = draft.is_exact and record.party_id == party_id
        if isinstance(record, Possession):
            among: object = (Possession, party_id)
            free = draft.is_exact and not possessions.find(self._campaign, record.id)
        else:
            among, free = party_id, draft.is_exact and not self._campaign.listing(record.id)
        return replace(
            record,
            id=earlier.id if earlier else record.id if free else uuid4().hex,
            party_id=party_id,
            position=self._position(among, record.position if own else None),
        )

    def _new_party(self, party: Party) -> Party:
        self._parties[party.id] = party.game
        return replace(party, position=self._position(Party, party.position or None))

    def _position(self, among: object, own: float | None) -> float:
        last = self._last.get(among, 0.0)
        position = last + 1 if own is None or among in self._occupied else own
        self._last[among] = max(last, position)
        return position
