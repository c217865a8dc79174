"""Where Medbay keeps the user's things: never in the folder that it is installed in."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """The folder of settings, backups and the log. The variable MEDBAY_HOME moves it."""
    folder = Path(os.environ.get("MEDBAY_HOME") or platformdirs.user_data_dir("Medbay", False))
    folder.mkdir(parents=True, exist_ok=True)
    return folder
