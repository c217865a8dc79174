"""Whoever is acting: their maneuvers, weapons, pools and talents."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QWidget

from desktop.games.star_wars.dice.entry import PoolView
from desktop.games.star_wars.fight.attack_dialog import AttackDialog
from desktop.games.star_wars.fight.maneuver_commands import maneuver_commands
from desktop.games.star_wars.parts import scrolling_on_a_panel
from desktop.games.star_wars.vehicles.crew_commands import crew_commands
from desktop.games.star_wars.wording import describe_qualities, describe_weapon, name_talent
from desktop.kit.commands import Command
from desktop.kit.controls.basics import (
    STRETCH,
    as_tip,
    button,
    column,
    em,
    holder,
    label,
    row,
    tick,
)
from desktop.kit.controls.flow import Flow
from desktop.kit.desk import Desk
from desktop.kit.menus import trigger
from models.rules.star_wars import attacks, stats
from models.rules.star_wars.character.features import ADVERSARY, describe_feature
from models.rules.star_wars.fight.turns import action_costs_strain, reminders
from models.rules.star_wars.sheet import Kind, Sheet, Talent, Weapon
from models.rules.star_wars.state import Turn
from models.rules.words import counted, dotted
from models.services.star_wars import maneuvers
from models.services.star_wars.encounter import Tracker


class ActingPanel(QWidget):
    """Between turns it shows whoever is selected."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._commands: list[Command] = []
        self._sheet: Sheet | None = None
        self.heading = label(role="strong", wrap=True)
        self.reminders = label(role="warning", wrap=True)
        self.took_action = tick("Takes an action (1 strain)", True)
        self.cost = label(role="caption", wrap=True)
        self._buttons = Flow(across=4, down=4)
        self._profile = holder(column())
        self.notes = label(role="muted", wrap=True)
        parts = self.heading, self.reminders, self.took_action, self._buttons, self.cost
        self._column = column(*parts, self._profile, self.notes, STRETCH, spacing=4)
        self.setLayout(column(scrolling_on_a_panel(self._column)))
        self.setMinimumWidth(em(10))

    def show_fighter(self, now: Tracker, sheet: Sheet | None, notes: str) -> None:
        turn = now.encounter.turn
        is_acting = sheet is not None and turn is not None and turn.who == sheet.id
        self.heading.setText(_heading(sheet, is_acting) if sheet else "Nobody is acting.")
        lines = reminders(sheet, doomed=now.combatant(sheet.id).doomed) if sheet else []
        self.reminders.setText(" ".join(f"{line}." for line in lines))
        self.reminders.setVisible(bool(lines))
        self.took_action.setVisible(bool(is_acting and sheet and action_costs_strain(sheet)))
        commands = (
            [*crew_commands(self._desk, sheet), *maneuver_commands(self._desk, now, sheet)]
            if sheet
            else []
        )
        self._show_buttons([each for each in commands if each.button])
        self.cost.setText(self._describe_cost(turn) if turn and is_acting else "")
        self.cost.setVisible(bool(self.cost.text()))
        self.notes.setText(f"Notes: {notes}")
        self.notes.setVisible(bool(notes))
        if sheet != self._sheet:
            self._sheet, old = sheet, self._profile
            self._profile = self._build_profile(sheet) if sheet else holder(column())
            self._column.replaceWidget(old, self._profile)
            self._profile.show()
            old.hide()
            old.deleteLater()

    def _describe_cost(self, turn: Turn) -> str:
        strain = maneuvers.maneuver_strain(self._desk.campaign, turn.who)
        if not turn.maneuvers:
            return f"A maneuver costs {strain} strain." if strain else ""
        another = f" Another costs {strain} strain." if strain else ""
        return f"{counted(turn.maneuvers, 'maneuver')} taken.{another}"

    def _show_buttons(self, commands: list[Command]) -> None:
        old, self._commands = self._commands, commands
        if [each.look for each in old] != [each.look for each in commands]:
            self._buttons.replace_all(map(self._button, range(len(commands))))

    def _button(self, number: int) -> QPushButton:
        new = button(
            self._commands[number].caption, lambda: trigger(self._desk, self._commands[number])
        )
        new.setStyleSheet("padding: 1px 6px")
        new.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the list
        return new

    def _build_profile(self, sheet: Sheet) -> QWidget:
        weapons = (self._weapon(sheet, n, each) for n, each in enumerate(sheet.weapons))
        trained = (name for name in stats.skill_names(sheet) if stats.skill_rank(sheet, name))
        pools = Flow(*(_pool(sheet, name) for name in trained), down=0)
        powers = (Talent(p.name, note=p.note, description=p.description) for p in sheet.powers)
        every = (*sheet.talents, *sheet.species_abilities, *powers)
        named = (_talent(each, "," if n < len(every) else "") for n, each in enumerate(every, 1))
        talents = Flow(*named, across=4, down=0)
        return holder(column(*weapons, talents, pools, spacing=4))

    def _weapon(self, sheet: Sheet, index: int, weapon: Weapon) -> QWidget:
        attack = button(
            weapon.name, partial(AttackDialog.ask, self._desk, sheet.id, index), flat=True
        )
        attack.setStyleSheet("padding-left: 0; text-align: left; font-weight: 600")
        attack.setMinimumWidth(em(3))
        attack.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        dice = PoolView(1)
        if weapon.known:
            dice.show_pool(stats.skill_dice(sheet, attacks.weapon_skill(weapon)))
        reach = weapon.range if weapon.known else ""
        facts = label(dotted(reach, describe_weapon(sheet, weapon)), "caption", wrap=True)
        facts.setToolTip(as_tip(describe_qualities(weapon)))
        return holder(column(row(attack, dice, spacing=4), facts, spacing=0))


def _heading(sheet: Sheet, is_acting: bool) -> str:
    kind = (
        counted(stats.standing(sheet), "minion") if sheet.kind is Kind.MINION else sheet.kind.label
    )
    rank = sheet.talent_rank(ADVERSARY)
    facts = (
        f"{sheet.name}'s turn" if is_acting else sheet.name,
        kind,
        f"{ADVERSARY} {rank}" if rank else "",
    )
    return dotted(*facts)


def _pool(sheet: Sheet, skill: str) -> QWidget:
    dice, pool = PoolView(0.8), stats.skill_dice(sheet, skill)
    dice.show_pool(pool)
    dice.setFixedWidth(em(0.85 * min(8, len(list(pool)))))
    return holder(row(label(skill, "caption"), dice, spacing=3))


def _talent(talent: Talent, comma: str) -> QWidget:
    """What it does is in its tooltip."""
    name = label(name_talent(talent) + comma)
    said = describe_feature(talent.rule_name, talent.modifiers), talent.note, talent.description
    name.setToolTip(as_tip("\n".join(filter(None, said))))
    name.setStyleSheet("QLabel { font-style: italic }")
    return name
