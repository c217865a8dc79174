"""Prepared encounters, two fights at once, and the danger forecast."""

from fractions import Fraction
from itertools import groupby
from math import sqrt

import pytest

from models.rules.star_wars import stats
from models.rules.star_wars.attacks import Range
from models.rules.star_wars.danger import Ground
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.fight import spending
from models.rules.star_wars.maneuvers import Maneuver
from models.rules.star_wars.prepared import PreparedEncounter, Squad
from models.rules.star_wars.sheet import Characteristics, Condition, Kind, Skill, Talent, Weapon
from models.rules.star_wars.spends import Deed
from models.rules.star_wars.state import Side, State
from models.rules.star_wars.vehicle import Vehicle
from models.services import (
    Campaign,
    Refusal,
    clock,
    editing,
    exporting,
    importing,
    possessions,
    roster,
)
from models.services.players import players_view
from models.services.star_wars import (
    damage,
    encounter,
    maneuvers,
    prepared,
    sheets,
    treatment,
    turns,
    vehicle_encounters,
)
from models.services.star_wars.attacks import (
    Attack,
    CriticalDice,
    attack_check,
    attack_offers,
    make_attack,
)
from models.services.star_wars.checks import roll_pool
from tests.models.services.star_wars.table import Table, gun
from tests.support import contents


@pytest.fixture
def table(campaign):
    table = Table(campaign)
    table.ana = table.add("Ana", weapons=(gun("Pierce 1"),), wound_threshold=10, wounds=2)
    table.bo = table.add("Bo", soak=4, ranged_defense=1, characteristics=Characteristics(brawn=4))
    table.trooper = table.shelve(
        "Trooper",
        kind=Kind.MINION,
        wound_threshold=3,
        weapons=(gun("Auto-fire"),),
        skills=(Skill("Ranged (Light)", group=True),),
    )
    table.boss = table.shelve(
        "Boss",
        kind=Kind.NEMESIS,
        weapons=(gun("Stun Damage, Linked 1"),),
        talents=(Talent("Adversary"),),
    )
    squads = Squad(table.trooper, "Trooper", 2, 3), Squad(table.boss, "Boss", wave=2, hidden=True)
    table.plan = prepared.prepare(campaign, PreparedEncounter(name="Ambush", squads=squads)).id
    return table


def names(campaign, fight=None):
    return [sheet.name for sheet in encounter.tracker(campaign, fight).sheets.values()]


def test_it_starts_in_one_step_comes_in_waves_and_leaves_nothing(campaign, table):
    before, cast = contents(campaign), campaign.characters()
    fight = prepared.start(campaign, table.plan, table.party)
    assert names(campaign) == ["Ana", "Bo", "Trooper", "Trooper 2"]
    assert [each.count for each in encounter.spent_copies(campaign)] == [3, 3]
    campaign.undo()
    assert contents(campaign) == before
    campaign.redo()
    assert [each.name for each in prepared.send_wave(campaign, fight)] == ["Boss"]
    with pytest.raises(Refusal, match="No wave is left"):
        prepared.send_wave(campaign, fight)
    encounter.end_fight(campaign, fight)
    assert campaign.characters() == cast


def test_the_players_learn_neither_its_name_nor_who_is_hidden(campaign, table):
    prepared.start(campaign, table.plan, table.party)
    (boss,) = prepared.send_wave(campaign)
    encounter.roll_initiative(campaign, boss.id, Symbols(9))
    turns.take_turn(campaign, boss.id)
    maneuvers.take_maneuver(campaign, boss.id, Maneuver.AIM)
    maneuvers.buy_maneuver(campaign, boss.id)
    damage.inflict_wounds(campaign, boss.id, 1)
    view = players_view(campaign)
    told = " ".join(entry.text for entry in view.story(1))
    assert "Trooper" in told and "Boss" not in told and "Ambush" not in told
    assert not view.of(campaign.state(State)).encounter.combatant(boss.id)


def test_a_party_that_is_lined_up_is_the_one_that_starts(campaign, table):
    encounter.join(campaign, [table.ana])
    prepared.start(campaign, table.plan, table.party)
    assert len(encounter.trackers(campaign)) == 1


