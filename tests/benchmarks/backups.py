"""What a backup in the background costs play, on 2,000 characters and 50,000 steps."""

from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory
from threading import Thread
from time import perf_counter, sleep

from models.services import Campaign, upkeep
from models.services.backups import back_up
from models.services.star_wars import damage
from tests.benchmarks.campaigns import build

_BACKUPS = 10
_PAUSE = 0.3  # seconds between a brisk GM's actions


def run() -> None:
    with TemporaryDirectory() as folder:
        build(path := Path(folder, "large.medbay"), 2000, 50_000)
        print(f"The file: {path.stat().st_size / 1e6:.0f} MB")
        print(f"A verified backup: {_seconds(back_up, path):.2f} s")
        print(f"Finding that none is due: {_seconds(back_up, path) * 1000:.0f} ms")
        print(f"A check: {_seconds(upkeep.check, path):.2f} s")
        with Campaign.open(path) as campaign:
            who = campaign.members(campaign.parties()[0].id)[0].id
            damage.inflict_strain(campaign, who, 1)

            def act():
                sleep(_PAUSE / 3)
                taken = _seconds(campaign.redo if campaign.redo_name else campaign.undo)
                sleep(_PAUSE * 2 / 3)
                return taken

            alone, beside = [], []
            for _ in range(_BACKUPS):
                alone += [act(), act()]
                (thread := Thread(target=back_up, args=[path])).start()
                while thread.is_alive():
                    beside.append(act())
            before, after = (
                quantiles(each, n=20, method="inclusive")[-1] for each in (alone, beside)
            )
            print(
                f"An undo, p95: {before * 1000:.1f} ms; during a backup {after / before:.1f} times"
            )
            print(f"Compacting: {_seconds(upkeep.compact, campaign):.2f} s")


def _seconds(function, *arguments):
    start = perf_counter()
    function(*arguments)
    return perf_counter() - start
