"""Scum and Villainy, as the window sees it."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.games.scum_and_villainy import card, commands, opening
from desktop.kit.commands import Found
from desktop.kit.desk import Desk
from desktop.kit.game_ui import GameUi


def _around_board(desk: Desk, crew_id: str, board: QWidget) -> QWidget:
    from desktop.games.scum_and_villainy.board.table import Table

    return Table(desk, crew_id, board)


def _find(desk: Desk, text: str) -> Iterator[Found]:
    from models.services.scum_and_villainy import people

    for each in people.find(desk.campaign, text):
        kind = "NPC" if each.kind == "npc" else each.kind.capitalize()
        yield Found(each.name, kind, partial(opening.show_found, desk, each))


UI = GameUi(
    paint_card=card.paint_card,
    commands=commands.for_character,
    sheet_tabs={
        "Sheet": opening.front_tab,
        "Gear": opening.gear_tab,
        "Background": opening.background_tab,
    },
    new_character=opening.new_character,
    party_summary=card.describe_crew,
    party_commands=commands.for_crew,
    party_tabs={
        "Ship": opening.ship_tab,
        "Downtime": opening.downtime_tab,
        "Factions": opening.factions_tab,
        "People": opening.people_tab,
    },
    roller=opening.roller,
    house_rules=opening.house_rules,
    plan_terms=opening.plan_terms,
    pages=opening.pages,
    card_spots=card.card_spots,
    buttons_follow_others=True,  # Patch needs a crewmate who can
    around_board=_around_board,
    receive=opening.receive,
    end_game_session=opening.session_xp,
    find=_find,
)
