"""The board with the job beside it: its clocks, the gambits, the heat and the ship's damage."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from desktop.games.scum_and_villainy.board.job_panel import JobPanel
from desktop.games.scum_and_villainy.board.other_clocks import OtherClocks
from desktop.games.scum_and_villainy.board.standing_panel import StandingPanel
from desktop.kit.controls.basics import (
    GRID,
    STRETCH,
    column,
    em,
    row,
    scrolling,
)
from desktop.kit.desk import Desk
from desktop.kit.editors.binding import bind_party
from models.rules.scum_and_villainy.crew import Crew

_NARROWEST, _WIDEST = 13, 27  # lines of text
_ROOM_TO_SPARE = 44  # two cards, and the panel
_SHARE = 0.32


class Table(QWidget):
    """Between jobs the panel takes only room that the cards can spare."""

    def __init__(self, desk: Desk, crew_id: str, board: QWidget) -> None:
        super().__init__()
        self._crew = bind_party(desk, self, crew_id, Crew)
        self.job, self.standing = JobPanel(self._crew), StandingPanel(self._crew)
        inside = column(self.job, self.standing, OtherClocks(self._crew), STRETCH)
        inside.setContentsMargins(0, GRID // 2, 0, 0)
        self._side = scrolling(inside)
        self.setLayout(row(board, self._side, spacing=0))
        self.setFocusProxy(board)
        self._crew.watch(self._fit)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit(self._crew.value)

    def _fit(self, crew: Crew) -> None:
        wanted = bool(crew.job or crew.obstacles) or self.width() >= em(_ROOM_TO_SPARE)
        self._side.setVisible(wanted and not crew.library)
        share = round(self.width() * _SHARE)
        self._side.setFixedWidth(max(em(_NARROWEST), min(em(_WIDEST), share)))
