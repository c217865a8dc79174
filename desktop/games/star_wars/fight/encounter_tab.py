"""The encounter tracker. The campaign has one, which every party's page shows."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QWidget

from desktop.games.star_wars.controls.line_up import LineUp
from desktop.games.star_wars.fight.attack_dialog import AttackDialog
from desktop.games.star_wars.fight.damage_dialogs import DamageDialog, ask_due_criticals
from desktop.games.star_wars.fight.encounter_model import SideModel
from desktop.games.star_wars.fight.enlist_dialog import EnlistDialog
from desktop.games.star_wars.fight.initiative_dialog import InitiativeDialog
from desktop.games.star_wars.fight.slot_strip import SlotStrip
from desktop.kit.commands import Command
from desktop.kit.controls.basics import (
    STRETCH,
    as_label,
    button,
    column,
    em,
    label,
    panel,
    row,
    tick,
)
from desktop.kit.desk import Desk
from desktop.kit.editors.command_bar import CommandBar
from desktop.kit.menus import fill_menu, trigger
from models.rules.star_wars.fight import initiative
from models.rules.star_wars.fight.turns import action_costs_strain, reminders
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.state import Side, Turn
from models.services.star_wars import encounter, turns

_NEXT_KEY = "N"
_EMPTY = {
    Side.PC: "Add the party, or drag characters here from the list or a board.",
    Side.NPC: "Drag NPCs here, or choose Add. From a library they come as copies.",
}


class EncounterTab(QWidget):
    def __init__(self, desk: Desk, party_id: str) -> None:
        super().__init__()
        self._desk, self._campaign, self._party_id = desk, desk.campaign, party_id
        self._now = encounter.tracker(desk.campaign)
        self._turn: tuple[int, Turn | None] = 0, None
        self.round = label(role="strong")
        self.add_party = button("Add the party", lambda: desk.run(self._add_party))
        add = button("Add…", partial(EnlistDialog.ask, desk))
        self.initiative = button("Initiative…", self._ask_initiative)
        self.next = button("", self._go_on, primary=True)
        self.next.setToolTip(f"Press {_NEXT_KEY}. For someone else, select them and Take turn.")
        QShortcut(QKeySequence(_NEXT_KEY), self).activated.connect(self.next.click)
        self.slots = SlotStrip()
        self.reminders = label(wrap=True)
        self.took_action = tick("Takes an action (1 strain)", True)
        self.sides = {
            side: LineUp(SideModel(desk, side), f"{side} side", _EMPTY[side], self._fill_menu)
            for side in Side
        }
        for view in self.sides.values():
            view.space_pressed.connect(partial(self._press, "Space"))
            view.delete_pressed.connect(partial(self._press, "Del"))
        self.bar = CommandBar(desk, lambda menu, _: self._fill_menu(menu))

        top = row(self.round, STRETCH, self.add_party, add, self.initiative, self.next)
        turn = row(self.reminders, self.took_action)
        turn.setStretch(0, 1)
        lists = row(*(panel(f"{side} side", view) for side, view in self.sides.items()))
        layout = column(top, self.slots, turn, lists, row(self.bar, STRETCH), spacing=4)
        layout.setStretchFactor(lists, 1)
        self.setLayout(layout)
        desk.changed.connect(self._show)
        desk.selection_changed.connect(self._show_commands)
        self._show()

    def _show(self) -> None:
        self._now = now = encounter.tracker(self._campaign)
        number, turn = now.encounter.round, now.encounter.turn
        if self._turn != (number, turn):
            self._turn = number, turn
            self.took_action.setChecked(True)
        stage = f"Round {number}" if number else "Not begun" if now.sheets else "Nobody yet"
        self.round.setText(f"Encounter {now.encounter.number} · {stage}")
        self.add_party.setVisible(bool(self._absent()))
        self.initiative.setVisible(not self._needs_initiative())
        self.next.setText(as_label(self._next_caption()))
        self.next.setEnabled(bool(now.sheets))
        self.slots.show_tracker(now)
        acting = now.sheets[turn.who] if turn else None
        self.reminders.setText(self._describe_turn(acting) if acting else "Between turns.")
        self.reminders.setVisible(number > 0)
        self.took_action.setVisible(acting is not None and action_costs_strain(acting))
        self._show_commands()

    def _next_caption(self) -> str:
        if self._needs_initiative():
            return "Roll initiative…"
        if sheet := turns.next_up(self._campaign):
            name = self.fontMetrics().elidedText(sheet.name, Qt.TextElideMode.ElideRight, em(8))
            return f"Next: {name}"
        return f"Begin round {self._now.encounter.round + 1}"

    def _describe_turn(self, sheet: Sheet) -> str:
        lines = reminders(sheet, doomed=self._now.combatant(sheet.id).doomed)
        return " ".join(f"{line}." for line in (f"{sheet.name}'s turn", *lines))

    def _absent(self) -> list[str]:
        """The party's members who could join as themselves."""
        if any(party.id == self._party_id and party.library for party in self._campaign.parties()):
            return []
        members = self._campaign.members(self._party_id, Sheet)
        return [each.id for each in members if not each.dead and each.id not in self._now.sheets]

    def _add_party(self) -> None:
        encounter.join(self._campaign, self._absent())

    def _ask_initiative(self) -> None:
        """For those who have none, or failing that for everyone again."""
        InitiativeDialog.ask(self._desk, initiative.unrolled(*self._now) or list(self._now.sheets))

    def _needs_initiative(self) -> bool:
        return not self._now.encounter.slots or bool(initiative.unrolled(*self._now))

    def _go_on(self) -> None:
        if self._needs_initiative():
            self._ask_initiative()
        else:
            self._desk.run(partial(self._pass_turn, None, False))

    def _pass_turn(self, who: str | None, overrule: bool) -> None:
        """To `who`, or to whoever is next. Criticals that bleeding causes are then rolled."""
        before, acted = self._now.sheets, self.took_action.isChecked()
        if who:
            turns.take_turn(self._campaign, who, took_action=acted, overrule=overrule)
        else:
            turns.advance(self._campaign, took_action=acted)
        if turn := self._now.encounter.turn:
            self._desk.select([turn.who])
        after = self._now.sheets.values()
        newly_due = [s.id for s in after if s.criticals_due > before[s.id].criticals_due]
        ask_due_criticals(self._desk, newly_due)

    def _commands(self) -> list[Command]:
        """For the selected combatants."""
        desk, campaign = self._desk, self._campaign
        ids = [who for who in desk.selection if who in self._now.sheets]
        nobody = "" if ids else "Select someone in the encounter first."
        not_one = "" if len(ids) == 1 else "Select one character in the encounter first."
        who = next(iter(ids), "")
        take_turn = partial(desk.run_limited, partial(self._pass_turn, who))
        unrolled = "" if self._now.encounter.slots else "Roll initiative first."
        commands = [
            Command("Take turn", take_turn, "Space", button=True, blocked=not_one or unrolled),
            Command("Attack…", partial(AttackDialog.ask, desk, who), "A", True, blocked=not_one),
            Command("Damage…", partial(DamageDialog.ask, desk, who), "D", True, blocked=not_one),
        ]
        selected = (self._now.sheets[each] for each in ids)
        if any(sheet.criticals_due and not sheet.dead for sheet in selected):
            roll = partial(ask_due_criticals, desk, ids)
            commands.append(Command("Roll critical…", roll, button=True, urgent=True))
        other = Side.NPC if who and self._now.combatant(who).side is Side.PC else Side.PC
        change_sides = partial(encounter.join, campaign, ids, other)
        leave = partial(encounter.leave, campaign, ids)
        return [
            *commands,
            Command("Their initiative…", partial(InitiativeDialog.ask, desk, ids), blocked=nobody),
            Command(f"Move to the {other} side", change_sides, blocked=nobody),
            Command("Take out of the encounter", leave, "Del", blocked=nobody),
        ]

    def _show_commands(self) -> None:
        # The desk drops a deleted character from its selection before it tells of the change.
        self._now = encounter.tracker(self._campaign)
        self.bar.show_commands(self._commands())

    def _press(self, key: str) -> None:
        trigger(self._desk, next(command for command in self._commands() if command.key == key))

    def _fill_menu(self, menu: QMenu) -> None:
        own = self._commands()
        fill_menu(menu, self._desk, own)
        if (sheet := self._desk.character) and sheet.id in self._now.sheets:
            menu.addSeparator()
            usual = self._desk.host.commands_for(sheet)
            labels = {command.label for command in own}
            fill_menu(menu, self._desk, (each for each in usual if each.label not in labels))
        menu.addSeparator()
        idle = "" if self._now.encounter.round else "No round has begun."
        fill_menu(menu, self._desk, [Command("End the round now", self._end_round, blocked=idle)])

    def _end_round(self) -> None:
        turns.next_round(self._campaign, took_action=self.took_action.isChecked())
        ask_due_criticals(self._desk, list(self._now.sheets))
