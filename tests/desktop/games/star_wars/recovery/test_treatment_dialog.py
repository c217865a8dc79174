"""Who treats, whose doses are used, and what the card says is left."""

import pytest

from desktop.games.star_wars.card import _allowances
from models.rules.star_wars.character.features import REPAIR_PATCH
from models.rules.star_wars.sheet import Attempt, Care, Critical, Gear, Sheet, Skill, Talent
from models.rules.words import percent
from models.services import roster
from tests.desktop.games.star_wars.at_the_table import type_symbols
from tests.driving import choose, click, click_card, go_to, pick
from tests.models.services.star_wars.table import Table
from tests.support import journal_text


@pytest.fixture
def table(campaign):
    return Table(campaign)


@pytest.fixture
def window(open_window, campaign, table):
    return open_window(campaign)


def patches(number):
    return (Gear(REPAIR_PATCH, number),)


def test_a_downed_droids_own_patches_are_used_until_they_run_out(window, table, campaign):
    droid = table.add("K", droid=True, wounds=24, gear=patches(1))
    table.add("Tess")
    assert click_card(window, "K", "Patch") is None
    assert (table[droid].wounds, table[droid].stock(REPAIR_PATCH)) == (21, 0)
    assert "Tess takes one of K's repair patches." in journal_text(campaign)
    assert "K has no repair patches left." in click_card(window, "K", "Patch").text()
    assert table[droid].wounds == 21


def test_a_specialist_gives_doses_from_whichever_stock_is_chosen(window, table):
    droid = table.add("K", droid=True, wounds=20, gear=patches(1))
    hoarder = table.add("Bo", gear=patches(2))
    table.add("Tess", talents=(Talent("Repair Patch Specialization"),))
    doses = click_card(window, "K", "Repair").doses
    assert (doses.giver.currentText(), doses.supplier.currentText()) == ("Tess", "K (has 1)")
    doses.give.click()
    assert doses.supplier.currentText() == "Bo (has 2)"
    pick(doses.supplier, "No stock")
    doses.give.click()
    stocks = [table[who].stock(REPAIR_PATCH) for who in (droid, hoarder)]
    assert (table[droid].wounds, stocks) == (12, [0, 2])


def test_nobody_is_asked_for_a_stock_where_none_is_listed(window, table):
    table.add("K", droid=True, wounds=4)
    assert click_card(window, "K", "Repair").doses.supplier.isHidden()


def test_a_mechanic_from_outside_the_party_can_be_hired(window, table, campaign):
    droid = table.add("K", droid=True, wounds=4)
    table.shelve("Template")
    roster.add_character(campaign, Sheet(name="Dockhand", skills=(Skill("Mechanics", 3),)), None)
    repair = click_card(window, "K", "Repair")
    assert repair.healer.count() == 2
    pick(repair.healer, "Dockhand")
    assert str(repair.check.dice.pool) == "YYGPP"
    type_symbols(repair.check.entry, success=3)
    click(repair, "Repair")
    assert table[droid].wounds == 1


def test_choosing_a_critical_picks_the_best_who_may_still_try_it(window, table):
    best = table.add("Best", skills=(Skill("Mechanics", 3),))
    table.add("Next")
    tried = Critical("Winded", 2, attempts=(Attempt(best, 1),))
    table.add("K", droid=True, wounds=13, criticals=(tried,))
    repair = click_card(window, "K", "Repair")
    assert repair.healer.currentText().startswith("Best")
    assert repair.healer.itemText(2) == "K (themself): down"
    pick(repair.target, "Critical")
    assert repair.healer.currentText().startswith("Next")


@pytest.mark.parametrize("command", ["Repair", "Desperate Repairs"])
def test_master_artisan_eases_any_repair(window, table, command):
    talents = Talent("Master Artisan"), Talent("Desperate Repairs")
    table.add("K", droid=True, wounds=2, talents=talents)
    go_to(window, "K")
    repair = choose(window, "Character", command)
    assert str(repair.check.dice.pool) == "GGPPP"
    click(repair, "Master Artisan: 2 strain for one less difficulty")
    assert str(repair.check.dice.pool) == "GGPP"


@pytest.mark.parametrize(
    ("fields", "line"),
    [
        ({"melee_defense": 1}, "Soak 2 · Defense 1 melee, 0 ranged"),
        ({"wounds": 1}, "Soak 2 · 1 check, 5 stimpacks allowed"),
        (
            {"wounds": 1, "droid": True, "care": Care(treated_in_encounter=1, dose_day=1, doses=4)},
            "Soak 2 · Check used, 1 patch allowed",
        ),
        ({"wounds": 1, "care": Care(dose_day=1, doses=6)}, "Soak 2 · 1 check, no more stimpacks"),
    ],
)
def test_a_card_says_what_is_still_allowed(campaign, fields, line):
    assert _allowances(Sheet(name="K", **fields), campaign.now) == line


def test_the_healers_follow_the_kit_tick_and_say_who_has_tried(open_window, example):
    window = open_window(example)

    def healers(asking):
        return [asking.healer.itemText(row) for row in range(asking.healer.count())]

    asking = click_card(window, "K-3X", "Repair")
    with_kit = healers(asking)
    click(asking, "Has a tool kit")
    pick(asking.healer, "Ilo")
    assert not asking.kit.isChecked()
    assert healers(asking)[0] != with_kit[0]
    assert asking.healer.currentText().endswith(percent(asking.check.odds.chances[0][1]))

    pick(asking.target, "Critical")
    pick(asking.healer, "Tessa")
    click(asking, "Blank")
    click(asking, "Repair")
    asking = click_card(window, "K-3X", "Repair")
    pick(asking.target, "Critical")
    assert [each for each in healers(asking) if "tried" in each] == [
        next(each for each in healers(asking) if each.startswith("Tessa Rook (tried on day 12)"))
    ]
