"""Catching up with an evening that was played on paper."""

from collections.abc import Mapping
from typing import Any

from models.rules.catch_up import Row, Table
from models.rules.refusal import Refusal
from models.services import possessions
from models.services._table import facts
from models.services._table.cells import Grid, Typed
from models.services._table.games import TABLE_GAMES
from models.services._table.subjects import Subject, facts_of, papers, pencil_in, subject
from models.services.campaign import Campaign
from models.store.documents import as_stored


def tables(campaign: Campaign, party_id: str) -> list[Table]:
    """The party as it stands: a table for its characters, and one for its ship or vehicles."""
    party = campaign.party(party_id)
    everyone: list[Subject] = [
        *campaign.members(party_id),
        party,
        *possessions.of_party(campaign, party_id),
    ]
    found = []
    for kind, grid in TABLE_GAMES[party.game].grids.items():
        rows = tuple(_row(campaign, grid, each) for each in everyone if type(each) is kind)
        if rows:
            found.append(Table(grid.title, grid.columns, rows))
    return found


def record_state(campaign: Campaign, typed: Mapping[str, Mapping[str, str]]) -> None:
    """Takes what the paper says, by row id and column: `{k3x.id: {"Wounds": "3"}}`.

    It is one undo step, and triggers no rule: wounds past the threshold owe no critical, and new
    harm empties no clock. `+15` or `-2` changes a number by that much. The players' paper is
    taken to show all this already. Raises Refusal, naming the row, for a cell that cannot be.
    """
    held = papers(campaign)
    before = {row_id: subject(campaign, row_id) for row_id in typed}
    # A ship's sheet says how its crew are, so it may change with no cell of its own typed.
    homes = {getattr(each, "party_id", None) for each in before.values()}
    watched = before | {home: campaign.party(home) for home in homes if home and home in held}
    said = {row_id: facts_of(campaign, each) for row_id, each in watched.items()}
    with campaign.action("Catch up from paper") as action:
        for row_id, record in before.items():
            action.put(_written(campaign, record, typed[row_id]))
        for row_id, old in said.items():
            record = subject(campaign, row_id)
            new = facts_of(campaign, record)
            lines = facts.pencil_lines(old, new, TABLE_GAMES[record.game].wordings)
            if lines and row_id in typed:
                line = f"From paper, {record.name}: {'; '.join(lines)}."
                action.log(line, about=[row_id], bookkeeping=True)
            if lines and row_id in held:
                action.put(pencil_in(held[row_id], old, new))


def _row(campaign: Campaign, grid: Grid[Any], record: Subject) -> Row:
    cells = {column: str(value) for column, value in grid.read(campaign, record).items()}
    return Row(record.id, record.name, cells)


def _written(campaign: Campaign, record: Subject, cells: Mapping[str, str]) -> Subject:
    grid = TABLE_GAMES[record.game].grids.get(type(record))
    shown = grid.read(campaign, record) if grid else {}
    if unknown := cells.keys() - shown.keys():
        raise Refusal(f"{record.name} has no {min(unknown)} to catch up.")
    try:
        return as_stored(grid.write(campaign, record, Typed(shown, cells))) if grid else record
    except Refusal as refusal:
        raise Refusal(f"{record.name}: {refusal}") from None
