"""Exact chances for a pool of six-sided dice, and for what hangs on it."""

from collections import Counter
from fractions import Fraction
from functools import cache, lru_cache

from models.rules.chances import Distribution
from models.rules.scum_and_villainy.abilities.offers import Applied
from models.rules.scum_and_villainy.character.stress import take_stress
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.dice import Band, band_of, dice_to_roll
from models.rules.scum_and_villainy.job.resistance import resistance_cost
from models.rules.scum_and_villainy.recovery import recover
from models.rules.scum_and_villainy.sheet import Sheet
from models.rules.scum_and_villainy.vice import overindulges, relief


@lru_cache(maxsize=64)
def band_distribution(pool: int) -> Distribution[Band]:
    return _rolls(pool).map(lambda faces: band_of(pool, faces))


def band_chances(pool: int) -> dict[Band, Fraction]:
    """Every band in order, the impossible ones too."""
    return dict.fromkeys(Band, Fraction()) | band_distribution(pool).chances()


def chance_to_clear(patient: Sheet, pool: int, cred: int = 0) -> Fraction:
    """That one Recover leaves no harm, with up to `cred` spent on raising its result."""

    def clears(band: Band) -> bool:
        return not recover(patient, band.raised(min(cred, Band.CRITICAL - band))).value.harm

    return band_distribution(pool).chance(clears)


def mean_recovers(patient: Sheet, pool: int) -> Fraction:
    """How many Recovers it takes to be clear of harm, with no cred."""

    @cache
    def still_needed(sheet: Sheet) -> Fraction:
        if not sheet.harm:
            return Fraction()
        after = band_distribution(pool).map(lambda band: recover(sheet, band).value)
        return sum((odds * still_needed(s) for s, odds in after.chances().items()), Fraction(1))

    return still_needed(patient)


def overindulgence_chance(
    sheet: Sheet, pool: int, shift: int = 0, applied: Applied = Applied()
) -> Fraction:
    """Before any cred is spent on the roll."""
    return _rolls(pool).chance(
        lambda faces: overindulges(sheet, relief(pool, faces, shift=shift), applied)
    )


def trauma_chance(
    sheet: Sheet, crew: Crew | None, pool: int, applied: Applied = Applied()
) -> Fraction:
    """That a resistance roll marks their last stress box."""

    def breaks(faces: tuple[int, ...]) -> bool:
        cost = resistance_cost(pool, faces, applied)
        return take_stress(sheet, crew, cost).value.traumas != sheet.traumas

    return _rolls(pool).chance(breaks)


@lru_cache(maxsize=64)
def _rolls(pool: int) -> Distribution[tuple[int, ...]]:
    """No result depends on more than the best two dice, so the others are shown as ones."""
    count = dice_to_roll(pool)
    best_two: Counter[tuple[int, ...]] = Counter({(): 1})
    for _ in range(count):
        before, best_two = best_two, Counter()
        for faces, ways in before.items():
            for face in range(1, 7):
                best_two[tuple(sorted((*faces, face))[-2:])] += ways
    rest = (1,) * max(0, count - 2)
    return Distribution(best_two).map(lambda faces: faces + rest)
