"""medbay export FILE -o OUT.json|.csv|.xlsx [--party NAME] [--character NAME] [--private-notes]"""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from desktop.cli._choosing import character_ids, homes
from desktop.cli._opening import open_campaign
from desktop.kit.saving import save_file
from models.rules.words import counted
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
    parser.add_argument(
        "--private-notes", action="store_true", help="with private notes and secret clocks"
    )


def run(arguments: Namespace) -> int:
    output: Path = arguments.output
    file_type = FileType.of(output.suffix)
    with open_campaign(arguments.file) as campaign:
        if output.exists() and output.samefile(campaign.path):
            raise Refusal(f"{output} is the campaign itself. Choose another name.")
        selection = _select(campaign, arguments.party, arguments.character)
        private = arguments.private_notes
        save_file(output, exporting.export(campaign, selection, file_type, private_notes=private))
    for reason in selection.unreadable:
        print(f"medbay: left out: {reason}", file=sys.stderr)
    print(f"Wrote {counted(len(selection.characters), 'character')} to {output}.")
    if exporting.is_archive(selection, file_type):
        print(
            "This is the GM's archive: it holds private notes and secret clocks.", file=sys.stderr
        )
    return 0


def _select(campaign: Campaign, party: str | None, names: list[str] | None) -> Selection:
    parties = [] if party is None else [party]
    if names:
        return exporting.some_characters(campaign, character_ids(campaign, names, parties))
    if not parties:
        return exporting.whole_campaign(campaign)
    home, *namesakes = homes(campaign, parties)
    if namesakes:
        raise Refusal(f'There are {len(namesakes) + 1} parties called "{party}".')
    if home.id:
        return exporting.one_party(campaign, home.id)
    return exporting.some_characters(campaign, [each.id for each in campaign.listings(None)])
