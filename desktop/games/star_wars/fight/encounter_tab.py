"""The encounter tracker. Every party's page shows the campaign's fights, one at a time."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from desktop.games.star_wars.fight import tracker_commands
from desktop.games.star_wars.fight.acting_panel import ActingPanel
from desktop.games.star_wars.fight.attack_dialog import AttackDialog
from desktop.games.star_wars.fight.damage_dialogs import ask_due_criticals
from desktop.games.star_wars.fight.enlist_dialog import EnlistDialog
from desktop.games.star_wars.fight.fight_switch import FightSwitch
from desktop.games.star_wars.fight.initiative_dialog import InitiativeDialog
from desktop.games.star_wars.fight.names import fight_name
from desktop.games.star_wars.fight.side_panel import SidePanel
from desktop.games.star_wars.fight.slot_strip import SlotStrip
from desktop.games.star_wars.vehicles.enlisting import fill_enlist_menu
from desktop.kit.commands import Command
from desktop.kit.controls.basics import (
    STRETCH,
    as_label,
    button,
    column,
    label,
    panel,
    row,
    shortened,
)
from desktop.kit.desk import Desk
from desktop.kit.editors.command_bar import CommandBar
from desktop.kit.menus import fill_menu, refill_on_opening, trigger
from models.rules.star_wars.fight import initiative, readiness
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.state import Side
from models.services import clock
from models.services.star_wars import encounter, prepared, turns

_NEXT_KEY = "N"


class EncounterTab(QWidget):
    def __init__(self, desk: Desk, party_id: str) -> None:
        super().__init__()
        self._desk, self._campaign, self._party_id = desk, desk.campaign, party_id
        self._keys = [each.encounter.began for each in encounter.trackers(desk.campaign)]
        theirs = (k for k in self._keys if party_id in clock.parties_fighting(desk.campaign, k))
        self._chosen = next(theirs, None)
        self._now = encounter.tracker(desk.campaign, self.fight())
        self._turn: tuple[int | None, int, str] = None, 0, ""
        self._switch = FightSwitch(desk.campaign)
        self._switch.chosen.connect(self._switch_to)
        self.round = label(role="strong")
        self.round.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.add_party = button("Add the party", lambda: desk.run(self._add_party))
        add = button("Add…", lambda: EnlistDialog.ask(desk, fight=self.fight()))
        self.wave = button("", lambda: desk.run(self._send_wave))
        self.initiative = button("Initiative…", self._ask_initiative)
        self.next = button("", self._go_on, primary=True)
        self.next.setToolTip(f"Press {_NEXT_KEY}. For someone else, select them and Take turn.")
        QShortcut(QKeySequence(_NEXT_KEY), self).activated.connect(self.next.click)
        self.slots = SlotStrip()
        self.acting = ActingPanel(desk)
        self.panels = {side: SidePanel(desk, side, self.fight, self._fill_menu) for side in Side}
        self.sides = {side: each.people for side, each in self.panels.items()}
        for view in self.sides.values():
            view.space_pressed.connect(partial(self._press, "Space"))
            view.delete_pressed.connect(partial(self._press, "Del"))
            view.box_clicked.connect(self._set_track)
        self.bar = CommandBar(desk, lambda menu, _: self._fill_menu(menu))

        buttons = self.add_party, add, self.wave, self.initiative, self.next
        for each in buttons:
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the lists
        self.setFocusProxy(self.sides[Side.PC])
        top = row(self.round, *buttons)
        top.setStretch(0, 1)
        self._acting_frame = panel("", self.acting)
        lists = row(*self.panels.values(), self._acting_frame)
        for place in range(lists.count()):
            lists.setStretch(place, 1)
        layout = column(self._switch, top, self.slots, lists, row(self.bar, STRETCH), spacing=4)
        layout.setStretchFactor(lists, 1)
        self.setLayout(layout)
        desk.changed.connect(self._catch_up)
        desk.selection_changed.connect(self._follow_selection)
        self._follow_selection()

    def showEvent(self, event: QShowEvent) -> None:
        """The keys are for whoever is acting, unless someone else is selected."""
        super().showEvent(event)
        if (turn := self._now.encounter.turn) and not self._desk.selection:
            self._desk.select([turn.who])

    def fight(self) -> int | None:
        """The one on show: the first, if none is chosen or the chosen one is over."""
        running = [each.key for each in clock.fights(self._campaign)]
        return self._chosen if self._chosen in running else next(iter(running), None)

    def _catch_up(self) -> None:
        """A fight that has just begun comes on show."""
        old, self._keys = self._keys, [each.key for each in clock.fights(self._campaign)]
        self._choose(next((key for key in self._keys if key not in old), self._chosen))

    def _follow_selection(self) -> None:
        fights = (encounter.fight_of(self._campaign, who) for who in self._desk.selection)
        self._choose(next((each for each in fights if each is not None), self._chosen))

    def _choose(self, fight: int | None) -> None:
        changed, self._chosen = fight != self._chosen, fight
        for each in self.panels.values() if changed else ():
            each.refresh()
        self._show()

    def _switch_to(self, fight: int) -> None:
        """End encounter goes by the selection, so that follows."""
        now = encounter.tracker(self._campaign, fight)
        turn = now.encounter.turn
        self._desk.select([turn.who] if turn else list(now.sheets)[:1])
        self._choose(fight)

    def _show(self) -> None:
        campaign, fight = self._campaign, self.fight()
        self._now = now = encounter.tracker(campaign, fight)
        number, who = now.encounter.round, now.encounter.turn.who if now.encounter.turn else ""
        if self._turn != (fight, number, who):
            self._turn = fight, number, who
            self.acting.took_action.setChecked(True)
        self.round.setText(f"{fight_name(campaign, now)} · {_stage(now)}")
        self._switch.show_fights(fight)
        self.add_party.setVisible(bool(self._absent()))
        wave = prepared.next_wave(campaign, fight)
        self.wave.setText(f"Send in wave {wave}")
        self.wave.setVisible(wave is not None)
        self.initiative.setVisible(not self._needs_initiative())
        self.next.setText(as_label(self._next_caption()))
        self.next.setEnabled(bool(now.sheets))
        self.slots.show_tracker(now)
        shown = who or next(iter(tracker_commands.selected(self._desk, now)), "")
        plan = prepared.plan_of(campaign, fight)
        self.acting.show_fighter(now, now.sheets.get(shown), plan.notes.strip() if plan else "")
        self._acting_frame.setVisible(bool(now.sheets))
        self.bar.show_commands(self._commands())

    def _next_caption(self) -> str:
        if self._needs_initiative():
            return "Roll initiative…"
        if sheet := turns.next_up(self._campaign, fight=self.fight()):
            return f"Next: {shortened(sheet.name, 8)}"
        if self._shot_in_flight():
            return "Guided attack…"
        return f"Begin round {self._now.encounter.round + 1}"

    def _shot_in_flight(self) -> tuple[str, int] | None:
        """Whose, and from which weapon. It attacks again before the round ends."""
        for sheet in self._now.sheets.values():
            for index, weapon in enumerate(sheet.weapons if sheet.conditions else ()):
                if readiness.guided_dice(sheet, weapon):
                    return sheet.id, index
        return None

    def _absent(self) -> list[str]:
        """The party's members who could join as themselves, and are in no fight."""
        if any(party.id == self._party_id and party.library for party in self._campaign.parties()):
            return []
        fighting = {who for each in clock.fights(self._campaign) for who in each.fighters}
        members = self._campaign.members(self._party_id, Sheet)
        return [each.id for each in members if not each.dead and each.id not in fighting]

    def _add_party(self) -> None:
        encounter.join(self._campaign, self._absent(), fight=self.fight())

    def _send_wave(self) -> None:
        prepared.send_wave(self._campaign, self.fight())

    def _set_track(self, who: str, is_strain: bool, wanted: int) -> None:
        self._desk.run(partial(tracker_commands.set_track, self._desk, who, is_strain, wanted))

    def _ask_initiative(self) -> None:
        """For those who have none, or failing that for everyone again."""
        InitiativeDialog.ask(self._desk, initiative.unrolled(*self._now) or list(self._now.sheets))

    def _needs_initiative(self) -> bool:
        return not self._now.encounter.slots or bool(initiative.unrolled(*self._now))

    def _go_on(self) -> None:
        is_last = not turns.next_up(self._campaign, fight=self.fight())
        if self._needs_initiative():
            self._ask_initiative()
        elif is_last and (shot := self._shot_in_flight()):
            AttackDialog.ask(self._desk, *shot)
        else:
            self._desk.run(partial(self._pass_turn, None, False))

    def _pass_turn(self, who: str | None, overrule: bool) -> None:
        """To `who`, or to whoever is next. Criticals from bleeding or fire are then rolled."""
        before, acted = self._now.sheets, self.acting.took_action.isChecked()
        if who:
            turns.take_turn(self._campaign, who, took_action=acted, overrule=overrule)
        else:
            turns.advance(self._campaign, took_action=acted, fight=self.fight())
        if turn := self._now.encounter.turn:
            self._desk.select([turn.who])
            self.panels[self._now.combatant(turn.who).side].scroll_to_current()
        after = self._now.sheets.values()
        newly_due = [s.id for s in after if s.criticals_due > before[s.id].criticals_due]
        ask_due_criticals(self._desk, newly_due)

    def _commands(self) -> list[Command]:
        return tracker_commands.commands(self._desk, self._now, self._pass_turn)

    def _press(self, key: str) -> None:
        trigger(self._desk, next(command for command in self._commands() if command.key == key))

    def _fill_menu(self, menu: QMenu) -> None:
        own = self._commands()
        fill_menu(menu, self._desk, own)
        tracker_commands.add_submenus(menu, self._desk, self._now)
        if (sheet := self._desk.character) and sheet.id in self._now.sheets:
            usual = self._desk.host.commands_for(sheet)
            labels = {command.label for command in own}
            others = (each for each in usual if each.label not in labels)
            fill_menu(menu.addMenu("Heal and more"), self._desk, others)
        menu.addSeparator()
        refill = partial(fill_enlist_menu, desk=self._desk, fight=self.fight())
        refill_on_opening(menu.addMenu("Add a vehicle"), refill)
        idle = "" if self._now.encounter.round else "No round has begun."
        empty = "This one has nobody in it yet." if _is_empty(self._now) else ""
        another = partial(encounter.start_fight, self._campaign)
        last = (
            Command("End the round now", self._end_round, blocked=idle),
            Command("Start another fight", another, blocked=empty),
        )
        fill_menu(menu, self._desk, last)

    def _end_round(self) -> None:
        acted = self.acting.took_action.isChecked()
        turns.next_round(self._campaign, took_action=acted, fight=self.fight())
        ask_due_criticals(self._desk, list(self._now.sheets))


def _is_empty(now: encounter.Tracker) -> bool:
    return not (now.sheets or now.encounter.vehicles)


def _stage(now: encounter.Tracker) -> str:
    if now.encounter.round:
        return f"Round {now.encounter.round}"
    return "Nobody yet" if _is_empty(now) else "Not begun"
