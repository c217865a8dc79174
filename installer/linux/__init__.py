"""A .deb and a portable .tar.gz."""

import platform
import shutil
import subprocess
import sys
import sysconfig
import tarfile
from pathlib import Path

from installer.building import DIST, ICON, INSTALLER, fresh_folder, megabytes, run
from models import __version__

COMMAND = "medbay"

_HERE = INSTALLER / "linux"
# What the bundle takes from the system.
_DEPENDS = (
    *("libstdc++6", "zlib1g", "libzstd1", "libexpat1", "libglib2.0-0", "libdbus-1-3"),
    *("libegl1", "libgl1", "libfontconfig1", "libfreetype6", "libxkbcommon-x11-0"),
    *("libx11-xcb1", "libxcb-randr0", "libxcb-render0", "libxcb-shape0", "libxcb-shm0"),
    *("libxcb-sync1", "libxcb-xfixes0", "libwayland-client0", "libwayland-cursor0"),
)
# Many desktops lack these, so the bundle carries the build machine's.
_CARRIED = ("libxcb-cursor0", "libxcb-icccm4", "libxcb-keysyms1")
# Where each file of the bundle's share/ lies, under /usr/share or ~/.local/share.
_SHARED = {
    "applications": _HERE / "medbay.desktop",
    "mime/packages": _HERE / "medbay.xml",
    "icons/hicolor/scalable/apps": ICON,
}


def install_packages() -> None:
    # Debian's own Python comes without the shared library that a bundle is built around.
    python = [f"libpython{sysconfig.get_python_version()}"] if sys.base_prefix == "/usr" else []
    run(_HERE / "need.sh", "binutils", *python, *_DEPENDS, *_CARRIED)


def finish(work: Path) -> Path:
    bundle = work / "medbay"
    libraries = bundle / "_internal"
    if not (libraries / "libxcb-cursor.so.0").exists():
        raise OSError(f"install {', '.join(_CARRIED)} first, or pass --apt.")
    # A Python that was compiled in place is mostly debugging symbols. Qt comes without them.
    run("strip", *libraries.glob("libpython*"), *libraries.rglob("lib-dynload/*.so"))
    return bundle


def package(bundle: Path) -> list[Path]:
    return [_deb(bundle), _tarball(bundle)]


def _deb(bundle: Path) -> Path:
    tree = fresh_folder(bundle.parent / "deb")
    shutil.copytree(bundle, tree / "opt/medbay", symlinks=True)
    _copy_shared(tree / "usr/share")
    fresh_folder(tree / "usr/bin").joinpath("medbay").symlink_to("/opt/medbay/medbay")
    licence = fresh_folder(tree / "usr/share/doc/medbay") / "copyright"
    shutil.copy(INSTALLER.parent / "LICENSE", licence)
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    control = (_HERE / "control").read_text(encoding="utf-8")
    (fresh_folder(tree / "DEBIAN") / "control").write_text(
        control.format(
            version=__version__,
            architecture=architecture,
            kibibytes=round(megabytes(tree) * 1e6 / 1024),
            depends=", ".join([f"libc6 (>= {platform.libc_ver()[1]})", *_DEPENDS]),
        ),
        encoding="utf-8",
    )
    run("chmod", "-R", "u=rwX,go=rX", tree)
    deb = DIST / f"medbay_{__version__}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "-z3", "--build", tree, deb)
    return deb


def _tarball(bundle: Path) -> Path:
    extras = fresh_folder(bundle.parent / "portable")
    _copy_shared(extras / "share")
    shutil.copy(_HERE / "add-to-menu.sh", extras)
    tarball = DIST / f"medbay-{__version__}-linux-{platform.machine()}.tar.gz"
    with tarfile.open(tarball, "w:gz", compresslevel=6) as archive:
        archive.add(bundle, "medbay")
        archive.add(extras, "medbay")
    return tarball


def _copy_shared(share: Path) -> None:
    for folder, file in _SHARED.items():
        shutil.copy(file, fresh_folder(share / folder))
