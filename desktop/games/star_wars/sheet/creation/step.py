"""What the pages of creation share."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from models.rules.star_wars.catalogue import Catalogue
from models.rules.star_wars.catalogue_entries import SpeciesEntry
from models.rules.star_wars.sheet import Sheet


class Step(QWidget):
    """Each is given the sheet that the earlier ones have made, so any of them may be changed."""

    edited = Signal()
    title = ""

    def __init__(self, catalogue: Catalogue) -> None:
        super().__init__()
        self.catalogue = catalogue
        self.warnings: list[str] = []

    def build(self, sheet: Sheet, born: SpeciesEntry) -> Sheet:
        """Adds this page's choices, and brings the page and its `warnings` up to date."""
        raise NotImplementedError
