"""Each ability that changes a number, through the services. Vex has Rig 2, Scrap 2 and Helm 1."""

import pytest

from models.rules.scum_and_villainy import ships
from models.rules.scum_and_villainy.abilities import book
from models.rules.scum_and_villainy.action_roll import Attempt, Edge, Effect, Position, Purpose
from models.rules.scum_and_villainy.activities import Effort
from models.rules.scum_and_villainy.character.playbooks import PLAYBOOKS, XENO
from models.rules.scum_and_villainy.character.stress import stress_boxes, trauma_boxes
from models.rules.scum_and_villainy.crew import (
    WAR,
    Approach,
    Faction,
    ShipSystem,
    StarSystem,
    State,
)
from models.rules.scum_and_villainy.dice import Band, KeptDie
from models.rules.scum_and_villainy.downtime import activities_left, spared_by
from models.rules.scum_and_villainy.perks import Change, Cost, Moment, Perk
from models.rules.scum_and_villainy.sheet import Ability, Armor, Injury, Load
from models.services import LimitReached, Refusal
from models.services.scum_and_villainy import (
    abilities,
    activities,
    advancement,
    aftermath,
    downtime,
    fortune,
    harm,
    jobs,
    recovery,
    rolls,
    ship,
    teamwork,
)
from models.services.scum_and_villainy.abilities import Use
from models.services.scum_and_villainy.advancement import Answers
from models.services.scum_and_villainy.aftermath import Aftermath
from models.services.scum_and_villainy.jobs import Engagement
from models.services.scum_and_villainy.rolls import Resistance
from tests.support import journal_text

OF_PLAYBOOKS = [XENO, *(n for b in PLAYBOOKS for n in (b.starting_ability, *b.abilities))]
OF_SHIPS = [name for each in ships.SHIPS for name in each.abilities]
STORY_ONLY = {"Player", "Old Friends", "Dr. Strange", "Play Both Sides", "Sympathizers"}
TRIALS = []


def trial(name, test=None):
    """Registers a test of an ability: one that is given, or as a decorator."""

    def register(test):
        TRIALS.append(pytest.param(name, test, id=f"{name} {len(TRIALS)}"))

    return register(test) if test else register


def acting(action="Scrap", using=None, *, pool=2, effect=2, stress=0, **options):
    """`using` is the offer's condition, or "" for one that has none."""

    def test(t, name):
        chosen = frozenset() if using is None else {f"{name}: {using}" if using else name}
        attempt = Attempt(action, using=chosen, **options)
        stakes = rolls.action_stakes(t.campaign, t.who, attempt)
        assert (stakes.check.pool, stakes.effect, stakes.check.limits) == (pool, effect, ())
        rolls.roll_action(t.campaign, t.who, attempt, dice=Band.BAD)
        assert t.vex.stress == stress

    return test


def resisting(attribute, pool, *, ticked=False, protects=False):
    def test(t, name):
        using, other = {name} if ticked else set(), t.mate_id if protects else ""
        how = Resistance(attribute, using=frozenset(using), protecting=other)
        assert rolls.resistance_check(t.campaign, t.who, how).pool == pool

    return test


def using_it(stress, extras=0):
    def test(t, name):
        assert abilities.use_ability(t.campaign, t.who, name, Use(extras=extras)).stress == stress

    return test


def engaging(plan):
    def test(t, name):
        engagement = Engagement(using=frozenset({name}))
        assert jobs.engagement_check(t.campaign, t.crew_id, engagement, plan).pool == 2

    return test


def ending(*, cred, heat, ticked=True):
    def test(t, name):
        t.edit_crew(in_downtime=False, cred=0)
        using = frozenset({name} if ticked else ())
        end = Aftermath(payoff=2, heat=4, where="Here", entanglement_dice=[2], using=using)
        aftermath.end_job(t.campaign, t.crew_id, end)
        assert (t.crew.cred, t.crew.star_systems[0].heat) == (cred, heat)

    return test


def resists_with_special_armor(t, name):
    assert rolls.face_harm(t.campaign, t.who, 1, armor=[Armor.SPECIAL]).harm == ()


