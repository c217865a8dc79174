"""What can be done to a character of Scum and Villainy, and to a crew."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from desktop.games.scum_and_villainy import opening
from desktop.kit.commands import Command
from desktop.kit.desk import Desk
from models.rules.scum_and_villainy.character.advancement import advances_due
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.downtime import spared_by
from models.rules.scum_and_villainy.recovery import can_patch
from models.rules.scum_and_villainy.sheet import Sheet
from models.services.scum_and_villainy.crew import crewmates, maxima

_LARGEST_CREW = 12


def for_character(desk: Desk, sheet: Sheet) -> list[Command]:
    who, here = sheet.id, sheet.in_play
    unharmed = "" if sheet.harm else f"{sheet.name} has no harm."
    crew_id = sheet.party_id or ""
    alone = "" if crew_id else f"{sheet.name} has no crew."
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
        Command("Set up…", partial(opening.set_up, desk, who)),
        Command("Gather information…", partial(opening.gather_information, desk, who), "I"),
        Command("Lead a group…", partial(opening.group_action, desk, crew_id, who), blocked=alone),
        Command("Flashback…", partial(opening.flashback, desk, who), "B"),
        Command("Use an ability…", partial(opening.use_ability, desk, who), "U"),
        Command("Downtime activity…", partial(opening.choose_activity, desk, who), "D"),
        Command(
            "Give or stash cred…", partial(opening.give_cred, desk, who), "G", blocked=_broke(sheet)
        ),
        *_changes_of_state(desk, sheet),
    ]


def for_crew(desk: Desk, crew: Crew) -> list[Command]:
    def asking(label: str, ask: Callable[[Desk, str], None], blocked: str = "") -> Command:
        return Command(label, partial(ask, desk, crew.id), blocked=blocked)

    def shown(command: Command, button: bool = True, *, urgent: bool = False) -> Command:
        """A library goes on no jobs, so these stay in its menu."""
        return replace(command, button=button and not crew.library, urgent=urgent and button)

    due, shipless = crew.xp >= maxima(desk.campaign).crew_xp, not crew.ship
    busy = crew.job is not None and not crew.in_downtime
    if crew.in_downtime:
        phase = asking("End downtime…", opening.end_downtime)
    elif spared_by(crew):
        phase = asking("Begin downtime…", opening.begin_downtime)
    else:
        phase = asking("Begin downtime", _begin_downtime)
    resting = f"{crew.name} is in downtime." if crew.in_downtime else ""
    free = "" if crew.upkeep else "Upkeep is 0 until systems and crew quality add up to 4."
    return [
        shown(asking("Choose ship…", opening.choose_ship), shipless, urgent=True),
        shown(asking("Start a job…", opening.start_job), not busy),
        shown(asking("End the job…", opening.end_job, resting), busy, urgent=True),
        shown(phase, not busy),
        shown(asking("Award xp…", opening.session_xp), not (shipless or due or busy)),
        asking("Award other xp…", opening.award_xp),
        shown(asking("Advance the crew…", opening.advance_crew), due, urgent=True),
        asking("Group action…", opening.group_action),
        asking("Fortune or ship roll…", opening.fortune),
        asking("Damage the ship…", opening.damage_ship),
        asking("Take heat…", opening.take_heat),
        asking("Pay out cred…", opening.give_cred, _broke(crew)),
        asking("Pay or skip upkeep…", opening.settle_upkeep, free),
        asking("Repay debt…", opening.repay_debt, "" if crew.debt else f"{crew.name} has no debt."),
        asking("Buy a module…", opening.buy_module),
        Command("Faction turn…", partial(opening.faction_turn, desk)),
        Command("Define an ability…", partial(opening.define_ability, desk)),
    ]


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
    return any(mate.in_play and can_patch(mate) for mate in crewmates(desk.campaign, sheet))


def _broke(holder: Sheet | Crew) -> str:
    return "" if holder.cred else f"{holder.name} has no cred."


# Each imports its service on use, since the first paint needs only the commands' names.


def _begin_downtime(desk: Desk, crew_id: str) -> None:
    from models.services.scum_and_villainy.downtime import begin_downtime

    begin_downtime(desk.campaign, crew_id)


def _begin_downtime_alone(desk: Desk, who: str) -> None:
    from models.services.scum_and_villainy.downtime import begin_downtime_alone

    begin_downtime_alone(desk.campaign, who)


def _end_patch(desk: Desk, who: str) -> None:
    from models.services.scum_and_villainy.recovery import end_patch

    end_patch(desk.campaign, who)


def _bring_back(desk: Desk, who: str) -> None:
    from models.services.scum_and_villainy.recovery import bring_back

    bring_back(desk.campaign, who)


def _become_lost(desk: Desk, who: str) -> None:
    from models.services.scum_and_villainy.recovery import become_lost

    become_lost(desk.campaign, who)
