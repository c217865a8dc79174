import plistlib
import subprocess
import sys

import pytest
from PySide6.QtGui import QImageReader

from installer import contents, icons, macos, windows
from installer.building import ROOT


@pytest.mark.parametrize(
    ("platform", "name", "needed"),
    [
        ("linux", "PySide6/Qt/lib/libQt6PrintSupport.so.6", True),
        ("linux", "PySide6/Qt/lib/libQt6Network.so.6", False),
        ("linux", "PySide6/Qt/plugins/platforms/libqoffscreen.so", True),
        ("linux", "PySide6/Qt/plugins/platforms/libqvnc.so", False),
        ("linux", "libxcb-cursor.so.0", True),
        ("linux", "libstdc++.so.6", False),
        ("linux", "resources/licences/QtAnything.txt", True),
        ("win32", r"PySide6\plugins\imageformats\qjpeg.dll", True),
        ("win32", r"PySide6\translations\qtbase_de.qm", False),
        ("win32", r"PySide6\opengl32sw.dll", False),
        ("win32", "icuuc.dll", False),
        ("darwin", "PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("darwin", "PySide6/Qt/lib/QtSvg.framework/Versions/A/QtSvg", True),
        ("darwin", "PySide6/Qt/lib/QtQml.framework/Resources/Info.plist", False),
    ],
)
def test_what_a_bundle_keeps(platform, name, needed):
    assert contents.is_needed(name, platform) == needed


def test_a_bundle_has_the_modules_that_are_imported_by_name():
    assert {"desktop.cli.listing", "desktop.games.star_wars.ui", "models"} <= {*contents.modules()}


def test_no_module_needs_what_a_bundle_leaves_out():
    """Dialogs are imported on use, so a build that starts could still lack what one needs."""
    program = (
        "import importlib, sys\n"
        "from installer import contents\n"
        "sys.modules.update(dict.fromkeys(contents.UNUSED_MODULES))\n"
        "for name in contents.modules(): importlib.import_module(name)\n"
        "print(*(n for n, module in sys.modules.items() if module and n.startswith('PySide6.Qt')))"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True).split()
    assert "PySide6.QtPrintSupport" in loaded
    assert [name for name in loaded if not contents.is_needed(name, "linux")] == []


@pytest.mark.parametrize(("write", "largest"), [(icons.write_ico, 256), (icons.write_icns, 1024)])
def test_an_icon_has_several_sizes(application, tmp_path, write, largest):
    reader = QImageReader(str(write(tmp_path)))
    widths = {reader.read().width() for n in range(reader.imageCount()) if reader.jumpToImage(n)}
    assert {32, 64, largest} <= widths


def test_the_windows_uninstaller_names_each_file_before_its_folder(tmp_path):
    (tmp_path / "_internal").mkdir()
    (tmp_path / "_internal" / "a$b.dll").touch()
    assert windows.removals(tmp_path) == [
        r'Delete "$INSTDIR\_internal\a$$b.dll"',
        r'RMDir "$INSTDIR\_internal"',
    ]


def test_the_mac_app_opens_the_file_type_that_it_declares():
    info = plistlib.loads(plistlib.dumps(macos.INFO))
    (opened,), (declared,) = info["CFBundleDocumentTypes"], info["UTExportedTypeDeclarations"]
    assert opened["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == ["medbay"]
