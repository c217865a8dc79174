"""The wound and strain tracks, before and after a dialog's action."""

from PySide6.QtWidgets import QWidget

from desktop.games.star_wars.dice.painting import strain_track, wound_track
from desktop.kit.controls.basics import grid, label
from desktop.kit.controls.gauges import TrackWidget
from models.rules.star_wars.sheet import Sheet


class BeforeAndAfter(QWidget):
    def __init__(self) -> None:
        super().__init__()
        cells = grid(down=0)
        self.setLayout(cells)
        self.wounds = TrackWidget("Wounds", editable=False, colour="warning")
        self.strain = TrackWidget("Strain", editable=False)
        self._rows = [
            (label(name, "muted"), widget, label(role="strong"), track_of)
            for name, widget, track_of in (
                ("Wounds", self.wounds, wound_track),
                ("Strain", self.strain, strain_track),
            )
        ]
        for number, (name, widget, figures, _) in enumerate(self._rows):
            for place, part in enumerate((name, widget, figures)):
                cells.addWidget(part, number, place)

    def show_sheets(self, before: Sheet, after: Sheet | None = None) -> None:
        for _, widget, figures, track_of in self._rows:
            track, value = track_of(before), track_of(after or before).value
            widget.show_track(track._replace(after=value))
            change = f" → {value}" if value != track.value else ""
            figures.setText(f"{track.value}{change} of {track.threshold}")
        for part in self._rows[1][:3]:
            part.setVisible(before.has_strain_track)
