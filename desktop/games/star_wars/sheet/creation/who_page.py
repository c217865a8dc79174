"""Name, species, career and characteristics: all that an NPC needs."""

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from desktop.games.star_wars.catalogue.entry_forms import species_form
from desktop.kit.controls.basics import (
    STRETCH,
    Choice,
    Number,
    as_tip,
    captioned,
    column,
    form,
    label,
    panel,
    row,
    suggesting,
    tick,
)
from desktop.kit.controls.completing import completing, suggest
from models.rules.star_wars.catalogue import Catalogue
from models.rules.star_wars.catalogue_entries import (
    CareerEntry,
    SpecializationEntry,
    SpeciesEntry,
    TraitChoice,
)
from models.rules.star_wars.character import origins
from models.rules.star_wars.character.creation import USUAL_GROUP, new_sheet, species_named
from models.rules.star_wars.character.skills import CHARACTERISTICS
from models.rules.star_wars.character.species import open_choices
from models.rules.star_wars.sheet import Characteristics, Kind, Sheet

UNNAMED = "New character"
_HINT = "Thresholds are set now; later Brawn or Willpower will not raise them."


class WhoPage(QWidget):
    edited = Signal()

    def __init__(self, catalogue: Catalogue, kind: Kind) -> None:
        super().__init__()
        self._catalogue = catalogue
        self.name = QLineEdit(UNNAMED)
        self.name.selectAll()
        self.player = QLineEdit()
        self.kind = Choice("Kind", ((each.label, each) for each in Kind))
        self.kind.choose(kind)
        self.count = Number("Minions", USUAL_GROUP, low=1)
        self.species = completing(suggesting("Species", origins.names_of(SpeciesEntry, catalogue)))
        self._known = species_named("Human", catalogue)
        self.species.setCurrentText(self._known.name)
        self.droid = tick("Droid")
        self.career = completing(
            suggesting("Career", ("", *origins.names_of(CareerEntry, catalogue)))
        )
        self.specialization = completing(suggesting("Specialization", ()))
        self._start = self._known.characteristics
        self.ratings = [Number(name, self._start.rating(name)) for name in CHARACTERISTICS]
        self.options: dict[TraitChoice, Choice] = {}
        self._options = form()
        self._own_species = species_form(SpeciesEntry(name=""))
        self._own_figures = panel("What the species starts with", *self._own_species.parts)
        self.species.currentTextChanged.connect(self._follow_species)
        self.career.currentTextChanged.connect(self._follow_career)
        self._follow_career("")
        self._lay_out()

    @property
    def born(self) -> SpeciesEntry:
        """One that nobody knows has the figures that the GM enters."""
        return self._known if self._known.key else replace(self._known, **self._own_species.read())

    def build(self) -> Sheet:
        born, kind = self.born, self.kind.value
        self._follow_start(born.characteristics)
        self._offer_options(born)
        self._left.setRowVisible(self.player, kind is Kind.PC)
        self._left.setRowVisible(self.count, kind is Kind.MINION)
        self._own_figures.setVisible(bool(born.name and not born.key and kind is Kind.PC))
        sheet = new_sheet(
            self.name.text().strip() or UNNAMED,
            kind=kind,
            species=born,
            options=self._chosen(),
            droid=self.droid.isChecked(),
            career=self.career.currentText(),
            specialization=self.specialization.currentText(),
            characteristics=Characteristics(*(rating.value() for rating in self.ratings)),
            count=self.count.value(),
            catalogue=self._catalogue,
        )
        return replace(sheet, player=self.player.text().strip() if kind is Kind.PC else "")

    @property
    def warnings(self) -> list[str]:
        open_ones = [choice.name for choice, box in self.options.items() if not box.value]
        return [
            f"Under Who, choose the species' {name}." for name in open_ones if name != "Subspecies"
        ]

    def _lay_out(self) -> None:
        species = row(self.species, self.droid)
        species.setStretch(0, 1)
        self._left = form(
            ("Name", self.name),
            ("Kind", self.kind),
            ("Player", self.player),
            ("Minions", self.count),
        )
        right = form(
            ("Species", species), ("Career", self.career), ("Specialization", self.specialization)
        )
        halves = row(self._left, right, spacing=16)
        halves.setStretch(0, 2)
        halves.setStretch(1, 3)
        ratings = row(*map(captioned, self.ratings), STRETCH, spacing=16)
        build = panel("", ratings, label(_HINT, "caption", wrap=True))
        self.setLayout(column(halves, self._options, self._own_figures, build, STRETCH))

    def _chosen(self) -> list[str]:
        return [box.value for box in self.options.values() if box.value]

    def _offer_options(self, born: SpeciesEntry) -> None:
        """None is chosen for the player."""
        wanted = open_choices(born, self._chosen())
        for choice in [each for each in self.options if each not in wanted]:
            self._options.removeRow(self.options.pop(choice))
        for choice in (each for each in wanted if each not in self.options):
            box = self.options[choice] = Choice(
                choice.name, [("Not chosen", ""), *((o.name, o.key) for o in choice.options)]
            )
            for number, option in enumerate(choice.options, 1):
                box.setItemData(number, as_tip(option.description), Qt.ItemDataRole.ToolTipRole)
            box.currentIndexChanged.connect(self.edited)
            self._options.addRow(label(choice.name, "muted"), box)

    def _follow_species(self, name: str) -> None:
        old, self._known = self._known, species_named(name, self._catalogue)
        if _is_droid(old) or _is_droid(self._known):
            self.droid.setChecked(_is_droid(self._known))

    def _follow_start(self, start: Characteristics) -> None:
        """Raises that the GM has made are kept on top of the new species' ratings."""
        old, self._start = self._start, start
        for box, name in zip(self.ratings, CHARACTERISTICS, strict=True):
            if step := start.rating(name) - old.rating(name):
                with QSignalBlocker(box):
                    box.setValue(box.value() + step)

    def _follow_career(self, name: str) -> None:
        career = origins.origin(CareerEntry, name, self._catalogue)
        within = origins.specializations_in(career, self._catalogue) if career else []
        own, picked = [each.name for each in within], self.specialization.currentIndex() >= 0
        if own and picked and self.specialization.currentText() not in own:
            self.specialization.clearEditText()
        suggest(self.specialization, own or origins.names_of(SpecializationEntry, self._catalogue))


def _is_droid(species: SpeciesEntry) -> bool:
    return "Droid" in (species.name, species.standard_name)
