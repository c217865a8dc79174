"""medbay print FILE -o OUT.pdf"""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QLoggingCategory
from PySide6.QtWidgets import QApplication

from desktop.printing import layouts, scope
from desktop.printing.context import Context, Include
from desktop.printing.output import write_pdf
from desktop.printing.paper import Paper
from models.rules.games import GAMES
from models.rules.words import same_name
from models.services import Campaign, Refusal
from models.services.roster import UNASSIGNED


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE")
    add("-o", "--output", type=Path, metavar="OUT.pdf", required=True)
    add(
        "--layout",
        choices=[*layouts.OF_CHARACTERS, "recap", "reference", "blank"],
        default="sheets",
    )
    add(
        "--paper",
        type=str.lower,
        choices=[each.value for each in Paper],
        help="default: as the locale",
    )
    add("--party", action="append", default=[], metavar="NAME", help="only this party; repeatable")
    add(
        "--character",
        action="append",
        default=[],
        metavar="NAME",
        help="only this character; repeatable",
    )
    add("--session", type=int, metavar="N", help="the game session to recap; default: the latest")
    add("--private-notes", action="store_true", help="print the GM's private notes too")


def run(arguments: Namespace) -> int:
    if not QApplication.instance():
        QApplication(["medbay", "-platform", "offscreen"])
    # Qt would name every font that it passes over for an unusual script, hundreds of times.
    QLoggingCategory.setFilterRules("qt.text.font.db=false")
    with Campaign.open(arguments.file) as campaign:
        job = _job(Context(campaign, Include(private_notes=arguments.private_notes)), arguments)
        write_pdf(job, Paper(arguments.paper or Paper.usual()), arguments.output)
    print(f"Wrote {arguments.output}.")
    return 0


def _job(context: Context, arguments: Namespace) -> layouts.Job:
    campaign, layout = context.campaign, arguments.layout
    if arguments.session is not None and layout != "recap":
        raise Refusal("--session goes with --layout recap.")
    if layout in layouts.OF_CHARACTERS:
        chosen = _scope(campaign, arguments.party, arguments.character)
        for name in chosen.unreadable:
            print(f"medbay: {name} cannot be read, and is left out.", file=sys.stderr)
        return layouts.OF_CHARACTERS[layout](context, chosen)
    if arguments.party or arguments.character:
        raise Refusal(f"--party and --character do not go with --layout {layout}.")
    if layout == "recap":
        latest = campaign.now.session
        return layouts.recap(context, latest if arguments.session is None else arguments.session)
    if layout == "reference":
        return layouts.reference(context, list(GAMES))
    return layouts.blanks(context, layouts.blank_kinds())


def _scope(campaign: Campaign, parties: list[str], characters: list[str]) -> scope.Scope:
    homes = [*((party.id, party.name) for party in campaign.parties()), (None, UNASSIGNED)]
    if parties:
        _require_all(parties, [name for _, name in homes], "party")
        homes = [(home, name) for home, name in homes if _is_among(name, parties)]
    if not characters:
        return scope.of_parties(campaign, [home for home, _ in homes])
    members = [member for home, _ in homes for member in campaign.listings(home)]
    where = "character in that party" if parties else "character"
    _require_all(characters, [member.name for member in members], where)
    return scope.of_characters(campaign, [m.id for m in members if _is_among(m.name, characters)])


def _require_all(wanted: Sequence[str], names: Sequence[str], kind: str) -> None:
    for name in wanted:
        if not _is_among(name, names):
            raise Refusal(f'There is no {kind} called "{name}".')


def _is_among(name: str, names: Sequence[str]) -> bool:
    return any(same_name(name, other) for other in names)