def pushes_with_special_armor(t, name):
    attempt = Attempt("Scrap", edge=Edge.PUSH, using=frozenset({name}))
    rolls.roll_action(t.campaign, t.who, attempt, dice=Band.BAD)
    assert (t.vex.stress, t.vex.armor_used) == (0, (Armor.SPECIAL,))
    with pytest.raises(LimitReached, match="already used their special armor"):
        rolls.roll_action(t.campaign, t.who, attempt)


def adds_a_gambit_to_each_job(t, name):
    jobs.start_job(t.campaign, t.crew_id)
    assert t.crew.gambits == 3


def gives_a_dot(action):
    def test(t, name):
        abilities.use_ability(t.campaign, t.who, f"{name}: {action}")
        assert t.vex.actions.rating(action) == 1
        assert abilities.usable_abilities(t.campaign, t.who) == []
        assert len(abilities.usable_abilities(t.campaign, t.mate_id)) == 3

    return test


def effort(name=None, face=5, **options):
    return Effort(dice=KeptDie(face), using=frozenset([name] if name else ()), **options)


def left(t):
    return activities_left(t.vex, t.crew, t.campaign.state(State))


def rolled(t):
    """The pool of the last roll in the journal."""
    return int(journal_text(t.campaign).rpartition("d, keeping")[0][-1])


for name, when in {
    "Mechanic's Heart": "speaking sincerely",
    "Ready for Anything": "ambushed",
    "Scary": "intimidating",
    "Psy-Blade": "in melee",
    "Ace Pilot": "speed counts",
    "Traveler": "dealing with xenos",
    "The Getaway": "fleeing",
    "Light Touch": "tailing",
}.items():
    trial(name, acting(using=when, effect=3))
for name, when in {
    "Wrecking Crew": "in melee",
    "Predator": "the target is vulnerable",
    "Scary": "just after a show of force",
    "Keen Eye": "ship's guns or a trick shot",
    "Shoot First": "ambushing",
    "Just Passing Through": "passing as citizens",
}.items():
    trial(name, acting(using=when, pool=3))
for name in ("Hacker", "Fixed", "Battleborn", "Warded", "Devil's Own Luck"):
    trial(name, resists_with_special_armor)
    trial(name, pushes_with_special_armor)
for name in ("Serendipitous", "Lucky Charm", "Hard Knocks", "Way Blessed"):
    trial(name, adds_a_gambit_to_each_job)
trial("Subterfuge", resists_with_special_armor)
trial("Combat Medic", resists_with_special_armor)
trial("Purpose", pushes_with_special_armor)
trial("Wrecking Crew", acting(using="in a fight", gambit=True, pool=3, effect=3))
trial("Leaf on the Wind", acting(using="", edge=Edge.PUSH, pool=3, effect=3, stress=3))
trial("Ask Questions Later", acting("Consort", purpose=Purpose.GATHER, pool=0, effect=3))
trial("Ask Questions Later", acting("Consort", pool=0))
trial("Favors Owed", acting(purpose=Purpose.GATHER, pool=3))
trial("Welcome Anywhere", acting("Sway", "offering care", pool=2))
trial("Field Repairs", acting("Rig", "repairs in flight", effect=3))
trial("Field Repairs", acting("Rig", "repairs in flight", gambit=True, pool=4, effect=3))
trial("Flesh Wound", acting(push_through_harm=True, stress=1))
trial("I'm a Doctor, Not a...", acting(using="", pool=0, stress=2))
trial("Analyst", resisting("Insight", 2, ticked=True))
trial("Bodyguard", resisting("Prowess", 3, protects=True))
trial("Bodyguard", resisting("Prowess", 2))
trial("Ace Pilot", resisting("Prowess", 3, ticked=True))
trial("Subterfuge", resisting("Insight", 2))
trial("Purpose", resisting("Resolve", 2))
trial("Purpose", resisting("Prowess", 2))
trial("Forged in Fire", resisting("Prowess", 3))
trial(XENO, using_it(2, extras=2))
trial("Unstoppable", using_it(2))
trial("Kinetics", using_it(2))
trial("Psy-Dancing", using_it(3, extras=1))
trial("Sundering", using_it(4, extras=2))
trial("Visions", using_it(2, extras=1))
trial("The Getaway", engaging(Approach.TRANSPORT))
trial("Snatch'N'Grab", engaging(Approach.SOCIAL))
trial("Natural Enemies", engaging(Approach.ASSAULT))
trial("Cargo Eye", ending(cred=3, heat=4))
trial("Licensed", ending(cred=2, heat=2))
trial("Just Passing Through", ending(cred=2, heat=3, ticked=False))
trial("Problem Solvers", gives_a_dot("Scramble"))
trial("Deadly", gives_a_dot("Skulk"))
trial("Hearts & Minds", gives_a_dot("Consort"))


