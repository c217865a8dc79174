"""Tries a built or installed Medbay from outside: `python -m installer.smoke PROGRAM`."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from models import __version__

_PATIENCE_SECONDS = 120
_CAMPAIGN = "Łódź nights.medbay"
_WEAPONS = (
    "<Weapons><Weapon><Key>SPARK</Key><Name>Sparker</Name><Damage>6</Damage></Weapon></Weapons>"
)


class Trial:
    def __init__(self, program: Path, folder: Path) -> None:
        self._program = program
        self._folder = folder
        self._home = folder / "home"
        self._environment = {
            **{name: value for name, value in os.environ.items() if not name.startswith("PYTHON")},
            "MEDBAY_HOME": str(self._home),
            "QT_QPA_PLATFORM": "offscreen",
        }

    def try_commands(self) -> None:
        _expect(self._run("--version").strip() == f"Medbay {__version__}", "the version is right")
        commands = re.findall(r"^  ([a-z]+)  ", self._run("--help"), re.MULTILINE)
        loaded = [name for name in commands if f"medbay {name}" in self._run(name, "--help")]
        _expect("print" in loaded and loaded == commands, "every command loads")

        _expect(_CAMPAIGN in self._run("demo", _CAMPAIGN), "any letter can be in a file's name")
        games = {each["game"] for each in self._json("list")}
        _expect(len(games) > 1, "the example has characters of each game")
        _expect(bool(self._json("list", "--vehicles")), "the example has a vehicle")
        _expect(bool(self._json("plan")), "it plans a recovery")

    def try_files(self) -> None:
        self._run("export", _CAMPAIGN, "-o", "roster.xlsx")
        self._run("import", "copy.medbay", "roster.xlsx")
        _expect("K-3X" in self._run("list", "copy.medbay"), "it writes and reads a spreadsheet")
        with ZipFile(self._folder / "set.zip", "w", ZIP_DEFLATED) as data_set:
            data_set.writestr("Data/Weapons.xml", _WEAPONS)
        self._run("import", _CAMPAIGN, "set.zip")
        weapons = {each["name"] for each in self._json("catalogue")["weapons"]}
        _expect("Sparker" in weapons, "it installs a data set")

    def try_paper(self) -> None:
        _expect(b"SourceSans" in self._pdf("--hand-out"), "it prints a hand-out in its own font")
        (self._folder / "tougher.csv").write_text("Name,Party,Soak\nK-3X,Night Heron,9\n")
        self._run("import", _CAMPAIGN, "tougher.csv")
        for layout in ("slips", "brief"):
            _expect(b"SourceSans" in self._pdf("--layout", layout), f"it prints the {layout}")

    def try_window(self) -> None:
        """The settings are first written when the window's event loop turns."""
        with self._start("--demo") as window:
            deadline = time.monotonic() + _PATIENCE_SECONDS
            while window.poll() is None and time.monotonic() < deadline and not self._remembered():
                time.sleep(0.2)
            time.sleep(2)
            stayed = window.poll() is None
            window.kill()
            said = window.communicate()[1]
        opened = stayed and self._remembered() and "Traceback" not in said
        _expect(opened, "the window opens the example", said)

    def _remembered(self) -> bool:
        return (self._home / "settings.ini").exists()

    def _json(self, command: str, *options: str) -> Any:
        return json.loads(self._run(command, _CAMPAIGN, "--json", *options))

    def _pdf(self, *options: str) -> bytes:
        (pdf := self._folder / "pages.pdf").unlink(missing_ok=True)
        self._run("print", _CAMPAIGN, "-o", pdf.name, *options)
        return pdf.read_bytes()

    def _run(self, *words: str) -> str:
        with self._start(*words) as process:
            output, errors = process.communicate()
        if process.returncode:
            sys.exit(f"FAILED: medbay {' '.join(words)}\n{errors}")
        return output

    def _start(self, *words: str) -> subprocess.Popen[str]:
        return subprocess.Popen(
            [self._program, *words],
            cwd=self._folder,
            env=self._environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )


def _expect(holds: bool, claim: str, details: str = "") -> None:
    if not holds:
        sys.exit(f"FAILED: {claim}\n{details}")
    print(f"ok: {claim}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        trial = Trial(Path(sys.argv[1]).absolute(), Path(scratch))
        trial.try_window()
        trial.try_commands()
        trial.try_files()
        trial.try_paper()