def test_a_recurring_villain_comes_in_person_and_stays(campaign, table):
    villain = table.add("Villain", kind=Kind.NEMESIS)
    prepared.edit_prepared(campaign, table.plan, squads=(prepared.squad_of(campaign, villain),))
    prepared.start(campaign, table.plan, table.party)
    assert encounter.side_of(campaign, villain) is Side.NPC and encounter.fight_of(
        campaign, villain
    )
    encounter.end_fight(campaign)
    assert campaign.listing(villain)


def test_vehicles_come_as_copies_and_go(campaign, table):
    (speeder,) = possessions.add(campaign, [Vehicle(name="Speeder")], table.library)
    prepared.add_to_prepared(campaign, table.plan, [speeder.id, speeder.id])
    prepared.start(campaign, table.plan, table.party)
    prepared.send_wave(campaign)
    assert len(vehicle_encounters.in_fight(campaign)) == 2
    encounter.end_fight(campaign)
    assert campaign.records(Vehicle) == [speeder]


def test_a_lost_sheet_is_named_and_a_namesake_stands_in(campaign, table):
    roster.delete_characters(campaign, [table.trooper])
    before = contents(campaign)
    with pytest.raises(Refusal, match="No library has Trooper"):
        prepared.start(campaign, table.plan, table.party)
    assert contents(campaign) == before
    table.shelve("Trooper", kind=Kind.MINION)
    prepared.start(campaign, table.plan)
    assert names(campaign) == ["Trooper", "Trooper 2"]


def test_only_minions_come_in_groups(campaign, table):
    with pytest.raises(Refusal, match="Only minions"):
        prepared.edit_prepared(campaign, table.plan, squads=(Squad(table.boss, "Boss", 1, 3),))


@pytest.mark.parametrize("ended", [0, 1])
def test_two_fights_of_one_party_each_end_alone(campaign, table, ended):
    first = prepared.start(campaign, table.plan, table.party)
    second = prepared.start(campaign, table.plan, table.party)
    encounter.join(campaign, [table.bo], fight=second)
    fights, heroes = [first, second], [table.ana, table.bo]
    assert [names(campaign, each) for each in fights] == [
        ["Ana", "Trooper", "Trooper 2"],
        ["Trooper 3", "Trooper 4", "Bo"],
    ]
    for who in heroes:
        encounter.roll_initiative(campaign, who)
        turns.take_turn(campaign, who)
        sheets.put_condition(campaign, [who], Condition("Dazzled"))
        damage.inflict_wounds(campaign, who, 1)
        treatment.treat(campaign, treatment.Treatment(who, who), Symbols())
    turns.next_round(campaign, fight=second)
    assert [each.encounter.round for each in encounter.trackers(campaign)] == [1, 2]

    going_on = encounter.tracker(campaign, fights[1 - ended])
    encounter.end_fight(campaign, fights[ended])
    (left,) = encounter.trackers(campaign)
    assert (left.encounter.turn, left.sheets.keys()) == (
        going_on.encounter.turn,
        going_on.sheets.keys(),
    )
    for who in heroes:
        is_fighting = who != heroes[ended]
        check = treatment.treatment_check(campaign, treatment.Treatment(who, who))
        assert (bool(table[who].conditions), bool(check.limits)) == (is_fighting, is_fighting)
    with Campaign.open(campaign.path) as reopened:
        assert encounter.trackers(reopened) == [left]
    with pytest.raises(Refusal, match="not under way"):
        clock.end_encounter(campaign, fight=fights[ended])


def test_a_rest_reads_only_the_sheets_that_it_can_change(campaign, table):
    idle = roster.add_character(campaign, table[table.bo]).id
    with Campaign.open(campaign.path) as reopened:
        clock.rest(reopened, parties=[table.party])
        assert ("character", idle) not in reopened._saved._records
        assert reopened.character(table.ana).wounds == 1


def test_the_forecast_of_one_pool_by_hand(campaign, table):
    grid = prepared.forecast(campaign, table.plan, table.party).on_the_foes
    assert (grid.attackers, grid.targets) == (("Ana", "Bo"), ("Trooper (3)", "Boss"))
    assert (str(grid.rows[0][0].pool), grid.rows[0][0].hit) == ("GGPP", Fraction(891, 2048))
    assert (grid.rows[1][1].weapon, str(grid.rows[1][1].pool)) == ("Unarmed", "GGGGRP")