@trial("Tinker")
def _(t, name):
    fortune.add_obstacle(t.campaign, t.crew_id, "Lock", 8)
    rolls.roll_action(t.campaign, t.who, Attempt("Rig", clock="Lock"), dice=Band.FULL)
    activities.work_on_project(t.campaign, t.who, "Drone", "Study", effort(name))
    assert (t.crew.obstacles[0].filled, t.vex.clocks[0].filled) == (3, 3)


@trial("Bailing Wire and Mech-Tape")
def _(t, name):
    t.edit_crew(hull=ShipSystem(3, damage=2))
    for expected in (2, 1):
        activities.repair(t.campaign, t.who, "hull")
        assert (left(t), t.vex.cred, t.crew.cred) == (expected, 2, 2)


@trial("Construct Whisperer")
def _(t, name):
    for band, times in ((Band.FULL, 0), (Band.CRITICAL, 1)):
        rolls.roll_action(t.campaign, t.who, Attempt("Rig"), dice=band)
        assert journal_text(t.campaign).count("adds a modification") == times


@trial("Analyst")
def _(t, name):
    rolls.roll_action(t.campaign, t.who, Attempt("Hack"))
    assert "Analyst: A hack earns a free question" in journal_text(t.campaign)


@trial("Junkyard Hunter")
def _(t, name):
    activities.acquire_asset(t.campaign, t.who, "Coil", effort(f"{name}: one better find"))
    activities.acquire_asset(t.campaign, t.who, "Fuse", effort(f"{name}: two finds instead"))
    assert [each.quality for each in t.vex.assets] == [2, 1, 1]


@trial("Overclock")
def _(t, name):
    jobs.start_job(t.campaign, t.crew_id)
    attempt = Attempt("Rig", gambit=True, using=frozenset({name}), system="engines")
    rolls.roll_action(t.campaign, t.who, attempt)
    assert t.crew.engines.working == 1
    downtime.begin_downtime(t.campaign, t.crew_id)
    assert t.crew.engines.working == 0


@trial("Backup")
def _(t, name):
    rolls.roll_action(t.campaign, t.mate_id, Attempt("Sway", edge=Edge.PUSH), t.who)
    assert (t.mate.stress, t.vex.stress) == (1, 1)


@trial("Bodyguard")
def _(t, name):
    t.edit(stress=2)
    assert harm.take_harm(t.campaign, t.who, 1).stress == 1


@trial("Flesh Wound")
def _(t, name):
    t.edit(harm=(Injury(2),))
    downtime.begin_downtime(t.campaign, t.crew_id)
    assert t.vex.healing.filled == 3


@trial("Predator")
def _(t, name):
    using = frozenset({f"{name}: seeking a weakness"})
    attempt = Attempt("Study", purpose=Purpose.GATHER, using=using)
    assert rolls.roll_action(t.campaign, t.who, attempt, dice=[1, 1]) is Band.PARTIAL


@trial("Ready for Anything")
def _(t, name):
    assert teamwork.flashback(t.campaign, t.who, 2, using=[name]).stress == 0


