"""Which paper is out of date, and what to pencil in."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from models.rules.hand_outs import Fact
from models.rules.records import ProgressClock
from models.rules.scum_and_villainy.crew import Job
from models.rules.scum_and_villainy.sheet import Injury
from models.rules.star_wars.sheet import Care, Critical, Gear, Kind, Sheet
from models.rules.star_wars.vehicle import Station, Vehicle, VehicleWeapon
from models.services import (
    Campaign,
    Refusal,
    clock,
    editing,
    exporting,
    hand_outs,
    possessions,
    roster,
)
from models.services._table import facts
from models.services.importing import import_files
from models.services.star_wars import vehicles
from tests.support import named


@pytest.fixture
def droid(example):
    sheet = named(example, "K-3X")
    hand_outs.hand_out(example, [sheet.party_id, *(e.id for e in example.members(sheet.party_id))])
    return sheet


def test_a_slip_says_what_to_pencil_in(example, droid):
    assert hand_outs.changes(example, droid.id) == []
    editing.edit_character(
        example, droid.id, wounds=3, criticals=(), xp_earned=droid.xp_earned + 15
    )
    assert hand_outs.changes(example, droid.id) == ["Wounds 8 to 3", "Off-Balance healed", "+15 xp"]
    example.undo()
    assert hand_outs.changes(example, droid.id) == []


def test_a_scoundrels_slip(example):
    xandra = named(example, "Xandra Starblaze")
    editing.edit_character(
        example, xandra.id, harm=(Injury(2, "Burn"), Injury(1, "Cuts")), stress=3
    )
    hand_outs.hand_out(example, [xandra.id])
    editing.edit_character(
        example, xandra.id, harm=(Injury(1, "Burn"),), traumas=("Cold",), stress=0
    )
    assert sorted(hand_outs.changes(example, xandra.id)) == [
        "Burn: level 2 to level 1",
        "Cuts healed",
        "New trauma: Cold",
        "Stress 3 to 0",
    ]


def test_one_of_two_namesakes_is_healed(example, droid):
    editing.edit_character(example, droid.id, criticals=(Critical("Stinger", 1),) * 2)
    hand_outs.hand_out(example, [droid.id])
    editing.edit_character(example, droid.id, criticals=(Critical("Stinger", 1),))
    assert hand_outs.changes(example, droid.id) == ["Stinger healed"]


def test_a_name_with_braces_stays_text(example, droid):
    editing.edit_character(example, droid.id, gear=(*droid.gear, Gear("{0} {name}", 2)))
    assert hand_outs.changes(example, droid.id) == ["Gear: add {0} {name} (×2)"]


def test_what_paper_does_not_show_leaves_it_current(example, droid):
    secret = (*droid.clocks, ProgressClock("Recall", secret=True))
    editing.edit_character(example, droid.id, private_notes="A spy", clocks=secret, origin="x")
    assert hand_outs.changes(example, droid.id) == []


def test_a_limit_that_lifts_with_time_makes_paper_stale(example, droid):
    editing.edit_character(example, droid.id, care=Care(dose_day=example.now.day, doses=2))
    hand_outs.hand_out(example, [droid.id])
    clock.pass_time(example, 24)
    assert "Patches today 2 to 0" in hand_outs.changes(example, droid.id)


def test_notes_count_only_where_they_were_printed_and_a_slip_does_not_carry_them(example, droid):
    hand_outs.hand_out(example, [droid.id], notes=False)
    editing.edit_character(example, droid.id, notes="First")
    assert hand_outs.changes(example, droid.id) == []
    hand_outs.hand_out(example, [droid.id])
    editing.edit_character(example, droid.id, notes="Second", wounds=1)
    hand_outs.hand_out(example, [droid.id], slips=True)
    assert hand_outs.changes(example, droid.id) == ["Notes: changed, on the next full sheet"]


def test_hand_outs_are_numbered_kept_and_undone(example, droid):
    assert hand_outs.hand_out(example, [droid.id]) == 2
    with Campaign.open(example.path) as again:
        assert hand_outs.paper_of(again, droid.id).number == 2
        assert hand_outs.paper_of(again, named(again, "Grosk").id).number == 1
    example.undo()
    assert (hand_outs.paper_of(example, droid.id).number, hand_outs.next_number(example)) == (1, 2)


def test_the_archive_keeps_them(example, droid, campaign, tmp_path):
    editing.edit_character(example, droid.id, wounds=3)
    (tmp_path / "all.json").write_bytes(
        exporting.export(example, exporting.whole_campaign(example))
    )
    import_files(campaign, [tmp_path / "all.json"])
    stale = [
        line for each in campaign.characters() for line in hand_outs.changes(campaign, each.id)
    ]
    assert stale == ["Wounds 8 to 3"]


def test_the_changed_and_the_newcomers_are_out_of_date(example, droid):
    editing.edit_character(example, droid.id, strain=0)
    newcomer = roster.add_character(example, Sheet(name="Ada"), droid.party_id)
    everyone = hand_outs.for_the_table(example, [each.id for each in example.characters()])
    assert hand_outs.out_of_date(example, everyone) == [droid.id, newcomer.id]


def test_npcs_and_their_vehicles_are_not_the_players_unless_handed_out(example, droid):
    spy = roster.add_character(example, Sheet(name="Spy", kind=Kind.RIVAL), droid.party_id)
    villain = named(example, "Sarn Oleth")
    ours, theirs = (
        possessions.add(example, [Vehicle(name="Skiff")], each.party_id)[0]
        for each in (droid, villain)
    )
    ids = [each.id for each in (droid, spy, villain, ours, theirs)]
    assert hand_outs.for_the_table(example, ids) == [droid.id, ours.id]
    hand_outs.hand_out(example, [spy.id])
    assert spy.id in hand_outs.for_the_table(example, ids)


def test_what_cannot_be_handed_out_is_refused(example):
    for ids, slips in (([], False), (["nobody"], False), ([named(example, "Grosk").id], True)):
        with pytest.raises(Refusal):
            hand_outs.hand_out(example, ids, slips=slips)
    assert hand_outs.next_number(example) == 1


_FACTS = st.lists(
    st.builds(Fact, st.sampled_from("AB"), st.sampled_from("xy"), st.sampled_from(["", "1", "z"])),
    max_size=6,
)


@given(_FACTS, _FACTS)
def test_lines_tell_of_exactly_the_differences_and_pencilling_settles_them(old, new):
    same = sorted(map(repr, old)) == sorted(map(repr, new))
    assert (facts.pencil_lines(old, new, {}) == []) is same
    assert facts.pencil_lines(facts.pencilled(old, old, new), new, {}) == []
    assert facts.pencil_lines(facts.after_slip(old, new), new, {}) == []


def test_a_ship_s_slip_names_the_station_and_only_the_details_that_changed(example):
    [ship] = possessions.everything(example)
    cannon = VehicleWeapon("Cannon", damage=6, critical=3)
    possessions.edit(example, ship.id, crew=(), weapons=(cannon,), cargo=())
    ilo, droid = named(example, "Ilo Varn").id, named(example, "K-3X").id
    vehicles.take_station(example, ship.id, [ilo], Station.GUNNER)
    vehicles.take_station(example, ship.id, [droid], Station.ENGINEER)
    hand_outs.hand_out(example, [ship.id])
    vehicles.leave_station(example, ship.id, ilo, Station.GUNNER)
    editing.edit_character(example, droid, skills=())
    possessions.edit(example, ship.id, weapons=(replace(cannon, damage=7),), cargo=(Gear("Spice"),))
    assert sorted(hand_outs.changes(example, ship.id)) == [
        "Cannon: now damage 7 (was damage 6)",
        "Cargo: add Spice",
        "Ilo Varn is no longer gunner",
        "K-3X's dice as engineer: now GGGG",
    ]


def test_a_crew_s_slip_tells_of_the_job_and_of_those_aboard(example):
    xandra = named(example, "Xandra Starblaze")
    editing.edit_party(example, xandra.party_id, job=None)
    hand_outs.hand_out(example, [xandra.party_id])
    editing.edit_party(example, xandra.party_id, job=Job(name="The vault"))
    editing.edit_character(example, xandra.id, harm=(Injury(1, "Cuts"),))
    job, aboard = hand_outs.changes(example, xandra.party_id)
    assert job.startswith("On a job: The vault")
    assert aboard == "Aboard, Xandra Starblaze: Level 1 harm"
