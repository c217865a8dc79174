import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from desktop.cli import main
from models import __version__
from models.rules.star_wars.sheet import Sheet
from models.services import roster

ROOT = Path(__file__).parents[2]


def medbay(*arguments, **variables):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {k: v for k, v in os.environ.items() if k not in hidden} | variables
    command = [sys.executable, "-m", "desktop", *map(str, arguments)]
    return subprocess.run(
        command, cwd=ROOT, env=environment, capture_output=True, encoding="utf-8", timeout=120
    )


def test_demo_then_list(tmp_path, capsys):
    file = str(tmp_path / "demo.medbay")
    assert main(["demo", file]) == 0
    capsys.readouterr()
    assert main(["list", file, "--json"]) == 0
    listed = {each["name"]: each for each in json.loads(capsys.readouterr().out)}
    droid, xandra = listed["K-3X"], listed["Xandra Starblaze"]
    assert (droid["game"], droid["party"], droid["kind"], droid["droid"]) == (
        "star-wars",
        "Night Heron",
        "pc",
        True,
    )
    assert (droid["characteristics"]["Intellect"], droid["skills"]["Mechanics"]) == (4, 2)
    assert (droid["wounds"], droid["wound_threshold"], droid["criticals"]) == (
        8,
        12,
        ["Off-Balance"],
    )
    assert ([hurt["level"] for hurt in xandra["harm"]], xandra["clock"]) == ([1, 2, 2], 0)
    assert main(["list", file]) == 0
    assert "Incapacitated" in capsys.readouterr().out


def test_demo_never_overwrites(tmp_path, capsys):
    file = tmp_path / "mine.medbay"
    file.write_text("precious")
    assert main(["demo", str(file)]) == 1
    assert "already exists" in capsys.readouterr().err
    assert file.read_text() == "precious"


def test_listing_a_missing_file_names_it_and_creates_nothing(tmp_path, capsys):
    assert main(["list", str(tmp_path / "gone.medbay")]) == 1
    assert "gone.medbay" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"Medbay {__version__}\n"


def test_output_is_utf_8_whatever_the_code_page(campaign):
    roster.add_character(campaign, Sheet(name="Жанна"))
    done = medbay("list", campaign.path, PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr) == (0, "")
    assert "Жанна" in done.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_medbay_says_so():
    done = medbay("--demo")
    assert done.returncode == 1
    assert "no display" in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe otherwise")
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_closed_pipe_ends_the_command_quietly(unbuffered):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        done = subprocess.run(
            [sys.executable, "-m", "desktop", "odds", "GG"],
            cwd=ROOT,
            env=os.environ | {"PYTHONUNBUFFERED": unbuffered},
            stdout=pipe,
            stderr=subprocess.PIPE,
            timeout=120,
        )
    assert (done.returncode, done.stderr) == (1, b"")
