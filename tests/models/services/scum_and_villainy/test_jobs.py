from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.rules.scum_and_villainy.action_roll import Attempt, Effect, Position, Purpose, SetUp
from models.rules.scum_and_villainy.activities import Effort
from models.rules.scum_and_villainy.crew import (
    WAR,
    Approach,
    Faction,
    Fitting,
    Opening,
    ShipSystem,
    StarSystem,
)
from models.rules.scum_and_villainy.dice import Band
from models.rules.scum_and_villainy.job.entanglements import (
    ENTANGLEMENTS,
    entanglement_named,
    entanglement_of,
)
from models.rules.scum_and_villainy.sheet import Armor, Injury, Item, Load, Sheet
from models.rules.scum_and_villainy.ship.money import even_shares
from models.services import LimitReached, Refusal
from models.services.players import players_view
from models.services.scum_and_villainy import (
    activities,
    advancement,
    aftermath,
    downtime,
    entanglements,
    fortune,
    giving,
    jobs,
    rolls,
    ship,
    teamwork,
)
from models.services.scum_and_villainy.advancement import Answers
from models.services.scum_and_villainy.aftermath import Aftermath
from models.services.scum_and_villainy.jobs import Engagement
from models.services.scum_and_villainy.rolls import Resistance
from tests.support import contents, journal_text


@pytest.fixture
def job(campaign, table):
    """On a job in Here, with an upkeep of 1 and a clock of 8."""
    table.edit_crew(hull=ShipSystem(2), engines=ShipSystem(1), location="Here")
    jobs.start_job(campaign, table.crew_id, "Heist")
    fortune.add_obstacle(campaign, table.crew_id, "Vault", 8)
    return table


@pytest.mark.parametrize(("band", "opening"), list(zip(Band, Opening, strict=True)))
def test_the_engagement_roll_gives_the_starting_position(campaign, table, band, opening):
    engagement = Engagement(daring=1, spot=1, company=1, tier=-1, dice=band)
    assert jobs.engagement_check(campaign, table.crew_id, engagement).pool == 3
    started = jobs.start_job(campaign, table.crew_id, plan=Approach.SOCIAL, engagement=engagement)
    assert started is table.crew.job.opening is opening


@pytest.mark.parametrize(
    ("effect", "band", "segments"),
    [
        (Effect.NO, Band.FULL, 0),
        (Effect.LIMITED, Band.PARTIAL, 1),
        (Effect.STANDARD, Band.FULL, 2),
        (Effect.STANDARD, Band.CRITICAL, 3),
        (Effect.EXTREME, Band.FULL, 5),
        (Effect.GREAT, Band.BAD, 0),
    ],
)
def test_an_action_ticks_a_clock_by_its_effect(campaign, job, effect, band, segments):
    rolls.roll_action(campaign, job.who, Attempt("Scrap", effect=effect, clock="vault"), dice=band)
    assert job.crew.obstacles[0].filled == segments


def test_a_secret_clock_stays_out_of_the_players_story(campaign, job):
    fortune.add_obstacle(campaign, job.crew_id, "Traitor", secret=True)
    rolls.roll_action(campaign, job.who, Attempt("Scrap", clock="Traitor"), dice=Band.FULL)
    fortune.roll_fortune(campaign, job.crew_id, 2, clock="Traitor", dice=Band.BAD)
    view = players_view(campaign)
    assert job.crew.obstacles[1].filled == 3
    assert "Traitor" not in repr((view.story(campaign.now.session), view.party(job.crew_id)))


def test_a_set_up_stands_if_it_succeeds_and_betters_those_who_follow(campaign, job):
    for band, stands in ((Band.PARTIAL, True), (Band.BAD, False)):
        rolls.roll_action(campaign, job.who, Attempt("Rig", purpose=Purpose.SET_UP), dice=band)
        assert job.crew.job.set_up is stands
    safer = Attempt("Scrap", Position.DESPERATE, follows=SetUp.POSITION)
    assert rolls.action_stakes(campaign, job.who, safer).position is Position.RISKY
    assert (
        rolls.action_stakes(campaign, job.who, Attempt("Scrap", follows=SetUp.EFFECT)).effect == 3
    )


