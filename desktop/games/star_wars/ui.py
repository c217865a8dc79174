"""The Star Wars RPG, as the window sees it."""

from desktop.games.game_ui import GameUi
from desktop.games.star_wars import card, commands, party_commands
from desktop.lazy import lazy

UI = GameUi(
    paint_card=card.paint_card,
    commands=commands.for_character,
    sheet_tabs={
        "Sheet": lazy(f"{__package__}.sheet_page", "SheetTab"),
        "Injuries": lazy(f"{__package__}.injuries_tab", "InjuriesTab"),
        "Talents": lazy(f"{__package__}.talents_tab", "TalentsTab"),
        "Gear": lazy(f"{__package__}.gear_tab", "GearTab"),
        "Profile": lazy(f"{__package__}.profile_tab", "ProfileTab"),
    },
    new_character=lazy(f"{__package__}.creation", "CreationDialog.ask"),
    party_summary=party_commands.describe_group,
    party_commands=party_commands.for_group,
    party_tabs={
        "Encounter": lazy(f"{__package__}.encounter_tab", "EncounterTab"),
        "Infirmary": lazy(f"{__package__}.infirmary_tab", "InfirmaryTab"),
    },
    roller=lazy(f"{__package__}.roller", "Roller"),
    house_rules=lazy(f"{__package__}.house_rules", "HouseRulesPage"),
    plan_terms=lazy(f"{__package__}.plan_terms", "GroupTerms"),
    receive=lazy(f"{__package__}.giving", "receive"),
    due_checks=lazy(f"{__package__}.due_checks", "DueChecks"),
)
