"""The danger forecast, with its caches emptied."""

from pathlib import Path
from tempfile import TemporaryDirectory

from models.rules.star_wars.danger import Ground
from models.rules.star_wars.prepared import PreparedEncounter
from models.rules.star_wars.sheet import Characteristics, Kind, Skill, Talent
from models.services import Campaign
from models.services.star_wars import prepared
from tests.benchmarks.odds import cold
from tests.models.services.star_wars.table import Table, gun


def six_against_six(folder):
    """No two share a pool or a defense, and each has three weapons to choose from."""
    table = Table(Campaign.create(Path(folder, "forecast.medbay")))
    weapons = (
        gun("Auto-fire"),
        gun("Pierce 2, Accurate 1", "Rifle"),
        gun("Vicious 1", "Axe", "Melee"),
    )
    plan = prepared.prepare(table.campaign, PreparedEncounter(name="Six"))
    for n in range(6):
        figures = {
            "characteristics": Characteristics(brawn=3, agility=3 + n % 2),
            "skills": (Skill("Ranged (Light)", 1 + n // 2), Skill("Melee", 2)),
            "weapons": weapons,
            "soak": 2 + n,
            "ranged_defense": n % 3,
        }
        table.add(f"Hero {n}", **figures)
        foe = table.shelve(
            f"Foe {n}", kind=Kind.NEMESIS, talents=(Talent("Adversary", 1 + n // 3),), **figures
        )
        prepared.add_to_prepared(table.campaign, plan.id, [foe])
    return lambda ground: prepared.forecast(table.campaign, plan.id, table.party, ground)


def run():
    with TemporaryDirectory() as folder:
        forecast = six_against_six(folder)
        for what, ground in (("", Ground()), (" with Auto-fire", Ground(further_hits=True))):
            span = cold(lambda ground=ground: forecast(ground))
            print(f"Forecast of six against six{what}, both ways, cold: {span:.0f} ms")
