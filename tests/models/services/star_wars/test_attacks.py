import pytest

from models.rules.star_wars.attacks import is_close
from models.rules.star_wars.damage import Hit
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.sheet import Armor, Condition, Kind, Quality, Talent, Weapon
from models.services import LimitReached, Refusal, editing
from models.services.star_wars import attacks, damage
from models.services.star_wars.attacks import Attack, CriticalDice, make_attack
from tests.models.services.star_wars.table import Table, injuries, injury_names
from tests.support import contents, journal_text

AXE = Weapon("Axe", "Melee", 3, True, 2, qualities=(Quality("Pierce", 1), Quality("Vicious", 2)))


@pytest.fixture
def table(campaign):
    return Table(campaign)


@pytest.fixture
def vex(table):
    return table.add("Vex", weapons=(AXE,), talents=(Talent("Lethal Blows"),))


def showing(*dice):
    left = iter(dice)
    return lambda target, bonuses: next(left)


def test_a_hit_and_its_critical_are_one_step(campaign, table, vex):
    guard, before = table.add("Guard", kind=Kind.RIVAL), contents(campaign)
    roll, dice = Symbols(2, advantage=4), showing(CriticalDice(21))
    make_attack(campaign, Attack(vex, 0, guard), roll, activations=2, critical_dice=dice)
    assert (table[guard].wounds, injury_names(table[guard])) == (6, ["Slightly Dazed"])
    assert (
        "+20 for Vicious 2, +10 for Lethal Blows, +10 for 2 activations, total 61"
        in journal_text(campaign)
    )
    campaign.undo()
    assert contents(campaign) == before


def test_crossing_the_threshold_and_a_critical_hit_are_two_injuries(campaign, table, vex):
    guard = table.add("Guard", wounds=10)
    dice = showing(CriticalDice(76, d10=7), CriticalDice(58, limb="left arm"))
    make_attack(
        campaign, Attack(vex, 0, guard), Symbols(triumph=1), activations=1, critical_dice=dice
    )
    found = [(critical.name, critical.detail) for critical in table[guard].criticals]
    assert found == [("Horrific Injury", "Intellect"), ("Crippled", "left arm")]
    assert table[guard].criticals_due == 0


def test_a_critical_that_was_already_due_stays_due(campaign, table, vex):
    guard = table.add("Guard", criticals_due=1)
    make_attack(campaign, Attack(vex, 0, guard), Symbols(triumph=1), activations=1)
    assert (len(table[guard].criticals), table[guard].criticals_due) == (1, 1)


def test_a_critical_hit_drops_one_more_minion(campaign, table, vex):
    group = table.add("Troopers", kind=Kind.MINION, count=4, wound_threshold=5)
    make_attack(campaign, Attack(vex, 0, group), Symbols(2, advantage=2), activations=1)
    assert (table[group].wounds, table[group].criticals) == (11, ())


@pytest.mark.parametrize(
    ("ticked", "house_rule", "count"), [(0, 0, 0), (1, 0, 1), (0, 1, 1), (1, 1, 1)]
)
def test_a_hit_while_down_offers_a_critical(campaign, table, vex, ticked, house_rule, count):
    table.house_rule(critical_on_every_hit_while_down=bool(house_rule))
    guard = table.add("Guard", wounds=13)
    make_attack(campaign, Attack(vex, 0, guard), Symbols(1), critical_while_down=ticked)
    assert (len(table[guard].criticals), table[guard].criticals_due) == (count, 0)


def test_a_miss_hurts_nobody_but_uses_up_the_next_check(campaign, table, vex):
    editing.edit_character(campaign, vex, criticals=injuries("Off-Balance"))
    guard = table.add("Guard")
    assert make_attack(campaign, Attack(vex, 0, guard), Symbols(advantage=5)) is None
    assert (table[guard].wounds, table[vex].criticals[0].active) == (0, False)


@pytest.mark.parametrize(
    ("weapon", "activations", "message"), [(0, 1, "enough Advantage"), (2, 0, "no such weapon")]
)
def test_a_refused_attack_changes_nothing(campaign, table, vex, weapon, activations, message):
    guard, before = table.add("Guard"), contents(campaign)
    with pytest.raises(Refusal, match=message):
        make_attack(campaign, Attack(vex, weapon, guard), Symbols(3), activations=activations)
    assert contents(campaign) == before


def test_a_limit_can_be_overruled(campaign, table, vex):
    damage.inflict_strain(campaign, vex, 13)
    with pytest.raises(LimitReached):
        make_attack(campaign, Attack(vex, 1), Symbols(1))
    make_attack(campaign, Attack(vex, 1), Symbols(1), overrule=True)
    assert "overrules" in journal_text(campaign)
    assert campaign.journal()[0].text == "The hit deals 3 damage before soak."


def test_targets_begin_with_the_other_side(campaign, table, vex):
    down, up = table.add("Down", kind=Kind.RIVAL, wounds=13), table.add("Up", kind=Kind.RIVAL)
    friend = table.add("Friend")
    table.shelve("Template")
    table.fight(vex, down, up)
    assert [sheet.id for sheet in attacks.opponents(campaign, vex)] == [up, down]
    assert [listing.id for listing in attacks.bystanders(campaign, vex)] == [friend]


def test_medbay_rerolls_a_second_bleeding_out(campaign, table):
    hurt = table.add("Hurt", wounds=16, criticals=injuries("Bleeding Out"))
    damage.inflict_wounds(campaign, hurt, 1)
    seen = set()
    for _ in range(150):
        with campaign.rehearsal():
            seen.add(damage.inflict_critical(campaign, hurt, modifier=60).criticals[-1].name)
    assert {"Gruesome Injury", "The End is Nigh"} <= seen
    assert "Bleeding Out" not in seen


def test_a_weapons_skill_counts_in_any_capitals():
    assert is_close(Weapon("Axe", " melee"))
    assert not is_close(Weapon("Pistol", "RANGED (LIGHT)"))


def test_the_staggered_condition_bars_an_attack_as_the_injury_does(campaign, table):
    who = table.add("Vex", conditions=(Condition("staggered"),))
    with pytest.raises(LimitReached, match="staggered"):
        make_attack(campaign, Attack(who), Symbols(1))


def test_stunning_with_a_weapon_that_has_no_such_setting_is_a_limit(campaign, vex):
    with pytest.raises(LimitReached, match="Axe has no stun setting"):
        make_attack(campaign, Attack(vex, stun=True), Symbols(1))
    assert make_attack(campaign, Attack(vex, weapon=1, stun=True), Symbols(1)).stun


@pytest.mark.parametrize(("counted", "told"), [(False, True), (True, False)])
def test_a_hit_says_which_armor_its_soak_leaves_out(campaign, counted, told):
    vex = Table(campaign).add("Vex", armor=(Armor("Vest", counted=counted),))
    damage.deal_damage(campaign, vex, Hit(5))
    assert any("without the unknown soak of Vest" in e.text for e in campaign.journal()) == told
