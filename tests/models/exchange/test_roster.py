import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.exchange._text import join_list, one_line, split_list
from models.rules.scum_and_villainy.sheet import Injury
from tests.models.exchange.reading import drafts, left_out, only, records
from tests.samples import SCUM_ROSTER, STAR_WARS_ROSTER, as_workbook

CLEAN = STAR_WARS_ROSTER.read_text()
ROWS = [line.split(",") for line in CLEAN.splitlines()]
SAVED = {
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "title": f"Our table, 3rd season\n,,\n{CLEAN}",
    "empty rows": CLEAN.replace("\n", "\n\n,,,\n"),
    "capitals": ",".join(ROWS[0]).upper() + "\n" + CLEAN.partition("\n")[2],
    "short forms": CLEAN.replace("Wound Threshold,Strain Threshold", "WT,st").replace(
        "Brawn", "Br"
    ),
    "order": "\n".join(",".join(reversed(row)) for row in ROWS),
    "decimals": re.sub(r"(?<=,)(\d+)(?=,)", r"\1.0", CLEAN),
    "decimal commas": re.sub(r"(?<=;)(\d+)(?=;)", r"\1,0", CLEAN.replace(",", ";")),
    "spaces": CLEAN.replace(",", " , "),
    "repeated header": CLEAN.replace("\nDock", f"\n{','.join(ROWS[0])}\nDock"),
    "workbook": as_workbook(
        [["Title"], [], *([float(c) if c.isdigit() else c for c in r] for r in ROWS)]
    ),
}


def test_the_star_wars_sample():
    droid, _, rival = drafts(CLEAN)
    sheet = droid.record
    assert (droid.home.name, sheet.droid, sheet.wounds, sheet.soak) == ("Night Heron", True, 8, 4)
    assert (sheet.characteristics.intellect, sheet.skill("Mechanics").rank) == (4, 2)
    assert (rival.record.kind, rival.record.notes) == ("rival", "Carries a stun pike")


def test_the_scum_and_villainy_sample():
    sheet, _ = records(SCUM_ROSTER.read_bytes())
    assert sheet.harm == (Injury(1, "Bruised"), Injury(2, "Blaster burn"), Injury(2, "Broken hand"))
    assert (sheet.healing.filled, sheet.actions.scrap, sheet.has("Flesh Wound")) == (2, 2, True)


@pytest.mark.parametrize("way", SAVED)
def test_a_roster_reads_the_same_however_it_was_saved(way):
    assert (records(SAVED[way]), left_out(SAVED[way])) == (records(CLEAN), [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("title", ["# Crew", "*** Crew ***", "“Crew”", "• Crew", "équipage"])
def test_a_title_s_first_letter_does_not_confuse_the_encoding(encoding, title):
    assert only(f"{title}\nName,Soak\nZoë’s droid,3".encode(encoding))[0].name == "Zoë’s droid"


@pytest.mark.parametrize(
    ("heading", "cell", "reason"),
    [
        ("Brawn", "2.5", 'Column Brawn: "2.5" is not a whole number'),
        ("Brawn", "-1", 'Column Brawn: "-1" is not from 0 to 99'),
        ("Credits", "1.500", 'Column Credits: "1.500" may be 1500 or a decimal'),
        ("Type", "NPC", 'Column Type: "NPC" is not one of PC, Nemesis, Rival, Minion'),
        ("Droid", "maybe", 'Column Droid: "maybe" is neither yes nor no'),
        ("Criticals", "Sore", 'Column Criticals: "Sore" is not in the table'),
        ("Soak value", "4", 'Columns Soak and Soak value both give Soak, as "3" and "4"'),
        ("Notes", "tall, thin", "It has cells beyond the last column, Notes"),
    ],
)
def test_a_doubtful_cell_is_named_by_row_and_column(heading, cell, reason):
    text = f"Title\nName,Soak,{heading}\nAda,3,{cell}\nBo,3,"
    assert left_out(text)[0].startswith(f"row 3 (Ada): {reason}")
    assert [sheet.name for sheet in records(text)] == ["Bo"]


def test_numbers_as_people_write_them():
    sheet, _ = only('Name,Credits,Wounds,Soak\nAda,"1,500",8/14,n/a')
    assert (sheet.credits, sheet.wounds, sheet.wound_threshold) == (1500, 8, 14)
    assert only("Name;Soak;Credits\nAda;3;1.500")[0].credits == 1500


def test_a_figure_that_is_marked_as_absent_is_reported_like_an_empty_one():
    (marked,), (empty,) = drafts("Name,Brawn,Soak\nAda,3,n/a"), drafts("Name,Brawn,Soak\nAda,3,")
    assert marked.assumed == empty.assumed and "Soak" in marked.assumed


def test_an_unknown_column_is_kept_in_the_notes():
    sheet, warnings = only("Name,Soak,Homeworld\nAda,3,Corellia")
    assert (sheet.notes, "Homeworld" in warnings) == ("Homeworld: Corellia", True)


def test_each_row_s_cells_tell_its_game():
    text = "Name,Brawn,Doctor,Notes\nAda,3,,\nBo,,2,\nCy,,,who knows"
    assert [sheet.game for sheet in records(text)] == ["star-wars", "scum-and-villainy"]
    assert "do not tell the game" in left_out(text)[0]


def test_an_unclosed_quotation_mark_is_reported_at_its_row():
    text = 'Name,Soak,Notes\nAda,3,\nBo,3,"oops\nCy,3,'
    assert [sheet.name for sheet in records(text)] == ["Ada"]
    assert left_out(text)[0].startswith("row 3: A quotation mark is never closed")


def test_a_formula_without_a_saved_result_is_not_taken_as_empty():
    assert '"=1+2" is not' in left_out(as_workbook([["Name", "Soak"], ["Ada", "=1+2"]]))[0]


def test_a_sheet_without_a_header_is_named():
    data = as_workbook(ROWS, Loot=[["Rope", 3]], Blank=[])
    assert records(data) == records(CLEAN)
    assert [each.partition(":")[0] for each in left_out(data)] == ["sheet Loot"]


@given(st.lists(st.text('ab ,;"()[]-').map(one_line).filter(bool), max_size=4))
def test_a_list_in_a_cell_reads_back(items):
    assert split_list(join_list(items)) == items
