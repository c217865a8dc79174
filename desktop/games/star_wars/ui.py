"""The Star Wars RPG, as the window sees it."""

from desktop.games.game_ui import GameUi
from desktop.games.star_wars import card, commands, party_commands
from desktop.games.star_wars.creation import new_character
from desktop.games.star_wars.due_checks import DueChecks
from desktop.games.star_wars.giving import receive
from desktop.games.star_wars.house_rules import HouseRulesPage
from desktop.games.star_wars.party_tabs import PARTY_TABS
from desktop.games.star_wars.roller import Roller
from desktop.games.star_wars.sheet_page import SHEET_TABS

UI = GameUi(
    paint_card=card.paint_card,
    commands=commands.for_character,
    sheet_tabs=SHEET_TABS,
    new_character=new_character,
    party_summary=party_commands.describe_group,
    party_commands=party_commands.for_group,
    party_tabs=PARTY_TABS,
    roller=Roller,
    house_rules=HouseRulesPage,
    receive=receive,
    due_checks=DueChecks,
)
