"""Rosters as spreadsheets really lay them out and save them."""

import datetime

import pytest

from models.exchange import _tables
from models.rules.star_wars.sheet import Kind
from tests.models.exchange.reading import left_out, only, records
from tests.samples import AWKWARD, SCUM_ROSTER, STAR_WARS_ROSTER, as_workbook


def rows_of(path):
    return list(_tables.read_csv(path.read_text().strip(), ","))


def as_csv(rows):
    return _tables.write_csv(rows)


def turned(rows):
    return [list(column) for column in zip(*rows, strict=True)]


ROWS = rows_of(STAR_WARS_ROSTER)
FIELDS = turned(ROWS)
NAMES = FIELDS[0][1:]
LAYOUTS = {
    "a column each": FIELDS,
    "titles": [["Our table"], ["", "Third season"], [], *FIELDS],
    "section rows": [
        *FIELDS[:3],
        ["CHARACTERISTICS"],
        *FIELDS[3:9],
        ["Skills", "", ""],
        *FIELDS[9:],
    ],
    "sections that repeat the names": [*FIELDS[:4], ["Skills", *NAMES], *FIELDS[4:]],
    "sections with subheadings": [*FIELDS[:4], ["Skills", "Rank", "Rank", "Rank"], *FIELDS[4:]],
    "a column of sections": [["" if n % 4 else "Gear", *row] for n, row in enumerate(FIELDS)],
    "an empty corner": [["", *NAMES], *FIELDS[1:]],
    "a corner that says Stat": [["Stat", *NAMES], *FIELDS[1:]],
    "the names further down": [*FIELDS[1:3], FIELDS[0], *FIELDS[3:]],
    "the labels in the middle": [[row[1], row[0], *row[2:]] for row in FIELDS],
    "one table under another": [*(r[:3] for r in FIELDS), [], *([r[0], r[3]] for r in FIELDS)],
    "a header of two rows": [[*ROWS[0][:4], "Figures"], [""] * 4 + ROWS[0][4:], *ROWS[1:]],
    "a template's unused rows": [*ROWS, ["", "", "", "", 0, 0, "FALSE"]],
}


@pytest.mark.parametrize("save", [as_csv, as_workbook])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_reads_as_the_clean_one(layout, save):
    data = save(LAYOUTS[layout])
    assert (records(data), left_out(data)) == (records(STAR_WARS_ROSTER.read_bytes()), [])


@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
def test_a_crew_with_a_column_each(delimiter):
    cells = turned(rows_of(SCUM_ROSTER))
    text = "\n".join(delimiter.join(f'"{cell}"' for cell in row) for row in cells)
    assert records(text) == records(SCUM_ROSTER.read_bytes())


def test_npcs_in_columns_keep_their_tiers():
    guard, captain = records((AWKWARD / "columnwise.csv").read_bytes())
    assert (guard.kind, guard.soak, guard.wound_threshold) == (Kind.MINION, 4, 5)
    assert (captain.kind, captain.wound_threshold, captain.strain_threshold) == ("nemesis", 14, 13)


def test_a_doubtful_cell_is_named_by_column_and_row():
    assert left_out("Name,Ada,Bo\nBrawn,2,lots\nSoak,3,3") == [
        'column C (Bo): Row Brawn: "lots" is not a whole number.'
    ]


def test_a_column_of_remarks_is_no_character():
    text = "Name,Ada,Remarks\nBrawn,2,\nGear,Rope,ask her player"
    assert [sheet.name for sheet in records(text)] == ["Ada"]
    assert left_out(text) == ["column C (Remarks): It is taken for remarks on the fields."]


def test_names_that_are_also_headings_do_not_turn_a_roster():
    names = ["Doctor", "Stress", "Player"]
    across = "Name,Type,Brawn,Agility,Soak\n" + "\n".join(f"{name},PC,2,2,3" for name in names)
    down = as_csv(turned([line.split(",") for line in across.splitlines()]))
    assert [sheet.name for sheet in records(across)] == names
    assert records(down) == records(across)


@pytest.mark.parametrize(
    "text",
    [
        "Name,Ada\nBrawn,3\nTalents,Grit\n,Durable 2",
        "Name,Brawn,Talent 1,Talent 2\nAda,3,Grit,Durable 2",
        "Name,Brawn,Talents,Abilities\nAda,3,Grit,Durable 2",
    ],
)
def test_a_list_may_take_several_cells(text):
    sheet, warnings = only(text)
    assert [(each.name, each.rank) for each in sheet.talents] == [("Grit", 1), ("Durable", 2)]
    assert warnings == ""


def test_a_formula_whose_result_is_empty_is_an_empty_cell():
    sheet, _ = only((AWKWARD / "blank-formulas.xlsx").read_bytes())
    assert (sheet.name, sheet.strain_threshold) == ("Thug", 0)


@pytest.mark.parametrize("save", [as_csv, as_workbook])
def test_an_escaped_carriage_return_is_a_line_break(save):
    rows = [
        ["Name", "Soak", "Gear", "Notes"],
        ["Ada_x000D_", 3, "Rope_x000D_\nLamp", "A_x000D_\nB"],
    ]
    sheet, _ = only(save(rows))
    assert (sheet.name, sheet.notes) == ("Ada", "A\nB")
    assert [each.name for each in sheet.gear] == ["Rope", "Lamp"]


def test_text_that_looks_escaped_survives_a_workbook():
    rows = [["Name"], ["a_x000D_b"]]
    assert _tables.read_workbook(_tables.write_workbook({"Crew": rows})) == {"Crew": rows}


@pytest.mark.parametrize("cell", ["12-Aug", "Aug-12", "8/12/2026", datetime.date(2026, 8, 12)])
def test_wounds_that_became_a_date_say_how_to_type_them(cell):
    (reason,) = left_out(as_workbook([["Name", "Brawn", "Wounds"], ["Kira", 2, cell]]))
    assert "is a date, which is what a spreadsheet makes of 8/12. Type it as 8 of 12" in reason


def test_wounds_typed_as_advised_are_read():
    text = (AWKWARD / "wounds-as-date.csv").read_text()
    assert "is a date" in left_out(text)[0]
    assert only(text.replace("12-Aug", "8 of 12"))[0].wounds == 8