@trial("The Way")
def _(t, name):
    t.edit(abilities=(Ability(name), Ability("Kinetics")))
    t.edit_crew(gambits=3)
    rolls.resist(t.campaign, t.who, Resistance(dice=[1, 1], using=frozenset({name})))
    teamwork.flashback(t.campaign, t.who, 2, using=[name])
    abilities.use_ability(t.campaign, t.who, "Kinetics", using=[name])
    assert (t.vex.stress, t.crew.gambits) == (0, 0)
    with pytest.raises(LimitReached, match="no gambit"):
        teamwork.flashback(t.campaign, t.who, 2, using=[name])


@trial("Center")
def _(t, name):
    t.edit(stress=6)
    assert activities.indulge_vice(t.campaign, t.who, effort(name, 3)).stress == 2


@trial("Way Shield")
def _(t, name):
    how = Resistance("Resolve", dice=[5], using=frozenset({f"{name}: returning the shot"}))
    assert rolls.resist(t.campaign, t.who, how).stress == 2


@trial("Side Job")
def _(t, name):
    assert (abilities.use_ability(t.campaign, t.who, name).cred, left(t)) == (3, 1)


@trial("Exceed Specs")
def _(t, name):
    attempt = Attempt("Helm", using=frozenset({f"{name}: for effect"}), system="engines")
    assert rolls.action_stakes(t.campaign, t.who, attempt).effect is Effect.GREAT
    rolls.roll_action(t.campaign, t.who, attempt)
    assert t.crew.engines.damage == 1


@trial("Hedonist")
def _(t, name):
    t.edit(stress=6)
    assert activities.indulge_vice(t.campaign, t.who, effort(face=3), shift=2).stress == 1
    with pytest.raises(LimitReached, match="lacks the Hedonist"):
        activities.indulge_vice(t.campaign, t.mate_id, effort(face=2), shift=-2)
    activities.indulge_vice(t.campaign, t.mate_id, effort(name, 2), shift=-2)
    assert "overindulges" not in journal_text(t.campaign)


@trial("Commander")
def _(t, name):
    attempts = dict.fromkeys((t.who, t.mate_id), Attempt("Scrap"))
    using, sixes = (
        [f"{name}: in a fight", f"{name}: numbers count"],
        dict.fromkeys(attempts, Band.FULL),
    )
    assert teamwork.group_action(t.campaign, t.who, attempts, dice=sixes) is Band.FULL
    assert teamwork.group_action(t.campaign, t.who, attempts, dice=sixes, using=using) == 3
    assert "a critical success, at extreme effect" in journal_text(t.campaign)


@trial("Punch It!")
def _(t, name):
    attempt = Attempt("Helm", Position.DESPERATE, gambit=True)
    assert rolls.action_stakes(t.campaign, t.who, attempt).position is Position.RISKY


@trial("Never Tell Me the Odds")
def _(t, name):
    rolls.roll_action(t.campaign, t.who, Attempt("Scrap", Position.DESPERATE), dice=Band.FULL)
    rolls.roll_action(t.campaign, t.who, Attempt("Scrap", gambit=True), dice=Band.FULL)
    rolls.roll_action(t.campaign, t.who, Attempt("Scrap", Position.CONTROLLED), dice=Band.FULL)
    assert t.crew.gambits == 2


@trial("I Know a Guy")
def _(t, name):
    abilities.use_ability(t.campaign, t.who, name, Use(extras=3))
    assert (t.vex.cred, t.crew.cred) == (0, 1)


@trial("Tenacious")
def _(t, name):
    t.edit(harm=(Injury(1), Injury(3)))
    assert harm.penalties(t.campaign, t.who) == {3: "-1d"}


@trial("When the Chips Are Down")
def _(t, name):
    t.edit(abilities=(Ability(name), Ability("Devil's Own Luck")))
    for _ in range(2):
        rolls.use_armor(t.campaign, t.who, Armor.SPECIAL)
    with pytest.raises(LimitReached, match="already used"):
        rolls.use_armor(t.campaign, t.who, Armor.SPECIAL)


@trial("Daredevil")
def _(t, name):
    acting(using="in place of the xp", position=Position.DESPERATE, pool=3)(t, name)
    assert t.vex.experience.prowess == 0


@trial("Air of Respectability")
def _(t, name):
    for expected in (2, 1):
        activities.acquire_asset(t.campaign, t.who, "Car")
        assert left(t) == expected


