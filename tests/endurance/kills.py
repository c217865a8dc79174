"""Kills a writing process at random moments, and looks at what the file holds afterwards.

python -m tests.endurance.kills [KILLS [SEED]]
"""

import os
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from models.services import Campaign, upkeep
from models.services.example import create_example
from models.upgrades import UPGRADES
from tests.endurance.scene import set_the_scene
from tests.endurance.victim import fingerprint, know_format

WORKS = ("play", "import", "migrate")

_ROOT = Path(__file__).parents[2]
_KILLS_A_CAMPAIGN = 12


def kill_many(folder, kills, seed):
    """Raises if an acknowledged step is lost or any is torn. Counts where the kills fell."""
    random, fell, known = Random(seed), Counter(), list(UPGRADES)
    try:
        for number in range(kills):
            if number % _KILLS_A_CAMPAIGN == 0:
                UPGRADES[:] = known
                with create_example(path := folder / f"{number}.medbay") as campaign:
                    set_the_scene(campaign)
            work = WORKS[number % len(WORKS)]
            said = _kill(path, work, random, aimed=number % 2)
            fell[work, _is_writing(path)] += 1
            _verify(path, said)
    finally:
        UPGRADES[:] = known
    return fell


def _kill(path, work, random, *, aimed):
    """Every other kill waits for a transaction, which is only a small part of the time."""
    seed = str(random.randrange(10**9))
    command = [sys.executable, "-m", "tests.endurance.victim", path, work, seed]
    with (
        subprocess.Popen(command, cwd=_ROOT, stdout=subprocess.PIPE, text=True) as victim,
        ThreadPoolExecutor() as reader,
    ):
        try:
            first = victim.stdout.readline()
            # A full pipe, 4 KB on Windows, would stop the victim short of the awaited transaction.
            rest = reader.submit(victim.stdout.readlines)
            time.sleep(random.uniform(0, 0.25))
            while aimed and victim.poll() is None and not _is_writing(path):
                time.sleep(0.0002)
            time.sleep(random.uniform(0, 0.002) * random.randrange(2))
            assert victim.poll() is None, f"{command} ended by itself"
        finally:
            victim.kill()
        lines = [first, *rest.result()]
    return [line.split("\t")[:-1] for line in lines if line.endswith("\n")]


def _is_writing(path):
    return Path(f"{path}-journal").exists()


def _verify(path, said):
    """The file holds the last step that was acknowledged, or the whole of the one after it."""
    acknowledged = [state for word, *state in said if word == "saved"]
    know_format(path)
    with Campaign.open(path) as campaign:
        held = [campaign.undo_name, fingerprint(campaign)]
        assert held in (acknowledged[-1], said[-1][1:]), f"{held} is not among {said[-2:]}"
        journal = {entry.text for entry in campaign.journal()}
        assert all(name in journal for name, _ in acknowledged[1:])
    assert upkeep.check(path) == []


def main(kills=500, seed=1):
    with TemporaryDirectory() as name:
        os.environ["MEDBAY_HOME"] = name
        fell = kill_many(Path(name), kills, seed)
    for work in WORKS:
        inside = fell[work, True]
        print(f"{work}: {inside + fell[work, False]} kills, {inside} inside a transaction")
    print(f"{kills} kills: no acknowledged step was lost, and none was torn.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
