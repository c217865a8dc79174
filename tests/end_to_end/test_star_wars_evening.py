"""An evening of Star Wars, from an empty campaign, through the window's own controls."""

from models.rules.star_wars.sheet import Kind, Sheet, Talent
from models.rules.star_wars.state import Group, Side
from models.services import roster
from models.services.star_wars import encounter
from tests.desktop.games.star_wars.at_the_table import (
    drop,
    from_menu,
    open_tab,
    select,
    type_symbols,
)
from tests.desktop.games.star_wars.on_the_sheet import (
    add_entry,
    click_box,
    click_cell,
    click_skill,
    from_row_menu,
    type_in_cell,
)
from tests.driving import (
    choose,
    click,
    click_card,
    dialog,
    field,
    go_to,
    open_sheet,
    pick,
    settle,
    type_into,
)
from tests.models.services.star_wars.table import gun
from tests.support import contents, journal_text, named


def test_an_evening_of_star_wars(launcher, open_window, campaign):
    window = open_window(campaign)
    create_the_party(window, campaign)
    equip(window, campaign)
    get_hurt(window, campaign)
    recover(window, campaign)
    fight(window, campaign)
    advance(window, campaign)

    played = contents(campaign)
    choose(window, "File", "Quit")
    settle()
    launcher.window = None
    launcher.start()
    window = launcher.window
    reopened = window.desk.campaign
    assert reopened is not campaign
    assert contents(reopened) == played
    assert field(open_sheet(window, "Vesh"), "Wound threshold").value() == 14
    choose(window, "Edit", "Undo")
    assert named(reopened, "Vesh").wound_threshold == 12


def create_the_party(window, campaign):
    party = choose(window, "Party", "New party")
    type_into(party.name, "Tin Kestrel")
    pick(party.game, "Star Wars")
    click(party, "Create")
    for name, species, career, raised in (
        ("B0-LT", "Droid", "Hired Gun", "Brawn"),
        ("Vesh", "Human", "Technician", "Intellect"),
    ):
        new = choose(window, "Character", "New character")
        type_into(new.who.name, name)
        pick(new.who.species, species)
        pick(new.who.career, career)
        type_into(field(new, raised), 3)
        click(new, "Create")
    sheet = window.page_area.page.content
    click(sheet, "Edit ranks")
    click_skill(sheet.skills, "Mechanics", rank=2)
    droid = named(campaign, "B0-LT")
    assert (droid.droid, droid.wound_threshold, droid.soak) == (True, 13, 4)


def equip(window, campaign):
    gear = open_sheet(window, "Vesh", "Gear")
    add_entry(gear.gear, "Tool kit")
    add_entry(gear.gear, "Emergency repair patch")
    type_in_cell(gear.gear, 1, "Stock", 2)
    add_entry(gear.armor, "Plating")
    type_in_cell(gear.armor, 0, "Soak", 1)
    from_row_menu(gear.armor, 0, "Give to", "B0-LT")
    add_entry(gear.weapons, "Flare pistol")
    click_cell(open_sheet(window, "B0-LT", "Gear").armor, 0, "Worn")
    assert [named(campaign, name).soak for name in ("B0-LT", "Vesh")] == [5, 2]


def get_hurt(window, campaign):
    check = click_card(window, "Vesh", "Skill")
    pick(check.skill, "Vigilance")
    type_into(field(check, "Failure"), 1)
    click(check, "Record")
    assert "fails (Vigilance GGPP: 1 Failure)" in journal_text(campaign)

    attack = click(open_sheet(window, "Vesh"), "Flare pistol · ?")
    pick(field(attack, "Weapon's skill"), "Ranged (Light)")
    type_into(field(attack, "Base damage"), 5, enter=True)
    pick(attack.inputs.target, "B0-LT")
    type_into(field(attack, "Success"), 2)
    click(attack, "Apply")
    click_box(window.page_area.page.content.strain, 4)

    damage = click_card(window, "B0-LT", "Damage")
    type_into(damage.amount, 17)
    critical = click(damage, "Damage")
    type_into(critical.d100, 63)
    click(critical, "Inflict")
    droid = named(campaign, "B0-LT")
    assert (droid.wounds, [hurt.name for hurt in droid.criticals]) == (14, ["Slightly Dazed"])


