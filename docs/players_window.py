"""Pictures of the catch-up grid and the players' window, for `screenshots`."""

from pathlib import Path

from PySide6.QtCore import Qt

from desktop.features.players.remote import Remote
from desktop.kit import theme
from desktop.shell.launcher import Launcher
from models.rules.star_wars.dice import Pool, Symbols
from models.services import Campaign, editing
from models.services.example import create_example
from models.services.star_wars import checks, encounter, turns
from tests.driving import choose, fit_laptop, go_to, settle
from tests.support import named

IMAGES = Path(__file__).with_name("guide") / "images"


def write_pictures(file: Path) -> None:
    """`file` is where the example campaign is to be made."""
    theme.choose("light")
    campaign = create_example(file)
    window = Launcher().show_campaign(campaign)
    fit_laptop(window)
    go_to(window, "Night Heron")

    grid = choose(window, "Campaign", "Catch up from paper")
    cells = grid.grids[0].cells
    typed = {(0, 0): "3", (0, 3): "", (0, 5): "+15", (1, 1): "4", (1, 3): "sting", (2, 4): "-200"}
    for place, text in typed.items():
        cells.setData(cells.index(*place), text)
    settle()
    grid.grab().save(str(IMAGES / "catch-up.png"), quality=0)
    grid.close()

    _start_a_fight(campaign)
    choose(window, "View", "Players' window")
    choose(window, "View", "Show the players the last roll")
    players = window.findChild(Remote).window
    players.resize(1920, 1080)
    settle()
    picture = players.grab().scaledToWidth(1280, Qt.TransformationMode.SmoothTransformation)
    picture.save(str(IMAGES / "players-window.png"), quality=0)
    window.close()


def _start_a_fight(campaign: Campaign) -> None:
    fighters = campaign.members(named(campaign, "Night Heron").id)
    encounter.join(campaign, [each.id for each in fighters])
    (thugs,) = encounter.join_copies(campaign, named(campaign, "Dock enforcers").id)
    (inspector,) = encounter.join_copies(campaign, named(campaign, "Inspector Dree").id)
    for place, sheet in enumerate((inspector, *fighters[:2], thugs, fighters[2])):
        encounter.roll_initiative(campaign, sheet.id, Symbols(success=6 - place))
    editing.edit_character(campaign, thugs.id, wounds=6)
    for _ in range(4):
        turns.advance(campaign)
    roll = Symbols(success=2, advantage=1)
    checks.record_roll(campaign, Pool(proficiency=2, ability=1, difficulty=2), roll, "The ramp")
