"""What belongs to the whole campaign: the dice roller, notes, house rules and the recap."""

from desktop.dialogs.campaign import CampaignDialog, HouseRulesDialog
from desktop.dialogs.recap import RecapDialog
from desktop.dialogs.roller import RollerDialog
from desktop.main_window import MainWindow


def install(window: MainWindow) -> None:
    desk, add = window.desk, window.menus.add
    add(
        "play", "Roll &dice…", lambda: RollerDialog.ask(desk), "Ctrl+R", toolbar="play", icon="dice"
    )
    add("campaign", "Write a &note in the journal", window.journal.begin_note, "Ctrl+J")
    add("campaign", "Rec&ap of a game session…", lambda: RecapDialog.ask(desk))
    add("campaign", "Campaign n&otes and clocks…", lambda: CampaignDialog.ask(desk))
    add("campaign", "&House rules…", lambda: HouseRulesDialog.ask(desk))
