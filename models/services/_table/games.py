"""The list of games, for all that is made for the table."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from models.rules import scum_and_villainy, star_wars
from models.rules.hand_outs import Fact
from models.rules.players_window import Scene
from models.rules.records import Record
from models.rules.session_brief import Point
from models.services._table.cells import Grid
from models.services._table.facts import Wording
from models.services.campaign import Campaign
from models.services.scum_and_villainy import _catch_up as crew_grids
from models.services.scum_and_villainy import _hand_out as crew_paper
from models.services.scum_and_villainy import _players_window as crew_window
from models.services.scum_and_villainy import _session_brief as crew_brief
from models.services.star_wars import _catch_up as group_grids
from models.services.star_wars import _hand_out as group_paper
from models.services.star_wars import _players_window as group_window
from models.services.star_wars import _session_brief as group_brief


class TableGame(NamedTuple):
    is_played: Callable[[Any], bool]
    """Whether a character is of the sort that a player runs."""
    facts: Mapping[type[Record], Callable[[Campaign, Any], Iterable[Fact]]]
    """What the printed sheet says, for each kind of record that has one."""
    wordings: Mapping[str, Wording]
    grids: Mapping[type[Record], Grid[Any]]
    brief: Callable[[Campaign, Any], Iterable[Point]]
    """For a party."""
    scene: Callable[[Campaign, Any], Scene]
    """For a party, as the players see it."""
    tells_of_a_roll: Callable[[str], object]
    """For a line of the journal."""
    unrevealed: Callable[[Campaign], Iterable[str]] = lambda _: ()
    """The ids of those whom the players must not know of yet."""


TABLE_GAMES = {
    scum_and_villainy.KEY: TableGame(
        is_played=lambda _: True,
        facts=crew_paper.FACTS,
        wordings=crew_paper.WORDINGS,
        grids=crew_grids.GRIDS,
        brief=crew_brief.points,
        scene=crew_window.scene,
        tells_of_a_roll=crew_window.ROLL.search,
    ),
    star_wars.KEY: TableGame(
        is_played=group_paper.is_played,
        facts=group_paper.FACTS,
        wordings=group_paper.WORDINGS,
        grids=group_grids.GRIDS,
        brief=group_brief.points,
        scene=group_window.scene,
        tells_of_a_roll=group_window.ROLL.search,
        unrevealed=group_window.unrevealed,
    ),
}
