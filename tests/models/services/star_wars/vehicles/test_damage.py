import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.rules.star_wars import stats
from models.rules.star_wars.sheet import Kind
from models.rules.star_wars.vehicle import Defense, Vehicle, Zone
from models.rules.star_wars.vehicles import criticals, damage, figures
from models.rules.star_wars.vehicles.critical_table import result_for
from models.rules.star_wars.vehicles.criticals import Circumstances, remove_critical
from models.rules.star_wars.vehicles.damage import VehicleHit
from models.services import Refusal, clock
from models.services.star_wars import vehicles
from models.store.documents import as_stored
from tests.models.services.star_wars.vehicles.hangar import FREIGHTER

BANDS = {
    "Mechanical Stress": (1, 9, 1),
    "Jostled": (10, 18, 1),
    "Losing Power to Shields": (19, 27, 1),
    "Knocked Off Course": (28, 36, 1),
    "Tailspin": (37, 45, 1),
    "Component Hit": (46, 54, 1),
    "Shields Failing": (55, 63, 2),
    "Navicomputer Failure": (64, 72, 2),
    "Power Fluctuations": (73, 81, 2),
    "Shields Down": (82, 90, 3),
    "Engine Damaged": (91, 99, 3),
    "Shield Overload": (100, 108, 3),
    "Engines Down": (109, 117, 3),
    "Major System Failure": (118, 126, 3),
    "Major Hull Breach": (127, 133, 4),
    "Destabilized": (134, 138, 4),
    "Fire!": (139, 144, 4),
    "Breaking Up": (145, 153, 4),
    "Vaporized": (154, 400, 0),
}


def strike(hangar, ship, total, **where):
    """Inflicts the critical of this total, whatever it has already."""
    modifier = total - 1 - 10 * len(hangar[ship].criticals)
    return vehicles.inflict_critical(hangar.campaign, ship, 1, Circumstances(modifier, **where))


@pytest.mark.parametrize("name", BANDS)
def test_the_table_of_criticals(name):
    low, high, severity = BANDS[name]
    assert {(result_for(n).name, result_for(n).severity) for n in (low, high)} == {(name, severity)}


def test_crossing_the_threshold_disables_with_one_critical(hangar, campaign):
    ship = hangar.launch(current_speed=3)
    assert not vehicles.inflict_trauma(campaign, ship, 20).criticals_due
    after = vehicles.deal_damage(campaign, ship, VehicleHit(3))
    assert (figures.is_disabled(after), after.criticals_due, after.current_speed) == (True, (0,), 0)
    assert vehicles.inflict_trauma(campaign, ship, 5).criticals_due == (0,)
    assert vehicles.inflict_critical(campaign, ship, 30).criticals_due == ()


@pytest.mark.parametrize(("silhouette", "destroyed"), [(3, True), (4, False)])
def test_an_expendable_small_craft_explodes(hangar, campaign, silhouette, destroyed):
    ship = hangar.launch(silhouette=silhouette, expendable=True)
    assert vehicles.inflict_trauma(campaign, ship, 21).destroyed is destroyed


def test_strain_over_the_threshold_drops_the_shields(hangar, campaign):
    ship = hangar.launch(defense=Defense(fore=2, aft=1))
    after = vehicles.deal_damage(campaign, ship, VehicleHit(15, ion=True))
    assert (after.hull, after.system_strain) == (0, 13)
    assert figures.defense(after) == {Zone.FORE: 0, Zone.AFT: 0}


def test_an_unknown_figure_is_never_played_as_zero(hangar, campaign):
    ship = hangar.launch(armor=None)
    with pytest.raises(Refusal, match="Wren's armor is not known"):
        vehicles.deal_damage(campaign, ship, VehicleHit(5))


