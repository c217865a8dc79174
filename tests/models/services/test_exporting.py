import io
import json
import sqlite3
from contextlib import closing

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from models.exchange import roster as rosters
from models.rules.games import GAMES
from models.rules.star_wars.sheet import Attempt, Critical, Sheet
from models.services import Campaign, Refusal, editing, exporting, journal, pasting, roster
from models.services.exporting import FileType
from models.services.importing import Batch, ImportPlan
from models.upgrades import current_format
from tests.models.exchange.reading import only
from tests.samples import as_json, medbay_document
from tests.support import contents, named

IMAGE = b"\x89PNG of K-3X"


def batch_of(data):
    batch = Batch()
    batch.read_bytes(data, "export")
    return batch


def bring(campaign, data):
    return ImportPlan(campaign, batch_of(data)).apply()


@pytest.fixture
def story(example):
    """The example, with a portrait, a note, and a sheet that refers to another."""
    droid, healer = named(example, "K-3X"), named(example, "Ilo Varn")
    editing.set_portrait(example, droid.id, IMAGE)
    tried = Critical("Winded", 2, attempts=(Attempt(healer.id, 1),))
    editing.edit_character(example, droid.id, criticals=(tried,))
    journal.add_note(example, "Ünïcode <b>", [droid.id])
    roster.add_character(example, Sheet(name="Drifter"))
    return example


def test_a_campaign_reads_back_equal(story, campaign):
    data = exporting.export(story, exporting.whole_campaign(story))
    report = bring(campaign, data)
    assert (contents(campaign), report.skipped, report.warnings) == (contents(story), [], [])
    assert campaign.portrait(named(campaign, "K-3X").portrait) == IMAGE
    again = exporting.export(campaign, exporting.whole_campaign(campaign))
    assert json.loads(again) | {"made_from": None} == json.loads(data) | {"made_from": None}


def test_every_party_reads_back_equal(story, campaign):
    for party in story.parties():
        selection = exporting.one_party(story, party.id)
        bring(campaign, exporting.export(story, selection, private_notes=True))
        assert campaign.members(party.id) == story.members(party.id)
    assert campaign.parties() == story.parties()


def test_a_character_reads_back_equal_and_leaves_their_party_as_it_is(story, campaign):
    droid = named(story, "K-3X")
    data = exporting.export(story, exporting.some_characters(story, [droid.id]), private_notes=True)
    bring(campaign, data)
    assert campaign.characters() == [droid]
    editing.edit_party(story, droid.party_id, name="Renamed")
    roster.delete_characters(story, [droid.id])
    bring(story, data)
    assert story.members(droid.party_id)[-1] == replace(droid, position=5.0)
    assert story.party(droid.party_id).name == "Renamed"


def test_a_campaign_in_play_keeps_its_own_time_and_journal(example):
    before = example.chronicle
    report = bring(example, as_json(medbay_document()))
    assert (example.chronicle, named(example, "Nix").wounds) == (before, 3)
    assert "keeps its own" in report.warnings[0]


@pytest.mark.parametrize("file_type", FileType)
def test_a_campaign_s_own_export_changes_nothing(story, file_type):
    before = contents(story)
    report = bring(story, exporting.export(story, exporting.whole_campaign(story), file_type))
    assert (contents(story), report.skipped) == (before, [])


@pytest.mark.parametrize("file_type", [FileType.CSV, FileType.XLSX])
def test_a_roster_reads_back(story, campaign, file_type):
    def figures(sheet):
        """A roster holds no talent's text."""
        summary = GAMES[sheet.game].summary(sheet)
        return summary | {"talents": [(t["name"], t["rank"]) for t in summary.get("talents", ())]}

    def seen(each):
        sheets = each.characters()
        homes = {party.id: party.name for party in each.parties()}
        return {(homes.get(s.party_id), s.name): (figures(s), s.notes) for s in sheets}

    bring(campaign, exporting.export(story, exporting.whole_campaign(story), file_type))
    assert seen(campaign) == seen(story)


@pytest.mark.parametrize("name", ["=1+1", "+cmd", "-3", "@sum", "'=quoted", "007", "Name", "Total"])
def test_a_name_stays_text(name):
    sheets = [Sheet(name=name, credits=-5)]
    export = rosters.Export(sheets, {})
    csv, workbook = rosters.write_csv(export), rosters.write_workbook(export)
    assert csv.decode().splitlines()[1][0] not in "=+-@"
    cell = openpyxl.load_workbook(io.BytesIO(workbook)).active["A2"]
    assert (cell.value, cell.data_type) == (name, "s")
    assert only(csv)[0] == only(workbook)[0] == sheets[0]


@settings(max_examples=40)
@given(st.text("aé東'\"=,;\t\n -").map(str.strip))
def test_notes_read_back_from_csv(notes):
    assert (
        only(rosters.write_csv(rosters.Export([Sheet(name="Ada", notes=notes)], {})))[0].notes
        == notes
    )


def test_a_newer_version_is_refused_and_a_bad_sheet_is_named(campaign):
    assert "version" in str(
        bring(campaign, as_json(medbay_document(version=current_format() + 1))).skipped[0]
    )
    document = medbay_document()
    document["characters"].append({"game": "star-wars", "name": "Odd", "hit_points": 3})
    report = bring(campaign, as_json(document))
    assert [sheet.name for sheet in campaign.characters()] == ["Nix"]
    assert "hit_points" in report.skipped[0].reason


def test_json_written_by_hand_needs_no_real_ids(campaign):
    party = {"game": "star-wars", "id": "crew", "name": "Crew"}
    sheet = {"game": "star-wars", "name": "Ada", "party_id": "crew", "soak": 3}
    document = {"format": "medbay", "version": 1, "parties": [party], "characters": [sheet]}
    bring(campaign, json.dumps(document).encode())
    editing.edit_character(campaign, named(campaign, "Ada").id, wounds=2)
    sheet["soak"] = 4
    bring(campaign, json.dumps(document).encode())
    (crew,) = campaign.parties()
    assert [(each.soak, each.wounds) for each in campaign.members(crew.id)] == [(4, 2)]


def test_pasting_adds_numbered_copies_with_their_portraits(story, campaign):
    droid = named(story, "K-3X")
    copied = batch_of(exporting.export(story, exporting.some_characters(story, [droid.id])))
    pasted = [pasting.paste(campaign, copied, None)[0] for _ in range(2)]
    assert [sheet.name for sheet in pasted] == ["K-3X", "K-3X 2"]
    assert (campaign.portrait(pasted[1].portrait), pasted[1].wounds) == (IMAGE, droid.wounds)
    crew = next(party for party in story.parties() if party.game != droid.game)
    with pytest.raises(Refusal, match="cannot join"):
        pasting.paste(story, copied, crew.id)


def test_an_archive_names_a_vehicle_that_cannot_be_read(example):
    with closing(sqlite3.connect(example.path)) as file, file:
        file.execute("UPDATE vehicle SET document = '{'")
    with Campaign.open(example.path) as damaged:
        [reason] = exporting.whole_campaign(damaged).unreadable
    assert reason.startswith("A record of a vehicle cannot be read")
