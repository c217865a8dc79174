"""medbay check FILE [--mend]"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from models.rules.words import counted
from models.services import Campaign, CampaignError, upkeep
from models.services.backups import list_backups


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument(
        "--mend", action="store_true", help="first put unreadable records back from undo history"
    )


def run(arguments: Namespace) -> int:
    file = arguments.file
    try:
        faults = upkeep.check(file)
        if faults and arguments.mend:
            _mend(file)
            faults = upkeep.check(file)
    except CampaignError as error:
        raise CampaignError(f"{error}{_offer(file)}") from error
    if faults:
        print(*faults, f"{file} has {counted(len(faults), 'fault')}.{_offer(file)}", sep="\n")
        return 1
    print(f"{file} is sound: the database, every sheet and the undo history.")
    return 0


def _mend(file: Path) -> None:
    with Campaign.open(file) as campaign:
        if upkeep.unreadable(campaign):
            with campaign.action("Mend the campaign") as action:
                upkeep.mend(campaign)
            print(*action.lines, sep="\n")


def _offer(file: Path) -> str:
    sound = [each for each in list_backups(file) if not each.contents.unreadable]
    return f" Its newest sound backup is {sound[0].file}" if sound else ""
