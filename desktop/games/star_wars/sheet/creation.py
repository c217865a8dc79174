"""Creating a character: one page, on which a name is enough."""

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QLineEdit

from desktop.kit.controls.basics import (
    STRETCH,
    Choice,
    Number,
    captioned,
    form,
    label,
    panel,
    row,
    suggesting,
    tick,
)
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from models.rules.star_wars.advancement import xp_left
from models.rules.star_wars.character.creation import USUAL_GROUP, creation_warnings, new_sheet
from models.rules.star_wars.character.origins import (
    CAREERS,
    DROID,
    SPECIES,
    career_named,
    species_named,
)
from models.rules.star_wars.character.skills import CHARACTERISTICS
from models.rules.star_wars.sheet import Characteristics, Kind, Sheet
from models.services import roster

_UNNAMED = "New character"
_HINT = "Thresholds are set now; later Brawn or Willpower will not raise them."


class CreationDialog(ActionDialog):
    def __init__(self, desk: Desk, party_id: str) -> None:
        super().__init__(desk, _UNNAMED, "Create")
        self._party_id = party_id
        self.name = QLineEdit(_UNNAMED)
        self.name.selectAll()
        self.player = QLineEdit()
        self.kind = Choice("Kind", ((kind.label, kind) for kind in Kind))
        self.kind.choose(Kind.RIVAL if self.campaign.party(party_id).library else Kind.PC)
        self.count = Number("Minions", USUAL_GROUP, low=1)
        self.species = suggesting("Species", (each.name for each in SPECIES))
        self.droid = tick("Droid")
        self.career = suggesting("Career", ("", *(each.name for each in CAREERS)))
        self.specialization = suggesting("Specialization", ())
        self.ratings = [Number(name, Characteristics().rating(name)) for name in CHARACTERISTICS]
        self.totals = label(role="strong")
        self.warnings = label(role="warning", wrap=True)
        self._born = SPECIES[0]
        self.species.currentTextChanged.connect(self._follow_species)
        self.career.currentTextChanged.connect(self._follow_career)

        species = row(self.species, self.droid)
        species.setStretch(0, 1)
        self._fields = form(
            ("Name", self.name),
            ("Kind", self.kind),
            ("Player", self.player),
            ("Minions", self.count),
            ("Species", species),
            ("Career", self.career),
            ("Specialization", self.specialization),
        )
        ratings = row(*map(captioned, self.ratings), STRETCH, spacing=16)
        build = panel("", ratings, 4, self.totals, label(_HINT, "caption"))
        self.lay_out(self._fields, build, self.warnings, width=26)
        self.accepted.connect(lambda: desk.show_sheet(self._created_id))

    @property
    def sheet(self) -> Sheet:
        sheet = new_sheet(
            self.name.text().strip() or _UNNAMED,
            kind=self.kind.value,
            species=self.species.currentText(),
            droid=self.droid.isChecked(),
            career=self.career.currentText(),
            specialization=self.specialization.currentText(),
            characteristics=Characteristics(*(rating.value() for rating in self.ratings)),
            count=self.count.value(),
        )
        return replace(sheet, player=self.player.text().strip() if sheet.kind is Kind.PC else "")

    def prepare(self) -> None:
        sheet = self.sheet
        self._fields.setRowVisible(self.player, sheet.kind is Kind.PC)
        self._fields.setRowVisible(self.count, sheet.kind is Kind.MINION)
        totals = [
            f"Wounds {sheet.wound_threshold}" + (" each" if sheet.kind is Kind.MINION else ""),
            f"Strain {sheet.strain_threshold}" if sheet.has_strain_track else "",
            f"Soak {sheet.soak}",
            f"{xp_left(sheet)} of {sheet.xp_earned} xp left" if sheet.kind is Kind.PC else "",
        ]
        self.totals.setText(" · ".join(filter(None, totals)))
        self.warnings.setText(" ".join(creation_warnings(sheet)))

    def waiting_for(self) -> str:
        return "" if self.name.text().strip() else "Type a name."

    def perform(self, overrule: bool) -> None:
        self._created_id = roster.add_character(self.campaign, self.sheet, self._party_id).id

    def _follow_species(self, name: str) -> None:
        """Raises that the GM has made are kept on top of the new species' ratings."""
        old, self._born = self._born, species_named(name)
        for box, rating in zip(self.ratings, CHARACTERISTICS, strict=True):
            step = self._born.characteristics.rating(rating) - old.characteristics.rating(rating)
            with QSignalBlocker(box):  # half-changed ratings would draw warnings
                box.setValue(box.value() + step)
        if DROID in (old, self._born):
            self.droid.setChecked(self._born is DROID)

    def _follow_career(self, name: str) -> None:
        self.specialization.offer((each, each) for each in career_named(name).specializations)
