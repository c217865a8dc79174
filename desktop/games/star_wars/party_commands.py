"""What can be done to a Star Wars party, and the line under its name."""

from functools import partial

from desktop.games.star_wars import opening
from desktop.kit.commands import Command
from desktop.kit.desk import Desk
from models.rules.star_wars.fight.destiny import COLOURS, describe, points
from models.rules.star_wars.state import Group, Side, State
from models.rules.words import counted
from models.services import Campaign, possessions


def describe_group(campaign: Campaign, group: Group) -> str:
    size = counted(len(campaign.listings(group.id)), "character")
    if vehicles := possessions.of_party(campaign, group.id):
        size += f", {counted(len(vehicles), 'vehicle')}"
    if group.library:
        return f"NPC library · {size}"
    rank = f" · Contribution rank {group.contribution_rank}" if group.contribution_rank else ""
    return f"Destiny: {describe(campaign.state(State).destiny)} · {size}{rank}"


def for_group(desk: Desk, group: Group) -> list[Command]:
    pool, in_play = desk.campaign.state(State).destiny, not group.library
    spends = [
        Command(
            f"Spend {COLOURS[side]}",
            partial(_spend_destiny, desk, side),
            button=in_play,
            blocked="" if points(pool, side) else f"The Destiny pool has no {COLOURS[side]} point.",
        )
        for side in Side
    ]
    game_session = (
        Command(
            "Begin game session…",
            partial(opening.begin_game_session, desk, group.id),
            button=True,
        ),
        Command("End game session…", partial(opening.end_game_session, desk, group.id)),
    )
    return [
        *spends,
        Command("Destiny pool…", partial(opening.destiny, desk, group.id)),
        *(game_session if in_play else ()),
        Command("Award…", partial(opening.award, desk, group.id)),
        Command("Add to the encounter…", partial(_enlist, desk, group.id)),
    ]


def _spend_destiny(desk: Desk, side: Side) -> None:
    from models.services.star_wars.destiny import spend_destiny

    spend_destiny(desk.campaign, side)


def _enlist(desk: Desk, party_id: str) -> None:
    selected = desk.character
    desk.show_party(party_id, "Encounter")
    opening.enlist(desk, selected.id if selected else None)
