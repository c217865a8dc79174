"""Importing again never takes back play."""

import csv
import io
import json
import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from models.rules.records import ProgressClock
from models.rules.scum_and_villainy.sheet import Injury
from models.rules.star_wars.sheet import Gear, Sheet, Talent
from models.services import editing, exporting, roster
from models.services.exporting import FileType
from models.services.importing import Batch, ImportPlan, import_files
from models.services.importing._merge import Merge
from models.services.importing._origins import _stated
from tests import samples
from tests.samples import adversary, as_json
from tests.support import contents, named

DROID = samples.DROID.read_text()


@pytest.fixture
def write(tmp_path):
    def file(content, name, saved=None):
        (path := tmp_path / "in" / name).parent.mkdir(exist_ok=True, parents=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        if saved:
            os.utime(path, (saved, saved))
        return path

    return file


@pytest.fixture
def bring(campaign, write):
    return lambda content, name="file", **how: import_files(campaign, [write(content, name, **how)])


def plan_of(campaign, data):
    batch = Batch()
    batch.read_bytes(data.encode() if isinstance(data, str) else data, "The clipboard")
    return ImportPlan(campaign, batch)


def export(campaign, who, file_type=FileType.JSON):
    return exporting.export(campaign, exporting.some_characters(campaign, [who]), file_type)


def with_cells(data, **cells):
    header, row = csv.reader(io.StringIO(data.decode("utf-8-sig")))
    stream = io.StringIO()
    csv.writer(stream).writerows(
        [header, [cells.get(h, c) for h, c in zip(header, row, strict=True)]]
    )
    return stream.getvalue()


def test_a_changed_name_leaves_credits_and_loot(campaign, bring):
    (old,) = bring(DROID).new
    editing.edit_character(campaign, old.id, credits=5340, gear=(*old.gear[1:], Gear("Loot")))
    played = campaign.character(old.id)
    report = bring(DROID.replace("B0-LT", "B1-LT"))
    (new,) = report.updated
    assert (new.name, new.credits, new.gear, report.clashes) == (
        "B1-LT & Son",
        5340,
        played.gear,
        [],
    )


def test_a_mended_note_leaves_wounds(campaign, bring):
    (old,) = bring("Name,Wounds,Notes\nAda,0,Pilto").new
    editing.edit_character(campaign, old.id, wounds=7)
    (new,) = bring("Name,Wounds,Notes\nAda,0,Pilot").updated
    assert (new.wounds, new.notes) == (7, "Pilot")


def test_lists_merge_entry_by_entry(campaign, bring):
    (old,) = bring("Name,Gear,Talents\nAda,Rope; Stimpack x3; Comlink,Durable").new
    gear = (Gear("Stimpack", 1), Gear("Comlink"), Gear("Loot"))
    editing.edit_character(campaign, old.id, gear=gear, talents=(*old.talents, Talent("Dodge")))
    (new,) = bring("Name,Gear,Talents\nAda,Rope; Stimpack x3; Datapad,Durable 2").updated
    assert new.gear == (Gear("Stimpack", 1), Gear("Loot"), Gear("Datapad"))
    assert new.talents == (Talent("Durable", 2), Talent("Dodge"))


def test_in_a_clash_the_file_has_the_build_and_the_table_the_play(campaign, bring):
    (old,) = bring("Name,Soak,Credits,Gear\nAda,3,10,Stimpack x3").new
    editing.edit_character(campaign, old.id, soak=4, credits=20, gear=(Gear("Stimpack", 1),))
    report = bring(edited := "Name,Soak,Credits,Gear\nAda,5,30,Stimpack x9")
    new = campaign.character(old.id)
    assert (new.soak, new.credits, new.stock("Stimpack")) == (5, 20, 1)
    assert report.clashes == [
        "file, Ada, soak: 4 at the table, 5 in the file; the file's is taken.",
        "file, Ada, gear, Stimpack stock: 1 at the table, 9 in the file; the table's is kept.",
        "file, Ada, credits: 20 at the table, 30 in the file; the table's is kept.",
    ]
    assert bring(edited).clashes == []


def test_a_flipped_clash_is_settled_for_good(campaign, bring):
    (old,) = bring("Name,Party,Soak\nAda,North,3").new
    editing.edit_character(campaign, old.id, soak=4)
    plan = plan_of(campaign, edited := "Name,Party,Soak\nAda,North,5")
    (arrival,) = plan.arrivals
    arrival.flip(arrival.clashes[0])
    assert str(plan.apply()) == "1 character unchanged."
    assert (bring(edited).clashes, campaign.character(old.id).soak) == ([], 4)


def test_with_no_base_every_difference_is_a_clash(campaign, bring):
    typed = roster.add_character(campaign, Sheet(name="Ada", wounds=5, soak=3, notes="Mine"))
    report = bring("Name,Soak,Wounds,Notes\nAda,6,0,Theirs")
    new = campaign.character(typed.id)
    assert (new.soak, new.wounds, new.notes, len(report.clashes)) == (6, 5, "Mine", 3)


def test_each_kind_of_file_has_its_own_base(campaign, bring):
    (old,) = bring(DROID).new
    bring("Name,Brawn\nB0-LT & Son,6", "roster.csv")
    assert str(bring(DROID)) == "1 character unchanged."
    assert campaign.character(old.id).characteristics.brawn == 6


def test_harm_from_both_sides_never_overfills_a_row(campaign, bring):
    (old,) = bring("Name,Playbook,Harm 3\nVex,Pilot,").new
    editing.edit_character(campaign, old.id, harm=(Injury(3, "Shot"),))
    assert bring("Name,Playbook,Harm 3\nVex,Pilot,Stabbed").clashes
    assert campaign.character(old.id).harm == (Injury(3, "Shot"),)


@pytest.mark.parametrize("file_type", FileType)
def test_an_untouched_export_changes_nothing_however_late(example, file_type):
    droid = named(example, "K-3X")
    data = export(example, droid.id, file_type)
    secret = (ProgressClock("Betrayal", secret=True),)
    played = {"xp_earned": 900, "private_notes": "A spy", "notes": "New", "clocks": secret}
    editing.edit_character(example, droid.id, name="K-4X", soak=9, gear=(), **played)
    roster.move_characters(example, [droid.id], None)
    before = contents(example)
    report = plan_of(example, data).apply()
    assert (contents(example), report.clashes) == (before, [])


def test_an_edited_cell_of_an_export_arrives_once(example):
    droid = named(example, "K-3X")
    edited = with_cells(export(example, droid.id, FileType.CSV), Wounds="3", Name="K-4X")
    editing.edit_character(example, droid.id, credits=5340)
    (new,) = plan_of(example, edited).apply().updated
    assert (new.id, new.name, new.wounds, new.credits) == (droid.id, "K-4X", 3, 5340)
    editing.edit_character(example, droid.id, wounds=droid.wounds)
    assert str(plan_of(example, edited).apply()) == "1 character unchanged."


def test_an_edited_field_of_a_json_export_arrives(example):
    droid = named(example, "K-3X")
    document = json.loads(export(example, droid.id))
    document["characters"][0]["strain"] = 1
    editing.edit_character(example, droid.id, wounds=0, private_notes="A spy")
    (new,) = plan_of(example, json.dumps(document)).apply().updated
    assert (new.strain, new.wounds, new.private_notes) == (1, 0, "A spy")


def test_an_export_that_serves_as_a_template_makes_someone_new(example):
    droid = named(example, "K-3X")
    cells = {"Name": "Bo", "Brawn": "5", "Career": "Spy", "Soak": "7", "Credits": "1"}
    report = plan_of(example, with_cells(export(example, droid.id, FileType.CSV), **cells)).apply()
    assert (str(report), example.character(droid.id)) == ("1 character added.", droid)


def test_another_campaign_s_later_export_brings_what_changed_there(example, campaign):
    droid = named(example, "K-3X")
    plan_of(campaign, export(example, droid.id)).apply()
    editing.edit_character(campaign, droid.id, credits=5340, private_notes="Ours")
    editing.edit_character(example, droid.id, xp_earned=900)
    (new,) = plan_of(campaign, export(example, droid.id)).apply().updated
    assert (new.xp_earned, new.credits, new.private_notes) == (900, 5340, "Ours")


@pytest.mark.parametrize(
    "guard",
    [
        lambda place, soak: f"Name,Party,Soak\nGuard,{place},{soak}",
        lambda place, soak: f"Name,Soak\nGuard,{soak}",
        lambda place, soak: as_json([adversary("Guard", derived={"soak": soak, "wounds": 5})]),
    ],
    ids=["with a party", "with none", "adversaries"],
)
@pytest.mark.parametrize("pasted", [False, True])
def test_the_guards_of_two_places_stay_two(campaign, bring, guard, pasted):
    for place, soak in (("Docks", 3), ("Palace", 4)):
        if pasted:
            plan_of(campaign, guard(place, soak)).apply()
        else:
            bring(guard(place, soak), f"{place}/npcs.csv")
    assert sorted(sheet.soak for sheet in campaign.characters()) == [3, 4]


def test_a_file_that_has_moved_is_known_by_its_unchanged_rows(bring):
    bring(as_json([adversary("A"), adversary("B")]), "old/book.json")
    report = bring(as_json([adversary("A", gear=[]), adversary("B")]), "new/book.json")
    assert str(report) == "1 character updated; 1 character unchanged."


@pytest.mark.parametrize(
    "version",
    [
        lambda n: DROID.replace("<Credits>340", f"<Credits>{n}"),
        lambda n: as_json(samples.hyperdrive(Credits=n)),
        lambda n: f"Name,Party,Soak,Credits\nAda,North,3,{n}",
    ],
    ids=["oggdude", "hyperdrive", "roster"],
)
def test_of_two_files_the_newer_counts(campaign, write, version):
    older, newer = write(version(1), "v9.txt", saved=1e9), write(version(2), "v10.txt", saved=2e9)
    import_files(campaign, [older.parent])
    assert [sheet.credits for sheet in campaign.characters()] == [2]
    assert import_files(campaign, [older]).clashes
    assert [sheet.credits for sheet in campaign.characters()] == [2]
    assert not import_files(campaign, [newer]).clashes


def test_a_space_after_a_species_makes_no_duplicate(campaign, bring):
    roster.add_character(campaign, Sheet(name="Ada", species="Human "))
    assert not bring("Name,Species,Soak\nAda,Human,3").new


def test_a_new_field_leaves_a_file_s_mark_as_it_was():
    class Later(Sheet, frozen=True, kw_only=True):
        encumbrance: int = 0

    assert _stated(Later(name="Ada", soak=3)) == _stated(Sheet(name="Ada", soak=3))


sheets = st.builds(
    Sheet,
    name=st.sampled_from(["Ada", "Bo"]),
    soak=st.integers(0, 2),
    wounds=st.integers(0, 2),
    gear=st.lists(st.builds(Gear, st.sampled_from("abc"), st.integers(0, 2))).map(tuple),
)


@settings(max_examples=150)
@given(sheets, sheets, sheets)
def test_a_merge_takes_only_the_side_that_changed_and_never_the_file_s_play(base, ours, theirs):
    assert Merge(base, ours, base).record == ours
    assert Merge(base, base, theirs).record == theirs
    if ours.wounds != base.wounds:
        assert Merge(base, ours, theirs).record.wounds == ours.wounds
    assert Merge(None, ours, replace(theirs, soak=9)).record.soak == 9
