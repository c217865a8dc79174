"""Importing a collection of NPCs, and one ten times the size: from the file to the saved step."""

import json
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from models.rules.star_wars.character.skills import CHARACTERISTICS, SKILLS
from models.services import Campaign
from models.services.importing import import_files
from tests.samples import adversary

_SIZES = (1_500, 15_000)
_ROUNDS = 5


def run() -> None:
    first = {size: [] for size in _SIZES}
    again = {size: [] for size in _SIZES}
    with TemporaryDirectory() as folder:
        files = {size: _collection(Path(folder), size) for size in _SIZES}
        for number in range(_ROUNDS):
            for size, file in files.items():
                with Campaign.create(Path(folder, f"{size}-{number}.medbay")) as campaign:
                    first[size].append(_timed(campaign, file, "new", size))
                    again[size].append(_timed(campaign, file, "unchanged", size))
        for size, file in files.items():
            print(
                f"{size:,} NPCs ({file.stat().st_size / 1e6:.1f} MB): {median(first[size]):.2f} s; "
                f"again, unchanged: {median(again[size]):.2f} s (medians of {_ROUNDS})"
            )
    small, large = (median(first[size]) for size in _SIZES)
    print(f"Ten times the NPCs take {large / small:.1f} times as long")


def _timed(campaign, file, outcome, size):
    start = perf_counter()
    report = import_files(campaign, [file])
    seconds = perf_counter() - start
    assert len(getattr(report, outcome)) == size, report
    return seconds


def _collection(folder, size):
    dice = Random(size)
    npcs = [
        adversary(
            f"Dockhand {number}",
            type=dice.choice(("Minion", "Rival", "Nemesis")),
            description=" ".join(dice.choices([*SKILLS, ":boost:"], k=60)),
            characteristics={name: dice.randint(1, 5) for name in CHARACTERISTICS},
            skills={name: dice.randint(1, 4) for name in dice.sample(list(SKILLS), 6)},
        )
        for number in range(size)
    ]
    file = folder / f"{size}.json"
    file.write_text(json.dumps(npcs, indent="\t"))
    return file