def test_a_group_ticks_one_clock_earns_one_gambit_and_shares_the_pool_of_them(campaign, job):
    attempts = dict.fromkeys((job.who, job.mate_id), Attempt("Scrap", clock="Vault"))
    teamwork.group_action(campaign, job.who, attempts, dice=dict.fromkeys(attempts, Band.FULL))
    assert (job.crew.obstacles[0].filled, job.crew.gambits) == (2, 3)
    job.edit_crew(gambits=1)
    with pytest.raises(LimitReached, match="takes 2 gambits, of 1"):
        teamwork.group_action(
            campaign, job.who, dict.fromkeys(attempts, Attempt("Rig", gambit=True))
        )


def test_a_flashback_costs_stress_or_for_a_downtime_activity_cred(campaign, job):
    teamwork.flashback(campaign, job.who, 2, "Bribed the guard")
    teamwork.flashback(campaign, job.who, 2, downtime_activity=True)
    assert (job.vex.stress, job.vex.cred) == (2, 1)


def test_a_protector_takes_the_harm(campaign, job):
    rolls.face_harm(campaign, job.who, 2, protecting=job.mate_id)
    assert (job.vex.harm, job.mate.harm) == ((Injury(2),), ())
    assert "Vex protects Mate." in journal_text(campaign)


def test_armor_takes_its_load_and_special_armor_an_ability(campaign, job):
    with pytest.raises(LimitReached, match="no ability that resists with special armor"):
        rolls.face_harm(campaign, job.who, 1, armor=[Armor.SPECIAL])
    job.edit(load=Load.LIGHT, items=(Item("Rifle", 2, carried=True),))
    with pytest.raises(LimitReached, match="load to 4 of 3"):
        rolls.face_harm(campaign, job.who, 1, armor=[Armor.ARMOR])
    job.edit(load=Load.NORMAL)
    assert rolls.face_harm(campaign, job.who, 1, armor=[Armor.ARMOR]).load_carried == 4


def test_a_system_rolls_its_rating_less_its_damage(campaign, job):
    ship.damage_ship(campaign, job.crew_id, "hull")
    assert fortune.roll_system(campaign, job.crew_id, "hull", dice=[5]) is Band.PARTIAL
    assert "Crew's hull (1d: 5): limited." in journal_text(campaign)


def test_the_end_of_a_job_is_one_step_from_the_payoff_to_downtime(campaign, job):
    job.edit_crew(
        debt=2, debt_clock=7, factions=(Faction("Foe", -2),), star_systems=(StarSystem("Here", 3),)
    )
    before = contents(campaign)
    end = Aftermath(
        payoff=8,
        shares={job.who: 4, job.mate_id: 1},
        helped=["Patron"],
        crossed={"Foe": 1},
        heat=4,
        entanglement_dice=[3],
        way=0,
        debt_dice=Band.BAD,
    )
    aftermath.end_job(campaign, job.crew_id, end)
    crew = job.crew
    assert (job.vex.cred, job.vex.stash, job.mate.cred) == (4, 2, 1)
    assert (crew.cred, crew.debt, crew.debt_clock) == (2 + 3 - 1 - 2, 2, 0)
    assert crew.factions == (Faction("Foe", WAR), Faction("Patron", 1))
    assert crew.star_systems == (StarSystem("Here", 0, 1),)  # 3 + 4, and 1 for the war
    assert (crew.in_downtime, crew.job, crew.obstacles) == (True, None, ())
    with pytest.raises(LimitReached, match="already settled"):
        giving.pay_upkeep(campaign, job.crew_id)
    campaign.undo()
    assert contents(campaign) == before


@pytest.mark.parametrize(
    ("end", "words"),
    [
        (Aftermath(payoff=9, entanglement_dice=[2]), "would hold 10 cred"),
        (Aftermath(entanglement_dice=[6]), "rolls again"),
        (Aftermath(entanglement_dice=[2, 2]), "takes 1 die"),
        (Aftermath(entanglement_dice=[1], way=0), "Choose the system"),
        (Aftermath(entanglement_dice=[1], way=7), "no such way"),
    ],
)
def test_an_end_that_is_refused_changes_nothing(campaign, job, end, words):
    before = contents(campaign)
    with pytest.raises(Refusal, match=words):
        aftermath.end_job(campaign, job.crew_id, end)
    assert contents(campaign) == before