def test_the_forecast_names_who_is_most_at_risk_and_guesses_no_figure(campaign, table):
    editing.edit_character(campaign, table.boss, weapons=(Weapon("Relic"),))
    found = prepared.forecast(campaign, table.plan, table.party)
    assert found.on_the_party.verdict.startswith("Ana is most at risk, from Trooper (3) with Gun")
    assert found.on_the_party.rows[1] == (None, None)
    assert "Relic" in found.unknowns[0]


TRIALS = 250


def simulate(campaign, attack, further_hits):
    """Three real attacks. Returns what the forecast claims of them, as numbers to average."""
    with campaign.rehearsal():
        before, results = campaign.character(attack.target), []
        for _ in range(3):
            check = attack_check(campaign, attack)
            dice = roll_pool(campaign, check.pool)
            roll, bought = check.total(dice), []
            offers = [
                o for o in attack_offers(campaign, attack, roll) if spending.can_buy(roll, [], o)
            ]
            for offer in (each for each in offers if further_hits and each.spend.deed is Deed.HIT):
                while spending.can_buy(roll, bought, offer):
                    bought.append(offer)
            picks = [each.pick for each in bought]
            make_attack(
                campaign, attack, dice, spends=picks, critical_dice=lambda *_: CriticalDice(11)
            )
            after = campaign.character(attack.target)
            if not results:
                critical = any(each.spend.deed is Deed.CRITICAL for each in offers)
                results += (
                    roll.passed,
                    after.wounds - before.wounds,
                    after.strain - before.strain,
                    critical,
                )
            results.append(stats.is_incapacitated(after))
    return results


@pytest.mark.parametrize(
    ("attacker", "target", "further_hits"),
    [
        ("Trooper", "Ana", False),
        ("Trooper", "Bo", True),
        ("Boss", "Ana", True),
        ("Ana", "Trooper", False),
    ],
)
def test_the_forecast_agrees_with_real_attacks(campaign, table, attacker, target, further_hits):
    found = prepared.forecast(
        campaign, table.plan, table.party, Ground(Range.SHORT, True, further_hits)
    )
    grid = found.on_the_foes if attacker == "Ana" else found.on_the_party
    row, column = ([name.split()[0] for name in each] for each in (grid.attackers, grid.targets))
    cell = grid.rows[row.index(attacker)][column.index(target)]
    prepared.start(campaign, table.plan, table.party)
    prepared.send_wave(campaign)
    ids = {sheet.name: sheet.id for sheet in encounter.tracker(campaign).sheets.values()}
    maneuvers.take_maneuver(campaign, ids[target], Maneuver.COVER)
    attack = Attack(ids[attacker], 0, ids[target], auto_fire=further_hits and attacker == "Trooper")
    campaign.dice.seed(14)
    trials = [simulate(campaign, attack, further_hits) for _ in range(TRIALS)]
    claims = cell.hit, cell.mean_wounds, cell.mean_strain, cell.critical, *cell.down
    for claim, seen in zip(claims, zip(*trials, strict=True), strict=True):
        mean = sum(seen) / TRIALS
        error = sqrt(sum((each - mean) ** 2 for each in seen)) / TRIALS
        assert abs(mean - claim) <= 3.5 * error + 0.01


def test_it_starts_from_an_exported_campaign(campaign, table, tmp_path):
    archive = tmp_path / "all.json"
    archive.write_bytes(
        exporting.export(campaign, exporting.whole_campaign(campaign), private_notes=True)
    )
    with Campaign.create(tmp_path / "new.medbay") as new:
        importing.import_files(new, [archive])
        (plan,) = prepared.prepared_encounters(new)
        prepared.start(new, plan.id)
        assert names(new) == ["Trooper", "Trooper 2"]


def test_a_waves_copies_are_booked_together_and_a_lone_npc_comes_in_person_once(campaign):
    table = Table(campaign)
    guard, boss = table.shelve("Guard", kind=Kind.RIVAL), table.add("Boss", kind=Kind.NEMESIS)
    squads = Squad(guard, "Guard", copies=2), Squad(boss, "Boss"), Squad(boss, "Boss")
    plan = prepared.prepare(campaign, PreparedEncounter(name="Raid", squads=squads))
    before = {entry.id for entry in campaign.journal()}
    prepared.start(campaign, plan.id)
    assert [each.is_copy for each in table.encounter.combatants] == [True, True, False, True]
    marks = (entry.bookkeeping for entry in campaign.journal() if entry.id not in before)
    assert [mark for mark, _ in groupby(marks)] == [False, True, False]
