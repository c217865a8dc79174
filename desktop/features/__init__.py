"""The window's commands, a module for each group of them."""

from desktop.features import (
    campaign,
    exchange,
    files,
    help,
    history,
    planner,
    printing,
    roster,
    safety,
    time,
    view,
)
from desktop.main_window import MainWindow

# Within a section of a menu, commands stand in this order.
_FEATURES = (
    files,
    history,
    roster,
    time,
    campaign,
    planner,
    printing,
    exchange,
    safety,
    view,
    help,
)


def install_features(window: MainWindow) -> None:
    for feature in _FEATURES:
        feature.install(window)
