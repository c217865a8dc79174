"""An evening of Scum and Villainy, from an empty campaign, through the window's own controls."""

from tests.desktop.games.scum_and_villainy.steps import add, click_box, click_cell, crew_tab
from tests.driving import (
    choose,
    click,
    click_card,
    field,
    open_sheet,
    pick,
    settle,
    type_into,
)
from tests.support import contents, journal_text, named

CREW = "Long Shot"


def form_the_crew(window):
    party = choose(window, "Party", "New party")
    type_into(party.name, CREW)
    pick(party.game, "Scum and Villainy")
    click(party, "Create")
    ship = click(window.page_area.page, "Choose ship")
    pick(ship.ship, "Firedrake")
    pick(ship.ability, "Forged in Fire")
    click(ship, "Choose")
    for name, playbook, ability in (
        ("Brand", "Muscle", "Flesh Wound"),
        ("Sef", "Stitch", "Physicker"),
    ):
        new = choose(window, "Character", "New character")
        type_into(new.name, name)
        pick(new.playbook, playbook)
        pick(new.special, ability)
        assert not new.warnings.isVisible()
        click(new, "Create")


def play_the_job(window):
    job = click(window.page_area.page, "Start a job")
    type_into(job.name, "The customs barge")
    pick(field(job, "Brand's load"), "Heavy")
    click(job, "Start")

    roll = click_card(window, "Brand", "Action")
    click(roll, "Scrap  2")
    pick(roll.inputs.position, "Desperate")
    pick(roll.inputs.edge, "Push")
    pick(roll.inputs.helper, "Sef")
    click(roll, "Spend a gambit (2 left)")
    type_into(roll.dice.typed, "4 3 3 2 1", enter=True)

    harm = click_card(window, "Brand", "Harm")
    click(harm, "4: fatal")
    type_into(harm.description, "Gut shot")
    click(harm, "Armor")
    click(harm, "Resist, at a cost in stress")
    type_into(harm.dice.typed, "3 2 2 1", enter=True)

    ship = crew_tab(window, CREW, "Ship")
    click_box(ship, "Ship's cred", 4)
    add(ship, "a star system", "Tamber Reach")
    heat = click(ship, "Take heat")
    type_into(heat.amount, 9)
    click(heat, "Take heat")
    pay = click(ship, "Pay out")
    type_into(pay.amount, 2)
    click(pay, "Give")


def take_downtime(window):
    board = crew_tab(window, CREW, "Downtime")
    click(window.page_area.page, "Begin downtime")
    click_cell(board.table, 0)
    recover = click(board, "Recover")
    pick(recover.healer, "Sef")
    type_into(recover.dice.typed, "5 2 1")
    type_into(recover.raises, 1)
    click(recover, "Recover")
    vice = click(board, "Indulge vice")
    type_into(vice.dice.typed, "4", enter=True)
    click_cell(board.table, 1)
    train = click(board, "Train")
    pick(train.track, "Playbook")
    click(train, "Apply")
    click(click(window.page_area.page, "End downtime"), "End downtime")


def advance(window):
    award = click(window.page_area.page, "Award xp")
    type_into(field(award, "Brand's xp"), 5)
    pick(field(award, "Brand's track"), "Prowess")
    type_into(field(award, "Sef's xp"), 7)
    click(award, "Award")
    dot = click_card(window, "Brand", "Advance")
    pick(dot.action, "Scrap")
    click(dot, "Advance")
    ability = click_card(window, "Sef", "Advance")
    pick(ability.ability, "Patch")
    click(ability, "Advance")


def test_an_evening_of_scum_and_villainy(campaign, open_window, launcher, qtbot):
    window = open_window(campaign)
    form_the_crew(window)

    play_the_job(window)
    brand, crew = named(campaign, "Brand"), named(campaign, CREW)
    assert [(hurt.level, hurt.description) for hurt in brand.harm] == [(2, "Gut shot")]
    assert (brand.stress, brand.cred, brand.load, named(campaign, "Sef").stress) == (
        5,
        2,
        "heavy",
        1,
    )
    assert (crew.gambits, crew.star_systems[0].heat, crew.star_systems[0].wanted) == (1, 1, 1)

    take_downtime(window)
    brand = named(campaign, "Brand")
    assert (brand.harm, brand.stress, brand.cred, brand.armor_used) == ((), 1, 1, ())

    advance(window)
    assert (named(campaign, "Brand").actions.scrap, named(campaign, "Sef").has("Patch")) == (
        3,
        True,
    )
    assert "Brand rolls a desperate Scrap (5d: 4, 3, 3, 2, 1)" in journal_text(campaign)

    played = contents(campaign)
    choose(window, "File", "Quit")
    settle()
    launcher.window = None
    launcher.start()
    window = launcher.window
    assert contents(window.desk.campaign) == played
    choose(window, "Edit", "Undo Advance Sef")
    abilities = field(open_sheet(window, "Sef"), "Abilities").model()
    assert abilities.index(abilities.rowCount() - 1, 0).data() == "Physicker"
