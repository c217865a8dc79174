"""Tries a built or installed Medbay from outside: `python -m installer.smoke PROGRAM`."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from models import __version__

_PATIENCE_SECONDS = 120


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

        campaign = "Łódź nights.medbay"
        _expect(campaign in self._run("demo", campaign), "any letter can be in a file's name")
        games = {each["game"] for each in json.loads(self._run("list", campaign, "--json"))}
        _expect(len(games) > 1, "the example has characters of each game")
        self._run("export", campaign, "-o", "roster.xlsx")
        _expect(self._read("roster.xlsx").startswith(b"PK"), "it exports a spreadsheet")
        self._run("print", campaign, "-o", "sheets.pdf")
        _expect(b"SourceSans" in self._read("sheets.pdf"), "it prints a PDF in its own font")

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

    def _read(self, name: str) -> bytes:
        return (self._folder / name).read_bytes()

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
