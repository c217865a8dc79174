"""Print, Print Preview and Export PDF."""

from functools import partial

from PySide6.QtGui import QKeySequence

from desktop.lazy import lazy
from desktop.main_window import MainWindow

_ASK = lazy("desktop.printing.dialog", "PrintDialog.ask")


def install(window: MainWindow) -> None:
    add, ask = partial(window.menus.add, "print"), partial(_ASK, window.desk)
    add("&Print…", ask, QKeySequence.StandardKey.Print, toolbar="play", icon="print")
    add("Print pre&view…", partial(ask, zoomed=True))
    add("Export P&DF…", partial(ask, to_file=True), "Ctrl+Shift+D")
