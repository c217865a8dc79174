"""A ship's system as pips, on which damage is crossed out."""

from PySide6.QtGui import QPainter, QPen

from desktop.games.scum_and_villainy.controls.boxes import boxes_of
from desktop.kit import theme
from desktop.kit.controls.gauges import TrackWidget
from desktop.kit.painting.tracks import Track, paint_track
from models.rules.scum_and_villainy.crew import ShipSystem


class SystemPips(TrackWidget):
    """With `for_damage` a click asks for the pips that work; without, for the rating."""

    def __init__(self, name: str, *, for_damage: bool = False) -> None:
        super().__init__(name)
        self._for_damage, self._system = for_damage, ShipSystem()

    def show_system(self, system: ShipSystem) -> None:
        self._system, pips = system, system.rating + system.boost
        shown = (system.working, pips) if self._for_damage else (system.rating, system.maximum)
        self.show_track(Track(*shown))
        state = "It is dead" if system.dead else f"{system.damage} damage"
        self.setAccessibleDescription(f"{state}: it rolls {system.working}d.")

    def _paint(self, painter: QPainter) -> None:
        colours, area, system = theme.colours(), self._area(), self._system
        pips = system.rating + (system.boost if self._for_damage else 0)
        working = min(pips, system.working)
        paint_track(painter, area, Track(working, self.track.length), colours)
        painter.setPen(QPen(colours.danger, 2))
        for number, box in boxes_of(area, self.track).items():
            if working <= number < pips:
                mark = box.adjusted(4, 5, -4, -5)
                painter.drawLine(mark.topLeft(), mark.bottomRight())
                painter.drawLine(mark.bottomLeft(), mark.topRight())
