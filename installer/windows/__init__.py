"""An installer that needs no administrator, and a portable zip."""

import os
import re
import shutil
import sys
from pathlib import Path, PureWindowsPath

from installer.building import DIST, INSTALLER, megabytes, run
from models import __version__

COMMAND = "medbay-cli.exe"
WINE = INSTALLER / "windows" / "wine.sh"


def finish(work: Path) -> Path:
    return work / "Medbay"


def package(bundle: Path) -> list[Path]:
    name = DIST / f"Medbay-{__version__}-windows"
    portable = shutil.make_archive(f"{name}-portable", "zip", bundle.parent, bundle.name)
    return [_setup(bundle, Path(f"{name}-setup.exe")), Path(portable)]


def removals(bundle: Path) -> list[str]:
    """NSIS lines that delete the bundle's own files, and so spare a campaign saved among them."""
    return [
        f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"'
        for path in sorted(bundle.rglob("*"), reverse=True)
        for name in [str(PureWindowsPath(path.relative_to(bundle))).replace("$", "$$")]
    ]


def version_resource() -> object:
    """The name and version that Explorer and the Task Manager show."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    texts = {"FileDescription": "Medbay", "ProductName": "Medbay", "ProductVersion": __version__}
    table = info.StringTable("040904B0", [info.StringStruct(*each) for each in texts.items()])
    english = info.VarStruct("Translation", [0x409, 0x4B0])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers),
        [info.StringFileInfo([table]), info.VarFileInfo([english])],
    )


def _setup(bundle: Path, setup: Path) -> Path:
    work = bundle.parent
    (work / "removals.nsh").write_text("\n".join(removals(bundle)), encoding="utf-8")
    values = {
        "VERSION": __version__,
        "BUNDLE": bundle,
        "ICON": work / "medbay.ico",
        "REMOVALS": work / "removals.nsh",
        "KIBIBYTES": round(megabytes(bundle) * 1e6 / 1024),
        "SETUP": setup,
    }
    if sys.platform == "win32":
        nsis = Path(os.environ["PROGRAMFILES(X86)"], "NSIS", "makensis.exe")
        command = [shutil.which("makensis") or str(nsis)]
    else:
        # A 64-bit Wine cannot run the usual 32-bit installer.
        command = ["makensis", "-XTarget amd64-unicode"]
    defines = [f"-D{name}={value}" for name, value in values.items()]
    run(*command, "-V2", "-INPUTCHARSET", "UTF8", *defines, INSTALLER / "windows" / "medbay.nsi")
    return setup
