"""What the builds of all three systems share."""

import shutil
import subprocess
from pathlib import Path

INSTALLER = Path(__file__).resolve().parent
ROOT = INSTALLER.parent
BUILD = ROOT / "build" / "installer"
DIST = ROOT / "dist"
ICON = ROOT / "resources" / "icons" / "medbay.svg"


def run(*words: str | Path) -> None:
    subprocess.run(words, cwd=ROOT, check=True)


def fresh_folder(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def megabytes(path: Path) -> float:
    """Of a file, or of all that a folder holds. A link counts as a link."""
    return sum(each.lstat().st_size for each in (path, *path.rglob("*"))) / 1e6
