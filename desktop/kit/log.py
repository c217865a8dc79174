"""The log of faults, in the data folder."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path

from models.services.folders import data_folder

_LONGEST_LOG = 1_000_000  # bytes


def log_file() -> Path:
    return data_folder() / "medbay.log"


def log(text: str) -> None:
    with suppress(OSError):  # a full disk is one of the things that get logged
        file = log_file()
        if file.exists() and file.stat().st_size > _LONGEST_LOG:
            file.replace(file.with_suffix(".old.log"))
        with file.open("a", encoding="utf-8", errors="backslashreplace") as stream:
            stream.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} {text}\n")
