"""medbay import FILE SOURCE..."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from desktop.cli._opening import open_campaign
from desktop.features.exchange.pictures import fit_portrait
from models.services import Campaign
from models.services.importing import Batch, ImportPlan, Skipped


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the campaign; made if missing")
    parser.add_argument("sources", type=Path, nargs="+", metavar="SOURCE", help="a file or folder")
    parser.epilog = "The status is 1 if any source holds nothing readable; the rest still come in."


def run(arguments: Namespace) -> int:
    batch = Batch(fit_portrait)
    batch.read(arguments.sources)
    if not batch:
        _complain(batch.skipped)
        return 1
    file: Path = arguments.file
    with open_campaign(file) if file.exists() else Campaign.create(file) as campaign:
        report = ImportPlan(campaign, batch).apply()
    for warning in report.warnings:
        print(f"warning: {warning}", file=sys.stderr)
    for clash in report.clashes:
        print(f"clash: {clash}", file=sys.stderr)
    _complain(report.skipped)
    print(report)
    return 1 if batch.barren else 0


def _complain(skipped: list[Skipped]) -> None:
    for each in skipped:
        print(f"medbay: left out {each}", file=sys.stderr)
