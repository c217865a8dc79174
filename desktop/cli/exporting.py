"""medbay export FILE -o OUT.json|.csv|.xlsx [--party NAME] [--character NAME]"""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from desktop.saving import save_file
from models.rules.words import counted, same_name
from models.services import Campaign, Listing, Refusal, exporting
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
    parties = [
        each.id for each in campaign.parties() if party is None or same_name(each.name, party)
    ]
    if party is not None and not parties:
        raise Refusal(f'There is no party called "{party}".')
    if names:
        homes = parties if party else [*parties, None]
        members = [member for home in homes for member in campaign.listings(home)]
        return exporting.some_characters(campaign, _called(names, members, party))
    if not party:
        return exporting.whole_campaign(campaign)
    if len(parties) > 1:
        raise Refusal(f'There are {len(parties)} parties called "{party}".')
    return exporting.one_party(campaign, parties[0])


def _called(names: list[str], members: list[Listing], party: str | None) -> list[str]:
    for name in names:
        if not any(same_name(member.name, name) for member in members):
            raise Refusal(f'There is no character called "{name}"{f" in {party}" * bool(party)}.')
    return [each.id for each in members if any(same_name(each.name, name) for name in names)]
