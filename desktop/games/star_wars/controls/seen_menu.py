"""How much of a combatant the players see."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QMenu

from desktop.kit.commands import Command
from desktop.kit.desk import Desk
from desktop.kit.menus import fill_menu
from models.rules.star_wars.state import Combatant, Seen
from models.services.star_wars import encounter


def add_seen_menu(menu: QMenu, desk: Desk, combatants: Sequence[Combatant]) -> None:
    submenu = menu.addMenu("Players see")
    show = partial(encounter.set_seen, desk.campaign, [each.id for each in combatants])
    fill_menu(submenu, desk, (Command(seen.label, partial(show, seen)) for seen in Seen))
    for action, seen in zip(submenu.actions(), Seen, strict=True):
        action.setCheckable(True)
        action.setChecked(all(each.seen is seen for each in combatants))
