"""What Medbay remembers between runs, apart from campaigns."""

from os import fsdecode, fsencode
from pathlib import Path
from urllib.parse import quote_from_bytes, unquote_to_bytes

from PySide6.QtCore import QByteArray, QSettings

from models.rules.words import printable
from models.services.folders import data_folder

_MOST_RECENT = 8
_ENCODED = "bytes:"


def open_settings() -> QSettings:
    return QSettings(str(data_folder() / "settings.ini"), QSettings.Format.IniFormat)


def recent_files() -> list[Path]:
    """Newest first."""
    lines = str(open_settings().value("recent", "")).splitlines()
    return [_as_path(line) for line in lines]


def recent_names() -> dict[Path, str]:
    """What to call each recent file. Namesakes are told apart by their folders."""
    stems = {path: printable(path.stem) for path in recent_files()}
    names = list(stems.values())
    return {
        path: f"{stem}, in {printable(path.parent.name)}" if names.count(stem) > 1 else stem
        for path, stem in stems.items()
    }


def remember_file(path: Path) -> None:
    paths = [path, *(other for other in recent_files() if other != path)]
    if paths != recent_files():
        open_settings().setValue("recent", "\n".join(map(_as_line, paths[:_MOST_RECENT])))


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


def draft_note(campaign: Path) -> str:
    """The journal note that was being written."""
    return str(open_settings().value(_draft_key(campaign), ""))


def set_draft_note(campaign: Path, text: str) -> None:
    if text:
        open_settings().setValue(_draft_key(campaign), text)
    elif draft_note(campaign):
        open_settings().remove(_draft_key(campaign))


def _draft_key(campaign: Path) -> str:
    return f"drafts/{quote_from_bytes(fsencode(campaign), safe='')}"


def _as_line(path: Path) -> str:
    """Qt cannot hold a name that is not valid Unicode."""
    text = str(path)
    return text if text.isprintable() else _ENCODED + quote_from_bytes(fsencode(path))


def _as_path(line: str) -> Path:
    if line.startswith(_ENCODED):
        return Path(fsdecode(unquote_to_bytes(line.removeprefix(_ENCODED))))
    return Path(line)
