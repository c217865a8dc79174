"""A bar under the toolbar, for trouble that lasts. It names the way on, and holds nothing up."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QFrame, QMainWindow, QToolBar

from desktop.kit.controls.basics import GRID, as_label, as_tip, button, em, label, row


class Notice(NamedTuple):
    text: str
    way_on: str
    run: Callable[[], object]


class NoticeBar(QToolBar):
    def __init__(self, window: QMainWindow, dismiss: Callable[[str], object]) -> None:
        super().__init__("Notice", window, movable=False)
        self.toggleViewAction().setVisible(False)
        self._run: Callable[[], object] = lambda: None
        self.text = label(role="warning", wrap=True)
        self._way_on = button("", lambda: self._run(), primary=True)
        hide = button("Hide", lambda: dismiss(self.text.text()))
        frame = QFrame()
        frame.setProperty("role", "limit")
        frame.setLayout(layout := row(self.text, self._way_on, hide))
        layout.setStretch(0, 1)
        layout.setContentsMargins(GRID, 0, GRID, 0)
        frame.setFixedHeight(em(2) + GRID)  # a toolbar takes wrapped text to be narrow and tall
        self.addWidget(frame)
        window.addToolBarBreak()
        window.addToolBar(self)

    def show_notice(self, notice: Notice | None) -> None:
        if notice:
            self.text.setText(notice.text)
            self.text.setToolTip(as_tip(notice.text))
            self._way_on.setText(as_label(notice.way_on))
            self._run = notice.run
        self.setVisible(notice is not None)
