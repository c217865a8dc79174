"""The commands that every game's characters and parties have. Each drag has one here."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QDialog, QMenu

from desktop.games import ui_for
from desktop.kit.commands import Command
from desktop.kit.controls.basics import as_label
from desktop.kit.desk import Desk
from desktop.kit.item_models.drags import split_members
from desktop.kit.menus import fill_menu
from desktop.shell import members
from models.rules import star_wars
from models.rules.games import GAMES
from models.services import editing, possessions, roster


def new_character(desk: Desk) -> None:
    """A character needs a game, and the party is what says which."""
    if party := desk.party:
        ui_for(party.game).new_character(desk, party.id)
    else:
        new_party(desk).accepted.connect(lambda: new_character(desk))


def new_possession(desk: Desk) -> list[Command]:
    """The command that adds one to the party on show, where its game has any."""
    if not (party := desk.party):
        return []
    rules, ui = GAMES[party.game].possessions, ui_for(party.game).possessions
    return [Command(f"New {rules.noun}…", partial(ui.new, desk, party.id))] if rules and ui else []


def new_party(desk: Desk) -> QDialog:
    from desktop.kit.dialogs.naming import NewPartyDialog

    return NewPartyDialog.ask(desk, _likely_game(desk))


def rename(desk: Desk) -> None:
    """The selected character or possession, or failing that the party."""
    if sheet := desk.character or desk.possession:
        _ask_for_name(desk, sheet.name, partial(members.edit, desk.campaign, sheet.id))
    elif not desk.selection:
        _rename_party(desk)


def duplicate(desk: Desk) -> None:
    campaign = desk.campaign
    characters, owned = split_members(campaign, desk.selection)
    if owned:
        home = possessions.get(campaign, owned[0]).party_id
        copies = roster.send(campaign, desk.selection, home, copy=True)
    else:
        copies = [copy.id for copy in roster.duplicate_characters(campaign, characters)]
    if desk.sheet_id and copies:
        desk.show_sheet(copies[0], desk.tab)
    desk.select(copies)


def delete_characters(desk: Desk) -> None:
    if desk.selection:
        roster.delete_members(desk.campaign, desk.selection)
        desk.said.emit("Deleted. Undo brings them back.")


def nudge(desk: Desk, step: int) -> None:
    """Moves the selected character or possession, or failing that the party, one place."""
    if owned := desk.possession:
        order = [each.id for each in possessions.of_party(desk.campaign, owned.party_id)]
        possessions.move(
            desk.campaign, [owned.id], owned.party_id, _neighbour(order, owned.id, step)
        )
    elif sheet := desk.character:
        order = [member.id for member in desk.campaign.listings(sheet.party_id)]
        before = _neighbour(order, sheet.id, step)
        roster.move_characters(desk.campaign, [sheet.id], sheet.party_id, before)
    elif not desk.selection:
        _nudge_party(desk, step)


def take_key(desk: Desk, event: QKeyEvent) -> bool:
    """The keys that the tree and the board share. False leaves the key to the view."""
    if event.matches(QKeySequence.StandardKey.Delete):
        desk.run(lambda: delete_characters(desk))
        return True
    if is_letter := event.text().isalpha():
        event.ignore()  # it goes on to the window, as a command
    return is_letter


def show_menu(desk: Desk, point: QPoint) -> None:
    """For the selected characters, or failing those the party."""
    menu = QMenu(desk.window)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    (fill_character_menu if desk.selection else fill_party_menu)(menu, desk)
    menu.popup(point)


def fill_character_menu(menu: QMenu, desk: Desk) -> None:
    nobody = "" if desk.selection else "Select a character first."
    sheet = desk.character or desk.possession
    not_one = "" if sheet else "Select one character first."
    if sheet:
        fill_menu(menu, desk, [Command("Open sheet", partial(desk.show_sheet, sheet.id), "Enter")])
        fill_menu(menu, desk, members.ui_of(sheet).commands(desk, sheet))
        menu.addSeparator()
    campaign = desk.campaign
    characters, owned = split_members(campaign, desk.selection)
    for title, copy in (("Move to", False), ("Copy to", True)):
        submenu = menu.addMenu(title)
        submenu.setEnabled(not nobody)
        homes = {party.id: party.name for party in desk.campaign.parties()}
        for party_id, name in (*homes.items(), (None, roster.UNASSIGNED)):
            fit = roster.can_join(campaign, characters, party_id)
            if fit and possessions.can_own(campaign, owned, party_id):
                send = partial(roster.send, campaign, desk.selection, party_id, copy=copy)
                submenu.addAction(as_label(name), partial(desk.run, send))
    commands = [
        Command("Move earlier", partial(nudge, desk, -1), "Alt+Up", blocked=not_one),
        Command("Move later", partial(nudge, desk, 1), "Alt+Down", blocked=not_one),
        Command("Rename…", partial(rename, desk), "F2", blocked=not_one),
        Command("Duplicate", partial(duplicate, desk), "Ctrl+D", blocked=nobody),
        Command("Delete", partial(delete_characters, desk), "Del", blocked=nobody),
    ]
    fill_menu(menu, desk, commands)


def fill_party_menu(menu: QMenu, desk: Desk) -> None:
    if not (party := desk.party):
        return
    campaign = desk.campaign
    fill_menu(menu, desk, [*ui_for(party.game).party_commands(desk, party), *new_possession(desk)])
    menu.addSeparator()
    library = partial(editing.edit_party, campaign, party.id, library=not party.library)
    commands = [
        Command("Move earlier", partial(_nudge_party, desk, -1)),
        Command("Move later", partial(_nudge_party, desk, 1)),
        Command("Use as an ordinary party" if party.library else "Use as an NPC library", library),
        Command("Rename…", partial(_rename_party, desk)),
        Command("Duplicate", partial(roster.duplicate_party, campaign, party.id)),
        Command("Delete, and keep its members", partial(roster.delete_party, campaign, party.id)),
    ]
    fill_menu(menu, desk, commands)


def _likely_game(desk: Desk) -> str:
    """That of the party on show, or of the campaign, or the one that has a data set."""
    from models.services.star_wars import catalogue_sets

    if party := desk.party:
        return party.game
    if played := desk.campaign.games():
        return played[0]
    return star_wars.KEY if catalogue_sets.installed() else next(iter(GAMES))


def _ask_for_name(desk: Desk, name: str, edit: Callable[..., object]) -> None:
    from desktop.kit.dialogs.naming import RenameDialog

    RenameDialog.ask(desk, name, edit)


def _rename_party(desk: Desk) -> None:
    if party := desk.party:
        _ask_for_name(desk, party.name, partial(editing.edit_party, desk.campaign, party.id))


def _nudge_party(desk: Desk, step: int) -> None:
    if desk.party_id:
        order = [party.id for party in desk.campaign.parties()]
        roster.move_party(desk.campaign, desk.party_id, _neighbour(order, desk.party_id, step))


def _neighbour(order: list[str], moved: str, step: int) -> str | None:
    """The one that `moved` stands before after a step."""
    others = [each for each in order if each != moved]
    return next(iter(others[max(0, order.index(moved) + step) :]), None)