def test_shares_cannot_exceed_the_payoff(campaign, job):
    with pytest.raises(Refusal, match="come to 3 cred, and the payoff is 2"):
        aftermath.end_job(campaign, job.crew_id, Aftermath(payoff=2, shares={job.who: 3}))


@given(st.integers(0, 20), st.integers(1, 6), st.integers(0, 4))
def test_even_shares_are_even_and_leave_the_ship_no_more_than_its_room(cred, size, room):
    shares = even_shares(cred, [Sheet(id=str(n), name="A") for n in range(size)], room).values()
    assert max(shares) - min(shares) <= 1
    assert 0 <= cred - sum(shares) <= room


def test_the_table_reaches_every_entanglement_and_a_six_climbs_a_row():
    rolls_of = [(wanted, [die]) for wanted in range(5) for die in range(1, 6)]
    assert {entanglement_of(*each) for each in rolls_of} == set(ENTANGLEMENTS)
    assert entanglement_of(0, [6, 6, 1]).name == "Collectors"
    assert entanglement_of(3, [6]).name == entanglement_of(4, []).name == "Warship"


@pytest.mark.parametrize(
    ("name", "way", "subject", "read", "expected"),
    [
        ("Ship Trouble", 0, "comms", lambda t: t.crew.comms.damage, 1),
        ("Cooperation", 0, "Foe", lambda t: t.crew.factions[0].status, -1),
        ("Interrogation", 1, "Vex", lambda t: (len(t.vex.harm), t.mate.harm), (1, ())),
        ("Interrogation", 1, "Vex", lambda t: t.crew.star_systems[0].heat, 5),
        ("Reprisals", 0, "3", lambda t: t.crew.cred, 5),
        ("Collectors", 1, "Brig", lambda t: t.crew.modules, ()),
        ("Bounty Hunter", 0, "", lambda t: t.crew.cred, 5),
        ("Ur Field", 0, "", lambda t: (len(t.vex.harm), len(t.mate.harm)), (1, 1)),
        ("Out of Gas", 0, "hull", lambda t: t.crew.hull.working, 0),
        ("Arrest", 0, "", lambda t: t.crew.cred, 3),
        ("Arrest", 1, "Vex", lambda t: (t.vex.lost, t.crew.star_systems[0].wanted), (True, 0)),
        ("Warship", 0, "", lambda t: t.crew.star_systems[0].wanted, 1),
    ],
)
def test_each_way_out_is_applied(campaign, job, name, way, subject, read, expected):
    job.edit_crew(cred=8, modules=("Brig",), star_systems=(StarSystem("Here", 3, 2),))
    subject = job.who if subject == "Vex" else subject
    entanglements.resolve_entanglement(
        campaign, job.crew_id, entanglement_named(name).ways[way], subject
    )
    assert read(job) == expected


def test_an_interrogations_harm_and_heat_are_resisted_separately(campaign, job):
    way, who = entanglement_named("Interrogation").ways[1], job.who
    resolve = partial(entanglements.resolve_entanglement, campaign, job.crew_id, way, who)
    resolve(resisting_harm={who: Resistance("Resolve", dice=[4])})
    assert (job.vex.harm[0].level, job.vex.stress, job.crew.star_systems[0].heat) == (1, 2, 2)
    resolve(resisting_heat=Resistance("Insight", dice=[5]))
    assert (job.vex.harm[1].level, job.vex.stress, job.crew.star_systems[0].heat) == (2, 3, 2)
    with pytest.raises(Refusal, match="Only someone whom this harms"):
        resolve(resisting_harm={job.mate_id: Resistance()})


def test_a_dead_system_is_a_limit_until_one_repair(campaign, table):
    table.edit_crew(hull=ShipSystem(2, dead=True))
    with pytest.raises(LimitReached, match="is dead"):
        fortune.roll_system(campaign, table.crew_id, "hull")
    activities.repair(campaign, table.who, "hull")
    assert table.crew.hull.working == 2


def test_paying_upkeep_ends_a_run_of_skips(campaign, job):
    for pool, pays in ((1, False), (2, True), (1, False)):
        downtime.begin_downtime(campaign, job.crew_id)
        assert ship.skipping_check(campaign, job.crew_id).pool == pool
        (giving.pay_upkeep if pays else ship.skip_upkeep)(campaign, job.crew_id)


