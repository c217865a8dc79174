"""What can be done to a character of Scum and Villainy, and to a crew."""

from functools import partial

from desktop.commands import Command
from desktop.desk import Desk
from desktop.dialogs.naming import TextDialog
from desktop.games.scum_and_villainy.harm_dialogs import CatastropheDialog, HarmDialog
from desktop.games.scum_and_villainy.patch_dialog import PatchDialog
from desktop.games.scum_and_villainy.recover_dialog import RecoverDialog
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.sheet import Sheet
from models.services import roster
from models.services.scum_and_villainy import downtime, recovery


def for_character(desk: Desk, sheet: Sheet) -> list[Command]:
    campaign, who = desk.campaign, sheet.id
    unharmed = "" if sheet.harm else f"{sheet.name} has no harm."
    commands = []
    if sheet.catastrophe is not None:
        decide = partial(CatastropheDialog.ask, desk, who)
        commands.append(Command("Decide fate…", decide, "F", button=True, urgent=True))
    commands += [
        Command("Harm…", partial(HarmDialog.ask, desk, who), "H", button=sheet.in_play),
        Command(
            "Recover…",
            partial(RecoverDialog.ask, desk, who),
            "R",
            button=sheet.in_play,
            blocked=unharmed,
        ),
        Command(
            "Patch…",
            partial(PatchDialog.ask, desk, who),
            "P",
            button=sheet.in_play,
            blocked=unharmed,
        ),
    ]
    if any(injury.patched for injury in sheet.harm):
        commands.append(Command("End the patch", partial(recovery.end_patch, campaign, who)))
    if sheet.lost:
        commands.append(
            Command("Bring back", partial(recovery.bring_back, campaign, who), "L", button=True)
        )
    elif sheet.in_play:
        commands.append(Command("Become lost", partial(recovery.become_lost, campaign, who), "L"))
    if not sheet.party_id:
        commands.append(
            Command("Begin downtime", partial(downtime.begin_downtime_alone, campaign, who))
        )
    return commands


def for_crew(desk: Desk, crew: Crew) -> list[Command]:
    if crew.in_downtime:
        return [
            Command(
                "End downtime", partial(downtime.end_downtime, desk.campaign, crew.id), button=True
            )
        ]
    return [
        Command(
            "Begin downtime", partial(downtime.begin_downtime, desk.campaign, crew.id), button=True
        )
    ]


def new_character(desk: Desk, party_id: str) -> None:
    def create(name: str) -> None:
        roster.add_character(desk.campaign, Sheet(name=name), party_id)

    TextDialog.ask(desk, "New character", "New character", create)
