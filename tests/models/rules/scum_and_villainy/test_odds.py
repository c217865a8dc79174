from fractions import Fraction

import icepool
import pytest

from models.rules.scum_and_villainy.dice import Band
from models.rules.scum_and_villainy.odds import band_chances, chance_to_clear, mean_recovers
from models.rules.scum_and_villainy.sheet import HealingClock, Injury, Sheet


def patient(filled, level=2):
    return Sheet(name="Ana", harm=(Injury(level),), healing=HealingClock(filled))


@pytest.mark.parametrize(
    ("pool", "bands", "from_empty", "from_half"),
    [
        (0, [75.0, 22.2, 2.8, 0], 4.88, 2.53),
        (1, [50.0, 33.3, 16.7, 0], 3.90, 2.08),
        (2, [25.0, 44.4, 27.8, 2.8], 3.20, 1.76),
        (3, [12.5, 45.4, 34.7, 7.4], 2.86, 1.59),
    ],
)
def test_the_known_figures(pool, bands, from_empty, from_half):
    assert [round(100 * float(odds), 1) for odds in band_chances(pool).values()] == bands
    assert round(float(mean_recovers(patient(0), pool)), 2) == from_empty
    assert round(float(mean_recovers(patient(3), pool)), 2) == from_half


@pytest.mark.parametrize("pool", [2, 4, 7, 30])
def test_bands_agree_with_icepool(pool):
    best, sixes = icepool.d6.highest(pool), pool @ (icepool.d6 == 6)
    assert list(band_chances(pool).values()) == [
        best.probability("<=", 3),
        best.probability(4) + best.probability(5),
        sixes.probability(1),
        sixes.probability(">=", 2),
    ]


def test_the_chance_that_one_recover_clears_all_harm():
    bands = band_chances(2)
    assert chance_to_clear(patient(0), 2, cred=3) == 0
    assert chance_to_clear(patient(3), 2) == bands[Band.FULL] + bands[Band.CRITICAL]
    assert chance_to_clear(patient(3), 2, cred=1) == Fraction(3, 4)
    assert chance_to_clear(patient(0, level=1), 0) == 1
