"""Faults that users of other Forged in the Dark sheets have reported."""

import msgspec
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from models.rules.scum_and_villainy.sheet import Sheet
from models.services import Campaign, editing, roster
from tests.desktop.games.scum_and_villainy.steps import add, click_box, crew_tab, track
from tests.driving import choose, click, click_card, field, open_sheet, type_into
from tests.support import contents, journal_text, named

XANDRA, CREW = "Xandra Starblaze", "Second Wind"


def test_a_new_characters_every_tab_opens_and_changes_nothing(window, example):
    click(choose(window, "Character", "New character"), "Create")
    roster.add_character(example, Sheet(name="Blank"))
    before = contents(example)
    for name in ("New character", "Blank"):
        for title in ("Gear", "Background", "Sheet"):
            tab = open_sheet(window, name, title)
        assert track(tab, "Trauma").accessibleName() == "Trauma: 0 of 4"
    window.desk.finishing_edits.emit()
    assert contents(example) == before


def test_free_text_traumas_are_counted_and_kept(window, example):
    tab = open_sheet(window, "Juno Marrow", "Background")
    add(tab, "a trauma", "Afraid of the dark")
    assert track(open_sheet(window, "Juno Marrow", "Sheet"), "Trauma").track.value == 2
    saved = contents(example)
    window.close()
    with Campaign.open(example.path) as reopened:
        assert contents(reopened) == saved
        assert named(reopened, "Juno Marrow").traumas == ("Reckless", "Afraid of the dark")


def test_thrillseekers_reaches_every_sheet_at_once(window, example):
    tab = open_sheet(window, XANDRA)
    editing.edit_party(example, named(example, CREW).id, upgrades=("Thrillseekers",))
    assert track(tab, "Stress").accessibleName() == "Stress: 3 of 10"
    assert track(open_sheet(window, "Doc Ives"), "Stress").accessibleName() == "Stress: 1 of 10"


def test_a_disputed_system_cap_can_be_changed(window):
    tab = crew_tab(window, CREW, "Ship")
    type_into(field(tab, "Engines maximum"), 3, enter=True)
    assert track(tab, "Engines").accessibleName() == "Engines: 2 of 3"


def test_a_fortune_roll_is_in_plain_sight(window, example):
    roller = click(window.menus.toolbar, "Roll dice")
    type_into(field(roller, "For"), "Engagement")
    type_into(field(roller, "The dice, as they fell"), "5 2", enter=True)
    assert "Engagement (2d: 5, 2): 4/5." in journal_text(example)


def test_an_abilitys_note_can_be_rewritten_and_the_rule_still_applies(window, example):
    abilities = field(open_sheet(window, XANDRA), "Abilities").model()
    abilities.setData(abilities.index(1, 2), "As in our printing")
    choose(window, "Party", "Begin downtime")
    xandra = named(example, XANDRA)
    assert (xandra.abilities[1].note, xandra.healing.filled) == ("As in our printing", 3)


def test_emptying_the_healing_clock_does_not_fill_it(window, example):
    clock = open_sheet(window, "Juno Marrow").harm.clock
    QTest.keyClick(clock, Qt.Key.Key_0)
    assert (clock.filled, len(named(example, "Juno Marrow").harm)) == (0, 1)
    QTest.keyClick(clock, Qt.Key.Key_6)
    assert (clock.filled, named(example, "Juno Marrow").harm) == (0, ())
    choose(window, "Edit", "Undo")
    assert len(named(example, "Juno Marrow").harm) == 1


def test_text_being_typed_stays_with_its_sheet_and_keeps_its_spaces(window, example):
    type_into(field(open_sheet(window, XANDRA, "Background"), "Look"), "  Scarred,  tall ")
    doc = named(example, "Doc Ives")
    click_box(open_sheet(window, "Pim Tallow", "Sheet"), "Stress", 2)
    assert (named(example, XANDRA).look, named(example, XANDRA).stress) == ("  Scarred,  tall ", 3)
    assert (named(example, "Pim Tallow").stress, named(example, "Doc Ives")) == (2, doc)


def test_rolling_an_attribute_or_action_leaves_its_xp_and_dots(window, example):
    before, tab = named(example, XANDRA), open_sheet(window, XANDRA)
    resist = click(tab, "Prowess")
    type_into(resist.dice.typed, "4 1 1", enter=True)
    roll = click(tab, "Helm")
    type_into(roll.dice.typed, "6 6", enter=True)
    assert named(example, XANDRA) == msgspec.structs.replace(before, stress=5)
    assert "Helm (0d, worse of 6, 6): success" in journal_text(example)


def test_a_vice_roll_on_no_dice_has_no_position_or_effect(window, example):
    choose(window, "Party", "Begin downtime")
    open_sheet(window, XANDRA)
    vice = click(choose(window, "Character", "Downtime activity"), "Indulge vice")
    type_into(vice.dice.typed, "6 2", enter=True)
    assert "indulges their vice (0d, worse of 6, 2)." in journal_text(example)
    assert named(example, XANDRA).stress == 1


def test_recover_and_actions_work_with_no_ship(window, example):
    roster.move_characters(example, [named(example, "Juno Marrow").id], None)
    recover = click_card(window, "Juno Marrow", "Recover")
    type_into(recover.dice.typed, "5 6", enter=True)
    assert named(example, "Juno Marrow").healing.filled == 4
    assert click(click_card(window, "Juno Marrow", "Action"), "Roll and apply") is None


def test_each_box_of_each_track_marks_up_to_itself(window, example):
    def check(page, name, boxes):
        for box in (*boxes[1:], boxes[0]):
            if track(page, name).track.value != box:
                click_box(page, name, box)
            assert track(page, name).track.value == box, name
        click_box(page, name, 1)
        assert track(page, name).track.value == 0, name

    sheet = open_sheet(window, "Pim Tallow")
    for name, boxes in {"Stress": 8, "Playbook xp": 8, "Resolve xp": 6, "Sway dots": 3}.items():
        check(sheet, name, range(1, boxes + 1))
    for box in range(1, 5):
        click(click_box(sheet, "Trauma", box), "Name it")
        assert len(named(example, "Pim Tallow").traumas) == box
    assert sheet.stress.traumas.text() == "Retired: Cold, Haunted, Obsessed, Paranoid"
    check(open_sheet(window, "Pim Tallow", "Gear"), "Cred", range(1, 5))
    window.desk.show_party(window.desk.party_id)
    ship = crew_tab(window, CREW, "Ship")
    for name, boxes in {"Crew quality": 3, "Crew xp": 8, "Hull": 4, "Debt": 8}.items():
        check(ship, name, range(1, boxes + 1))