@pytest.mark.parametrize(
    ("total", "left", "unshielded_strain"),
    [(19, (1, 2, 2, 2), 1), (55, (1, 1, 1, 1), 2), (82, (0, 1, 1, 1), 4), (100, (0, 0, 0, 0), 2)],
)
def test_criticals_on_the_shields(hangar, campaign, total, left, unshielded_strain):
    shielded = hangar.launch(silhouette=5, defense=Defense(2, 2, 2, 2))
    assert tuple(figures.defense(strike(hangar, shielded, total, zone=Zone.FORE)).values()) == left
    assert set(figures.defense(remove_critical(hangar[shielded], 0).value).values()) == {2}
    bare = strike(hangar, hangar.launch(), total)
    assert (bare.system_strain, figures.armor(bare)) == (
        unshielded_strain,
        1 if total == 100 else 2,
    )


def test_criticals_on_the_engines_and_the_frame(hangar):
    ship = hangar.launch(speed=2, current_speed=2, hull_threshold=21)
    assert strike(hangar, ship, 91).current_speed == 1
    assert figures.top_speed(strike(hangar, ship, 91)) == 1
    coasting = strike(hangar, ship, 109)
    assert (figures.top_speed(coasting), coasting.current_speed) == (0, 1)
    halved = strike(hangar, ship, 127, in_atmosphere=True)
    assert halved.criticals[-1].name == "Destabilized"
    assert (figures.hull_threshold(halved), figures.strain_threshold(halved)) == (11, 6)
    assert strike(hangar, ship, 154).destroyed


def test_the_crew_feel_a_jolt(hangar):
    pilot = hangar.add("Ilo")
    strike(hangar, hangar.launch(pilot=pilot), 10)
    assert (hangar[pilot].strain, [c.name for c in hangar[pilot].conditions]) == (
        1,
        ["Disoriented"],
    )


def test_a_spent_critical_still_adds_ten(hangar, campaign):
    ship = hangar.launch()
    strike(hangar, ship, 46, component="Laser")
    clock.end_encounter(campaign)
    assert not hangar[ship].criticals[0].active
    assert (
        vehicles.inflict_critical(campaign, ship, 54).criticals[-1].name == "Navicomputer Failure"
    )


def test_a_day_without_new_strain_sheds_one(hangar, campaign):
    ship, shelved = hangar.launch(), hangar.launch(party=hangar.library, system_strain=3)
    vehicles.inflict_strain(campaign, ship, 3)
    clock.pass_time(campaign, 20)
    vehicles.inflict_strain(campaign, ship, 1)
    clock.pass_time(campaign, 23)
    assert hangar[ship].system_strain == 4
    clock.pass_time(campaign, 25)
    assert (hangar[ship].system_strain, hangar[shelved].system_strain) == (2, 3)


def test_a_minion_group_flies_a_squadron_and_goes_down_with_it(hangar, campaign):
    pilots = hangar.add("Pilots", kind=Kind.MINION, count=3, wound_threshold=5)
    wing = hangar.launch("Wing", pilots, silhouette=3, hull_threshold=6)
    assert hangar[wing].count == 3

    def left():
        return figures.flying(hangar[wing]), stats.standing(hangar[pilots])

    vehicles.inflict_trauma(campaign, wing, 6)
    assert left() == (3, 3)
    vehicles.inflict_trauma(campaign, wing, 1)
    assert left() == (2, 2)
    vehicles.inflict_critical(campaign, wing)
    assert (left(), hangar[wing].criticals) == ((1, 1), ())
    vehicles.inflict_trauma(campaign, wing, 6)
    assert (left(), hangar[wing].criticals_due) == ((0, 0), ())


@given(st.lists(st.tuples(st.integers(0, 40), st.booleans(), st.integers(1, 100)), max_size=12))
def test_whatever_hits_it_a_vehicle_can_be_saved(blows):
    ship = Vehicle(name="Wren", current_speed=4, defense=Defense(fore=2, aft=1), **FREIGHTER)
    for amount, ion, d100 in blows:
        before, ship = ship, damage.take_hit(ship, VehicleHit(amount, ion=ion)).value
        assert ship.hull + ship.system_strain - before.hull - before.system_strain == max(
            0, amount - figures.armor(before)
        )
        ship = criticals.suffer_critical(ship, d100).value
        assert as_stored(ship) == ship
        assert all(0 <= points <= 2 for points in figures.defense(ship).values())
