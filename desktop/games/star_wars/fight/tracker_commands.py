"""What the tracker can do to the selected combatants."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu

from desktop.games.star_wars.controls.seen_menu import add_seen_menu
from desktop.games.star_wars.fight.attack_dialog import AttackDialog
from desktop.games.star_wars.fight.damage_dialogs import DamageDialog, ask_due_criticals
from desktop.games.star_wars.fight.initiative_dialog import InitiativeDialog
from desktop.games.star_wars.fight.maneuver_commands import maneuver_commands
from desktop.games.star_wars.fight.names import fight_names
from desktop.games.star_wars.vehicles.crew_commands import crew_commands
from desktop.kit.commands import Command
from desktop.kit.desk import Desk
from desktop.kit.menus import fill_menu
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.state import Side
from models.services.star_wars import damage, encounter
from models.services.star_wars.encounter import Tracker


def selected(desk: Desk, now: Tracker) -> list[str]:
    return [who for who in desk.selection if who in now.sheets]


def commands(desk: Desk, now: Tracker, pass_turn: Callable[[str, bool], None]) -> list[Command]:
    campaign, ids = desk.campaign, selected(desk, now)
    nobody = "" if ids else "Select someone in the encounter first."
    not_one = "" if len(ids) == 1 else "Select one character in the encounter first."
    who = next(iter(ids), "")
    take_turn = partial(desk.run_limited, partial(pass_turn, who))
    unrolled = "" if now.encounter.slots else "Roll initiative first."
    found = [
        Command("Take turn", take_turn, "Space", button=True, blocked=not_one or unrolled),
        Command("Attack…", partial(AttackDialog.ask, desk, who), "A", button=True, blocked=not_one),
        Command("Damage…", partial(DamageDialog.ask, desk, who), "D", button=True, blocked=nobody),
    ]
    if any(now.sheets[each].criticals_due and not now.sheets[each].dead for each in ids):
        roll = partial(ask_due_criticals, desk, ids)
        found.append(Command("Roll critical…", roll, button=True, urgent=True))
    other = now.combatant(who).side.other if who else Side.PC
    change_sides = partial(encounter.join, campaign, ids, other, fight=now.encounter.began)
    return [
        *found,
        Command("Their initiative…", partial(InitiativeDialog.ask, desk, ids), blocked=nobody),
        Command(f"Move to the {other} side", change_sides, blocked=nobody),
        Command(
            "Take out of the encounter",
            partial(encounter.leave, campaign, ids),
            "Del",
            blocked=nobody,
        ),
    ]


def add_submenus(menu: QMenu, desk: Desk, now: Tracker) -> None:
    campaign = desk.campaign
    if not (ids := selected(desk, now)):
        return
    if len(ids) == 1:
        fill_menu(menu, desk, crew_commands(desk, now.sheets[ids[0]]))
        fill_menu(menu.addMenu("Maneuver"), desk, maneuver_commands(desk, now, now.sheets[ids[0]]))
    add_seen_menu(menu, desk, [now.combatant(who) for who in ids])
    moves = [
        Command(name, partial(encounter.join, campaign, ids, fight=fight))
        for fight, name in fight_names(campaign).items()
        if fight != now.encounter.began
    ]
    moves.append(Command("A new fight", partial(_split_off, desk, ids)))
    fill_menu(menu.addMenu("Move to another fight"), desk, moves)


def set_track(desk: Desk, who: str, is_strain: bool, wanted: int) -> None:
    """A click on a box. Passing the wound threshold asks for its critical, as damage does."""
    campaign, before = desk.campaign, desk.campaign.character(who, Sheet)
    change = wanted - (before.strain if is_strain else before.wounds)
    if change < 0:
        damage.heal(
            campaign, who, wounds=0 if is_strain else -change, strain=-change if is_strain else 0
        )
        return
    after = (damage.inflict_strain if is_strain else damage.inflict_wounds)(campaign, who, change)
    if after.criticals_due > before.criticals_due:
        ask_due_criticals(desk, [who])


def _split_off(desk: Desk, ids: list[str]) -> None:
    with desk.campaign.action("Start another fight"):
        encounter.join(desk.campaign, ids, fight=encounter.start_fight(desk.campaign))
