"""The danger forecast: what each fighter's attacks would do to each opponent."""

from fractions import Fraction

from models.rules.star_wars.attacks import Range
from models.rules.star_wars.dice import Pool
from models.rules.values import Value

ATTACKS = 3


class Ground(Value, frozen=True):
    """How the fight is supposed to go."""

    range: Range = Range.MEDIUM
    cover: bool = False  # every target is in it
    further_hits: bool = False  # Auto-fire is declared, and symbols buy every hit that they can


class Matchup(Value, frozen=True):
    """One attacker's best weapon against one target. The means are of one attack."""

    weapon: str
    range: Range
    pool: Pool
    hit: Fraction
    mean_wounds: Fraction
    mean_strain: Fraction
    critical: Fraction  # that the roll can pay for one
    down: tuple[Fraction, ...]  # after one attack, two and three


class Grid(Value, frozen=True):
    """A row for each attacker, of a matchup for each target. None: their weapons are unknown."""

    attackers: tuple[str, ...]
    targets: tuple[str, ...]
    rows: tuple[tuple[Matchup | None, ...], ...]
    verdict: str  # who is most at risk


class Forecast(Value, frozen=True):
    on_the_party: Grid
    on_the_foes: Grid
    assumptions: tuple[str, ...]
    unknowns: tuple[str, ...]  # what is left out, since Medbay lacks its figures
