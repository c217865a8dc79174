"""The party's Obligation and Duty, as tables to roll a d100 on."""

from desktop.kit.paper.blocks import GAP, Block
from desktop.kit.paper.columns import FILL, Row
from desktop.kit.paper.context import Context
from desktop.kit.paper.parts import table
from desktop.kit.paper.text import STRONG, Text
from models.rules.star_wars.commitments import Band, Track, total
from models.rules.star_wars.state import Group
from models.services.star_wars.game_sessions import commitment_table


def commitment_tables(context: Context, group: Group) -> Block | None:
    if group.library:
        return None
    found = {track: commitment_table(context.campaign, group.id, track) for track in Track}
    tables = [_table(track, bands) for track, bands in found.items() if bands]
    return Row(tables, gap=2 * GAP) if tables else None


def _table(track: Track, bands: list[Band]) -> Block:
    rows = [[Text(b.span, STRONG), Text(b.owner), Text(b.name), Text(str(b.size))] for b in bands]
    columns = {"d100": 64, "Whose": FILL, track.label: 2 * FILL, "Size": 34}
    return table(track.label, columns, rows, note=f"{total(bands)} in all", stretch=0)
