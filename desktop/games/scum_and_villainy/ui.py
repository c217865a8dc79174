"""Scum and Villainy, as the window sees it."""

from desktop.games.game_ui import GameUi
from desktop.games.scum_and_villainy import card, commands
from desktop.lazy import lazy

UI = GameUi(
    paint_card=card.paint_card,
    commands=commands.for_character,
    sheet_tabs={
        "Sheet": lazy(f"{__package__}.sheet_page", "SheetTab"),
        "Gear": lazy(f"{__package__}.gear_tab", "GearTab"),
        "Background": lazy(f"{__package__}.background_tab", "BackgroundTab"),
    },
    new_character=lazy(f"{__package__}.creation", "CreationDialog.ask"),
    party_summary=card.describe_crew,
    party_commands=commands.for_crew,
    party_tabs={
        "Ship": lazy(f"{__package__}.ship_tab", "ShipTab"),
        "Downtime": lazy(f"{__package__}.downtime_tab", "DowntimeTab"),
    },
    roller=lazy(f"{__package__}.roller", "Roller"),
    house_rules=lazy(f"{__package__}.house_rules", "HouseRulesPage"),
    plan_terms=lazy(f"{__package__}.plan_terms", "CrewTerms"),
    receive=lazy(f"{__package__}.giving", "receive"),
)
