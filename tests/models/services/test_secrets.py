"""Secrets stay with the GM."""

import io
import json

import openpyxl
import pytest

from models.exchange.bases import unpack_base
from models.rules.records import ProgressClock
from models.rules.scum_and_villainy.activities import Effort
from models.rules.secrets import without_secrets
from models.rules.star_wars.sheet import Sheet
from models.services import editing, exporting, journal, roster
from models.services.exporting import FileType
from models.services.scum_and_villainy import activities
from tests.support import named


@pytest.fixture
def story(example):
    clocks = (ProgressClock("HUSH clock", secret=True), ProgressClock("Open clock"))
    for name in ("K-3X", "Xandra Starblaze"):
        sheet = named(example, name)
        editing.edit_character(example, sheet.id, private_notes="HUSH notes", clocks=clocks)
        editing.edit_party(example, sheet.party_id, clocks=clocks, notes="The party's notes")
    journal.add_note(example, "HUSH journal")
    activities.work_on_project(example, sheet.id, "HUSH clock", "Rig", Effort(), overrule=True)
    return example


def readable(data, file_type):
    """All the text of an export, with what its marks hold."""
    if file_type is FileType.XLSX:
        book = openpyxl.load_workbook(io.BytesIO(data))
        words = [str(cell.value) for sheet in book for row in sheet for cell in row]
    else:
        words = data.decode().replace('"', " ").replace(",", " ").split()
    bases = list(filter(None, map(unpack_base, words)))
    assert bases
    return " ".join(words) + repr(bases)


def test_a_field_that_nobody_classed_is_hidden():
    class Later(Sheet, frozen=True, kw_only=True):
        weakness: str = ""

    assert without_secrets(Later(name="Ada", soak=5, weakness="Ion")) == Later(name="Ada", soak=5)


@pytest.mark.parametrize("file_type", FileType)
@pytest.mark.parametrize("scope", ["character", "party", "campaign"])
def test_an_export_has_secrets_only_when_asked_or_as_the_archive(story, file_type, scope):
    droid = named(story, "K-3X")
    selection = {
        "character": exporting.some_characters(story, [droid.id]),
        "party": exporting.one_party(story, droid.party_id),
        "campaign": exporting.whole_campaign(story),
    }[scope]
    plain, asked = (
        readable(exporting.export(story, selection, file_type, private_notes=each), file_type)
        for each in (False, True)
    )
    assert ("HUSH" in plain) is (scope == "campaign" and file_type is FileType.JSON)
    assert "HUSH notes" in asked
    assert ("party's notes" in asked) is (scope != "character" and file_type is FileType.JSON)


def test_the_archive_says_that_it_is_the_gm_s(story):
    archive = json.loads(exporting.export(story, exporting.whole_campaign(story)))
    assert archive["notice"].startswith("For the GM alone")


def test_a_recap_tells_the_story(story):
    roster.add_character(story, Sheet(name="HUSH assassin"))
    told, whole = (journal.recap_markdown(story, 4, notes=each) for each in (False, True))
    assert "Xandra Starblaze works on a project" in told and "HUSH" not in told
    assert "HUSH clock gains" in whole and "HUSH journal" in whole
    assert "The GM" not in whole and "assassin" not in whole


def test_a_clock_of_the_campaign_is_secret_at_first(campaign):
    editing.edit_chronicle(campaign, clocks=(ProgressClock("Audit"),))
    assert campaign.chronicle.clocks[0].secret
    editing.edit_chronicle(campaign, clocks=(ProgressClock("Audit"),))
    assert not campaign.chronicle.clocks[0].secret
