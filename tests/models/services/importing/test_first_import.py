import base64
from unicodedata import normalize

import pytest
from msgspec.structs import replace

from models.rules.star_wars.character import features
from models.rules.star_wars.modifiers import Effect, Modifier
from models.rules.star_wars.sheet import Critical, Sheet
from models.rules.star_wars.state import Group
from models.services import editing, roster
from models.services.importing import Batch, ImportPlan, Status, import_files
from tests import samples
from tests.samples import adversary, as_json
from tests.support import contents, journal_text, named

DROID = samples.DROID.read_text()
LEVELLED = DROID.replace("<TalentRanks>2", "<TalentRanks>4")


@pytest.fixture
def write(tmp_path):
    def file(name, content):
        path = tmp_path / "in" / name
        path.parent.mkdir(exist_ok=True, parents=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return file


@pytest.fixture
def bring(campaign, write):
    return lambda content, name="file": import_files(campaign, [write(name, content)])


def test_a_levelled_up_character_keeps_what_happened_at_the_table(campaign, bring):
    (old,) = bring(DROID).new
    party = roster.add_party(campaign, Group(name="Crew"))
    roster.move_characters(campaign, [old.id], party.id)
    own = replace(old.talents[1], modifiers=(Modifier(Effect.BOOST),))
    played = {"wounds": 6, "strain": 2, "criticals": (Critical("Winded", 2),), "notes": "Owes us."}
    played |= {"droid": False, "talents": (old.talents[0], own)}
    editing.edit_character(campaign, old.id, **played)
    bring(LEVELLED.replace("B0-LT", "B1-LT"), "renamed.xml")
    (new,) = campaign.characters()
    assert (new.id, new.party_id, new.name, new.wound_threshold) == (
        old.id,
        party.id,
        "B1-LT & Son",
        16,
    )
    assert {field: getattr(new, field) for field in played} == played
    assert "wound threshold from 14 to 16" in journal_text(campaign)


def test_the_same_file_does_not_undo_play(campaign, bring):
    (sheet,) = bring(DROID).new
    editing.edit_character(campaign, sheet.id, gear=())
    before = contents(campaign)
    assert str(bring(DROID, "a copy.xml")) == "1 character unchanged."
    assert contents(campaign) == before


def test_a_file_s_notes_replace_its_own_but_not_the_gm_s(campaign, bring):
    def with_story(story):
        bring(DROID.replace("<Credits>", f"<Story>{story}</Story><Credits>"))
        return campaign.characters()[0]

    with_story("Built.")
    sheet = with_story("Rebuilt.")
    assert sheet.notes == "Rebuilt."
    editing.edit_character(campaign, sheet.id, notes="Rebuilt.\n\nA spy.")
    assert with_story("Rebuilt.[P]Sold.").notes == "Rebuilt.\n\nA spy."


def test_namesakes_stay_two(campaign, bring):
    bring(DROID)
    bring(DROID.replace("6f0c1d52", "00000000"))
    twins = as_json([adversary(), adversary(), adversary(type="Minion")])
    bring(twins, "one book.json")
    bring(as_json([adversary(derived={"wounds": 20})]), "another book.json")
    bring("Name,Party,Soak\nGuard,North,3\nGuard,South,4", "a.csv")
    bring("Name,Party,Soak\nGuard,East,5", "b.csv")
    bring(as_json(samples.hyperdrive()))
    bring(as_json(samples.hyperdrive(Species={"Key": "DROID"})))
    assert len(campaign.characters()) == 11
    assert len(bring(twins, "one book.json").unchanged) == 3


def test_an_edited_collection_updates_in_place_wherever_the_npc_now_is(campaign, bring):
    first, _ = bring(as_json([adversary("A"), adversary("B")]), "book.json").new
    roster.move_characters(campaign, [first.id], None)
    report = bring(as_json([adversary("C"), adversary("B"), adversary("A", gear=[])]), "book.json")
    assert str(report) == "1 character added; 1 character updated; 1 character unchanged."
    assert (report.updated[0].id, report.updated[0].party_id) == (first.id, None)


def test_a_roster_changes_only_the_cells_that_it_fills(campaign, bring):
    party = roster.add_party(campaign, Group(name="Night Heron"))
    (sheet,) = bring(DROID).new
    roster.move_characters(campaign, [sheet.id], party.id)
    editing.edit_character(campaign, sheet.id, wounds=5)
    bring("Name,Party,Brawn,Wounds,Medicine\nb0-lt & son,night heron,5,,1")
    (sheet,) = campaign.members(party.id)
    assert (sheet.characteristics.brawn, sheet.characteristics.intellect, sheet.wounds) == (5, 4, 5)
    assert (sheet.skill("Medicine").rank, sheet.skill("Mechanics").rank) == (1, 3)
    assert sheet.stock(features.REPAIR_PATCH) == 4
    assert bring(LEVELLED).updated[0].id == sheet.id


def test_a_changed_party_cell_moves_the_character(campaign, bring):
    bring("Name,Party,Soak\nAda,North,3")
    bring("Name,Party,Soak\nAda,South,3")
    assert [sheet.party_id for sheet in campaign.characters()] == [named(campaign, "South").id]


def test_collections_share_one_searchable_library(campaign, bring):
    bring(as_json([adversary()]))
    editing.edit_party(campaign, campaign.parties()[0].id, name="Rogues")
    (sweeper,) = bring(samples.oggdude_adversary()).new
    (library,) = campaign.parties()
    assert (library.library, len(campaign.members(library.id))) == (True, 2)
    assert campaign.search("minion droid") == {sweeper.id}


def test_a_folder_brings_what_it_can_and_names_the_rest(campaign, write):
    write("1 old.xml", DROID)
    write("more/2 new.xml", LEVELLED)
    write("photo.png", b"\x89PNG")
    folder = write("broken.json", "{").parent
    report = import_files(campaign, [folder, folder / "missing.xml"])
    assert [sheet.wound_threshold for sheet in campaign.characters()] == [16]
    assert [each.file for each in report.skipped] == ["broken.json", "missing.xml", "1 old.xml"]
    assert str(import_files(campaign, [folder])) == "1 character unchanged; 2 left out."


def test_the_gm_can_match_a_namesake_that_was_typed_in(campaign):
    typed = roster.add_character(campaign, Sheet(name="B0-LT & Son", wounds=3))
    batch = Batch()
    batch.read([samples.DROID])
    plan = ImportPlan(campaign, batch)
    (arrival,) = plan.arrivals
    assert (arrival.status, arrival.earlier) == (Status.NEW, typed)
    arrival.updates = True
    plan.apply()
    assert [(each.id, each.wounds, each.soak) for each in campaign.characters()] == [
        (typed.id, 3, 4)
    ]


def test_what_the_rules_change_or_the_file_lacks_is_told(bring):
    assert "healing filled from 3 to 0" in bring("Name,Healing Clock\nAda,3").warnings[0]
    assert "Brawn" in bring("Name,Soak\nBo,3").warnings[0]
    assert "strain threshold is 0" in bring(as_json([adversary(type="Nemesis")])).warnings[0]


@pytest.mark.parametrize(("image", "kept"), [(b"\x89PNG and so on", True), (b"not one", False)])
def test_a_bad_portrait_costs_only_the_portrait(campaign, bring, image, kept):
    portrait = f"<Portrait>{base64.b64encode(image).decode()}</Portrait><Credits>"
    report = bring(DROID.replace("<Credits>", portrait))
    assert campaign.portrait(report.new[0].portrait) == (image if kept else None)
    assert any("portrait is left out" in each for each in report.warnings) is not kept


def test_an_accent_is_the_same_however_it_is_stored(campaign, bring):
    rows = "Name,Party,Soak\nZoë,Café,3\nBo,Café,3"
    bring(rows, "a.csv")
    bring(normalize("NFD", rows), "b.csv")
    assert (len(campaign.parties()), len(campaign.characters())) == (1, 2)


def test_names_in_full_width_letters_are_the_plain_ones(campaign, bring):
    bring("Name,Party,Brawn\nK-3X,Night Heron,2\nZoe,Night Heron,2")
    party, droid = ("".join(chr(ord(c) + 0xFEE0) for c in name) for name in ("Heron", "K-3X"))
    home = f"Night\N{IDEOGRAPHIC SPACE}{party}"
    report = bring(f"Name,Party,Brawn\n{droid},{home},3\nZoë,{home},3", "other")
    assert [each.name for each in campaign.parties()] == ["Night Heron"]
    assert (len(report.updated), [each.name for each in report.new]) == (1, ["Zoë"])
