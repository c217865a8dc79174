"""Makes the pictures in docs/guide/images/ again: python -m docs.screenshots"""

import tempfile
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from desktop.kit import theme
from desktop.shell.launcher import Launcher
from docs.players_window import write_pictures
from docs.printed_sheet import write_printed_sheet
from models.services.example import create_example
from tests.desktop.screens import start_on_screen
from tests.driving import (
    choose,
    click,
    click_card,
    field,
    fit_laptop,
    go_to,
    open_sheet,
    pick,
    settle,
    type_into,
)

IMAGES = Path(__file__).with_name("guide") / "images"


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        start_on_screen(1366, 768, home)
        play_an_evening(Path(home) / "example.medbay")
        write_pictures(Path(home) / "players.medbay")
        write_printed_sheet(IMAGES / "printed-sheet.png")


def play_an_evening(file: Path) -> None:
    theme.choose("light")
    window = Launcher().show_campaign(create_example(file))
    fit_laptop(window)

    recover = click_card(window, "Xandra Starblaze", "Recover")
    click(recover, "Begin downtime")
    pick(recover.healer, "A hired doctor")
    type_into(recover.dice.typed, "4")
    save(recover, "recover")
    click(recover, "Recover")
    save(window, "board")

    repair = click_card(window, "K-3X", "Repair")
    type_into(field(repair, "Success"), 2)
    type_into(field(repair, "Advantage"), 1)
    save(repair, "repair")
    click(repair, "Repair")

    theme.choose("dark")
    open_sheet(window, "K-3X")
    save(window, "sheet")
    theme.choose("light")

    go_to(window, "Night Heron")
    planner = choose(window, "Campaign", "Plan recovery")
    QTest.qWait(1000)  # the plan is worked out on another thread
    save(planner, "planner")
    planner.close()
    window.close()


def save(widget: QWidget, name: str) -> None:
    settle()
    widget.grab().save(str(IMAGES / f"{name}.png"), quality=0)


if __name__ == "__main__":
    main()
