"""mypy sees through the ways in which the desktop opens dialogs and names fields."""

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
MISTAKES = """\
from desktop.games.star_wars import opening
from desktop.games.star_wars.fight.damage_dialogs import DamageDialog
from desktop.kit.editors.binding import Binding
from models.rules.star_wars.sheet import Sheet

def right(sheet: Binding[Sheet]) -> None:
    opening.damage(sheet.desk, "id")
    DamageDialog.ask(sheet.desk, "id")
    sheet.number(lambda s: s.care.doses)

def wrong(sheet: Binding[Sheet]) -> None:
    opening.damage(sheet.desk, 1)
    DamageDialog.ask(sheet.desk)
    sheet.number(lambda s: s.care.dozes)
    sheet.number(lambda s: s.name)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="mypy's parser does not load under Wine 8")
def test_planted_mistakes_fail():
    pytest.importorskip("mypy")
    options = ["--config-file=", "--follow-imports=silent", "--cache-dir=.mypy_cache/planted"]
    command = [sys.executable, "-m", "mypy", *options, "-c", MISTAKES]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    lines = {line.split(":")[1] for line in done.stdout.splitlines() if ": error:" in line}
    assert lines == {"12", "13", "14", "15"}, done.stdout
