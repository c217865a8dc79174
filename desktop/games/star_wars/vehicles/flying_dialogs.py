"""At the controls: the pilot's maneuvers, the crew's checks, and angling the shields."""

from functools import partial

from desktop.games.star_wars.dice.dialogs import CheckDialog
from desktop.games.star_wars.dice.spend_panel import SpendPanel
from desktop.games.star_wars.vehicles import looks
from desktop.games.star_wars.vehicles.controls import ZoneChoice
from desktop.games.star_wars.vehicles.maneuvers import maneuvers
from desktop.kit.controls.basics import STRETCH, Choice, as_tip, button, form, label, panel
from desktop.kit.controls.flow import Flow
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from desktop.kit.menus import trigger
from models.rules.refusal import Refusal
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.vehicle import Station, Vehicle, Zone
from models.rules.star_wars.vehicles import figures, flying
from models.rules.star_wars.vehicles.critical_table import OFF_COURSE, in_force
from models.rules.star_wars.vehicles.moves import Move
from models.rules.star_wars.vehicles.tasks import Task
from models.rules.words import dotted
from models.services.star_wars import vehicle_flying, vehicle_repair, vehicles
from models.services.star_wars.vehicle_flying import Attempt

_HINTS = {
    Move.FLY: "Change range. It counts among the round's pilot maneuvers.",
    Move.ACCELERATE: "Speed +1",
    Move.DECELERATE: "Speed -1",
    Move.PUNCH_IT: "Top speed, for 1 system strain a point gained",
    Move.EVASIVE: "Upgrades the difficulty of attacks by it and against it",
    Move.STAY_ON_TARGET: "Upgrades the skill of attacks by it and against it",
}


class PilotDialog(CheckDialog):
    """A maneuver is taken as it is clicked, and a check by the dialog's button."""

    def __init__(self, desk: Desk, vehicle_id: str, who: str = "") -> None:
        self.vehicle = desk.campaign.record(vehicle_id, Vehicle)
        super().__init__(desk, f"At the controls of {self.vehicle.name}", "Make the check")
        self.cancel.setText("Close")
        self.state = label(role="strong", wrap=True)
        self.moves = {move: button(move, partial(self._move, move)) for move in Move}
        self.power = button(figures.INCREASE_POWER, self._increase_power)
        self.power.setToolTip("An astromech's: top speed +1 and handling -2, for 2 system strain")
        shields = button("Angle shields…", partial(ShieldsDialog.ask, desk, vehicle_id))
        self.task = Choice("Check", ((task.value, task) for task in Task))
        self.task.choose(Task.CONTROL if in_force(self.vehicle, OFF_COURSE) else Task.PILOTING)
        self.who = Choice("By")
        self._asked_for, self._seated_for = who, False
        others = vehicle_flying.others_in_sight(self.campaign, vehicle_id)
        self.target = Choice("Against", [(v.name, v.id) for v in others] or [("Nothing", None)])
        self.zone = ZoneChoice("Zone")
        self._options = form(
            ("Check", self.task), ("By", self.who), ("Against", self.target), ("Zone", self.zone)
        )
        self.spends = SpendPanel()
        buttons = Flow(*self.moves.values(), shields, self.power, across=4, down=4)
        check = panel("Checks", self._options, self.extras, self.check, STRETCH)
        self.lay_out_beside(check, panel("Maneuvers", self.state, buttons), self.spends)
        self.leave_room_to_spend(self.spends)

    @property
    def attempt(self) -> Attempt:
        return Attempt(
            self.vehicle.id,
            self.who.value,
            self.task.value,
            target=self.target.value,
            zone=self.zone.value,
            adjustments=self.extras.adjustments,
        )

    def prepare(self) -> None:
        vehicle = self.vehicle = self.campaign.record(self.vehicle.id, Vehicle)
        self._show_maneuvers(vehicle)
        task = self.task.value
        self._options.setRowVisible(self.target, task.needs_target)
        self._options.setRowVisible(self.zone, task is Task.WATCH)
        self.zone.show_zones(vehicle)
        self._offer_rollers(task)
        check = vehicle_flying.attempt_check(self.campaign, self.attempt)
        self.extras.offer(self.campaign.character(self.who.value, Sheet), check.skill)
        self.check.show_check(check)
        who = self.who.value
        self.spends.show_offers(
            self.check.total, lambda _: vehicles.crew_offers(self.campaign, vehicle.id, who)
        )

    def perform(self, overrule: bool) -> None:
        roll, spends = self.check.entry.symbols, self.spends.picks
        vehicle_flying.make_attempt(
            self.campaign, self.attempt, roll, spends=spends, overrule=overrule
        )

    def _show_maneuvers(self, vehicle: Vehicle) -> None:
        handling = looks.figure(vehicle, vehicle.handling, figures.handling, "+")
        facts = (
            looks.describe_speed(vehicle),
            f"Handling {handling}",
            looks.describe_passing(vehicle),
        )
        self.state.setText(dotted(*facts))
        for move, command in zip(Move, maneuvers(self.desk, vehicle), strict=True):
            self.moves[move].setEnabled(not command.blocked)
            self.moves[move].setToolTip(as_tip(command.blocked or _HINTS[move]))
        self.power.setEnabled(self._astromech() is not None)

    def _offer_rollers(self, task: Task) -> None:
        """The pilot comes first, and for an astromech's task a droid."""
        pilots = self.vehicle.seated(Station.PILOT)
        hands = sorted(
            vehicle_repair.hands(self.campaign, self.vehicle.id),
            key=lambda s: not s.droid if task.is_an_astromechs else s.id not in pilots,
        )
        if not hands:
            raise Refusal(f"{self.vehicle.name} has no crew. Drag a character onto it.")
        first_time = not self.who.count()
        self.who.offer((sheet.name, sheet.id) for sheet in hands)
        if first_time:
            self.who.choose(self._asked_for)
        elif task.is_an_astromechs != self._seated_for:
            self.who.setCurrentIndex(0)
        self._seated_for = task.is_an_astromechs

    def _astromech(self) -> Sheet | None:
        crew = vehicles.crew_of(self.campaign, self.vehicle)
        return next((sheet for sheet in crew if sheet.droid), None)

    def _move(self, move: Move) -> None:
        trigger(self.desk, maneuvers(self.desk, self.vehicle)[list(Move).index(move)])

    def _increase_power(self) -> None:
        if droid := self._astromech():
            power = partial(vehicle_flying.increase_power, self.campaign, self.vehicle.id, droid.id)
            self.desk.run_limited(lambda overrule: power(overrule=overrule))


class ShieldsDialog(ActionDialog):
    def __init__(self, desk: Desk, vehicle_id: str) -> None:
        self.vehicle = desk.campaign.record(vehicle_id, Vehicle)
        super().__init__(desk, f"Angle {self.vehicle.name}'s shields", "Angle")
        shields = figures.shields(self.vehicle)
        moves: list[tuple[str, tuple[Zone, Zone]]] = [
            (f"From {source} to {to}", (source, to))
            for to in shields
            for source in shields
            if shields[source] and source is not to
        ]
        if not moves:
            raise Refusal(f"{self.vehicle.name} has no shields.")
        self.shift = Choice("Move 1 defense", moves)
        now = label(f"Now: {flying.describe_defense(self.vehicle)}.", "muted")
        self.lay_out(now, form(("Move 1 defense", self.shift)))

    def perform(self, overrule: bool) -> None:
        source, to = self.shift.value
        vehicle_flying.angle_shields(self.campaign, self.vehicle.id, source, to, overrule=overrule)
