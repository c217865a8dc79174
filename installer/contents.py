"""What goes into a bundle, and what stays out."""

import re
from pathlib import PurePosixPath

from installer.building import ROOT

# Medbay never uses the network, and hashlib has its own code for when OpenSSL is absent.
UNUSED_MODULES = [
    *("PySide6.QtNetwork", "ssl", "_ssl", "_hashlib"),
    *("curses", "readline", "tkinter", "unittest", "pydoc", "setuptools", "_wmi"),
]

_QT_LIBRARIES = {
    *("Core", "Gui", "Widgets", "Svg", "PrintSupport"),
    *("DBus", "XcbQpa", "WaylandClient"),
}
_QT_PLUGINS = {
    "iconengines": "svgicon",
    "imageformats": "gif|ico|jpeg|svg|tiff|webp|macheif",
    "platforminputcontexts": "compose|ibus",
    "platforms": "offscreen|xcb|wayland|windows|cocoa",
    "platformthemes": "gtk3|xdgdesktopportal",
    "printsupport": "cups",
    "wayland-decoration-client": "adwaita|bradient",
    "wayland-shell-integration": "xdg-shell",
}
# Linux desktops have the other libraries, and their own copies suit their drivers and themes.
_LINUX_LIBRARIES = re.compile(
    r"lib(python|pyside|shiboken|Qt6|icu|sqlite3|ffi|bz2|lzma|mpdec"
    r"|xcb-(cursor|icccm|image|keysyms|render-util|util))"
)
# Windows 10 has the C runtime and ICU, and Medbay draws nothing with OpenGL.
_NOT_FOR_WINDOWS = re.compile(r"api-ms-win|ucrtbase|icu|mscms|opengl32sw|lib(crypto|ssl)")


def modules() -> list[str]:
    """All of Medbay's, since commands and games are imported by name."""
    files = [file for top in ("desktop", "models") for file in (ROOT / top).rglob("*.py")]
    names = (".".join(file.relative_to(ROOT).with_suffix("").parts) for file in files)
    return sorted(name.removesuffix(".__init__") for name in names if "__main__" not in name)


def data_files() -> list[tuple[str, str]]:
    """Each file, and its folder in the bundle."""
    files = [file for top in ("resources", "docs/guide") for file in (ROOT / top).rglob("*.*")]
    return [
        (str(file), str(file.parent.relative_to(ROOT)))
        for file in sorted(files)
        if file.suffix not in (".py", ".pyc")
    ]


def is_needed(name: str, platform: str) -> bool:
    """Whether to keep a file that PyInstaller has collected, by its name in the bundle."""
    path = PurePosixPath(name.replace("\\", "/"))
    if path.parts[0] in ("resources", "docs"):
        return True
    if "translations" in path.parts:
        return False
    if "plugins" in path.parts:
        wanted = _QT_PLUGINS.get(path.parent.name)
        return bool(wanted and re.search(wanted, path.name))
    if library := re.search(r"Qt6?([A-Z]\w+)", str(path)):
        return library[1] in _QT_LIBRARIES
    if platform == "win32":
        return not _NOT_FOR_WINDOWS.match(path.name.lower())
    if platform == "linux" and len(path.parts) == 1 and path.name.startswith("lib"):
        return bool(_LINUX_LIBRARIES.match(path.name))
    return True
