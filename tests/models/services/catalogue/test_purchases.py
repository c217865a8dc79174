"""Trees, Force powers, shopping, encumbrance and the ledger."""

from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from models.rules.refusal import LimitReached, Refusal
from models.rules.star_wars import catalogue_entries as entries
from models.rules.star_wars.advancement import Advance, usual_cost
from models.rules.star_wars.character import encumbrance, origins, starting
from models.rules.star_wars.character.creation import creation_warnings, new_sheet, species_named
from models.rules.star_wars.checks import build_check
from models.rules.star_wars.sheet import Cell, Gear, Kind, Quality, Sheet, Talent
from models.services import roster
from models.services.star_wars import catalogue_purchases as purchases
from models.services.star_wars import sheets


@pytest.fixture
def who(campaign, catalogue):
    sheet = new_sheet(
        "Wren",
        species="Marrowkin",
        career="Docker",
        specialization="Deck Rigger",
        catalogue=catalogue,
    )
    return roster.add_character(campaign, replace(sheet, force_rating=1), None).id


@pytest.fixture
def rigger(catalogue):
    return catalogue.find(entries.SpecializationEntry, "RIGGER")


def item(catalogue, name):
    return catalogue.search(name)[0].copy()


def test_a_doctor_pays_the_career_price_for_medicine_without_a_data_set():
    doctor = new_sheet("A", career="Colonist", specialization="Doctor")
    assert usual_cost(doctor, Advance.SKILL, "Medicine") == 5
    assert [
        usual_cost(doctor, Advance.SPECIALIZATION, n) for n in ("Scholar", "Recruit", "Medic")
    ] == [20, 20, 30]


@pytest.mark.parametrize("career", origins.CAREERS, ids=lambda each: each.name)
def test_all_eighteen_careers_know_their_skills_and_specializations(career):
    sheet = new_sheet("A", career=career.name)
    marked = sum(each.career for each in sheet.skills)
    assert (marked, career.free_ranks, sheet.force_rating) in [(8, 4, 0), (6, 3, 1)]
    assert [len(each.skills) for each in origins.specializations_in(career)] == [4, 4, 4]
    assert len(origins.CAREERS) == 18


def test_an_unknown_species_says_so():
    assert (
        "does not know the species Squib" in creation_warnings(new_sheet("A", species="Squib"))[0]
    )


def test_a_species_gives_its_skills_talents_and_options(catalogue):
    sheet = new_sheet("A", species="Marrowkin", options=["GILLS"], catalogue=catalogue)
    assert (sheet.xp_earned, sheet.wound_threshold, sheet.skill("Athletics").rank) == (90, 14, 1)
    assert (sheet.talents[0].name, sheet.species_abilities[0].description) == (
        "Sea Legs",
        "Breathes water.",
    )


def test_a_droid_has_more_free_ranks():
    droid = new_sheet("A", species="Droid", career="Technician", specialization="Slicer")
    offers = starting.free_ranks(droid, species_named("Droid"), origins.EMPTY)
    assert [(each.number, len(each.skills)) for each in offers] == [(6, 8), (3, 4)]


def test_a_specialization_typed_on_the_sheet_gives_its_career_skills(campaign, who):
    sheets.edit_sheet(campaign, who, specializations=("Deck Rigger", "Doctor"))
    assert campaign.character(who).skill("Medicine").career


def test_a_box_costs_its_row_and_needs_a_link(campaign, who, rigger):
    with pytest.raises(LimitReached, match="linked to nothing"):
        purchases.buy_box(campaign, who, rigger, Cell(1, 0))
    for cell in (Cell(0, 0), Cell(1, 0)):
        purchases.buy_box(campaign, who, rigger, cell)
    with pytest.raises(Refusal, match="Choose the characteristic"):
        purchases.buy_box(campaign, who, rigger, Cell(1, 1))
    sheet = purchases.buy_box(campaign, who, rigger, Cell(1, 1), raising="Brawn")
    assert ([each.xp for each in sheet.ledger], sheet.xp_spent) == ([5, 10, 10], 25)
    assert (sheet.strain_threshold, sheet.talent_rank("Sea Legs"), sheet.soak) == (12, 2, 4)
    with pytest.raises(LimitReached, match="Grit is needed for Sea Legs and Dedication"):
        purchases.refund(campaign, who, 0)


def test_a_talent_bought_by_name_takes_its_box(campaign, who):
    sheet = [
        sheets.spend_xp(campaign, who, Advance.TALENT, name)
        for name in ("grit", "Sea Legs", "Sea Legs")
    ][-1]
    assert (sheet.trees[0].bought, sheet.xp_spent) == ((Cell(0, 0), Cell(0, 1), Cell(1, 0)), 20)


def test_an_unranked_talent_is_free_in_a_second_tree(campaign, catalogue, who, rigger):
    purchases.buy_box(campaign, who, rigger, Cell(0, 2))
    sheets.spend_xp(campaign, who, Advance.SPECIALIZATION, "Purser")
    sheet = purchases.buy_box(
        campaign, who, catalogue.find(entries.SpecializationEntry, "PURSER"), Cell(0, 0)
    )
    assert ([each.xp for each in sheet.ledger], sheet.talent_rank("Snug Fit")) == ([5, 30, 0], 1)


def test_a_second_rank_of_an_unranked_talent_is_a_limit(campaign):
    who = roster.add_character(campaign, Sheet(name="A", talents=(Talent("Quick Draw"),)), None).id
    with pytest.raises(LimitReached, match="has no ranks"):
        sheets.spend_xp(campaign, who, Advance.TALENT, "quick draw")


