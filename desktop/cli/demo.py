"""medbay demo FILE"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from models.services.example import create_example


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a file that does not exist yet")


def run(arguments: Namespace) -> int:
    with create_example(arguments.file) as campaign:
        print(f"Wrote {campaign.chronicle.name} to {arguments.file}.")
    return 0