@trial("Favors Owed")
def _(t, name):
    activities.acquire_asset(t.campaign, t.who, "Car", effort())
    assert rolled(t) == 2


@trial("Infiltrator")
def _(t, name):
    acting(using="ignoring the security's tier")(t, name)
    assert "Vex uses Infiltrator" in journal_text(t.campaign)


@trial("Heart to Heart")
def _(t, name):
    teamwork.flashback(t.campaign, t.mate_id, 3)
    t.edit(stress=2)
    abilities.use_ability(t.campaign, t.who, name, Use(companion=t.mate_id))
    assert (t.vex.stress, t.mate.stress) == (1, 2)


@trial("Disarming")
def _(t, name):
    abilities.use_ability(t.campaign, t.who, name)
    assert t.crew.gambits == 0


@trial("Physicker")
def _(t, name):
    harm.take_harm(t.campaign, t.mate_id, 2)
    assert recovery.recover_check(t.campaign, t.mate_id).pool == 1


@trial("Patch")
def _(t, name):
    harm.take_harm(t.campaign, t.mate_id, 2)
    recovery.patch(t.campaign, t.mate_id, t.who, dice=Band.PARTIAL)
    assert harm.penalties(t.campaign, t.mate_id) == {}


@trial("Under Pressure")
def _(t, name):
    for level, gambits in ((1, 1), (2, 2)):
        harm.take_harm(t.campaign, t.mate_id, level)
        assert t.crew.gambits == gambits


@trial("Combat Medic")
def _(t, name):
    t.edit(stress=3)
    acting("Doctor", "in a fight", pool=0, stress=2)(t, name)


@trial("Moral Compass")
def _(t, name):
    own = {t.who: Answers([1], using=[name])}
    advancement.award_session_xp(t.campaign, t.crew_id, own, Answers([]))
    assert (t.vex.experience.playbook, t.crew.xp) == (2, 0)


@trial("Just Cause")
def _(t, name):
    advancement.award_session_xp(t.campaign, t.crew_id, {}, Answers([2], using=[name]))
    assert t.crew.xp == 3


@trial("Book Learning")
def _(t, name):
    activities.work_on_project(t.campaign, t.who, "Thesis", "Study", effort())
    assert rolled(t) == 1


@trial("Leverage")
def _(t, name):
    t.edit_crew(star_systems=(StarSystem("Far", 5, 2),), factions=(Faction("Ally", 1),))
    use = Use(faction="Ally", where="Far")
    abilities.use_ability(t.campaign, t.who, name, use)
    assert (t.crew.star_systems, t.crew.factions) == (
        (StarSystem("Far", 0, 1),),
        (Faction("Ally"),),
    )
    assert left(t) == 1
    with pytest.raises(LimitReached, match="no friend"):
        abilities.use_ability(t.campaign, t.who, name, use)


@trial("Just Passing Through")
def _(t, name):
    for heat, spared in ((4, [name]), (5, [])):
        here = {"location": "Here", "star_systems": (StarSystem("Here", heat),)}
        t.edit_crew(factions=(Faction("Foe", WAR),), **here)
        assert spared_by(t.crew) == spared


@trial("Home Cooking")
def _(t, name):
    assert abilities.usable_abilities(t.campaign, t.who) == []
    t.edit_crew(modules=("Galley",))
    t.edit(stress=2)
    abilities.use_ability(t.campaign, t.who, name)
    activities.indulge_vice(t.campaign, t.who, effort(name))
    assert (t.vex.cred, left(t), t.vex.stress, t.mate.stress) == (1, 1, 1, 1)


@trial("On the Trail")
def _(t, name):
    activities.acquire_asset(t.campaign, t.mate_id, "Car", effort(name))
    activities.acquire_asset(t.campaign, t.who, "Van", effort(name))
    assert (t.mate.granted_activities, left(t)) == ((name,), 1)


@trial("Loaded for Bear")
def _(t, name):
    jobs.start_job(t.campaign, t.crew_id, loads={t.who: Load.LIGHT})
    assert "Vex takes a light load (4)" in journal_text(t.campaign)
    for _ in range(2):
        assert rolls.face_harm(t.campaign, t.who, 1, armor=[Armor.ARMOR]).harm == ()


