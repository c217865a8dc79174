"""What belongs to the whole campaign: the dice roller, notes, house rules and the recap."""

from desktop.lazy import lazy
from desktop.main_window import MainWindow

_ROLLER = lazy("desktop.dialogs.roller", "RollerDialog.ask")
_RECAP = lazy("desktop.dialogs.recap", "RecapDialog.ask")
_NOTES = lazy("desktop.dialogs.campaign", "CampaignDialog.ask")
_HOUSE_RULES = lazy("desktop.dialogs.campaign", "HouseRulesDialog.ask")


def install(window: MainWindow) -> None:
    desk, add = window.desk, window.menus.add
    add("play", "Roll &dice…", lambda: _ROLLER(desk), "Ctrl+R", toolbar="play", icon="dice")
    add("campaign", "Write a &note in the journal", window.journal.begin_note, "Ctrl+J")
    add("campaign", "Rec&ap of a game session…", lambda: _RECAP(desk))
    add("campaign", "Campaign n&otes and clocks…", lambda: _NOTES(desk))
    add("campaign", "&House rules…", lambda: _HOUSE_RULES(desk))
