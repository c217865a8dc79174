"""medbay export FILE -o OUT.json|.csv|.xlsx [--party NAME] [--character NAME]"""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from desktop.saving import save_file
from models.rules.words import counted, same_name
from models.services import Campaign, Refusal, exporting
from models.services.exporting import FileType, Selection


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        required=True,
        metavar="OUT",
        help="a .json, .csv or .xlsx file",
    )
    parser.add_argument("--party", metavar="NAME", help="only this party")
    parser.add_argument(
        "--character", action="append", metavar="NAME", help="only those of this name; may repeat"
    )


def run(arguments: Namespace) -> int:
    output: Path = arguments.output
    file_type = FileType.of(output.suffix)
    with Campaign.open(arguments.file) as campaign:
        if output.exists() and output.samefile(campaign.path):
            raise Refusal(f"{output} is the campaign itself. Choose another name.")
        selection = _select(campaign, arguments.party, arguments.character)
        save_file(output, exporting.export(campaign, selection, file_type))
    for reason in selection.unreadable:
        print(f"medbay: left out: {reason}", file=sys.stderr)
    print(f"Wrote {counted(len(selection.characters), 'character')} to {output}.")
    return 0


def _select(campaign: Campaign, party: str | None, names: list[str] | None) -> Selection:
    parties = [each for each in campaign.parties() if party is None or same_name(each.name, party)]
    if party is not None and len(parties) != 1:
        count = f"are {len(parties)} parties" if parties else "is no party"
        if not (parties and names):
            raise Refusal(f'There {count} called "{party}".')
    if not names:
        whole = party is None
        return (
            exporting.whole_campaign(campaign)
            if whole
            else exporting.one_party(campaign, parties[0].id)
        )
    homes: list[str | None] = [*(each.id for each in parties), *[None] * (party is None)]
    members = [member for home in homes for member in campaign.listings(home)]
    for name in names:
        if not any(same_name(member.name, name) for member in members):
            raise Refusal(f'There is no character called "{name}"{f" in {party}" * bool(party)}.')
    ids = [each.id for each in members if any(same_name(each.name, name) for name in names)]
    return exporting.some_characters(campaign, ids)