@trial("Old Hands")
def _(t, name):
    t.edit_crew(factions=(Faction("Foe", WAR),))
    activities.indulge_vice(t.campaign, t.who, effort(name))
    assert (rolled(t), spared_by(t.crew)) == (2, [name])


@trial("Spark of Rebellion")
def _(t, name):
    ending(cred=2, heat=6)(t, name)
    activities.indulge_vice(t.campaign, t.who, effort())
    assert (rolled(t), "overindulges" in journal_text(t.campaign)) == (2, False)
    jobs.start_job(t.campaign, t.crew_id)
    assert t.crew.in_effect == ()


for name in ("Thrillseekers", "Smooth Criminals", "Driven"):

    @trial(name)
    def _(t, name):
        boxes = stress_boxes(t.vex, t.crew), trauma_boxes(t.vex, t.crew)
        assert boxes == ((9, 5) if name == "Driven" else (10, 4))


for track, name in ships.TRAINING.items():

    @trial(name)
    def _(t, name, track=track):
        assert activities.train(t.campaign, t.who, track).experience.on(track) == 2


@trial("Shields")
def _(t, name):
    ship.damage_ship(t.campaign, t.crew_id, "hull", 2, shields=True)
    assert t.crew.hull.damage == 1
    with pytest.raises(LimitReached, match="no shields left"):
        ship.damage_ship(t.campaign, t.crew_id, "hull", shields=True)


@trial("Workshop")
def _(t, name):
    assert activities.craft(t.campaign, t.who, "Spike", "Rig", effort()).assets[0].quality == 2


@pytest.mark.parametrize(("name", "test"), TRIALS)
def test_an_ability_does_what_it_says(table, name, test):
    if name in OF_PLAYBOOKS:
        table.learn(name)
    elif name in OF_SHIPS:
        table.edit_crew(abilities=(Ability(name),))
    else:
        table.edit_crew(upgrades=(name,))
    test(table, name)


def test_every_ability_has_a_summary_and_every_one_with_perks_a_trial():
    assert all(book.summary_of(name) for name in (*OF_PLAYBOOKS, *OF_SHIPS))
    with_perks = {name for name in book.built_in_names() if book.perks_of(name)}
    assert {each.values[0] for each in TRIALS} == with_perks
    assert set(book.built_in_names()) - with_perks == STORY_ONLY


def test_an_ability_that_is_not_on_offer_is_refused_by_name(campaign, table):
    table.learn("Daredevil")
    with pytest.raises(Refusal, match="Daredevil does not apply here"):
        rolls.roll_action(campaign, table.who, Attempt("Scrap", using=frozenset({"Daredevil"})))


def test_the_gms_own_ability_is_offered_and_paid_for_like_any_other(campaign, table):
    perk = Perk(Moment.ACTION, Change.DICE, 2, "in the dark", ("Prowess",), cost=Cost.CRED)
    abilities.define_ability(campaign, "Night Eyes", "Sees in the dark", [perk])
    table.learn("night eyes")
    acting(using="in the dark", pool=4)(table, "Night Eyes")
    assert table.vex.cred == 1


def test_a_wording_is_typed_once_and_leaves_the_rule_alone(campaign, table):
    table.learn("Tenacious")
    table.edit(harm=(Injury(2),))
    abilities.define_ability(campaign, "tenacious", "As our book has it")
    assert abilities.ability_summary(campaign, "Tenacious") == "As our book has it"
    assert harm.penalties(campaign, table.who) == {2: "less effect"}
    abilities.define_ability(campaign, "Tenacious")
    assert campaign.state(State).abilities == ()


def test_a_perk_that_nothing_would_apply_is_refused(campaign):
    for perk in (
        Perk(Moment.RECOVER, Change.DICE),
        Perk(Moment.JOB_END, Change.CRED, cost=Cost.STRESS),
    ):
        with pytest.raises(Refusal, match="cannot be given a perk"):
            abilities.define_ability(campaign, "Odd", perks=[perk])
