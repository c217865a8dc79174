"""medbay print FILE -o OUT.pdf"""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from PySide6.QtCore import QLoggingCategory
from PySide6.QtWidgets import QApplication

from desktop.cli._choosing import character_ids, homes
from desktop.cli._opening import open_campaign
from desktop.features.printing import layouts, scope
from desktop.features.printing.hand_outs import Edition, hand_out
from desktop.features.printing.output import write_pdf
from desktop.features.printing.session_brief import session_brief
from desktop.games import pages_for
from desktop.kit.paper.context import Context, Include
from desktop.kit.paper.sizes import Paper
from models.rules.games import GAMES
from models.services import Campaign, Refusal, hand_outs


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE")
    add("-o", "--output", type=Path, metavar="OUT.pdf", required=True)
    add(
        "--layout",
        choices=[*layouts.OF_CHARACTERS, "slips", "brief", "recap", "reference", "blank"],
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
    add("--private-notes", action="store_true", help="with private notes and secret clocks")
    add("--hand-out", action="store_true", help="the players' sheets, remembered as handed out")
    add("--changed", action="store_true", help="only what has changed since it was handed out")


def run(arguments: Namespace) -> int:
    if not QApplication.instance():
        QApplication(["medbay", "-platform", "offscreen"])
    # Qt would name every font that it passes over for an unusual script, hundreds of times.
    QLoggingCategory.setFilterRules("qt.text.font.db=false")
    with open_campaign(arguments.file) as campaign:
        include = Include(private_notes=arguments.private_notes)
        job = _job(Context(campaign, pages_for, include), arguments)
        write_pdf(job, Paper(arguments.paper or Paper.usual()), arguments.output)
        if job.remark:
            print(f"medbay: {job.remark}", file=sys.stderr)
        recorded = f", as hand-out {job.printed()}" if job.printed else ""
    print(f"Wrote {arguments.output}{recorded}.")
    return 0


def _job(context: Context, arguments: Namespace) -> layouts.Job:
    campaign, layout = context.campaign, arguments.layout
    if arguments.session is not None and layout != "recap":
        raise Refusal("--session goes with --layout recap.")
    for_the_table = arguments.hand_out or arguments.changed or layout == "slips"
    if for_the_table and layout not in ("sheets", "slips"):
        raise Refusal("--hand-out and --changed go with --layout sheets or slips.")
    if layout in layouts.OF_CHARACTERS or for_the_table:
        chosen = _scope(campaign, arguments.party, arguments.character)
        for name in chosen.unreadable:
            print(f"medbay: {name} cannot be read, and is left out.", file=sys.stderr)
        if not for_the_table:
            return layouts.OF_CHARACTERS[layout](context, chosen)
        sheets = Edition.CHANGED if arguments.changed else Edition.EVERYONE
        edition = Edition.SLIPS if layout == "slips" else sheets
        return hand_out(context, chosen, edition, record=arguments.hand_out)
    if layout == "brief" and not arguments.character:
        ids = [home.id for home in homes(campaign, arguments.party) if home.id]
        return session_brief(
            context, ids if arguments.party else hand_outs.for_the_table(campaign, ids)
        )
    if arguments.party or arguments.character:
        raise Refusal(f"--party and --character do not go with --layout {layout}.")
    if layout == "recap":
        latest = campaign.now.session
        return layouts.recap(context, latest if arguments.session is None else arguments.session)
    if layout == "reference":
        return layouts.reference(context, list(GAMES))
    return layouts.blanks(context, layouts.blank_kinds(context.pages_for))


def _scope(campaign: Campaign, parties: list[str], characters: list[str]) -> scope.Scope:
    if characters:
        return scope.of_characters(campaign, character_ids(campaign, characters, parties))
    return scope.of_parties(campaign, [home.id for home in homes(campaign, parties)])
