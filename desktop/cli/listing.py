"""medbay list FILE [--json]"""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from desktop.cli._opening import open_campaign
from models.rules.games import GAMES
from models.rules.records import Character
from models.services import UnreadableRecord
from models.services.roster import UNASSIGNED


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--json", action="store_true", help="print an array, a character each")


def run(arguments: Namespace) -> int:
    found: list[tuple[str | None, Character]] = []
    with open_campaign(arguments.file) as campaign:
        homes = [*((party.id, party.name) for party in campaign.parties()), (None, None)]
        for party_id, party_name in homes:
            for listing in campaign.listings(party_id):
                try:
                    found.append((party_name, campaign.character(listing.id)))
                except UnreadableRecord as error:
                    print(f"medbay: {error}", file=sys.stderr)
    if arguments.json:
        print(json.dumps([_fields(party, sheet) for party, sheet in found], indent=2))
    else:
        _print_table(found)
    return 0


def _fields(party: str | None, sheet: Character) -> dict[str, object]:
    shared = {"id": sheet.id, "name": sheet.name, "game": sheet.game, "party": party}
    return {**shared, **GAMES[sheet.game].summary(sheet)}


def _print_table(found: list[tuple[str | None, Character]]) -> None:
    rows = []
    for party, sheet in found:
        game = GAMES[sheet.game]
        health = game.health(sheet).words
        cells = (party or UNASSIGNED, sheet.name, game.describe(sheet), health)
        rows.append([" ".join(cell.split()) for cell in cells])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
