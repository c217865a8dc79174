"""Opens the players' window, and says where it is as its screen comes and goes."""

import sys

from desktop.features.players.remote import Remote
from desktop.shell.application import start_qt
from desktop.shell.launcher import Launcher
from models.services import Campaign
from tests.driving import choose, settle

if __name__ == "__main__":
    application = start_qt()
    window = Launcher().show_campaign(Campaign.open(sys.argv[1]))
    choose(window, "View", "Players' window")
    players, television = window.findChild(Remote).window, application.screens()[1]
    for signal in (None, application.screenRemoved, application.screenAdded):
        if signal:
            signal.emit(television)
        settle()
        fills = players.isFullScreen() and players.geometry() == players.screen().geometry()
        print("hidden" if players.isHidden() else fills and f"fills {players.screen().name()}")
