"""Scum and Villainy, as the window sees it."""

from PySide6.QtWidgets import QWidget

from desktop.games.game_ui import GameUi
from desktop.games.scum_and_villainy import card, commands
from desktop.games.scum_and_villainy.roller import Roller
from desktop.games.scum_and_villainy.sheet_page import SheetTab

UI = GameUi(
    paint_card=card.paint_card,
    commands=commands.for_character,
    sheet_tabs={"Sheet": SheetTab},
    new_character=commands.new_character,
    party_summary=card.describe_crew,
    party_commands=commands.for_crew,
    party_tabs={},
    roller=Roller,
    house_rules=lambda desk: QWidget(),
    receive=lambda desk, parcel, receiver: None,
)
