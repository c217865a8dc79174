"""A campaign, a party or some characters as a file's content."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec.structs import replace

from models.exchange import medbay_json
from models.exchange import roster as rosters
from models.exchange.bases import Moment
from models.exchange.drafts import CampaignData
from models.rules.games import GAMES
from models.rules.kinds import KINDS, further_kinds
from models.rules.possessions import Possession
from models.rules.records import Character, Party, Record
from models.rules.refusal import Refusal
from models.rules.secrets import without_secrets
from models.rules.values import Value
from models.services import possessions
from models.services.campaign import Campaign
from models.services.players import players_view
from models.store.errors import UnreadableRecord


class FileType(StrEnum):
    JSON = ".json"
    CSV = ".csv"
    XLSX = ".xlsx"

    @classmethod
    def of(cls, suffix: str) -> "FileType":
        try:
            return cls(suffix.lower())
        except ValueError:
            raise Refusal(f"The file's name must end in one of {', '.join(cls)}.") from None


class Selection(Value, frozen=True):
    """What to export: made by `whole_campaign`, `one_party` or `some_characters`."""

    name: str
    characters: Sequence[Character]
    parties: Sequence[Party] = ()
    with_campaign: bool = False
    """Whether JSON also gets the campaign's time, notes, house rules and journal."""
    unreadable: Sequence[str] = ()
    """Why each damaged sheet is left out."""
    possessions: Sequence[Possession] = ()
    """Only JSON holds these."""


def whole_campaign(campaign: Campaign) -> Selection:
    """Selects every party and character, and for JSON all else in the campaign."""
    sheets, owned = campaign.characters(), possessions.everything(campaign)
    _further_records(campaign)  # `damage` knows only of what has been asked for
    return Selection(
        campaign.chronicle.name,
        sheets,
        campaign.parties(),
        with_campaign=True,
        unreadable=campaign.damage,
        possessions=owned,
    )


def one_party(campaign: Campaign, party_id: str) -> Selection:
    """Selects a party, its members and its possessions."""
    party, sheets = campaign.party(party_id), campaign.members(party_id)
    return Selection(
        party.name,
        sheets,
        [party],
        unreadable=_unreadable(campaign, party_id),
        possessions=possessions.of_party(campaign, party_id),
    )


def some_characters(campaign: Campaign, ids: Sequence[str]) -> Selection:
    """Selects these characters and possessions, without their parties' notes."""
    found = {each: possessions.find(campaign, each) for each in ids}
    sheets = [campaign.character(each) for each in ids if not found[each]]
    owned = list(filter(None, found.values()))
    names = [sheet.name for sheet in sheets] + [each.name for each in owned]
    return Selection(names[0] if len(names) == 1 else "Characters", sheets, possessions=owned)


def is_archive(selection: Selection, file_type: FileType) -> bool:
    """The whole campaign as JSON is the GM's archive, which keeps every secret."""
    return selection.with_campaign and file_type is FileType.JSON


def export(
    campaign: Campaign,
    selection: Selection,
    file_type: FileType = FileType.JSON,
    *,
    private_notes: bool = False,
) -> bytes:
    """The players' view, unless `private_notes` asks for secrets too or it `is_archive`."""
    everything = private_notes or is_archive(selection, file_type)
    view = players_view(campaign, private_notes=everything)
    sheets = list(map(view.of, selection.characters))
    moment = Moment(campaign._store.lineage(), campaign._store.revision)
    if file_type is FileType.JSON:
        images = {
            each.portrait: campaign.portrait(each.portrait) for each in sheets if each.portrait
        }
        owned = list(map(view.of, selection.possessions))
        ids = {sheet.party_id for sheet in sheets} | {each.party_id for each in owned}
        ids -= {party.id for party in selection.parties}
        homes = (without_secrets(party) for party in campaign.parties() if party.id in ids)
        return medbay_json.write(
            sheets,
            {digest: image for digest, image in images.items() if image},
            moment,
            parties=list(map(view.of, selection.parties)),
            homes=[replace(party, notes="", clocks=()) for party in homes],
            possessions=owned,
            campaign_data=_campaign_data(campaign) if selection.with_campaign else None,
            players_view=not everything,
        )
    if not sheets:
        raise Refusal(f"{selection.name} has no characters to put in a roster.")
    write = rosters.write_csv if file_type is FileType.CSV else rosters.write_workbook
    names = {party.id: party.name for party in campaign.parties()}
    return write(rosters.Export(sheets, names, moment, private_notes=everything))


def _campaign_data(campaign: Campaign) -> CampaignData:
    states = tuple(campaign.state(game.state) for game in GAMES.values())
    entries = tuple(reversed(campaign.journal()))
    return CampaignData(campaign.chronicle, states, entries, _further_records(campaign))


def _further_records(campaign: Campaign) -> dict[str, tuple[Record, ...]]:
    return {
        kind: tuple(each for record_class in KINDS[kind] for each in campaign.records(record_class))
        for kind in further_kinds()
        if not issubclass(KINDS[kind][0], Possession)
    }


def _unreadable(campaign: Campaign, party_id: str) -> list[str]:
    reasons = []
    for listing in campaign.listings(party_id):
        try:
            campaign.character(listing.id)
        except UnreadableRecord as error:
            reasons.append(str(error))
    return reasons
