"""medbay compact FILE [--keep STEPS]"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from desktop.cli._opening import open_campaign
from models.services import upkeep


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument(
        "--keep",
        type=int,
        default=upkeep.STEPS_KEPT,
        metavar="STEPS",
        help="how many steps can still be undone (default: %(default)s)",
    )


def run(arguments: Namespace) -> int:
    with open_campaign(arguments.file) as campaign:
        print(upkeep.compact(campaign, arguments.keep))
    return 0
