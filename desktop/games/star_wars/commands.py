"""What can be done to a Star Wars character."""

from functools import partial

from desktop.games.star_wars import opening
from desktop.kit.commands import Command
from desktop.kit.desk import Desk
from models.rules.star_wars import stats
from models.rules.star_wars.character.features import DESPERATE_REPAIRS, SECOND_WIND
from models.rules.star_wars.healing.recovery import checks_earned
from models.rules.star_wars.healing.talents import second_wind_strain
from models.rules.star_wars.remedies import remedies_for
from models.rules.star_wars.sheet import Kind, Sheet
from models.rules.star_wars.state import State


def for_character(desk: Desk, sheet: Sheet) -> list[Command]:
    who, remedies = sheet.id, remedies_for(sheet)
    unhurt = "" if sheet.wounds or sheet.strain or sheet.criticals else f"{sheet.name} is unhurt."
    unwounded = "" if sheet.wounds else f"{sheet.name} has no wounds."
    immersion = sheet.care.immersion
    tank = f"Take out of the {immersion.tank}" if immersion else f"Put in the {remedies.tank}"
    treat, dose = f"{remedies.verb.capitalize()}…", remedies.short_dose.capitalize()
    return [
        *_due(desk, sheet),
        Command("Damage…", partial(opening.damage, desk, who), "D", button=True),
        Command(treat, partial(opening.treat, desk, who), "R", button=True, blocked=unhurt),
        Command(dose, partial(opening.give_dose, desk, who), "P", button=True, blocked=unwounded),
        Command("Skill…", partial(opening.roll_skill, desk, who), "S", button=True),
        Command("Attack…", partial(opening.attack, desk, who), "A", button=True),
        Command("Heal…", partial(opening.heal, desk, who), "H", blocked=unhurt),
        _critical(desk, sheet),
        Command(tank, partial(opening.toggle_tank, desk, sheet), "T"),
        *_talent_commands(desk, sheet),
        Command("Temporary modifier…", partial(opening.condition, desk, who), "M"),
        Command("Spend xp…", partial(opening.advance, desk, who), "X"),
    ]


def _talent_commands(desk: Desk, sheet: Sheet) -> list[Command]:
    """One for each of their talents that is used by choice."""
    commands = []
    if second_wind_strain(sheet):
        rested = "" if sheet.strain else f"{sheet.name} has no strain."
        use = partial(_second_wind, desk, sheet.id)
        commands.append(Command(SECOND_WIND, use, "W", blocked=rested))
    if sheet.talent_rank(DESPERATE_REPAIRS):
        commands.append(
            Command(
                f"{DESPERATE_REPAIRS}…", partial(opening.desperate_repairs, desk, sheet.id), "E"
            )
        )
    return commands


def _due(desk: Desk, sheet: Sheet) -> list[Command]:
    if sheet.dead:
        return []
    if sheet.criticals_due:
        roll = partial(opening.critical, desk, sheet.id)
        return [Command("Roll critical…", roll, button=True, urgent=True)]
    if checks_earned(sheet, desk.campaign.state(State).house_rules):
        return [Command("Resilience…", desk.host.ask_for_due_checks, button=True, urgent=True)]
    return []


def _critical(desk: Desk, sheet: Sheet) -> Command:
    if sheet.kind is not Kind.MINION:
        return Command("Critical injury…", partial(opening.critical, desk, sheet.id), "C")
    defeated = "" if stats.standing(sheet) else f"{sheet.name} is defeated."
    drop = partial(_drop_minion, desk, sheet.id)
    return Command("Critical hit: drop one", drop, "C", blocked=defeated)


def _drop_minion(desk: Desk, who: str) -> None:
    from models.services.star_wars.damage import inflict_critical

    inflict_critical(desk.campaign, who)


def _second_wind(desk: Desk, who: str) -> None:
    from models.services.star_wars.talents import second_wind

    desk.run_limited(lambda overrule: second_wind(desk.campaign, who, overrule=overrule))
