"""Medbay.app, in a disk image beside a link to Applications."""

import platform
from pathlib import Path

from installer.building import DIST, fresh_folder, run
from models import __version__

COMMAND = "Contents/MacOS/medbay"
IDENTIFIER = "app.medbay.Medbay"

_CAMPAIGN = "app.medbay.campaign"
# Finder names a double-clicked file in an event, which desktop/shell/application.py takes.
INFO = {
    "CFBundleShortVersionString": __version__,
    "CFBundleVersion": __version__,
    "LSApplicationCategoryType": "public.app-category.role-playing-games",
    "NSHighResolutionCapable": True,
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Medbay campaign",
            "CFBundleTypeRole": "Editor",
            "CFBundleTypeIconFile": "medbay.icns",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_CAMPAIGN],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _CAMPAIGN,
            "UTTypeDescription": "Medbay campaign",
            "UTTypeConformsTo": ["public.data", "public.database"],
            "UTTypeTagSpecification": {"public.filename-extension": ["medbay"]},
        }
    ],
}


def finish(work: Path) -> Path:
    return work / "Medbay.app"


def package(bundle: Path) -> list[Path]:
    volume = fresh_folder(bundle.parent / "dmg")
    run("ditto", bundle, volume / bundle.name)  # unlike a plain copy, it keeps the signature
    (volume / "Applications").symlink_to("/Applications")
    image = DIST / f"Medbay-{__version__}-macos-{platform.machine()}.dmg"
    options = ("-volname", "Medbay", "-format", "UDZO", "-ov")
    run("hdiutil", "create", *options, "-srcfolder", volume, image)
    return [image]
