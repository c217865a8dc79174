"""Parts of the dialogs that hurt and heal: tracks before and after, and who does the work."""

from collections.abc import Iterable

from PySide6.QtWidgets import QWidget

from desktop.games.star_wars.dice.painting import strain_track, wound_track
from desktop.kit.controls.basics import Choice, grid, label
from desktop.kit.controls.gauges import TrackWidget
from desktop.kit.painting.tracks import Track
from models.rules.star_wars.checks import Check
from models.rules.star_wars.odds import chance_to_pass
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.stats import is_incapacitated
from models.rules.words import percent


class TrackChanges(QWidget):
    """A track of harm over a track of strain, each with what a dialog's action would make of it."""

    def __init__(self, harm: str, strain: str) -> None:
        super().__init__()
        cells = grid(down=0)
        self.setLayout(cells)
        self.wounds = TrackWidget(harm, editable=False, colour="warning")
        self.strain = TrackWidget(strain, editable=False)
        self._rows = [
            (label(name, "muted"), widget, label(role="strong"))
            for name, widget in ((harm, self.wounds), (strain, self.strain))
        ]
        for number, parts in enumerate(self._rows):
            for place, part in enumerate(parts):
                cells.addWidget(part, number, place)

    def show_tracks(self, before: Iterable[Track | None], after: Iterable[Track | None]) -> None:
        """A track that is None is hidden."""
        for parts, track, new in zip(self._rows, before, after, strict=True):
            for part in parts:
                part.setVisible(track is not None)
            if track and new:
                _, widget, figures = parts
                widget.show_track(track._replace(after=new.value))
                change = f" → {new.value}" if new.value != track.value else ""
                figures.setText(f"{track.value}{change} of {new.threshold}")


class BeforeAndAfter(TrackChanges):
    def __init__(self) -> None:
        super().__init__("Wounds", "Strain")

    def show_sheets(self, before: Sheet, after: Sheet | None = None) -> None:
        self.show_tracks(_tracks(before), _tracks(after or before))


class HandChoice(Choice):
    """Who makes a check. It goes back to the best of them when the task changes."""

    _task: object = None

    def rank(self, task: object, hands: Iterable[tuple[str, str]]) -> None:
        """`hands` are words and ids, best first."""
        ranked_before = self.count() > 0
        self.offer(hands)
        if ranked_before and task != self._task:
            self.setCurrentIndex(0)
        self._task = task


def describe_hand(hand: Sheet, check: Check, *remarks: str) -> str:
    """`Tessa Rook (themself): 73.2%`"""
    chance = "down" if is_incapacitated(hand) else percent(chance_to_pass(check.pool, check.free))
    aside = ", ".join(filter(None, remarks))
    return f"{hand.name}{f' ({aside})' if aside else ''}: {chance}"


def _tracks(sheet: Sheet) -> tuple[Track, Track | None]:
    return wound_track(sheet), strain_track(sheet) if sheet.has_strain_track else None
