"""Installing a data set as large as the largest known, searching it, and starting beside it."""

import os
import sys
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from PySide6.QtTest import QTest

from desktop.features.exchange.import_dialog import ImportDialog
from desktop.games.star_wars.catalogue.browser import Browser
from desktop.games.star_wars.catalogue.menu import browse
from desktop.shell.application import start_qt
from desktop.shell.launcher import Launcher
from models.services.example import create_example
from models.services.importing import import_files
from tests.benchmarks.window import MEDBAY, _start
from tests.driving import fit_laptop, settle
from tests.samples.catalogue import OGGDUDE, write_zip

ROUNDS = 5
# How often each of the invented set's files or lists is repeated.
_COPIES = {
    **{"Weapons.xml": 180, "Armor.xml": 110, "Gear.xml": 300, "ItemAttachments.xml": 350},
    **{"Talents.xml": 90, "Force Abilities.xml": 230, "Species/Marrow.xml": 170},
    **{"Specializations/Rigger.xml": 130, "Force Powers/Tide.xml": 25, "Vehicles/Skiff.xml": 640},
}
_PROSE = "<Description>" + "Some words of lore, and a [BO] or two.\n  " * 30 + "</Description>"
_TYPED = "sparker pistol 17"


def run():
    with TemporaryDirectory() as name:
        folder = Path(name)
        whole = write_zip(folder / "whole.zip", _files(1))
        _in_the_window(folder, whole)
        _compare_sizes(folder, whole)
        if sys.platform == "linux":
            _compare_starts(folder, whole)


def _files(scale):
    """Larger sets have longer lists, since a zip's files are limited in number."""
    files = {}
    for name, copies in _COPIES.items():
        text = OGGDUDE[name]
        versions = [_numbered(text, n) for n in range(copies * (1 if "/" in name else scale))]
        if "/" in name:
            files |= {name.replace(".xml", f"{n}.xml"): each for n, each in enumerate(versions)}
        else:
            start, end = text.index(">") + 1, text.rindex("<")
            root = len(text) - end
            files[name] = (
                text[:start] + "".join(each[start:-root] for each in versions) + text[end:]
            )
    return files


def _numbered(text, number):
    text = text.replace("</Key><Name>", f"{number}</Key><Name>").replace("Description>", "Unused>")
    return text.replace("</Name>", f" {number}</Name>{_PROSE}")


def _install(folder, source):
    """The seconds that it takes, with no set installed before, and how many entries it has."""
    with TemporaryDirectory(dir=folder) as home:
        os.environ["MEDBAY_HOME"] = home
        with create_example(Path(home, "example.medbay")) as campaign:
            start = perf_counter()
            [installed] = import_files(campaign, [source]).installed
            return perf_counter() - start, len(installed.entries)


def _compare_sizes(folder, whole):
    larger = write_zip(folder / "larger.zip", _files(10))
    rounds = [[_install(folder, source) for source in (whole, larger)] for _ in range(ROUNDS)]
    usual, large = (median(each[n][0] for each in rounds) for n in (0, 1))
    (_, few), (_, many) = rounds[0]
    megabytes = sum(map(len, _files(1).values())) / 2**20
    print(f"installing {few:,} entries ({megabytes:.1f} MB of XML): {usual:.2f} s (target 3)")
    print(f"{many / few:.1f} times as many: {large / usual:.1f} times as long")


def _compare_starts(folder, whole):
    homes = [folder / "bare", folder / "stocked"]
    for home, sources in zip(homes, ([], [whole]), strict=True):
        os.environ["MEDBAY_HOME"] = str(home)
        home.mkdir()
        with create_example(home / "example.medbay") as campaign:
            import_files(campaign, sources)

    def start(home):
        os.environ["MEDBAY_HOME"] = str(home)
        return _start(MEDBAY, home / "example.medbay")[0]

    ratios = [start(homes[1]) / start(homes[0]) for _ in range(3 * ROUNDS)]
    print(f"start with the set installed: {median(ratios):.2f} times that without")


def _in_the_window(folder, whole):
    os.environ["MEDBAY_HOME"] = str(folder / "window")
    start_qt()
    window = Launcher().show_campaign(create_example(folder / "window.medbay"))
    fit_laptop(window)
    settle()
    preview, pauses = ImportDialog.ask(window.desk, [whole]), []
    while not preview.apply.isEnabled():
        pauses.append(_seconds(settle))
    pauses.append(_seconds(lambda: (preview.accept(), settle())))
    print(f"in the window: {sum(pauses):.2f} s, and its longest pause {1000 * max(pauses):.0f} ms")
    opening = _seconds(lambda: (browse(window.desk), settle()))
    search, keys = window.findChild(Browser).search, []
    for _ in range(2 * ROUNDS):
        search.clear()
        settle()
        keys += [
            _seconds(lambda key=key: (QTest.keyClicks(search, key), settle())) for key in _TYPED
        ]
    print(f"opening the catalogue: {1000 * opening:.0f} ms")
    slow = 1000 * quantiles(keys, n=20)[-1]
    print(f"a search key: median {1000 * median(keys):.1f} ms, p95 {slow:.1f} (target 16)")
    window.close()
    settle()


def _seconds(function):
    start = perf_counter()
    function()
    return perf_counter() - start
