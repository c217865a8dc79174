"""The commands for the whole campaign."""

from functools import partial

from desktop.kit.desk import Desk
from desktop.kit.game_ui import UiFor
from desktop.kit.window_parts import WindowParts


def install(parts: WindowParts) -> None:
    desk, add = parts.desk, parts.menus.add
    roll = partial(_roll_dice, desk, parts.ui_for)
    add("play", "Roll &dice…", roll, "Ctrl+R", toolbar="play", icon="dice")
    add("campaign", "Rec&ap of a game session…", partial(_recap, desk))
    add("campaign", "Campaign n&otes and clocks…", partial(show_campaign_notes, desk))
    add("campaign", "&House rules…", partial(_house_rules, desk, parts.ui_for))


def _roll_dice(desk: Desk, ui_for: UiFor) -> None:
    from desktop.features.campaign.roller import RollerDialog

    RollerDialog.ask(desk, ui_for)


def _recap(desk: Desk) -> None:
    from desktop.features.campaign.recap import RecapDialog

    RecapDialog.ask(desk)


def show_campaign_notes(desk: Desk) -> None:
    from desktop.features.campaign.dialogs import CampaignDialog

    CampaignDialog.ask(desk)


def _house_rules(desk: Desk, ui_for: UiFor) -> None:
    from desktop.features.campaign.dialogs import HouseRulesDialog

    HouseRulesDialog.ask(desk, ui_for)
