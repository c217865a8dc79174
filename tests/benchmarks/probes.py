"""What `release` measures. It runs this file on both trees, so it uses only what both have."""

import inspect
import json
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median

from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.state import Group
from models.services import Campaign, clock, editing, roster
from models.services.star_wars import damage, encounter
from tests.benchmarks import window as measured
from tests.benchmarks.campaigns import build
from tests.driving import choose, click, settle

REPEATS = 3


def prepare(files):
    files.mkdir()
    for size in (2000, 20_000):
        build(files / f"{size}.medbay", size, 50_000)
    return {}


def actions(files):
    times = measured._act(files / "2000.medbay")
    return {f"{name}, ms": times[name] * 1000 for name in times if "p95" in name}


def growth(files):
    found = {}
    for name, (probe, size) in {
        "one party's rest, campaign": (_rest, 2000),
        "initiative, combatants": (_initiative, 20),
        "End encounter, checks": (_end_encounter, 10),
        "recap, lines": (_recap, 2000),
    }.items():
        rounds = [[probe(files, size * times) for times in (1, 10)] for _ in range(REPEATS)]
        small, large = map(median, zip(*rounds, strict=True))
        found[f"{name}: {size * 10}, ms"] = large * 1000
        found[f"{name}: against {size}"] = large / small
    return found | _history(files)


def _rest(files, size):
    campaign, window = measured._show(files / f"{size}.medbay")
    by_party = "parties" in inspect.signature(clock.rest).parameters
    who = {"parties": [campaign.parties()[0].id]} if by_party else {}
    (seconds,) = measured._timed(lambda: clock.rest(campaign, **who), 1)
    campaign.undo()
    window.close()
    return seconds


def _initiative(files, size):
    def roll(window):
        window.desk.show_party(window.desk.party_id, "Encounter")
        settle()
        rolling = click(window, "Roll initiative")
        click(rolling, "Roll the rest")
        rolling.accept()

    return _in_window(
        files, lambda campaign: encounter.join(campaign, _crowd(campaign, size)), roll
    )


def _end_encounter(files, size):
    def end(window):
        ending = choose(window, "Campaign", "End encounter")
        click(ending, "Roll all")
        ending.accept()

    return _in_window(files, lambda campaign: _crowd(campaign, size, strain=3), end)


def _recap(files, size):
    def write(campaign):
        with campaign.action("Play") as action:
            action.log(*(f"Somebody does thing number {n}." for n in range(size)))

    def read(window):
        choose(window, "Campaign", "Recap of a game session").reject()

    return _in_window(files, write, read)


def _history(files):
    dice = Random(1)
    notes = " ".join("".join(dice.choices("etaoinshrdlu", k=4)) for _ in range(20_000))
    with Campaign.create(_new_file(files)) as campaign:
        [who] = _crowd(campaign, 1, notes=notes)
        editing.edit_chronicle(campaign, notes=notes)
        found = {}
        for name, change in {
            "a wound": lambda: damage.inflict_wounds(campaign, who, 1),
            "an hour": lambda: clock.pass_time(campaign, 1),
            "a word": lambda: editing.edit_character(campaign, who, notes=f"{notes} word"),
        }.items():
            before = _history_size(campaign.path)
            change()
            found[f"history for {name}, KB"] = (_history_size(campaign.path) - before) / 1000
    return found


def _history_size(path):
    with closing(sqlite3.connect(path)) as file:
        tables = {name for (name,) in file.execute("SELECT name FROM sqlite_master")}
        columns = {"history": "snapshots", "passage": "content"}
        sums = (f"SELECT total(length({columns[t]})) FROM {t}" for t in tables & set(columns))
        return sum(file.execute(each).fetchone()[0] for each in sums)


def _crowd(campaign, size, **fields):
    party = roster.add_party(campaign, Group(name="Crowd")).id
    sheets = [Sheet(name=f"Trooper {n}", **fields) for n in range(size)]
    return [each.id for each in roster.add_characters(campaign, sheets, party)]


def _in_window(files, set_up, act):
    with Campaign.create(file := _new_file(files)) as campaign:
        set_up(campaign)
    _, window = measured._show(file)
    (seconds,) = measured._timed(lambda: act(window), 1)
    window.close()
    return seconds


def _new_file(files):
    return files / f"{time.monotonic_ns()}.medbay"


if __name__ == "__main__":
    measured.start_qt()
    probes = {"prepare": prepare, "actions": actions, "growth": growth}
    print(json.dumps(probes[sys.argv[1]](Path(sys.argv[2]))))
