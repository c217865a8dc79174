"""Obligation, Duty or Morality, the extras that it pays for, and the motivation."""

from msgspec.structs import replace
from PySide6.QtWidgets import QLineEdit

from desktop.games.star_wars.catalogue.names import theme_names
from desktop.games.star_wars.sheet.creation.step import Step
from desktop.kit.controls.basics import STRETCH, Number, column, form, label, row, suggesting, tick
from desktop.kit.controls.completing import completing, suggest
from desktop.kit.controls.picker import Picker
from models.rules.star_wars.catalogue import Catalogue
from models.rules.star_wars.catalogue_entries import SpeciesEntry
from models.rules.star_wars.character import starting
from models.rules.star_wars.character.starting import EXTRAS, Track
from models.rules.star_wars.sheet import Motivation, Sheet

_COSTS = {
    Track.OBLIGATION: ", for {} more Obligation",
    Track.DUTY: ", for {} Duty",
    Track.MORALITY: "",
}
_HINTS = {
    Track.OBLIGATION: "20 each for two players, 15 for three, 10 for four or five, and 5 for more.",
    Track.MORALITY: "It starts at 50. In place of an extra, it may start at 29 or 71.",
}
_USUAL_PLAYERS = 4


class CommitmentPage(Step):
    title = "Obligation"

    def __init__(self, catalogue: Catalogue, players: int) -> None:
        """`players` counts this one. A party that is still small is taken to grow to four."""
        super().__init__(catalogue)
        self._usual = starting.starting_size(max(players, _USUAL_PLAYERS))
        self._shown: Track | None = None
        self.track: Picker[Track | None] = Picker(
            {None: "None", **{t: str(t) for t in Track}}, None
        )
        self.name = completing(suggesting("Kind of Obligation or Duty", ()))
        self.starting = Number("Starting size", high=999)
        self.hint = label(role="caption", wrap=True)
        self.extras = {extra: tick("") for extra in EXTRAS}
        self.motivation = completing(
            suggesting("Motivation", ("", *theme_names("Motivation", catalogue)))
        )
        self.story = QLineEdit()
        self._size = row(self.starting, self.hint)
        self._size.setStretch(1, 1)
        self._extras = column(*self.extras.values(), spacing=2)
        self._fields = form(
            ("Kind", self.name),
            ("Starts at", self._size),
            ("Extras", self._extras),
            ("Motivation", self.motivation),
            ("In their words", self.story),
        )
        self.name.setAccessibleName("Kind of Obligation or Duty")
        self.setLayout(column(self.track, self._fields, STRETCH))

    def build(self, sheet: Sheet, born: SpeciesEntry) -> Sheet:
        track, self.warnings = self.track.value, []
        self._show_track(track)
        name, story = self.motivation.currentText().strip(), self.story.text().strip()
        if name or story:
            sheet = replace(sheet, motivations=(Motivation(name or "Motivation", story),))
        if track is None:
            return sheet
        extras, size = (
            [e for e, box in self.extras.items() if box.isChecked()],
            self.starting.value(),
        )
        self.warnings = list(filter(None, [starting.extras_warning(track, size, extras)]))
        return starting.with_commitment(sheet, track, self.name.currentText(), size, extras)

    def _show_track(self, track: Track | None) -> None:
        self._fields.setRowVisible(self.name, track in (Track.OBLIGATION, Track.DUTY))
        for part in (self._size, self._extras):
            self._fields.setRowVisible(part, track is not None)
        if track and track is not self._shown:
            self._shown = track
            self.name.clearEditText()
            suggest(self.name, theme_names(track, self.catalogue))
            self.starting.setValue(
                starting.STARTING_MORALITY if track is Track.MORALITY else self._usual
            )
            self.hint.setText(_HINTS.get(track, _HINTS[Track.OBLIGATION]))
            for extra, box in self.extras.items():
                box.setText(f"{extra}{_COSTS[track].format(extra.points)}")
