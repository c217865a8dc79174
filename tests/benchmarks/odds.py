"""The joint distribution beside icepool's, and whole plans. Medbay's caches are emptied first."""

import gc
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from desktop.shell.application import start_qt
from desktop.shell.launcher import Launcher
from models.rules.game_time import GameTime
from models.rules.scum_and_villainy import crew
from models.rules.scum_and_villainy import sheet as sv
from models.rules.scum_and_villainy.planner import plan
from models.rules.star_wars import sheet as sw
from models.rules.star_wars.dice import Die, Pool
from models.rules.star_wars.planner import plan as group_plan
from models.rules.star_wars.state import Group
from models.services import Campaign, roster
from tests import oracle
from tests.driving import choose, settle
from tests.oracle import joint_distribution

LETTERS = "YYYGGBBPPPRKK"


def cold(work, times=9):
    """The median, in milliseconds."""
    spans = []
    for _ in range(times):
        for name, module in list(sys.modules.items()):
            for value in vars(module).values() if name.startswith("models.") else ():
                if hasattr(value, "cache_clear"):
                    value.cache_clear()
        gc.collect()
        start = perf_counter()
        work()
        spans.append(perf_counter() - start)
    return 1000 * median(spans)


def hurt_group(size):
    """Droids and organics by turns, with 8 to 18 wounds of 14 and up to three criticals."""
    criticals = sw.Critical("Stinger", 1), sw.Critical("Hamstrung", 2), sw.Critical("Blinded", 3)
    gear = sw.Gear("Stimpack", 2), sw.Gear("Emergency repair patch", 2)
    return [
        sw.Sheet(
            id=str(n),
            name=f"Patient {n}",
            droid=n % 2 == 1,
            characteristics=sw.Characteristics(intellect=2 + n % 3),
            skills=(sw.Skill("Medicine", n % 3), sw.Skill("Mechanics", (n + 1) % 3)),
            gear=(*gear, sw.Gear("Medpac" if n % 2 else "Tool kit")),
            wound_threshold=14,
            wounds=8 + 2 * (n % 6),
            strain=n % 6,
            criticals=criticals[: n % 4],
        )
        for n in range(size)
    ]


def hurt_crew(size):
    return [
        sv.Sheet(
            id=str(n),
            name=f"Patient {n}",
            actions=sv.Actions(doctor=2 if n == 0 else n % 2),
            harm=(sv.Injury(1), sv.Injury(2 + n % 2)),
            cred=n % 3,
        )
        for n in range(size)
    ]


def longest_pause(sheets):
    """The longest that the window keeps a key waiting while the planner plans, in milliseconds."""
    start_qt()
    with TemporaryDirectory() as folder:
        campaign = Campaign.create(Path(folder, "plan.medbay"))
        roster.add_characters(campaign, sheets, roster.add_party(campaign, Group(name="Cell")).id)
        launcher = Launcher()
        window = launcher.show_campaign(campaign)
        planner, pauses = choose(window, "Campaign", "Plan recovery"), []
        for hours in (24, 168, 336):
            last = perf_counter()
            planner.terms.hours.setValue(hours)
            while planner.is_working:
                sleep(0.001)
                settle()
                pauses.append(perf_counter() - last)
                last = perf_counter()
        planner.reject()
        window.close()
        settle()
    return 1000 * max(pauses)


def run() -> None:
    pool = Pool(*map(LETTERS.count, Die))
    assert joint_distribution(pool).chances() == oracle.chances(oracle.narrative_die(LETTERS))
    ours, theirs = (
        cold(lambda: joint_distribution(pool)),
        cold(lambda: oracle.narrative_die(LETTERS), 3),
    )
    print(f"joint distribution of {LETTERS}: {ours:.1f} ms; icepool {theirs:.0f} ms")
    print(f"  {theirs / ours:.0f} times faster (the target is 100)")

    print("a plan for six hurt characters (the target is 200 ms)")
    ship, mates = crew.Crew(id="ship", name="Ship", cred=4, in_downtime=True), hurt_crew(6)
    took = cold(lambda: plan.plan_recovery(mates, ship, mates, crew.State()))
    print(f"  Scum and Villainy: {took:.0f} ms")
    six, thousand = hurt_group(6), hurt_group(1000)
    for hours in (6, 24, 168):
        terms = group_plan.Terms(hours, oil_baths=1, bacta_tanks=1)
        took = cold(lambda t=terms: group_plan.plan_recovery(six, six, GameTime(), terms=t))
        print(f"  Star Wars, {hours} hours: {took:.0f} ms")
    took = cold(lambda: group_plan.plan_recovery(thousand, thousand, GameTime()), 3)
    print(f"a plan for a party of a thousand, all hurt: {took:.0f} ms")
    print(f"the longest pause in the window while it plans for six: {longest_pause(six):.0f} ms")