def recover(window, campaign):
    repair = click_card(window, "B0-LT", "Repair")
    assert str(repair.check.dice.pool) == "YYGPPP"
    type_into(field(repair, "Success"), 2)
    click(repair, "Repair")
    click_card(window, "B0-LT", "Patch")
    assert named(campaign, "B0-LT").wounds == 9
    assert named(campaign, "Vesh").stock("Emergency repair patch") == 1

    ending = choose(window, "Campaign", "End encounter")
    type_into(field(ending, "Success"), 3)
    click(ending, "End encounter")
    assert named(campaign, "Vesh").strain == 1
    assert not named(campaign, "B0-LT").criticals[0].active

    choose(window, "Character", "Put in the oil bath")
    waiting = choose(window, "Campaign", "Pass time")
    click(click(waiting, "Six hours"), "Pass time")
    choose(window, "Character", "Take out")
    assert named(campaign, "B0-LT").wounds == 3

    rest = click(choose(window, "Campaign", "Rest"), "A week")
    type_into(field(rest, "Success"), 1)
    click(rest, "Rest")
    droid = named(campaign, "B0-LT")
    assert (droid.wounds, droid.criticals, campaign.now.day) == (0, (), 8)


def fight(window, campaign):
    """A prepared one, with Auto-fire, Blast and Parry."""
    library = roster.add_party(campaign, Group(name="Foes", library=True)).id
    weapons = gun("Auto-fire", "Repeater"), gun("Blast 6", "Grenade"), gun("", "Blade", "Melee")
    raider = Sheet(name="Raider", kind=Kind.NEMESIS, weapons=weapons, talents=(Talent("Parry"),))
    go_to(window, "Tin Kestrel")
    preparing = open_tab(window, "Prepared")
    drop(preparing, roster.add_character(campaign, raider, library).id)
    assert click(preparing, "Forecast").verdict.text().startswith("Vesh is most at risk")
    click(dialog(), "Close")
    click(preparing, "Start")
    tracker = window.page_area.page.content
    rolling = click(tracker, "Roll initiative")
    type_into(field(rolling, "Raider: Successes"), 9)
    click(click(rolling, "Roll the rest"), "Set initiative")
    click(tracker, "Begin round 1")
    click(tracker, "Next: Raider")

    burst = click(tracker, "Repeater")
    click(burst, "Auto-fire")
    from_menu(burst, "Also at", "Vesh")
    type_symbols(burst.check.entry, success=1, advantage=2)
    from_menu(burst.spends, "Auto-fire", "Vesh")
    click(burst, "Apply")
    throw = click(tracker, "Grenade")
    type_symbols(throw.check.entry, success=1, advantage=2)
    click(throw, "Blast")
    from_menu(throw, "Caught in the blast", "Vesh")
    click(throw, "Apply")
    assert [named(campaign, name).wounds for name in ("B0-LT", "Vesh")] == [4, 10]

    select(tracker.sides[Side.PC], "B0-LT")
    click(tracker, "Take turn")
    punch = click(tracker, "Attack")
    type_symbols(punch.check.entry, success=4)
    click(click(punch, "Parry"), "Apply")
    (copy,) = encounter.spent_copies(campaign)
    assert (copy.wounds, copy.strain) == (2, 3)
    click(choose(window, "Campaign", "End encounter"), "End encounter")
    assert not campaign.listing(copy.id)


def advance(window, campaign):
    go_to(window, "Tin Kestrel")
    award = choose(window, "Party", "Award")
    type_into(award.xp, 20)
    click(award, "Award")
    go_to(window, "Vesh")
    for kind, name in (("A skill", "Mechanics"), ("A talent", "Toughened")):
        spend = choose(window, "Character", "Spend xp")
        pick(spend.advance, kind)
        pick(spend.name, name)
        click(spend, "Spend")
    vesh = named(campaign, "Vesh")
    assert (vesh.skill("Mechanics").rank, vesh.xp_earned, vesh.xp_spent) == (3, 130, 50)
