"""What can be done to a Star Wars character."""

from functools import partial

from desktop.commands import Command
from desktop.desk import Desk
from desktop.dialogs.time import TimeDialog
from desktop.games.star_wars.critical_dialog import CriticalDialog
from desktop.games.star_wars.damage_dialogs import DamageDialog, HealDialog
from desktop.games.star_wars.remedies_panel import toggle_tank
from desktop.games.star_wars.treatment_dialog import TreatmentDialog
from models.rules.star_wars import stats
from models.rules.star_wars.recovery import rest_checks_earned, tank_checks_earned
from models.rules.star_wars.remedies import remedies_for
from models.rules.star_wars.sheet import Kind, Sheet
from models.services.star_wars import damage, treatment
from models.services.star_wars.checks import house_rules


def for_character(desk: Desk, sheet: Sheet) -> list[Command]:
    who, remedies = sheet.id, remedies_for(sheet)
    unhurt = "" if sheet.wounds or sheet.strain or sheet.criticals else f"{sheet.name} is unhurt."
    unwounded = "" if sheet.wounds else f"{sheet.name} has no wounds."
    immersion = sheet.care.immersion
    tank = f"Take out of the {immersion.tank}" if immersion else f"Put in the {remedies.tank}"
    return [
        *_due(desk, sheet),
        Command("Damage…", partial(DamageDialog.ask, desk, who), "D", button=True),
        Command(
            f"{remedies.verb.capitalize()}…",
            partial(TreatmentDialog.ask, desk, who),
            "R",
            button=True,
            blocked=unhurt,
        ),
        Command(
            remedies.dose.split()[-1].capitalize(),
            partial(_give_dose, desk, who),
            "P",
            button=True,
            blocked=unwounded,
        ),
        Command("Heal…", partial(HealDialog.ask, desk, who), "H", blocked=unhurt),
        _critical(desk, sheet),
        Command(tank, partial(toggle_tank, desk, sheet), "T"),
    ]


def _due(desk: Desk, sheet: Sheet) -> list[Command]:
    if sheet.dead:
        return []
    if sheet.criticals_due:
        return [
            Command(
                "Roll critical…",
                partial(CriticalDialog.ask, desk, sheet.id),
                button=True,
                urgent=True,
            )
        ]
    if rest_checks_earned(sheet, house_rules(desk.campaign)) or tank_checks_earned(sheet):
        return [Command("Resilience…", partial(TimeDialog.ask, desk), button=True, urgent=True)]
    return []


def _critical(desk: Desk, sheet: Sheet) -> Command:
    if sheet.kind is not Kind.MINION:
        return Command("Critical injury…", partial(CriticalDialog.ask, desk, sheet.id), "C")
    defeated = "" if stats.standing(sheet) else f"{sheet.name} is defeated."
    drop = partial(damage.inflict_critical, desk.campaign, sheet.id)
    return Command("Critical hit: drop one", drop, "C", blocked=defeated)


def _give_dose(desk: Desk, who: str) -> None:
    giver = treatment.dose_givers(desk.campaign, who)[0].id
    desk.run_limited(
        lambda overrule: treatment.give_dose(desk.campaign, who, giver, overrule=overrule)
    )
