"""Drags with a real pointer on a real X server, which the offscreen platform cannot do."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from models.services import Campaign

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)

# Opens the window as `medbay FILE` does, and says where things are on the screen.
MEDBAY = """
import json, sys
from pathlib import Path
from PySide6.QtTest import QTest
from desktop.shell.application import start_qt
from desktop.shell.launcher import Launcher
from tests.driving import settle, tree_index

application, launcher = start_qt(), Launcher()
launcher.start(Path(sys.argv[1]))
window = launcher.window
QTest.qWaitForWindowExposed(window)
settle()
tree, board = window.roster.tree, window.page_area.page.board
places = {name: (tree, tree_index(window, name)) for name in ("Night Heron", "Unassigned")}
places["card"] = board, board.members.index(0)
points = {name: view.viewport().mapToGlobal(view.visualRect(index).center()).toTuple()
          for name, (view, index) in places.items()}
print(json.dumps(points), flush=True)
application.exec()
"""


@pytest.fixture
def display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        yield os.environ | {
            "DISPLAY": f":{server.stdout.readline().strip()}",
            "QT_QPA_PLATFORM": "xcb",
        }
        server.terminate()


def drag(display, start, end):
    words = ["mousemove", *start, "mousedown", 1]
    for step in (*range(1, 11), 10):
        point = (a + (b - a) * step // 10 for a, b in zip(start, end, strict=True))
        words += ["sleep", 0.08, "mousemove", *point]
    subprocess.run(
        ["xdotool", *map(str, [*words, "sleep", 0.3, "mouseup", 1, "sleep", 0.6])],
        env=display,
        check=True,
    )


def test_a_card_is_dragged_to_another_party(example, display):
    example.close()
    command, root = [sys.executable, "-c", MEDBAY, example.path], Path(__file__).parents[2]
    with subprocess.Popen(
        command, cwd=root, env=display, stdout=subprocess.PIPE, text=True
    ) as medbay:
        try:
            points = json.loads(medbay.stdout.readline())
            drag(display, points["card"], points["Night Heron"])  # the other game: refused
            drag(display, points["card"], points["Unassigned"])
            deadline = time.monotonic() + 30
            while not (moved := unassigned(example.path)) and time.monotonic() < deadline:
                time.sleep(0.1)
        finally:
            medbay.terminate()
    assert moved == ["Xandra Starblaze"]


def unassigned(path):
    with Campaign.open(path) as campaign:
        return [member.name for member in campaign.listings(None)]
