"""The catalogue's commands. Its window is imported when it is first opened."""

from functools import partial
from typing import TYPE_CHECKING

from desktop.kit.desk import Desk
from desktop.kit.window_parts import WindowParts

if TYPE_CHECKING:
    from models.rules.star_wars.catalogue_entries import AnyEntry, Section


def install(parts: WindowParts) -> None:
    parts.menus.add("campaign", "Star &Wars catalogue…", partial(browse, parts.desk), "Ctrl+B")


def browse(desk: Desk, entry: "AnyEntry | None" = None, section: "Section | None" = None) -> None:
    """Opens the window, or brings it to the front, on this entry or section."""
    from desktop.games.star_wars.catalogue.browser import Browser

    opened = (each for each in desk.window.findChildren(Browser) if each.isVisible())
    browser = next(opened, None) or Browser(desk)
    browser.go_to(entry, section)
    browser.show()
    browser.raise_()
    browser.activateWindow()
