"""What can be done to a character of Scum and Villainy, and to a crew."""

from functools import partial

from msgspec.structs import replace

from desktop.games.scum_and_villainy import opening
from desktop.kit.commands import Command
from desktop.kit.desk import Desk
from models.rules.scum_and_villainy.character.advancement import advances_due
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.downtime import spared_by
from models.rules.scum_and_villainy.sheet import Sheet
from models.services.scum_and_villainy.crew import crewmates, maxima

_LARGEST_CREW = 12


def for_character(desk: Desk, sheet: Sheet) -> list[Command]:
    who, here = sheet.id, sheet.in_play
    unharmed = "" if sheet.harm else f"{sheet.name} has no harm."
    due = here and bool(advances_due(sheet, maxima(desk.campaign)))
    patchable = here and bool(sheet.harm) and _may_have_patch(desk, sheet)
    return [
        *_questions(desk, sheet),
        Command("Harm…", partial(opening.harm, desk, who), "H", button=here),
        Command("Recover…", partial(opening.recover, desk, who), "R", here, blocked=unharmed),
        Command("Action…", partial(opening.action_roll, desk, who), "A", button=here),
        Command("Advance…", partial(opening.advance, desk, who), "X", button=due, urgent=due),
        Command("Patch…", partial(opening.patch, desk, who), "P", patchable, blocked=unharmed),
        Command("Resist…", partial(opening.resist, desk, who), "S"),
        Command("Downtime activity…", partial(opening.choose_activity, desk, who), "D"),
        Command(
            "Give or stash cred…", partial(opening.give_cred, desk, who), "G", blocked=_broke(sheet)
        ),
        *_changes_of_state(desk, sheet),
    ]


def for_crew(desk: Desk, crew: Crew) -> list[Command]:
    campaign = desk.campaign
    due, shipless = crew.xp >= maxima(campaign).crew_xp, not crew.ship
    if crew.in_downtime:
        phase = Command("End downtime…", partial(opening.end_downtime, desk, crew.id), button=True)
    elif spared_by(crew):
        phase = Command(
            "Begin downtime…", partial(opening.begin_downtime, desk, crew.id), button=True
        )
    else:
        phase = Command("Begin downtime", partial(_begin_downtime, desk, crew.id), button=True)
    free = "" if crew.upkeep else "Upkeep is 0 until systems and crew quality add up to 4."
    commands = [
        Command(
            "Choose ship…",
            partial(opening.choose_ship, desk, crew.id),
            button=shipless,
            urgent=shipless,
        ),
        Command("Start a job…", partial(opening.start_job, desk, crew.id), button=True),
        phase,
        Command(
            "Award xp…", partial(opening.award_xp, desk, crew.id), button=not (shipless or due)
        ),
        Command(
            "Advance the crew…",
            partial(opening.advance_crew, desk, crew.id),
            button=due,
            urgent=due,
        ),
        Command("Take heat…", partial(opening.take_heat, desk, crew.id)),
        Command("Pay out cred…", partial(opening.give_cred, desk, crew.id), blocked=_broke(crew)),
        Command("Pay upkeep", partial(_pay_upkeep, desk, crew.id), blocked=free),
    ]
    # A library goes on no jobs, so these stay in its menu.
    return [replace(each, button=False) for each in commands] if crew.library else commands


def _questions(desk: Desk, sheet: Sheet) -> list[Command]:
    """What the table has yet to decide."""
    asked = []
    if sheet.catastrophe is not None:
        decide = partial(opening.decide_fate, desk, sheet.id)
        asked.append(Command("Decide fate…", decide, "F", button=True, urgent=True))
    if "" in sheet.traumas:
        name = partial(opening.name_trauma, desk, sheet.id)
        asked.append(Command("Name trauma…", name, "T", button=True, urgent=True))
    return asked


def _changes_of_state(desk: Desk, sheet: Sheet) -> list[Command]:
    """These act at once and change much, so none has a letter that a slip could press."""
    who, commands = sheet.id, []
    if any(injury.patched for injury in sheet.harm):
        commands.append(Command("End the patch", partial(_end_patch, desk, who)))
    if sheet.lost:
        back = partial(_bring_back, desk, who)
        commands.append(Command("Bring back", back, button=True))
    elif sheet.in_play:
        commands.append(Command("Become lost", partial(_become_lost, desk, who)))
    if not sheet.party_id:
        begin = partial(_begin_downtime_alone, desk, who)
        commands.append(Command("Begin downtime", begin))
    return commands


def _may_have_patch(desk: Desk, sheet: Sheet) -> bool:
    """Every card asks this as it paints, so a crowd is not searched."""
    if sheet.party_id and len(desk.campaign.listings(sheet.party_id)) > _LARGEST_CREW:
        return True
    return any(mate.in_play and mate.has("Patch") for mate in crewmates(desk.campaign, sheet))


def _broke(holder: Sheet | Crew) -> str:
    return "" if holder.cred else f"{holder.name} has no cred."


# Each imports its service on use, since the first paint needs only the commands' names.


def _begin_downtime(desk: Desk, crew_id: str) -> None:
    from models.services.scum_and_villainy.downtime import begin_downtime

    begin_downtime(desk.campaign, crew_id)


def _begin_downtime_alone(desk: Desk, who: str) -> None:
    from models.services.scum_and_villainy.downtime import begin_downtime_alone

    begin_downtime_alone(desk.campaign, who)


def _pay_upkeep(desk: Desk, crew_id: str) -> None:
    from models.services.scum_and_villainy.giving import pay_upkeep

    pay_upkeep(desk.campaign, crew_id)


def _end_patch(desk: Desk, who: str) -> None:
    from models.services.scum_and_villainy.recovery import end_patch

    end_patch(desk.campaign, who)


def _bring_back(desk: Desk, who: str) -> None:
    from models.services.scum_and_villainy.recovery import bring_back

    bring_back(desk.campaign, who)


def _become_lost(desk: Desk, who: str) -> None:
    from models.services.scum_and_villainy.recovery import become_lost

    become_lost(desk.campaign, who)
