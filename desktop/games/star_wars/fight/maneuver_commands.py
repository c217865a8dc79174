"""The maneuvers that a combatant can take, as commands for buttons and menus."""

from collections.abc import Callable
from functools import partial

from desktop.games.star_wars.fight.escape_dialog import EscapeDialog
from desktop.kit.commands import Command
from desktop.kit.desk import Desk
from models.rules.star_wars import attacks
from models.rules.star_wars.fight import readiness
from models.rules.star_wars.injuries.conditions import escapes
from models.rules.star_wars.maneuvers import STRAIN_A_MANEUVER, Maneuver, is_in_effect
from models.rules.star_wars.sheet import Sheet
from models.services.star_wars import maneuvers
from models.services.star_wars.encounter import Tracker

_IN_THE_MENU = (Maneuver.CALLED_SHOT,)


def maneuver_commands(desk: Desk, now: Tracker, sheet: Sheet) -> list[Command]:
    """The usual ones ask for a button."""
    campaign, who = desk.campaign, sheet.id

    def limited(
        service: Callable[..., object], *given: object, **named: object
    ) -> Callable[[], None]:
        call = partial(service, campaign, who, *given, **named)
        return lambda: desk.run_limited(lambda overrule: call(overrule=overrule))

    def take(maneuver: Maneuver, label: str = "") -> Command:
        run = limited(maneuvers.take_maneuver, maneuver)
        return Command(label or maneuver.label, run, button=maneuver not in _IN_THE_MENU)

    in_cover = is_in_effect(sheet, Maneuver.COVER)
    commands = [
        take(Maneuver.AIM, "Aim again" if is_in_effect(sheet, Maneuver.AIM) else ""),
        take(Maneuver.MOVE, "Leave cover") if in_cover else take(Maneuver.COVER),
        take(Maneuver.STAND if is_in_effect(sheet, Maneuver.PRONE) else Maneuver.PRONE),
        take(Maneuver.GUARD),
        *([] if in_cover else [take(Maneuver.MOVE)]),
        take(Maneuver.CALLED_SHOT),
    ]
    for index, weapon in enumerate(attacks.weapons_of(sheet)):
        is_empty = readiness.is_empty(sheet, weapon)
        if is_empty or readiness.preparation_left(sheet, weapon):
            verb = "Reload" if is_empty else "Prepare"
            commands.append(
                Command(
                    f"{verb} {weapon.name}", limited(maneuvers.ready_weapon, index), button=True
                )
            )
    if escapes(sheet):
        commands.append(Command("Break free…", partial(EscapeDialog.ask, desk, who), button=True))
    if (turn := now.encounter.turn) and turn.who == who:
        paid = "It is paid for." if turn.paid_maneuvers else ""
        for_strain, for_action = (
            limited(maneuvers.buy_maneuver, with_action=a) for a in (False, True)
        )
        commands += [
            Command(
                f"Second maneuver: {STRAIN_A_MANEUVER} strain",
                for_strain,
                button=not paid,
                blocked=paid,
            ),
            Command("Second maneuver, for the action", for_action),
        ]
    side = now.combatant(who).side
    allies = (now.sheets[c.id] for c in now.encounter.combatants if c.side is side and c.id != who)
    assist = partial(limited, maneuvers.take_maneuver, Maneuver.ASSIST)
    return [*commands, *(Command(f"Assist {ally.name}", assist(ally=ally.id)) for ally in allies)]
