"""Each quality of the rules' table, through the services."""

from pathlib import Path
from random import Random

import pytest

from models.rules.star_wars import stats
from models.rules.star_wars.attacks import Range, can_auto_fire
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.equipment.qualities import QUALITIES
from models.rules.star_wars.fight import spending
from models.rules.star_wars.maneuvers import Maneuver
from models.rules.star_wars.modifiers import Effect
from models.rules.star_wars.sheet import Armor, ItemDamage, Kind, Talent, Weapon
from models.rules.star_wars.spends import Pick
from models.services import Campaign, LimitReached, Refusal, clock, editing, importing
from models.services.star_wars import encounter, maneuvers, skills, turns
from models.services.star_wars.attacks import Attack, attack_check, attack_offers, make_attack
from tests.models.services.star_wars.table import Table, gun
from tests.support import contents, journal_text, named

HIT = Symbols(1, 9)
MISS = Symbols(0, 3)
SAMPLES = Path(__file__).parent


class Duel(Table):
    """Vex acts, then Foe. Thresholds are high, and soak is 2."""

    def __init__(self, campaign, qualities, **foe):
        super().__init__(campaign)
        self.vex = self.add("Vex", weapons=(gun(qualities),))
        self.foe = self.add("Foe", **{"kind": Kind.NEMESIS, "wound_threshold": 60, **foe})
        self.fight(self.vex, self.foe)
        turns.take_turn(campaign, self.vex)

    def attack(self, **declared):
        return Attack(self.vex, 0, self.foe, **declared)

    def shoot(self, *spends, roll=HIT, overrule=False, **declared):
        picks = [Pick(each) if isinstance(each, str) else each for each in spends]
        make_attack(self.campaign, self.attack(**declared), roll, spends=picks, overrule=overrule)
        return self[self.foe]

    def pool(self, **declared):
        return str(attack_check(self.campaign, self.attack(**declared)).pool)

    def offered(self, roll=HIT, **declared):
        return {o.spend.name for o in attack_offers(self.campaign, self.attack(**declared), roll)}

    def next_round(self):
        """Foe has a turn, and then Vex's begins."""
        for _ in range(3):
            turns.advance(self.campaign)


def test_auto_fire_rolls_against_the_hardest_and_spreads_its_hits(campaign):
    duel = Duel(campaign, "Auto-Fire")
    boss = duel.add("Boss", talents=(Talent("Adversary"),), wound_threshold=60)
    assert "Auto-fire" not in duel.offered()
    assert duel.pool(auto_fire=True) == "GGPP"
    assert duel.pool(auto_fire=True, more_targets=(boss,)) == "GGRP"
    picks = Pick("Auto-fire", boss), Pick("Auto-fire", boss), Pick("Auto-fire")
    foe = duel.shoot(*picks, auto_fire=True, more_targets=(boss,))
    assert (foe.wounds, duel[boss].wounds) == (10, 10)


def test_each_hit_can_drop_one_more_minion(campaign):
    duel = Duel(campaign, "Linked 1", kind=Kind.MINION, count=5, wound_threshold=20)
    with pytest.raises(Refusal, match="can be used 1 time"):
        duel.shoot("Critical", "Critical")
    assert stats.standing(duel.shoot("Linked", "Critical", "Critical")) == 3


@pytest.mark.parametrize(("roll", "target", "other"), [(Symbols(2, 2), 6, 5), (MISS, 3, 3)])
def test_blast_on_a_hit_and_on_a_miss(campaign, roll, target, other):
    duel = Duel(campaign, "Blast 5")
    near = duel.add("Near")
    assert duel.shoot("Blast", roll=roll, engaged=(near,)).wounds == target
    assert duel[near].wounds == other


@pytest.mark.parametrize(
    ("qualities", "spends", "roll", "declared", "message"),
    [
        ("Blast 5", ["Blast"], Symbols(0, 2), {}, "3 Advantage, more than is left"),
        ("Blast 5", ["Blast"], HIT, {}, "someone who is engaged"),
        ("Linked 1", ["Linked", "Linked"], HIT, {}, "can be used 1 time"),
        ("Stun 2", ["Stun"], MISS, {}, "does not offer Stun"),
        ("Guided 3", ["Guided"], HIT, {}, "does not offer Guided"),
        ("", [], HIT, {"auto_fire": True}, "has no Auto-fire"),
        ("", [], HIT, {"dodge": 1}, "0 to 0 strain"),
        ("", [], HIT, {"dodge": -1}, "0 to 0 strain"),
    ],
)
def test_what_could_do_nothing_is_refused(campaign, qualities, spends, roll, declared, message):
    duel = Duel(campaign, qualities)
    before = contents(campaign)
    with pytest.raises(Refusal, match=message):
        duel.shoot(*spends, roll=roll, **declared)
    assert contents(campaign) == before


def test_burn_does_base_damage_as_each_of_its_turns_starts(campaign):
    duel = Duel(campaign, "Burn 2")
    history = [duel.shoot("Burn").wounds]
    for _ in range(3):
        duel.next_round()
        history.append(duel[duel.foe].wounds)
    assert history == [5, 9, 13, 13]


