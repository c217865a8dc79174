"""medbay list FILE [--vehicles] [--json]"""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from desktop.cli._opening import open_campaign
from models.rules.games import GAMES, rules_of
from models.services import Campaign, UnreadableRecord, possessions
from models.services.roster import UNASSIGNED


class _Line(NamedTuple):
    cells: tuple[str, ...]
    fields: dict[str, object]


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--vehicles", action="store_true", help="list vehicles, not characters")
    parser.add_argument("--json", action="store_true", help="print an array, an object for each")


def run(arguments: Namespace) -> int:
    with open_campaign(arguments.file) as campaign:
        found = list((_vehicles if arguments.vehicles else _characters)(campaign))
    if arguments.json:
        print(json.dumps([line.fields for line in found], indent=2))
    else:
        _print_table(found)
    return 0


def _homes(campaign: Campaign) -> dict[str | None, str | None]:
    return {**{party.id: party.name for party in campaign.parties()}, None: None}


def _characters(campaign: Campaign) -> Iterator[_Line]:
    for party_id, party in _homes(campaign).items():
        for listing in campaign.listings(party_id):
            try:
                sheet = campaign.character(listing.id)
            except UnreadableRecord as error:
                print(f"medbay: {error}", file=sys.stderr)
                continue
            game = GAMES[sheet.game]
            shared = {"id": sheet.id, "name": sheet.name, "game": sheet.game, "party": party}
            cells = party or UNASSIGNED, sheet.name, game.describe(sheet), game.health(sheet).words
            yield _Line(cells, {**shared, **game.summary(sheet)})


def _vehicles(campaign: Campaign) -> Iterator[_Line]:
    homes, damaged_before = _homes(campaign), set(campaign.damage)
    for party_id, owned in possessions.by_party(campaign).items():
        for each in owned:
            rules, party = rules_of(each), homes[party_id]
            shared = {"id": each.id, "name": each.name, "party": party}
            cells = party or UNASSIGNED, each.name, rules.describe(each), rules.health(each).words
            yield _Line(cells, {**shared, **rules.summary(each)})
    for reason in (each for each in campaign.damage if each not in damaged_before):
        print(f"medbay: {reason}", file=sys.stderr)


def _print_table(found: list[_Line]) -> None:
    rows = [[" ".join(cell.split()) for cell in line.cells] for line in found]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