def test_a_loan_stops_at_the_maximum_and_is_repaid_two_for_one(campaign, table):
    table.edit_crew(debt=3, debt_clock=2, cred=0)
    activities.borrow(campaign, table.who, Effort(dice=Band.FULL))
    assert (table.crew.cred, table.crew.debt) == (5, 8)
    with pytest.raises(Refusal, match="nobody will lend"):
        activities.borrow(campaign, table.who)
    ship.repay_debt(campaign, table.crew_id, 2)
    assert (table.crew.cred, table.crew.debt) == (1, 6)


def test_an_asset_had_before_is_a_die_easier_and_cred_makes_a_device_finer(campaign, table):
    activities.acquire_asset(campaign, table.who, "Van", Effort(dice=[4]))
    activities.acquire_asset(campaign, table.mate_id, "van", Effort(dice=[4, 1]))
    vex = activities.craft(campaign, table.who, "Spike", effort=Effort(dice=Band.PARTIAL), finer=2)
    assert (vex.assets[-1].quality, vex.cred) == (3, 0)


def test_a_new_ship_has_its_fittings_points_and_boxes(campaign, table):
    table.edit_crew(cred=0)
    extras = {"points": ["hull", "comms"], "boxes": ["Lucky Charm", "Landing Bay"]}
    jobs.choose_ship(campaign, table.crew_id, "Stardancer", **extras)
    crew = table.crew
    assert [each.rating for each in crew.systems.values()] == [3, 1, 1, 0]
    assert crew.modules == (
        "Smuggling Compartments",
        "Cargo Hold",
        "Jump Drive",
        "Galley",
        "Landing Bay",
    )
    assert (crew.cred, crew.upgrades) == (2, ("Insight Training",))
    assert crew.unfinished_upgrades == (Fitting("Lucky Charm", 1),)


def test_a_module_costs_by_its_system_and_needs_room_there(campaign, job):
    job.edit_crew(cred=20)
    ship.buy_module(campaign, job.crew_id, "jump drive")
    ship.buy_module(campaign, job.crew_id, "Armory")
    assert (job.crew.cred, job.crew.modules) == (11, ("Jump Drive", "Armory"))
    with pytest.raises(LimitReached, match="room for 1 module"):
        ship.buy_module(campaign, job.crew_id, "Afterburners")


def test_each_crew_advance_adds_to_every_stash(campaign, table):
    table.edit_crew(xp=32, cred=8)
    advancement.advance_crew(campaign, table.crew_id, fittings=["Driven", "Driven"])
    assert not table.crew.has("Driven")
    advancement.advance_crew(campaign, table.crew_id, fittings=["Driven", "Vault"])
    advancement.advance_crew(campaign, table.crew_id, system="weapons")
    advancement.advance_crew(campaign, table.crew_id, quality=True)
    crew = table.crew
    assert (crew.upgrades, crew.weapons.rating, crew.quality, crew.cred) == (
        ("Driven", "Vault"),
        1,
        2,
        0,
    )
    assert table.vex.stash == table.mate.stash == 3 + 3 + 3 + 4
    giving.withdraw_stash(campaign, table.mate_id, 3)
    assert (table.mate.cred, table.mate.stash) == (3, 7)


def test_a_starting_ability_cannot_be_learned_later(campaign, table):
    advancement.award_session_xp(
        campaign, table.crew_id, {table.who: Answers([2, 2, 2])}, Answers([1, 0, 2])
    )
    assert (table.vex.experience.playbook, table.crew.xp) == (6, 3)
    with pytest.raises(LimitReached, match="cannot be learned later"):
        advancement.learn_ability(campaign, table.who, "Tinker")
    with pytest.raises(Refusal, match="0, 1 or 2"):
        advancement.award_session_xp(campaign, table.crew_id, {}, Answers([3]))


def test_a_group_is_the_help_that_the_badly_hurt_need(campaign, job):
    job.edit(harm=(Injury(3),))
    attempts = dict.fromkeys((job.who, job.mate_id), Attempt("Scrap"))
    teamwork.group_action(
        campaign, job.mate_id, attempts, dice={job.who: [1, 2], job.mate_id: [6, 3]}
    )
    assert job.mate.stress == 2
