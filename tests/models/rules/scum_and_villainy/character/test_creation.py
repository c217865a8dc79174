import pytest
from msgspec.structs import replace

from models.rules.scum_and_villainy import ships
from models.rules.scum_and_villainy.character.creation import creation_warnings, new_sheet
from models.rules.scum_and_villainy.character.playbooks import PLAYBOOKS, playbook_named
from models.rules.scum_and_villainy.crew import Crew, Maxima
from models.rules.scum_and_villainy.sheet import ACTIONS, Ability, Actions
from models.rules.scum_and_villainy.ship.starting import take_ship

MUSCLE = new_sheet("Vex", playbook_named("muscle"))


def abilities(*names):
    return {"abilities": tuple(map(Ability, names))}


@pytest.mark.parametrize("book", PLAYBOOKS, ids=lambda book: book.name)
def test_each_playbook_starts_legal_and_clean(book):
    sheet = new_sheet("Vex", book)
    assert sum(map(book.dots.rating, ACTIONS)) == 3
    assert len(set(book.abilities)) == 8
    assert creation_warnings(sheet, Maxima()) == []
    assert (sheet.traumas, sheet.stress, sheet.harm, sheet.load_carried) == ((), 0, (), 0)


@pytest.mark.parametrize(
    ("change", "warning"),
    [
        ({"actions": Actions(scrap=2, command=1)}, "3 dots placed; a new character has 7."),
        ({"actions": Actions(scrap=3, command=2, sway=2)}, "No action starts above 2: Scrap."),
        ({"actions": Actions(scrap=1, command=2, sway=2, rig=2)}, "A Muscle starts with Scrap 2."),
        (abilities("Scary"), "A Muscle starts with either Unstoppable or Xeno."),
        (abilities("Xeno"), "A new character has one special ability."),
        (abilities("Unstoppable", "Patch"), "Patch is not a special ability of the Muscle."),
    ],
)
def test_each_irregularity_has_its_own_warning(change, warning):
    assert creation_warnings(replace(MUSCLE, **change), Maxima()) == [warning]


def test_a_new_character_has_the_playbooks_items_and_the_standard_gear():
    loads = {item.name: item.load for item in MUSCLE.items}
    assert (loads["Fine sniper rifle"], loads["Armor"], len(loads)) == (2, 2, 7 + 13)


@pytest.mark.parametrize(
    ("ship", "ratings", "gambits"),
    [
        ("Stardancer", [2, 1, 0, 0], 2),
        ("Cerberus", [0, 1, 2, 1], 1),
        ("Firedrake", [1, 1, 0, 1], 2),
    ],
)
def test_a_ship_sets_its_systems_and_gambits(ship, ratings, gambits):
    crew = take_ship(Crew(name="Crew", quality=1), ships.ship_named(ship)).value
    assert [system.rating for system in crew.systems.values()] == ratings
    assert (crew.gambits, crew.gambits_a_job, crew.upkeep) == (gambits, gambits, 1)