def test_a_career_skill_that_two_purchases_give_stays_until_both_are_refunded(campaign, who):
    sheets.spend_xp(campaign, who, Advance.TALENT, "Tally Clerk")
    sheets.spend_xp(campaign, who, Advance.SPECIALIZATION, "Purser")
    assert [purchases.refund(campaign, who, 0).skill("Cool").career for _ in range(2)] == [
        True,
        False,
    ]


def test_a_power_is_bought_box_by_box_or_by_typing(campaign, catalogue, who):
    tide = catalogue.find(entries.PowerEntry, "TIDE")
    with pytest.raises(Refusal, match="basic power"):
        purchases.buy_box(campaign, who, tide, Cell(1, 0))
    for name in ("Tide", "Tide: Range", "Tide: Range", "Our own", "Our own: Reach"):
        sheets.spend_xp(campaign, who, Advance.POWER, name)
    sheet = purchases.buy_box(campaign, who, tide, Cell(1, 3))
    assert [each.xp for each in sheet.ledger] == [10, 5, 10, 10, 5, 15]
    upgrades = [[(each.name, each.rank) for each in power.upgrades] for power in sheet.powers]
    assert upgrades == [[("Range", 2), ("Control", 1)], [("Reach", 1)]]


def test_buying_past_their_means_is_a_limit_and_a_gift_is_outside_the_ledger(
    campaign, catalogue, who
):
    with pytest.raises(LimitReached, match="only 500 credits"):
        purchases.acquire(campaign, who, item(catalogue, "medpac"), 2, price=800)
    purchases.acquire(campaign, who, item(catalogue, "oilskin"), price=100)
    sheet = purchases.acquire(campaign, who, item(catalogue, "medpac"), 2)
    assert (sheet.credits, sheet.soak, sheet.stock("Medpac"), len(sheet.ledger)) == (400, 5, 2, 1)


def test_an_attachment_moves_the_figures_of_one_weapon_and_comes_off_again(
    campaign, catalogue, who
):
    plain, coil = item(catalogue, "sparker"), item(catalogue, "hot coil")
    purchases.acquire(campaign, who, plain, 2)
    fitted, other = purchases.fit_attachment(campaign, who, "weapons", 0, coil).weapons
    assert (fitted.damage, fitted.qualities[1], fitted.stock, other) == (
        7,
        Quality("Pierce", 2),
        1,
        plain,
    )
    with pytest.raises(LimitReached, match="0 hard points free"):
        purchases.fit_attachment(campaign, who, "weapons", 0, coil)
    assert purchases.remove_attachment(campaign, who, "weapons", 0, 0).weapons == (plain, plain)


def test_encumbrance_is_totalled_and_applied(campaign, catalogue, who):
    for name, number in (("boathook", 1), ("oilskin", 1), ("medpac", 2)):
        sheet = purchases.acquire(campaign, who, item(catalogue, name), number)
    assert encumbrance.load(sheet)[:2] == (6 + 1 + 4, 8)
    assert [
        build_check(sheet, skill).pool.setback for skill in ("Athletics", "Stealth", "Charm")
    ] == [3, 3, 0]
    assert encumbrance.loses_free_maneuver(sheet)
    assert encumbrance.setback(replace(sheet, kind=Kind.RIVAL)) == 0
    purchases.acquire(campaign, who, item(catalogue, "sea bag"), 2)
    sheet = purchases.acquire(campaign, who, Gear("Odd crate"))
    assert str(encumbrance.load(sheet)) == "Encumbrance at least 11 of 12; 1 item unknown"


def test_what_is_gone_cannot_be_refunded(campaign, catalogue, who):
    purchases.acquire(campaign, who, item(catalogue, "medpac"), price=400)
    sheets.edit_sheet(campaign, who, gear=())
    with pytest.raises(Refusal, match="no longer has Medpac"):
        purchases.refund(campaign, who, 0)


@pytest.mark.parametrize("seed", range(12))
def test_refunding_every_purchase_restores_the_sheet(campaign, catalogue, who, seed):
    chance, before = Random(seed), campaign.character(who)
    trees = [*catalogue.all(entries.SpecializationEntry), *catalogue.all(entries.PowerEntry)]
    advances = [
        *((Advance.SKILL, "Cool"), (Advance.CREATION, "Brawn"), (Advance.DEDICATION, "Brawn")),
        *(
            (Advance.SPECIALIZATION, "Purser"),
            (Advance.TALENT, "Toughened"),
            (Advance.POWER, "Tide"),
        ),
    ]

    def buy_a_box():
        tree = chance.choice(trees)
        purchases.buy_box(campaign, who, tree, chance.choice(tree.boxes).cell, raising="Agility")

    def shop():
        purchases.acquire(
            campaign, who, item(catalogue, chance.choice(["oilskin", "sparker"])), price=50
        )

    steps = [
        *(buy_a_box, buy_a_box, shop),
        lambda: sheets.spend_xp(campaign, who, *chance.choice(advances)),
        lambda: purchases.fit_attachment(
            campaign, who, "weapons", 0, item(catalogue, "hot coil"), price=9
        ),
    ]
    with campaign.rehearsal():
        for _ in range(30):
            with suppress(Refusal):
                chance.choice(steps)()
        lines = len(campaign.character(who).ledger)
        assert lines > 5
        for index in reversed(range(lines)):
            purchases.refund(campaign, who, index)
        assert campaign.character(who) == before
