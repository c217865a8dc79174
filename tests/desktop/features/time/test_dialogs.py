"""Rest and End encounter ask who takes part."""

from PySide6.QtCore import Qt

from models.services import editing
from models.services.star_wars import encounter
from tests.driving import choose, click, go_to, press
from tests.support import contents, named


def test_only_the_party_on_show_rests_at_first(window, example):
    go_to(window, "Second Wind")
    click(choose(window, "Campaign", "Rest"), "Rest")
    assert (example.now.day, named(example, "K-3X").wounds) == (13, 8)
    resting = choose(window, "Campaign", "Rest")
    click(resting, "Second Wind")
    assert not resting.apply.isEnabled()
    click(resting, "Night Heron")
    click(resting, "Rest")
    assert named(example, "K-3X").wounds == 7


def test_a_fight_s_parties_end_it_together_and_a_library_rolls_nothing(window, example):
    foe = named(example, "Sarn Oleth")
    editing.edit_character(example, foe.id, strain=4)
    _, copy = encounter.join(example, [named(example, "K-3X").id, foe.id])
    go_to(window, "Night Heron")
    ending = choose(window, "Campaign", "End encounter")
    assert ending.who.parties == [named(example, "Night Heron").id, copy.party_id]
    assert not any("Oleth" in row.title.text() for row in ending.checks[0].shown)


def test_no_letter_loses_a_character(window, example):
    before = contents(example)
    go_to(window, "Xandra Starblaze")
    for _ in range(2):
        press(Qt.Key.Key_L)
        assert contents(example) == before
