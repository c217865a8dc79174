import re
import tomllib
from pathlib import Path

from PySide6.QtWidgets import QLabel

from desktop.features.help.about import licences
from models import __version__
from tests.driving import choose

ROOT = Path(__file__).parents[4]


def test_about_gives_the_version_and_says_that_medbay_is_unofficial(window):
    about = choose(window, "Help", "About Medbay")
    words = " ".join(each.text() for each in about.findChildren(QLabel))
    assert f"Medbay {__version__}" in words
    assert "Medbay is unofficial" in words


def test_about_shows_each_licence(window):
    about = choose(window, "Help", "About Medbay")
    assert about.text.toPlainText() == (ROOT / "LICENSE").read_text(encoding="utf-8")
    texts = {}
    for row in range(about.parts.count()):
        about.parts.setCurrentRow(row)
        texts[about.parts.currentItem().text()] = about.text.toPlainText()
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in texts["Qt and PySide6"]
    assert "SIL Open Font License" in texts["Source Sans 3 (font)"]
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in texts["Python"]


def test_every_library_that_medbay_needs_has_its_licence():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    libraries = {re.match(r"[\w-]+", line)[0] for line in project["dependencies"]}
    assert libraries - set(licences()) == {"PySide6-Essentials"}  # under Qt's
