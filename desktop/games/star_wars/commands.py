"""What can be done to a Star Wars character."""

from functools import partial

from desktop.commands import Command
from desktop.desk import Desk
from desktop.lazy import lazy
from models.rules.star_wars import stats
from models.rules.star_wars.features import DESPERATE_REPAIRS, SECOND_WIND
from models.rules.star_wars.recovery import checks_earned
from models.rules.star_wars.remedies import remedies_for
from models.rules.star_wars.sheet import Kind, Sheet
from models.rules.star_wars.talents import second_wind_strain
from models.services.star_wars.checks import house_rules

_ADVANCE = lazy(f"{__package__}.advance_dialog", "AdvanceDialog.ask")
_ATTACK = lazy(f"{__package__}.attack_dialog", "AttackDialog.ask")
_CONDITION = lazy(f"{__package__}.condition_dialog", "ConditionDialog.ask")
_CRITICAL = lazy(f"{__package__}.critical_dialog", "CriticalDialog.ask")
_DAMAGE = lazy(f"{__package__}.damage_dialogs", "DamageDialog.ask")
_DESPERATE = lazy(f"{__package__}.desperate_dialog", "DesperateRepairsDialog.ask")
_DUE_CHECKS = lazy("desktop.dialogs.time", "TimeDialog.ask")
_GIVE_DOSE = lazy(f"{__package__}.remedies_panel", "give_best_dose")
_HEAL = lazy(f"{__package__}.damage_dialogs", "HealDialog.ask")
_INFLICT_CRITICAL = lazy("models.services.star_wars.damage", "inflict_critical")
_ROLL_SKILL = lazy(f"{__package__}.check_dialog", "SkillCheckDialog.ask")
_SECOND_WIND = lazy("models.services.star_wars.talents", "second_wind")
_TOGGLE_TANK = lazy(f"{__package__}.remedies_panel", "toggle_tank")
_TREAT = lazy(f"{__package__}.treatment_dialog", "TreatmentDialog.ask")


def for_character(desk: Desk, sheet: Sheet) -> list[Command]:
    who, remedies = sheet.id, remedies_for(sheet)
    unhurt = "" if sheet.wounds or sheet.strain or sheet.criticals else f"{sheet.name} is unhurt."
    unwounded = "" if sheet.wounds else f"{sheet.name} has no wounds."
    immersion = sheet.care.immersion
    tank = f"Take out of the {immersion.tank}" if immersion else f"Put in the {remedies.tank}"
    treat, dose = f"{remedies.verb.capitalize()}…", remedies.short_dose.capitalize()
    return [
        *_due(desk, sheet),
        Command("Damage…", partial(_DAMAGE, desk, who), "D", button=True),
        Command(treat, partial(_TREAT, desk, who), "R", button=True, blocked=unhurt),
        Command(dose, partial(_GIVE_DOSE, desk, who), "P", button=True, blocked=unwounded),
        Command("Skill…", partial(_ROLL_SKILL, desk, who), "S", button=True),
        Command("Attack…", partial(_ATTACK, desk, who), "A", button=True),
        Command("Heal…", partial(_HEAL, desk, who), "H", blocked=unhurt),
        _critical(desk, sheet),
        Command(tank, partial(_TOGGLE_TANK, desk, sheet), "T"),
        *talent_commands(desk, sheet),
        Command("Temporary modifier…", partial(_CONDITION, desk, who), "M"),
        Command("Spend xp…", partial(_ADVANCE, desk, who), "X"),
    ]


def talent_commands(desk: Desk, sheet: Sheet) -> list[Command]:
    """One for each of their talents that is used by choice."""
    commands = []
    if second_wind_strain(sheet):
        rested = "" if sheet.strain else f"{sheet.name} has no strain."
        use = partial(_second_wind, desk, sheet.id)
        commands.append(Command(SECOND_WIND, use, "W", blocked=rested))
    if sheet.talent_rank(DESPERATE_REPAIRS):
        commands.append(Command(f"{DESPERATE_REPAIRS}…", partial(_DESPERATE, desk, sheet.id), "E"))
    return commands


def _due(desk: Desk, sheet: Sheet) -> list[Command]:
    if sheet.dead:
        return []
    if sheet.criticals_due:
        roll = partial(_CRITICAL, desk, sheet.id)
        return [Command("Roll critical…", roll, button=True, urgent=True)]
    if checks_earned(sheet, house_rules(desk.campaign)):
        return [Command("Resilience…", partial(_DUE_CHECKS, desk), button=True, urgent=True)]
    return []


def _critical(desk: Desk, sheet: Sheet) -> Command:
    if sheet.kind is not Kind.MINION:
        return Command("Critical injury…", partial(_CRITICAL, desk, sheet.id), "C")
    defeated = "" if stats.standing(sheet) else f"{sheet.name} is defeated."
    drop = partial(_INFLICT_CRITICAL, desk.campaign, sheet.id)
    return Command("Critical hit: drop one", drop, "C", blocked=defeated)


def _second_wind(desk: Desk, who: str) -> None:
    desk.run_limited(lambda overrule: _SECOND_WIND(desk.campaign, who, overrule=overrule))
