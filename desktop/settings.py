"""What Medbay remembers between runs, apart from campaigns."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings

from models.services.folders import data_folder

_MOST_RECENT = 8


def open_settings() -> QSettings:
    return QSettings(str(data_folder() / "settings.ini"), QSettings.Format.IniFormat)


def recent_files() -> list[Path]:
    """Newest first."""
    return [Path(line) for line in str(open_settings().value("recent", "")).splitlines()]


def recent_names() -> dict[Path, str]:
    """What to call each recent file. Namesakes are told apart by their folders."""
    stems = {path: path.stem for path in recent_files()}
    names = list(stems.values())
    return {
        path: f"{stem}, in {path.parent.name}" if names.count(stem) > 1 else stem
        for path, stem in stems.items()
    }


def remember_file(path: Path) -> None:
    paths = [path, *(other for other in recent_files() if other != path)]
    if paths != recent_files():
        open_settings().setValue("recent", "\n".join(map(str, paths[:_MOST_RECENT])))


def theme() -> str:
    return str(open_settings().value("theme", "system"))


def set_theme(name: str) -> None:
    open_settings().setValue("theme", name)


def layout(part: str) -> QByteArray:
    saved = open_settings().value(f"layout/{part}")
    return saved if isinstance(saved, QByteArray) else QByteArray()


def set_layout(part: str, state: QByteArray) -> None:
    open_settings().setValue(f"layout/{part}", state)


def last_party() -> str:
    return str(open_settings().value("party", ""))


def set_last_party(party_id: str) -> None:
    open_settings().setValue("party", party_id)
