"""The commands of the players' window, which is built when it is first asked for."""

from functools import cache
from typing import TYPE_CHECKING

from desktop.kit.window_parts import WindowParts

if TYPE_CHECKING:
    from desktop.features.players.remote import Remote


def install(parts: WindowParts) -> None:
    @cache
    def remote() -> "Remote":
        from desktop.features.players.remote import Remote

        return Remote(parts.desk, opened=opened, blanked=blanked, last_roll=roll, more=more)

    add = parts.menus.add
    opened = add("players", "Players' &window", lambda: remote().toggle(), "F8")
    blanked = add("players", "Blan&k the players' window", lambda: remote().blank(), "F9")
    roll = add(
        "players", "Show the players the last &roll", lambda: remote().show_last_roll(), "F7"
    )
    submenu = parts.menus.add_submenu("players", "&Show the players", lambda m: remote().fill(m))
    more = submenu.menuAction()
    for action in (opened, blanked):
        action.setCheckable(True)
    for action in (blanked, roll, more):
        action.setEnabled(False)
