"""An evening of Scum and Villainy, from an empty campaign, through the window's own controls."""

from tests.desktop.games.scum_and_villainy.steps import click_cell, click_spot, crew_tab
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
    click(ship, "Firedrake")
    type_into(ship.name, "Hothead")
    pick(field(ship, "Point 1"), "Engines")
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
    click(job, "Deception")
    type_into(job.detail, "forged manifests")
    click(field(job, "Brand's load"), "Heavy 8")
    click(job, "Bold +1")
    click(job, "1-3")
    click(job, "Start")
    table = crew_tab(window, CREW, "Board")
    type_into(table.job.adder.name, "The hold", enter=True)

    roll = click_card(window, "Brand", "Action")  # desperate, from the engagement roll
    click(roll, "Scrap  2")
    click(roll, "Push, 2 stress")
    pick(roll.inputs.helper, "Sef")
    pick(roll.inputs.clock, "The hold")
    click(roll, "Spend a gambit (2 left)")
    type_into(roll.dice.typed, "4 3 3 2 1", enter=True)

    harm = click_card(window, "Brand", "Harm")
    click(harm, "4: fatal")
    type_into(harm.description, "Gut shot")
    pick(harm.protecting, "Sef")
    click(harm, "Armor")
    click(harm, "Resist, at a cost in stress")
    type_into(harm.dice.typed, "3", enter=True)

    flashback = click(table, "Flashback")
    pick(flashback.who, "Sef")
    type_into(flashback.what, "Swapped the seals", enter=True)

    set_up = click_card(window, "Sef", "Action")
    click(set_up, "Set-up")
    type_into(set_up.dice.typed, "5", enter=True)

    group = click(table, "Group")
    pick(group.leader, "Sef")
    click(field(group, "Set-up"), "Effect")
    pick(group.clock, "The hold")
    type_into(field(group, "Brand's dice"), "2")
    type_into(field(group, "Sef's dice"), "5", enter=True)

    engines = click(table, "Engines")
    type_into(engines.dice.typed, "6", enter=True)
    click_spot(window, "Sef", "Set stress to 4")


def end_the_job(window):
    end = click(window.page_area.page, "End the job")
    click(end, "Standard 6")
    type_into(end.status.crossed.lineEdit(), "Customs")
    type_into(end.heat.where.lineEdit(), "Tamber Reach")
    click(end, "Wild 6")
    click(end, "A lane or gate damaged +3")
    click(end.entanglement, "3")
    click(end, "Pay 2 cred")
    click(end, "Begin downtime")


def take_downtime(window):
    board = crew_tab(window, CREW, "Downtime")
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
    pick(field(award, "Brand's track"), "Prowess")
    brand, sef = award.members.values()
    for times, each in zip("221222", (*brand.times, *sef.times), strict=True):
        click(each, times)
    click(award.crew.times[0], "1")
    click(award, "Award")
    dot = click_card(window, "Brand", "Advance")
    pick(dot.action, "Scrap")
    click(dot, "Advance")
    more = choose(window, "Party", "Award other xp")
    type_into(field(more, "Sef's xp"), 1)
    click(more, "Award")
    ability = click_card(window, "Sef", "Advance")
    pick(ability.ability, "Patch")
    click(ability, "Advance")


def test_an_evening_of_scum_and_villainy(campaign, open_window, launcher, qtbot):
    window = open_window(campaign)
    form_the_crew(window)

    play_the_job(window)
    brand, crew = named(campaign, "Brand"), named(campaign, CREW)
    assert [(hurt.level, hurt.description) for hurt in brand.harm] == [(2, "Gut shot")]
    assert (brand.stress, brand.load, named(campaign, "Sef").stress) == (5, "heavy", 4)
    assert (crew.gambits, crew.obstacles[0].filled, crew.job.name) == (1, 4, "The customs barge")

    end_the_job(window)
    crew, here = named(campaign, CREW), named(campaign, CREW).star_systems[0]
    assert (crew.in_downtime, crew.obstacles, crew.factions[0].status) == (True, (), -1)
    assert (here.heat, here.wanted, crew.cred, named(campaign, "Brand").cred) == (1, 1, 1, 2)
    assert campaign.undo_name == f"End the job for {CREW}"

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