@pytest.mark.parametrize("quality", ["Concussive", "Disorient", "Ensnare"])
def test_a_condition_lasts_its_rounds(campaign, quality):
    duel = Duel(campaign, f"{quality} 2")
    duel.shoot(quality)
    hindered = []
    for _ in range(3):
        check = attack_check(campaign, Attack(duel.foe, 0, duel.vex))
        is_bound = stats.total(duel[duel.foe], Effect.NO_MANEUVERS)
        effects = {"Concussive": check.limits, "Disorient": check.pool.setback, "Ensnare": is_bound}
        hindered.append([name for name, found in effects.items() if found])
        duel.next_round()
    assert hindered == [[quality], [quality], []]


@pytest.mark.parametrize(
    ("quality", "spends", "condition", "skill", "pool"),
    [
        ("Ensnare 5", ["Ensnare"], "Ensnared", "Athletics", "GGPPP"),
        ("Tractor 2", [], "Held by Gun", "Piloting (Space)", "GGPP"),
    ],
)
def test_a_check_breaks_a_hold(campaign, quality, spends, condition, skill, pool):
    duel = Duel(campaign, quality)
    duel.shoot(*spends)
    escape = skills.Task(duel.foe, skill, escapes=condition)
    assert str(skills.skill_check(campaign, escape).pool) == pool
    skills.roll_skill(campaign, escape, Symbols())
    with pytest.raises(LimitReached, match="cannot maneuver"):
        maneuvers.take_maneuver(campaign, duel.foe, Maneuver.MOVE)
    skills.roll_skill(campaign, escape, Symbols(1))
    assert not duel[duel.foe].conditions


def test_a_guided_shot_comes_round_with_its_own_dice_once(campaign):
    duel = Duel(campaign, "Guided 3, Limited Ammo 1", ranged_defense=1)
    duel.shoot("Guided", roll=MISS)
    assert duel.pool(guided=True) == "GGGPPK"
    assert duel.shoot(guided=True).wounds == 5
    with pytest.raises(Refusal, match="no shot from Gun in flight"):
        duel.shoot(guided=True)


def test_a_guided_shot_leaves_the_dice_that_wait_on_its_shooter(campaign):
    duel = Duel(campaign, "Guided 3")
    duel.shoot("Guided", Pick("Boost an ally", duel.vex), roll=Symbols(advantage=5))
    assert duel.pool(guided=True) == "GGGPP"
    duel.shoot(guided=True)
    assert duel.pool() == "GGBP"


def test_knockdown_costs_more_against_the_large(campaign):
    duel = Duel(campaign, "Knockdown", silhouette=3)
    with pytest.raises(Refusal, match="4 Advantage"):
        duel.shoot("Knockdown", roll=Symbols(1, 3))
    duel.shoot("Knockdown", roll=Symbols(1, 4))
    punch = attack_check(campaign, Attack(duel.vex, 1, duel.foe))
    assert (duel.pool(), str(punch.pool)) == ("GGPK", "GGBPP")


def test_sunder_worsens_one_item_and_spares_cortosis(campaign):
    armor = Armor("Weave", soak=0, qualities=gun("Cortosis").qualities)
    duel = Duel(campaign, "Sunder", weapons=(gun("", name="Pistols", stock=2),), armor=(armor,))
    with pytest.raises(Refusal, match="does not offer"):
        duel.shoot(Pick("Sunder", item="Weave"))
    weapons = duel.shoot("Sunder", "Sunder").weapons
    assert [(w.stock, w.damaged) for w in weapons] == [
        (1, ItemDamage.MODERATE),
        (1, ItemDamage.NONE),
    ]


@pytest.mark.parametrize(
    ("level", "pool", "is_limited"),
    [("minor", "GGPK", False), ("moderate", "GGPP", False), ("major", "GGP", True)],
)
def test_a_damaged_weapon_is_harder_to_use(campaign, level, pool, is_limited):
    duel = Duel(campaign, "")
    editing.edit_character(campaign, duel.vex, weapons=(gun("", damaged=ItemDamage(level)),))
    assert (duel.pool(), bool(attack_check(campaign, duel.attack()).limits)) == (pool, is_limited)


@pytest.mark.parametrize(
    ("qualities", "pool", "wounds", "advantage"),
    [
        ("Cumbersome 4", "GGPPP", 5, 0),
        ("Cumbersome 4, Weapon Sling", "GGPP", 5, 0),
        ("Unwieldy 3, Weapon Sling", "GGPP", 5, 0),
        ("Superior", "GGP", 6, 1),
        ("Inferior", "GGP", 4, -1),
    ],
)
def test_passive_qualities(campaign, qualities, pool, wounds, advantage):
    duel = Duel(campaign, qualities)
    free = attack_check(campaign, duel.attack()).free
    assert (duel.pool(), duel.shoot().wounds, free.net_advantage) == (pool, wounds, advantage)


