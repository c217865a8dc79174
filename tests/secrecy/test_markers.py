import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QPainter, QPdfWriter

from desktop.cli import main
from desktop.features.players.remote import Remote
from models.rules.records import ProgressClock
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.sheet import Kind, Sheet
from models.rules.star_wars.state import Seen
from models.rules.star_wars.vehicle import Vehicle
from models.services import editing, hand_outs, players_window, possessions, roster
from models.services.star_wars import encounter, turns
from tests.desktop.features.printing.pdf import Pdf
from tests.driving import choose, go_to, settle
from tests.secrecy.planting import MARKER, plant_everywhere
from tests.support import named


@pytest.fixture
def table(example):
    """The example, with a ship and a fight. One foe is not revealed, and travels with the party."""
    heron = named(example, "Night Heron")
    possessions.add(example, [Vehicle(name="Skiff", hull_threshold=9)], heron.id)
    clocks = (ProgressClock(f"{MARKER} plot"),)
    spy = Sheet(name=f"{MARKER} spy", kind=Kind.NEMESIS, clocks=clocks)
    spy = roster.add_character(example, spy, heron.id)
    foe = Sheet(name="Guard", kind=Kind.RIVAL, species=MARKER, notes=MARKER, clocks=clocks)
    foe = roster.add_character(example, foe)
    encounter.join(example, [spy.id, foe.id, named(example, "K-3X").id])
    encounter.set_seen(example, [spy.id], Seen.HIDDEN)
    for who in encounter.tracker(example).sheets:
        encounter.roll_initiative(example, who, Symbols(success=3 if who == spy.id else 1))
    while not encounter.tracker(example).encounter.turn:
        turns.advance(example)
    return example


@pytest.fixture
def printed(application, table, tmp_path):
    def text(*options):
        assert main(["print", str(table.path), "-o", str(tmp_path / "out.pdf"), *options]) == 0
        table.catch_up()
        return "".join(Pdf(tmp_path / "out.pdf").text.casefold().split())

    return text


def test_markers_are_planted_deep_and_the_gm_can_read_them(table, printed):
    places = plant_everywhere(table)
    expected = {"Sheet.private_notes", "Crew.obstacles", "FactionSheet.clocks", "Npc.name"}
    assert expected | {"PreparedEncounter.squads", "Vehicle.private_notes"} <= places
    assert printed("--private-notes").count(MARKER) > 20
    assert MARKER in printed("--layout", "brief")


def test_no_marker_is_in_a_hand_out_or_a_slip(table, printed):
    printed("--hand-out")
    plant_everywhere(table)
    theirs = [*table.parties(), *table.characters(), *possessions.everything(table)]
    assert [line for each in theirs for line in hand_outs.changes(table, each.id)] == []
    for each in table.characters():
        editing.edit_character(table, each.id, player="Somebody new")
    for options in (["--layout", "slips"], ["--changed"], ["--hand-out"]):
        text = printed(*options)
        assert "somebodynew" in text
        assert MARKER not in text
    assert MARKER not in repr([hand_outs.paper_of(table, each.id) for each in theirs])


@pytest.mark.parametrize(("party", "seen"), [("Night Heron", "Guard"), ("Second Wind", "Doc Ives")])
def test_no_marker_is_in_the_players_window(table, open_window, tmp_path, party, seen):
    window = open_window(table)
    go_to(window, party)
    choose(window, "View", "Players' window")
    plant_everywhere(table)
    choose(window, "View", "Show the players the last roll")
    players = window.findChild(Remote).window
    settle()
    writer = QPdfWriter(str(tmp_path / "screen.pdf"))
    with QPainter(writer) as painter:
        players.render(painter, QPoint())
    painted = Pdf(tmp_path / "screen.pdf")
    assert seen in painted and "rolls initiative" in painted
    # The scene as well, since the painting may cut a long text short.
    assert MARKER not in painted.text + repr(players.scene) + repr(players_window.rolls(table))
