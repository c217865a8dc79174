"""This checkout beside the last release, by turns. It needs git, and the release's commit."""

import json
import os
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path
from statistics import median

from models.rules.star_wars.catalogue_entries import DataSet, TalentEntry
from models.rules.star_wars.sheet import Talent
from models.services.star_wars import catalogue_sets
from tests.benchmarks.window import BARE, EMPTY, MEDBAY

RELEASE = "7987a37"
STARTS = 31
ROUNDS = 15
ENTRIES = 5000  # about as many as the largest data sets have
_ROOT = Path(__file__).parents[2]


def run():
    text = "What it does, at the usual length. " * 10
    talents = (
        TalentEntry(key=name, name=name, description=text, figures=Talent(name))
        for name in map("Talent {}".format, range(ENTRIES))
    )
    catalogue_sets.install(DataSet(name="Large", entries=tuple(talents)))
    with tempfile.TemporaryDirectory() as folder:
        archive, released = Path(folder, "release.zip"), Path(folder, "release")
        subprocess.run(["git", "archive", "-o", archive, RELEASE], cwd=_ROOT, check=True)
        with zipfile.ZipFile(archive) as packed:
            packed.extractall(released)
        trees = {released: Path(folder, "then"), _ROOT: Path(folder, "now")}
        for tree, files in trees.items():
            _probe(tree, "prepare", files)
        print(f"{'':<44}{RELEASE:>10}{'now':>10}{'now/then':>10}")
        _compare_starts(trees)
        _compare(trees, "actions", ROUNDS)
        _compare(trees, "growth", 1)


def _compare_starts(trees):
    programs = [(_ROOT, EMPTY), (_ROOT, BARE)]
    programs += [(tree, MEDBAY, files / "2000.medbay") for tree, files in trees.items()]
    rounds = [[_start(*each) for each in programs] for _ in range(STARTS)]
    empty, bare, then, now = map(median, zip(*rounds, strict=True))
    _print(f"start, in empty windows ({empty * 1000:.0f} ms)", then / empty, now / empty)
    _print("the same for bare widgets and the libraries", bare / empty, bare / empty)


def _compare(trees, probe, repeats):
    rounds = [[_probe(tree, probe, files) for tree, files in trees.items()] for _ in range(repeats)]
    for name in rounds[0][0]:
        _print(name, *(median(each[side][name] for each in rounds) for side in (0, 1)))


def _print(name, then, now):
    print(f"{name:<44}{then:>10.2f}{now:>10.2f}{now / then:>10.2f}", flush=True)


def _python(tree, *words):
    # An installed Medbay has its bytecode; the first run writes it, and the median drops that.
    variables = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    variables["PYTHONPATH"] = str(tree)
    command = [sys.executable, *words]
    return subprocess.Popen(command, cwd=tree, env=variables, stdout=subprocess.PIPE)


def _start(tree, program, *arguments):
    began = time.perf_counter()
    with _python(tree, "-c", program, *arguments) as process:
        assert process.stdout.readline()
        return time.perf_counter() - began


def _probe(tree, name, files):
    with _python(tree, Path(__file__).with_name("probes.py"), name, files) as process:
        return json.loads(process.stdout.read())
