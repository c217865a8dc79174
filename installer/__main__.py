"""Builds this system's installers into dist/. It needs only Python: `python -m installer`."""

import argparse
import subprocess
import sys
import tomllib
import venv
from collections.abc import Sequence
from pathlib import Path

from installer import linux, macos, windows
from installer.building import BUILD, DIST, INSTALLER, ROOT, megabytes, run

MOST_MEGABYTES = 120

_SYSTEMS = {"linux": linux, "win32": windows, "darwin": macos}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m installer", description=__doc__)
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--apt", action="store_true", help="first install Debian's packages")
    choice.add_argument("--wine", action="store_true", help="build for Windows, on Debian")
    arguments = parser.parse_args()
    if arguments.apt:
        linux.install_packages()
    platform = "win32" if arguments.wine else sys.platform
    system = _SYSTEMS[platform]
    python: list[str | Path] = [windows.WINE, "python"] if arguments.wine else [_build_python()]

    work = BUILD / platform
    _freeze(python, work)
    bundle = system.finish(work)
    if (size := megabytes(bundle)) > MOST_MEGABYTES:
        sys.exit(f"{bundle} takes {size:.0f} MB, and the limit is {MOST_MEGABYTES} MB.")
    run(*python, "-m", "installer.smoke", bundle / system.COMMAND)
    DIST.mkdir(exist_ok=True)
    for file in system.package(bundle):
        print(f"Built {file}: {megabytes(file):.0f} MB, and {size:.0f} MB installed.")


def _build_python() -> Path:
    """An environment with nothing in it but the pinned libraries and PyInstaller."""
    folder = BUILD / "venv"
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    if not python.exists():
        venv.create(folder, with_pip=True, symlinks=sys.platform != "win32")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = [*project["dependencies"], *project["optional-dependencies"]["build"]]
    run(python, "-m", "pip", "install", "--quiet", "-c", INSTALLER / "constraints.txt", *wanted)
    return python


def _freeze(python: Sequence[str | Path], work: Path) -> None:
    options = ["--clean", "--noconfirm", "--log-level=WARN"]
    folders = [f"--workpath={work / 'pyinstaller'}", f"--distpath={work}"]
    run(*python, "-m", "PyInstaller", *options, *folders, "installer/medbay.spec")


if __name__ == "__main__":
    try:
        main()
    except (subprocess.CalledProcessError, OSError) as error:
        sys.exit(f"The build stopped: {error}")
