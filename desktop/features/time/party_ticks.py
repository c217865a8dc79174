"""Which parties take part in a rest, or in the end of an encounter."""

from collections.abc import Collection

from PySide6.QtWidgets import QWidget

from desktop.kit.controls.basics import (
    GRID,
    STRETCH,
    as_tip,
    column,
    em,
    grid,
    label,
    row,
    scrolling,
    shortened,
    tick,
)
from models.services import Campaign, clock
from models.services.roster import UNASSIGNED

_ACROSS = 3
_MOST_ROWS = 3  # any more scroll
_NAME_WIDTH = 8  # lines of text


class PartyTicks(QWidget):
    def __init__(self, campaign: Campaign, chosen: Collection[str | None]) -> None:
        """A library is never offered, nor a party with nobody in it."""
        super().__init__()
        homes = [home for home in clock.parties_in_play(campaign) if campaign.listings(home)]
        self._ticks, cells = {}, grid(across=2 * GRID, down=GRID // 2)
        for number, home in enumerate(homes):
            name = campaign.party(home).name if home else UNASSIGNED
            short = shortened(name, _NAME_WIDTH)
            each = self._ticks[home] = tick(short, home in chosen or len(homes) == 1)
            each.setAccessibleName(name)
            each.setToolTip(as_tip(name))
            cells.addWidget(each, *divmod(number, _ACROSS))
        cells.setColumnStretch(_ACROSS, 1)
        caption = column(label("Who", "muted"), STRETCH)
        if len(homes) > _ACROSS * _MOST_ROWS:
            area = scrolling(cells)
            area.setFixedHeight(em(1.5 * _MOST_ROWS))
            self.setLayout(row(caption, area))
        else:
            self.setLayout(row(caption, cells))
        if len(homes) < 2:
            self.hide()

    @property
    def parties(self) -> list[str | None]:
        return [home for home, each in self._ticks.items() if each.isChecked()]

    def choose(self, parties: Collection[str | None]) -> None:
        for home, each in self._ticks.items():
            each.setChecked(home in parties)

    def waiting_for(self) -> str:
        return "Tick the parties that take part." if self._ticks and not self.parties else ""
