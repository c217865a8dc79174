import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.star_wars.advancement import Advance, buy, usual_cost, xp_left
from models.rules.star_wars.character.creation import creation_warnings, new_sheet, sheet_warnings
from models.rules.star_wars.character.origins import CAREERS, SPECIES
from models.rules.star_wars.character.skills import CHARACTERISTICS, SKILLS
from models.rules.star_wars.sheet import Armor, Characteristics, Kind, Sheet, Skill, Weapon


@pytest.mark.parametrize(
    ("species", "wounds", "strain"),
    [
        ("Droid", 10, 10),
        ("Human", 10, 10),
        ("Bothan", 10, 11),
        ("Gand", 10, 10),
        ("Rodian", 10, 10),
        ("Trandoshan", 12, 9),
        ("twi'lek", 10, 11),
        ("Wookiee", 14, 8),
        ("One of our own", 10, 10),
    ],
)
def test_thresholds_start_from_the_species_brawn_and_willpower(species, wounds, strain):
    sheet = new_sheet("A", species=species, characteristics=Characteristics(brawn=3, willpower=4))
    assert (sheet.wound_threshold, sheet.strain_threshold) == (wounds + 3, strain + 4)
    assert sheet.soak == 3 + (species == "Droid")


@pytest.mark.parametrize("kind", Kind)
def test_a_new_sheet_is_unhurt_and_draws_no_warning(kind):
    for species in SPECIES:
        sheet = new_sheet("A", kind=kind, species=species.name, career="Smuggler")
        assert (sheet.wounds, sheet.strain, sheet.criticals, sheet.xp_spent) == (0, 0, (), 0)
        assert creation_warnings(sheet) == []


def test_a_species_called_droid_is_not_taken_for_one():
    assert not new_sheet("R-5 the droid", species="Droid").droid


def test_career_skills_are_standard_ones():
    assert {skill for career in CAREERS for skill in career.skills} <= SKILLS.keys()
    assert len(SKILLS) == 35


@given(st.lists(st.sampled_from(CHARACTERISTICS), max_size=6), st.sampled_from(SPECIES))
def test_raising_at_creation_gives_one_sheet_by_either_route(raises, species):
    sheet = new_sheet("A", species=species.name)
    for name in raises:
        sheet = buy(sheet, Advance.CREATION, name, usual_cost(sheet, Advance.CREATION, name)).value
    at_once = new_sheet("A", species=species.name, characteristics=sheet.characteristics)
    assert set(sheet.ledger) == set(at_once.ledger)
    assert replace(sheet, ledger=()) == replace(at_once, ledger=())


def test_dedication_raises_soak_and_no_threshold():
    sheet = buy(Sheet(name="A"), Advance.DEDICATION, "Brawn", 25).value
    assert (sheet.characteristics.brawn, sheet.soak, sheet.wound_threshold) == (3, 3, 12)
    assert sheet.talent_rank("Dedication") == 1


@pytest.mark.parametrize(
    ("advance", "name", "cost"),
    [
        (Advance.SKILL, "Deception", 5),
        (Advance.SKILL, "Medicine", 10),
        (Advance.SPECIALIZATION, "Thief", 20),
        (Advance.SPECIALIZATION, "Doctor", 30),
        (Advance.CREATION, "agility", 30),
    ],
)
def test_usual_costs(advance, name, cost):
    smuggler = new_sheet("A", career="Smuggler", specialization="Pilot")
    assert usual_cost(smuggler, advance, name) == cost


def test_a_second_rank_of_a_talent_joins_the_first():
    sheet = Sheet(name="A", xp_earned=10)
    twice = buy(sheet, Advance.TALENT, "Toughened", 5).then(buy, Advance.TALENT, "toughened", 10)
    assert [(talent.name, talent.rank) for talent in twice.value.talents] == [("Toughened", 2)]
    assert (twice.value.wound_threshold, xp_left(twice.value)) == (16, -5)
    assert twice.lines[-1] == "A spends 10 xp on Toughened 2 (5 overspent)."


@pytest.mark.parametrize(
    ("advance", "name", "cost", "cause"),
    [
        (Advance.SKILL, "Juggling", 5, "no skill called Juggling"),
        (Advance.DEDICATION, "Luck", 25, "characteristics are"),
        (Advance.TALENT, " ", 5, "what the xp buys"),
        (Advance.TALENT, "Grit", -5, "negative"),
        (Advance.SPECIALIZATION, "pilot", 20, "already has"),
    ],
)
def test_what_cannot_be_bought_says_why(advance, name, cost, cause):
    with pytest.raises(Refusal, match=cause):
        buy(Sheet(name="A", specializations=("Pilot",)), advance, name, cost)


@pytest.mark.parametrize(
    ("fields", "warning"),
    [
        ({"characteristics": Characteristics(cunning=7)}, "Cunning is past 6"),
        ({"skills": (Skill("Cool", 6),)}, "Cool is past rank 5"),
        ({"kind": Kind.MINION, "skills": (Skill("Cool", 1),)}, "ranks in Cool do nothing"),
        ({"xp_spent": 5}, "5 more xp"),
        ({"armor": (Armor("Vest"), Armor("Coat"))}, "More than one suit"),
        ({"droid": True, "force_rating": 1}, "droid cannot"),
        ({"morality": 101}, "Morality"),
        ({"weapons": (Weapon("Sling", "Slinging"),)}, "uses Slinging"),
    ],
)
def test_each_irregular_build_draws_its_one_warning(fields, warning):
    sheet = Sheet(name="A", characteristics=Characteristics(brawn=6), skills=(Skill("Cool", 5),))
    assert sheet_warnings(sheet) == []
    (found,) = sheet_warnings(replace(sheet, **fields))
    assert warning in found


def test_creation_has_tighter_bounds():
    sheet = new_sheet("A", species="Wookiee", characteristics=Characteristics(brawn=2, agility=6))
    assert [line.split()[0] for line in creation_warnings(sheet)] == ["110", "Brawn", "Agility"]
