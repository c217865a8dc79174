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

ROOT = Path(__file__).parents[3]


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


def test_escape_codes_do_not_reach_the_terminal(campaign, tmp_path, capsys):
    (file := tmp_path / "odd.csv").write_text(
        "Name,Soak,Odd\x1b[2J\n\x1b]0;x\x07Ada\x9b,3,1", "utf-8"
    )
    assert main(["import", str(campaign.path), str(file)]) == 0
    assert main(["list", str(campaign.path)]) == 0
    assert main(["export", str(campaign.path), "-o", "x.csv", "--party", "\x1b[31m"]) == 1
    written = "".join(capsys.readouterr())
    assert "Ada" in written and written.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    "words",
    [
        ["print", "-o", "recap.pdf", "--layout", "recap", "--session"],
        ["compact", "--keep"],
        ["plan", "--hours"],
        ["plan", "--within"],
    ],
)
@pytest.mark.parametrize("number", [10**30, -(10**30)])
def test_a_huge_number_is_one_line(example, application, capsys, words, number):
    assert main([words[0], str(example.path), *words[1:], str(number)]) == 1
    assert capsys.readouterr().err.count("\n") == 1


@pytest.mark.skipif(sys.platform != "linux", reason="other systems' names are always text")
def test_a_file_s_name_need_not_be_text(tmp_path):
    file, roster_file, out = (
        tmp_path / os.fsdecode(b"caf\xe9" + e) for e in (b".medbay", b".csv", b".pdf")
    )
    roster_file.write_text("Name,Soak\nAda,3")
    for words in (
        ["import", file, roster_file],
        ["export", file, "-o", roster_file],
        ["print", file, "-o", out],
        ["compact", file, "--keep", 0],
        ["check", file],
    ):
        done = medbay(*words)
        assert done.returncode == 0, done.stderr
    assert out.read_bytes().startswith(b"%PDF")


@pytest.mark.skipif(sys.platform != "linux", reason="needs a device that is always full")
def test_an_export_to_a_full_disk_says_so(example, tmp_path, capsys):
    (out := tmp_path / "out.json").symlink_to("/dev/full")
    assert main(["export", str(example.path), "-o", str(out)]) == 1
    assert "No space left on device" in capsys.readouterr().err


def test_an_export_keeps_private_notes_only_when_asked(example, tmp_path):
    for flags, kept in (([], False), (["--private-notes"], True)):
        assert main(["export", str(example.path), "-o", str(tmp_path / "all.csv"), *flags]) == 0
        assert ("Private notes" in (tmp_path / "all.csv").read_text("utf-8")) is kept


def test_an_import_prints_its_clashes(campaign, tmp_path, capsys):
    roster.add_character(campaign, Sheet(name="Ada", wounds=5))
    (file := tmp_path / "ada.csv").write_text("Name,Wounds\nAda,1")
    assert main(["import", str(campaign.path), str(file)]) == 0
    assert "clash: ada.csv, Ada, wounds: 5 at the table, 1 in the file" in capsys.readouterr().err
