from pathlib import Path

from PySide6.QtWidgets import QLineEdit

from desktop.kit.file_dialogs import CAMPAIGN_FILES, ask_to_open
from tests.driving import save_as


def test_a_dialog_starts_in_the_last_folder_while_that_is_there(window, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    (file := stick / "a.medbay").touch()

    def ask():
        return ask_to_open(window, "Open", CAMPAIGN_FILES, lambda _: None)

    save_as(ask(), file)
    again = ask()
    assert Path(again.directory().path()) == stick
    again.reject()
    file.unlink()
    stick.rmdir()
    after = ask()
    assert Path(after.directory().path()).is_dir()
    assert not after.findChild(QLineEdit, "fileNameEdit").text()
