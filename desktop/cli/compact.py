"""medbay compact FILE [--keep STEPS]"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from models.services import Campaign, upkeep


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
    with Campaign.open(arguments.file) as campaign:
        print(upkeep.compact(campaign, arguments.keep))
    return 0
