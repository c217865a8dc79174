# The one PyInstaller spec, for all three systems. `python -m installer` runs it.
import sys
from pathlib import Path

ROOT = Path(SPECPATH).parent
sys.path.insert(0, str(ROOT))

from installer import contents, icons, macos, windows

work = Path(DISTPATH)
analysis = Analysis(
    [str(ROOT / "desktop" / "__main__.py")],
    pathex=[str(ROOT)],
    hiddenimports=contents.modules(),
    datas=contents.data_files(),
    excludes=contents.UNUSED_MODULES,
)
files = [
    (name, source, kind)
    for name, source, kind in analysis.binaries + analysis.datas
    if contents.is_needed(name, sys.platform)
]
archive = PYZ(analysis.pure)


def program(name, **options):
    # Without UTF-8 mode, Windows writes redirected output in a code page that lacks most letters.
    switches = [("X utf8", None, "OPTION")]
    return EXE(archive, analysis.scripts, switches, name=name, exclude_binaries=True, **options)


if sys.platform == "win32":
    # A Windows program has a console or has none, so the window and the command line are two.
    look = {"icon": str(icons.write_ico(work)), "version": windows.version_resource()}
    window = program("Medbay", console=False, **look)
    COLLECT(window, program("medbay-cli", **look), files, name="Medbay")
elif sys.platform == "darwin":
    BUNDLE(
        COLLECT(program("medbay", console=False), files, name="medbay"),
        name="Medbay.app",
        icon=str(icons.write_icns(work)),
        bundle_identifier=macos.IDENTIFIER,
        info_plist=macos.INFO,
    )
else:
    COLLECT(program("medbay"), files, name="medbay")
