"""Start-up, memory and the time from an action to its repaint, by the size of the campaign."""

import gc
import os
import subprocess
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles

from desktop.features.backups.watch import FileWatch
from desktop.shell.application import start_qt
from desktop.shell.launcher import Launcher
from models.rules.star_wars.damage import Hit
from models.services import Campaign, clock
from models.services.star_wars import damage
from tests.benchmarks.campaigns import build
from tests.driving import fit_laptop, settle

SIZES = {"6 characters": (6, 0), "2,000": (2_000, 50_000), "20,000": (20_000, 500_000)}
STARTS = 15
ROUNDS = 5
ACTIONS = 100
_written = {}

# Each prints its peak memory in kB as soon as the event loop is idle after the first paint.
_REPORT = """
import gc, os, sys
def report():
    from PySide6.QtWidgets import QApplication
    while not any(each.isExposed() for each in QApplication.topLevelWindows()):
        QApplication.processEvents()
    QApplication.processEvents()
    peak = next(line for line in open("/proc/self/status") if line.startswith("VmHWM"))
    print(peak.split()[1], flush=True)
    os._exit(0)
def when_idle():
    from PySide6.QtCore import QTimer
    QTimer.singleShot(0, report)
"""
EMPTY = f"""{_REPORT}
from PySide6.QtWidgets import QApplication, QMainWindow
application = QApplication([])
window = QMainWindow()
window.resize(1366, 730)
window.show()
when_idle()
application.exec()
"""
# What any window on Medbay's libraries pays before code of its own.
BARE = f"""{_REPORT}
gc.disable()
import msgspec, peewee
from PySide6.QtCore import QStringListModel, Qt
from PySide6.QtWidgets import QApplication, QLineEdit, QListView, QMainWindow, QSplitter, QTreeView
application = QApplication([])
window, splitter = QMainWindow(), QSplitter(Qt.Orientation.Horizontal)
rows = QStringListModel([f"Character {{n}}" for n in range(20)])
for view in (QTreeView(splitter), QListView(splitter), QListView(splitter)):
    view.setModel(rows)
window.setCentralWidget(splitter)
window.menuBar().addMenu("File")
window.addToolBar("Toolbar").addWidget(QLineEdit("Search"))
window.resize(1366, 730)
window.show()
when_idle()
application.exec()
"""
# Medbay calls `freeze` just before its event loop. Qt is thus imported when Medbay imports it.
MEDBAY = f"""{_REPORT}
from desktop.cli import main
freeze, gc.freeze = gc.freeze, lambda: (freeze(), when_idle())
main(sys.argv[1:])
"""


def run():
    with tempfile.TemporaryDirectory() as folder:
        files = {size: Path(folder) / f"{size}.medbay" for size in SIZES}
        for size, file in files.items():
            build(file, *SIZES[size])
        if sys.platform == "linux":  # the memory is read from /proc
            _compare_starts(files)
        _compare_actions(files)


def _compare_starts(files):
    programs = {"empty window": [EMPTY], **{size: [MEDBAY, file] for size, file in files.items()}}
    rounds = [{name: _start(*words) for name, words in programs.items()} for _ in range(STARTS)]
    medians = {
        name: [median(each[name][n] for each in rounds) for n in (0, 1)] for name in programs
    }
    base_time, base_memory = medians["empty window"]
    for name, (seconds, memory) in medians.items():
        print(
            f"start, {name:<13} {seconds * 1000:5.0f} ms ({seconds / base_time:.2f}x)"
            f"  {memory / 1024:4.0f} MB ({memory / base_memory:.2f}x)"
        )


def _start(program, *arguments):
    began = time.perf_counter()
    command = [sys.executable, "-c", program, *arguments]
    # An installed Medbay has its bytecode; the first start writes it, and the median drops that.
    variables = {
        name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"
    }
    with subprocess.Popen(command, env=variables, stdout=subprocess.PIPE) as process:
        memory = int(process.stdout.readline())
        return time.perf_counter() - began, memory


def _compare_actions(files):
    start_qt()
    # By turns, so that a slow minute on the machine falls on every size alike.
    rounds = [{size: _act(file) for size, file in files.items()} for _ in range(ROUNDS)]
    results = {
        size: {action: median(each[size][action] for each in rounds) for action in times}
        for size, times in rounds[0].items()
    }
    small = next(iter(results.values()))
    for action in small:
        cells = (
            f"{size}: {times[action] * 1000:6.1f} ms ({times[action] / small[action]:.2f}x)"
            for size, times in results.items()
        )
        print(f"{action:<16}", *cells, sep="  ")
    print("characters that the rest writes:", *(f"{n:,}" for n in _written.values()), sep="  ")


def _show(file):
    campaign = Campaign.open(file)
    window = Launcher().show_campaign(campaign)
    fit_laptop(window)
    window.findChild(FileWatch).backing_up.stop()  # the `backups` topic measures that
    settle()
    gc.freeze()  # as `run_window` does
    return campaign, window


def _act(file):
    campaign, window = _show(file)
    party = campaign.parties()[0].id
    rows, search = window.roster.tree.rows, window.roster.search
    targets = cycle(member.id for member in campaign.listings(party))

    def drag():
        parent = rows.party_index(party)
        mime = rows.mimeData([rows.index(5, 0, parent)])
        assert rows.dropMimeData(mime, rows.supportedDropActions(), 0, 0, parent)

    keys = cycle(["g", "gr", "gro", "gros", "gro", "gr", "g", "", "k", "k-", "k-3", "k-", "k", ""])
    actions = {
        "damage, p95": lambda: damage.deal_damage(campaign, next(targets), Hit(1, pierce=9)),
        "undo, p95": campaign.undo,
        "drag, p95": drag,
        "search key, p95": lambda: search.setText(next(keys)),
    }
    runs = {name: _timed(act, ACTIONS) for name, act in actions.items()}
    times = {name: quantiles(run, n=20)[-1] for name, run in runs.items()}
    times["first search key"] = runs["search key, p95"][0]
    window.close()
    return times | _rest(file)


def _rest(file):
    """In a window just opened, so that the first includes reading every sheet."""
    campaign, window = _show(file)
    changes = []
    campaign.subscribe(changes.append)
    times = {}
    for name in ("first rest", "a later rest"):
        (times[name],) = _timed(lambda: clock.rest(campaign), 1)
        campaign.undo()
    window.close()
    _written[file.stem] = len(changes[0].characters)
    return times


def _timed(act, repeats):
    times = []
    for _ in range(repeats):
        settle()
        began = time.perf_counter()
        act()
        settle()
        times.append(time.perf_counter() - began)
    return times