@pytest.mark.parametrize("quality", ["Ion", "Stun Damage (Droid only)"])
@pytest.mark.parametrize("droid", [False, True])
def test_ion_harms_droids_only_even_when_overruled(campaign, quality, droid):
    foe = Duel(campaign, quality, droid=droid).shoot(overrule=True)
    assert (foe.wounds, foe.strain) == (0, 5 if droid else 0)


def test_limited_ammo_runs_out_until_a_reload_or_the_end(campaign):
    duel = Duel(campaign, "Limited Ammo 2")
    for refill in (
        lambda: maneuvers.ready_weapon(campaign, duel.vex, 0),
        lambda: clock.end_encounter(campaign),
    ):
        duel.shoot()
        duel.shoot()
        with pytest.raises(LimitReached, match="Gun is empty"):
            duel.shoot()
        refill()
    assert duel.shoot().wounds == 25


def test_prepare_takes_its_maneuvers_first(campaign):
    duel = Duel(campaign, "Prepare 2")
    for _ in range(2):
        with pytest.raises(LimitReached, match="not prepared"):
            duel.shoot()
        maneuvers.ready_weapon(campaign, duel.vex, 0)
    assert (duel.shoot().wounds, duel[duel.vex].strain) == (5, 2)


def test_slow_firing_waits_its_rounds(campaign):
    duel = Duel(campaign, "Slow-Firing 2")
    duel.shoot()
    waiting = []
    for _ in range(3):
        duel.next_round()
        waiting.append(bool(attack_check(campaign, duel.attack()).limits))
    assert waiting == [True, True, False]


def test_defense_is_the_best_source_plus_increases_up_to_four(campaign):
    shields = gun("Deflection 2", name="Shield"), gun("Deflection 1", name="Buckler")
    duel = Duel(campaign, "", ranged_defense=1, weapons=shields)
    maneuvers.take_maneuver(campaign, duel.foe, Maneuver.COVER)
    assert duel.pool() == "GGPKKK"
    editing.edit_character(campaign, duel.foe, ranged_defense=3)
    assert duel.pool() == "GGPKKKK"
    editing.edit_character(campaign, duel.foe, ranged_defense=0)
    duel.shoot(Pick("Disarm", item="Shield"))
    assert duel.pool() == "GGPKK"


def test_an_unknown_weapon_is_never_rolled(campaign):
    table = Table(campaign)
    with pytest.raises(Refusal, match="does not know the figures of Relic"):
        make_attack(
            campaign, Attack(table.add("Vex", weapons=(Weapon("Relic"),))), HIT, overrule=True
        )


def test_imported_shields_and_downgrades_count(campaign):
    importing.import_files(campaign, [SAMPLES / "table-rules.json"])
    bearer, short = named(campaign, "Shield Bearer"), named(campaign, "Short Hand")
    assert [stats.defense(bearer, close=close) for close in (True, False)] == [2, 2]
    assert str(skills.skill_check(campaign, skills.Task(short.id, "Gunnery")).pool) == "YGGPP"


def test_imported_cortosis_stops_breach(campaign):
    importing.import_files(campaign, [SAMPLES / "cortosis.json"])
    one, other = encounter.join_copies(campaign, named(campaign, "Plated Warden").id, 2)
    make_attack(campaign, Attack(one.id, 0, other.id, Range.ENGAGED), Symbols(1))
    assert campaign.character(other.id).wounds == 1


@pytest.mark.parametrize("seed", range(12))
def test_whatever_is_offered_and_affordable_can_be_bought(campaign, seed):
    random = Random(seed)
    written = (f"{name} {random.randint(0, 3)}" for name in random.sample(sorted(QUALITIES), 9))
    kind = random.choice(list(Kind))
    duel = Duel(
        campaign, ", ".join(written), kind=kind, count=3, wound_threshold=9, weapons=(gun(),)
    )
    near, can_burst = duel.add("Near"), can_auto_fire(duel[duel.vex].weapons[0])
    attack = duel.attack(
        auto_fire=can_burst, more_targets=(near,) if can_burst else (), engaged=(near,)
    )
    for _ in range(4):
        dice = Symbols(*(random.randint(0, most) for most in (3, 12, 2, 1, 6, 1)))
        roll, bought = attack_check(campaign, attack).total(dice), []
        while True:
            picks = [each.pick for each in bought]
            offers = attack_offers(campaign, attack, roll, picks)
            # A purchase may take away an earlier one, as hampering does a critical.
            bought = [each for each in bought if each in offers]
            if not (affordable := [o for o in offers if spending.can_buy(roll, bought, o)]):
                break
            bought.append(random.choice(affordable))
        make_attack(campaign, attack, dice, spends=[each.pick for each in bought], overrule=True)
        assert all(each.spend.name in journal_text(campaign) for each in bought)
        turns.next_round(campaign)
    with Campaign.open(campaign.path) as reopened:
        assert contents(reopened) == contents(campaign)
