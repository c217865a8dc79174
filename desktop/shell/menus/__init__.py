"""The window's commands: the shell's own, and the list of features."""

from desktop.features.backups import menu as backups
from desktop.features.campaign import menu as campaign
from desktop.features.catch_up import menu as catch_up
from desktop.features.exchange import menu as exchange
from desktop.features.help import menu as help_menu
from desktop.features.planner import menu as planner
from desktop.features.players import menu as players
from desktop.features.printing import menu as printing
from desktop.features.time import menu as time
from desktop.games import ui_for
from desktop.games.star_wars.catalogue import menu as catalogue
from desktop.kit.window_parts import WindowParts
from desktop.shell.file_drops import FileDrops
from desktop.shell.main_window import MainWindow
from desktop.shell.menus import files, history, roster, view
from desktop.shell.menus.claimed_keys import ClaimedKeys

# Within a section of a menu, commands stand in this order.
_FEATURES = (
    time.install,
    campaign.install,
    catalogue.install,
    planner.install,
    printing.install,
    catch_up.install,
    players.install,
    exchange.install,
    backups.install,
    help_menu.install,
)


def install_commands(window: MainWindow) -> None:
    for own in (files.install, history.install, roster.install, view.install):
        own(window)
    window.menus.add(
        "campaign", "Write a &note in the journal", window.journal.begin_note, "Ctrl+J"
    )
    for feature in _FEATURES:
        feature(WindowParts(window, window.desk, window.menus, ui_for))
    FileDrops(window)
    ClaimedKeys(window)
