"""Large fights and campaigns beside a tenth of their size, and the danger forecast."""

import gc
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from desktop.games.star_wars.fight.initiative_dialog import InitiativeDialog
from desktop.shell.application import start_qt
from desktop.shell.launcher import Launcher
from models.rules.star_wars.danger import Ground
from models.rules.star_wars.prepared import PreparedEncounter
from models.rules.star_wars.sheet import Characteristics, Kind, Skill, Talent
from models.services import Campaign, clock
from models.services.star_wars import encounter, prepared
from tests.benchmarks.campaigns import build
from tests.benchmarks.odds import cold
from tests.driving import choose, dialog, find_button, settle
from tests.models.services.star_wars.table import Table, gun

_FILES = count()


def crowd(folder, size, kind):
    table = Table(Campaign.create(Path(folder, f"{next(_FILES)}.medbay")))
    with table.campaign.action("Set up"):
        ids = [table.add(f"Fighter {n}", kind=kind, strain=3) for n in range(size)]
        encounter.join(table.campaign, ids)
    return table.campaign, ids


def in_a_window(folder, size, kind, play):
    """The median of five, from opening the dialog to its having closed."""
    campaign, ids = crowd(folder, size, kind)
    launcher, spans = Launcher(), []
    window = launcher.show_campaign(campaign)
    window.desk.show_party(window.desk.party_id, "Encounter")
    for _ in range(5):
        settle()
        gc.collect()
        start = perf_counter()
        play(window, ids).accept()
        assert dialog() is None
        spans.append(perf_counter() - start)
        campaign.undo()
    window.close()
    return 1000 * median(spans)


def initiative(window, ids):
    rolling = InitiativeDialog.ask(window.desk, ids)
    rolling.roll_rest.click()
    return rolling


def end_encounter(window, ids):
    ending = choose(window, "Campaign", "End encounter")
    find_button(ending, "Roll all").click()
    return ending


def rest(folder, characters):
    """In a campaign that has just been opened, so that no sheet is read yet."""
    build(path := Path(folder, f"{next(_FILES)}.medbay"), characters, 10)
    spans = []
    for _ in range(9):
        with Campaign.open(path) as campaign:
            party = next(each.id for each in campaign.parties() if each.name == "The table")
            campaign.listings(party)  # the window has sorted the roster by then
            start = perf_counter()
            clock.rest(campaign, parties=[party])
            spans.append(perf_counter() - start)
            campaign.undo()
    return 1000 * median(spans)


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


def compare(what, small, large):
    print(f"{what}: {large:.0f} ms, {large / small:.1f} times {small:.0f} ms for a tenth")


def run():
    start_qt()
    with TemporaryDirectory() as folder:
        for what, size, kind, play in (
            ("Initiative for 200 PCs", 200, Kind.PC, initiative),
            ("Initiative for 200 NPCs", 200, Kind.RIVAL, initiative),
            ("End encounter's checks for 100", 100, Kind.PC, end_encounter),
        ):
            compare(what, *(in_a_window(folder, n, kind, play) for n in (size // 10, size)))
        compare("One party's rest among 10,000", *(rest(folder, n) for n in (1_000, 10_000)))
        forecast = six_against_six(folder)
        for what, ground in (("", Ground()), (" with Auto-fire", Ground(further_hits=True))):
            span = cold(lambda ground=ground: forecast(ground))
            print(f"Forecast of six against six{what}, both ways, cold: {span:.0f} ms")
