"""Each option is switched on the page, and then changes what the rules do."""

import pytest

from desktop.games.star_wars.house_rules import HouseRulesPage
from models.rules.star_wars.checks import Adjustments
from models.rules.star_wars.damage import Hit
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.state import HouseRules
from models.rules.star_wars.vehicle import Vehicle
from models.services import clock, editing, possessions
from models.services.star_wars import damage, recovery, vehicle_repair
from models.services.star_wars.treatment import Treatment, treat, treatment_check
from tests.driving import choose, click, field, type_into
from tests.models.services.star_wars.table import Table, injuries


def difficulty(campaign, who, medic):
    care = Treatment(who, medic, adjustments=Adjustments(difficulty=3))
    return treatment_check(campaign, care).difficulty


def criticals_from_a_hit(campaign, who, medic):
    return damage.deal_damage(campaign, who, Hit(5)).criticals_due


def limits_on_a_second_healer(campaign, who, medic):
    treat(campaign, Treatment(who, who, 0), Symbols(), overrule=True)
    return len(treatment_check(campaign, Treatment(who, medic, 0)).limits)


def limits_on_treating_wounds(campaign, who, medic):
    treat(campaign, Treatment(who, medic, 0), Symbols())
    return len(treatment_check(campaign, Treatment(who, medic)).limits)


def limits_after_five_nights(campaign, who, medic):
    treat(campaign, Treatment(who, medic, 0), Symbols())
    clock.rest(campaign, 5)
    retry = treatment_check(campaign, Treatment(who, medic, 0))
    return len(retry.limits + recovery.resilience_check(campaign, who, 0).limits)


def credits_after_docking(campaign, who, medic):
    editing.edit_character(campaign, medic, credits=1000)
    (ship,) = possessions.add(campaign, [Vehicle(name="Ship", hull_threshold=9, hull=1)], None)
    vehicle_repair.enter_dock(campaign, ship.id, payer=medic)
    return campaign.character(medic).credits


OPTIONS = {
    "cap_difficulty": ("Difficulty stops at five dice", difficulty, 7, 5),
    "critical_on_every_hit_while_down": (
        "Every hit over the wound threshold inflicts a critical",
        criticals_from_a_hit,
        0,
        1,
    ),
    "one_attempt_per_critical": (
        "One attempt a week on each critical, whoever rolls",
        limits_on_a_second_healer,
        0,
        1,
    ),
    "critical_uses_wound_check": (
        "Treating a critical uses the encounter's check for wounds",
        limits_on_treating_wounds,
        0,
        1,
    ),
    "week_length": (5, limits_after_five_nights, 2, 0),
    "dock_price": (300, credits_after_docking, 500, 700),
}


@pytest.mark.parametrize("option", HouseRules.__struct_fields__)
def test_option(open_window, campaign, option):
    setting, measure, usual, switched = OPTIONS[option]
    table = Table(campaign)
    who, medic = table.add("Hurt", wounds=13, criticals=injuries("Crippled")), table.add("Medic")

    def measured():
        with campaign.rehearsal():
            return measure(campaign, who, medic)

    assert measured() == usual
    page = choose(open_window(campaign), "Campaign", "House rules").findChild(HouseRulesPage)
    if isinstance(setting, str):
        click(page, setting)
    else:
        type_into(field(page, f"House rules {option}".replace("_", " ")), setting, enter=True)
    assert measured() == switched
    campaign.undo()
    assert measured() == usual
