"""Runs Medbay from a checkout, installing what it needs first.

python3 installer/start.py [ARGUMENT...]       runs medbay
python3 installer/start.py test [ARGUMENT...]  runs pytest
"""

from __future__ import annotations  # so that an old Python gets as far as being told so

import ctypes
import hashlib
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
CONSTRAINTS = ROOT / "installer" / "constraints.txt"
# What PySide6 has wheels for.
OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 15)
OLDEST_MACOS = (14,)
OLDEST_GLIBC = {"x86_64": (2, 34), "aarch64": (2, 39)}

# By library, not by package: Ubuntu has renamed some packages, though apt still finds them.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libcups.so.2": "libcups2",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
TEST_PROGRAMS = {"Xvfb": "xvfb", "xdotool": "xdotool"}


def main(arguments: list[str]) -> int:
    lack = what_the_system_lacks()
    if lack:
        sys.exit(f"Medbay needs {lack}.")
    testing = arguments[:1] == ["test"]
    install_system_packages(testing)
    install_project(testing)
    if testing:
        return subprocess.call([PROGRAMS / "python", "-m", "pytest", *arguments[1:]], cwd=ROOT)
    return subprocess.call([PROGRAMS / "medbay", *arguments])


def what_the_system_lacks() -> str:
    """Otherwise pip would only say that it finds no PySide6, which looks like no network."""
    python = platform.python_version()
    if not OLDEST_PYTHON <= numbers(python) <= NEWEST_PYTHON:
        return f"Python {dotted(OLDEST_PYTHON)} to {dotted(NEWEST_PYTHON)}, and this is {python}"
    macos = platform.mac_ver()[0]
    if macos and numbers(macos) < OLDEST_MACOS:
        return f"macOS {dotted(OLDEST_MACOS)} or later, and this is {macos}"
    library, version = platform.libc_ver()
    oldest = OLDEST_GLIBC.get(platform.machine(), ())
    if library == "glibc" and numbers(version) < oldest:
        return f"a Linux with glibc {dotted(oldest)} or later, and this one has {version}"
    return ""


def numbers(version: str) -> tuple[int, ...]:
    return tuple(int(part) for part in version.split(".")[:2] if part.isdecimal())


def dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))


def install_system_packages(testing: bool) -> None:
    if not (sys.platform == "linux" and shutil.which("apt-get")):
        return
    missing = [package for library, package in QT_LIBRARIES.items() if not loads(library)]
    if testing:
        missing += [package for name, package in TEST_PROGRAMS.items() if not shutil.which(name)]
    if not missing:
        return
    say(f"Installing system packages: {' '.join(missing)}")
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    apt = apt if os.geteuid() == 0 else ["sudo", *apt]
    succeeds(*apt, "update")  # one dead source fails this, and need not stop the install
    if not succeeds(*apt, "install", "-y", "--no-install-recommends", *missing):
        say("That failed. If Medbay does not start, install those packages as root.")


def install_project(testing: bool) -> None:
    """The stamp records what was installed, so that a second start installs nothing."""
    recipe = (ROOT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes()
    version = hashlib.sha256(recipe + os.fsencode(ROOT) + sys.version.encode()).hexdigest()
    stamp, wanted = ENVIRONMENT / "installed", f"{version} dev" if testing else version
    installed = stamp.read_text() if stamp.exists() else ""
    if installed.startswith(wanted):
        return
    say("Installing Medbay into .venv. This takes a minute, once.")
    fresh = not installed.startswith(version)
    if fresh and not succeeds(sys.executable, "-m", "venv", "--clear", ENVIRONMENT):
        sys.exit("Could not make a virtual environment. On Debian or Ubuntu, install python3-venv.")
    pip = (PROGRAMS / "python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    if not succeeds(*pip, "-c", CONSTRAINTS, "-e", ".[dev]" if testing else "."):
        sys.exit("Could not install Medbay's libraries: pip says why above. It needs the network.")
    stamp.write_text(wanted)


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def succeeds(*command: str | Path) -> bool:
    """Its output goes to standard error, which keeps `list --json` clean."""
    try:
        return subprocess.call(command, stdout=sys.stderr, cwd=ROOT) == 0
    except OSError as error:
        say(str(error))
        return False


def say(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
