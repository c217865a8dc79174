"""The board with the job beside it: its clocks, the gambits, the heat and the ship's damage."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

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
        self._panels = column(STRETCH)
        self._panels.setContentsMargins(0, GRID // 2, 0, 0)
        self._side = scrolling(self._panels)
        self.setLayout(row(board, self._side, spacing=0))
        self.setFocusProxy(board)
        self._crew.watch(self._fit)
        self._waiting = not desk.window.isVisible()  # at start-up, the cards are painted first
        if not self._waiting:
            self._fill()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._waiting:
            self._waiting = False
            QTimer.singleShot(0, self, self._fill)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit(self._crew.value)

    def _fit(self, crew: Crew) -> None:
        wanted = bool(crew.job or crew.obstacles) or self.width() >= em(_ROOM_TO_SPARE)
        self._side.setVisible(wanted and not crew.library)
        share = round(self.width() * _SHARE)
        self._side.setFixedWidth(max(em(_NARROWEST), min(em(_WIDEST), share)))

    def _fill(self) -> None:
        from desktop.games.scum_and_villainy.board.job_panel import JobPanel
        from desktop.games.scum_and_villainy.board.other_clocks import OtherClocks
        from desktop.games.scum_and_villainy.board.standing_panel import StandingPanel

        self.job = JobPanel(self._crew)
        for place, each in enumerate(
            (self.job, StandingPanel(self._crew), OtherClocks(self._crew))
        ):
            self._panels.insertWidget(place, each)
