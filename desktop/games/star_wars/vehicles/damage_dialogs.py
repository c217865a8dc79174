"""Hits, criticals and collisions."""

from collections.abc import Mapping, Sequence

from desktop.games.star_wars.dice.dialogs import RollingDialog
from desktop.games.star_wars.dice.number_die import NumberDie
from desktop.games.star_wars.vehicles import looks
from desktop.games.star_wars.vehicles.controls import VehicleTracks, ZoneChoice
from desktop.kit.controls.basics import (
    STRETCH,
    Choice,
    Number,
    form,
    label,
    panel,
    row,
    suggesting,
    tick,
)
from desktop.kit.controls.odds_chart import OddsBars
from desktop.kit.controls.picker import Picker
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from models.rules.star_wars.dice import difficulty_name
from models.rules.star_wars.injuries.criticals import describe_bonuses
from models.rules.star_wars.vehicle import Vehicle, Zone
from models.rules.star_wars.vehicles import criticals, figures
from models.rules.star_wars.vehicles.critical_table import DESTABILIZED, HULL_BREACH, Strikes
from models.rules.star_wars.vehicles.criticals import Circumstances
from models.rules.star_wars.vehicles.damage import VehicleHit, past_armor
from models.services.star_wars import vehicle_flying, vehicles
from models.services.star_wars.vehicle_flying import Impact

_COMPONENTS = ("Engines", "Hyperdrive", "Shields", "Sensors", "Comms", "Life support")


class VehicleDamageDialog(ActionDialog):
    def __init__(self, desk: Desk, vehicle_id: str) -> None:
        self.before = desk.campaign.record(vehicle_id, Vehicle)
        super().__init__(desk, f"Damage {self.before.name}", "Damage")
        armor = looks.figure(self.before, self.before.armor, figures.armor)
        self.amount = Number("Amount", high=999)
        self.armored = tick(f"Armor {armor} applies", True)
        self.ion = tick("As system strain (ion)")
        self.breach = Number("Breach")
        self.personal = tick("Personal scale: 10 count as 1")
        squadron = self.before.count > 1
        self.critical = tick("A critical hit: one more is lost" if squadron else "A critical hit")
        self.tracks = VehicleTracks()
        options = form(
            ("Amount", row(self.amount, self.armored, self.ion, STRETCH)),
            ("Breach", row(self.breach, self.personal, STRETCH)),
        )
        options.addRow("", self.critical)
        self.lay_out(options, panel("", self.tracks), width=27)
        self.amount.setFocus()
        self.accepted.connect(lambda: ask_due_criticals(desk, [vehicle_id], {}))

    @property
    def hit(self) -> VehicleHit:
        return VehicleHit(
            self.amount.value(),
            breach=self.breach.value(),
            personal=self.personal.isChecked(),
            ion=self.ion.isChecked(),
        )

    def prepare(self) -> None:
        armored = self.armored.isChecked()
        self.breach.setEnabled(armored)
        self.personal.setEnabled(armored)
        self.tracks.show_vehicles(self.before)
        harm = past_armor(self.before, self.hit) if armored else self.amount.value()
        self.critical.setEnabled(harm > 0)

    def waiting_for(self) -> str:
        return "" if self.amount.value() else "Type the damage."

    def perform(self, overrule: bool) -> None:
        campaign, its_id, hit = self.campaign, self.before.id, self.hit
        with campaign.action(self.windowTitle()):
            if self.armored.isChecked():
                vehicles.deal_damage(campaign, its_id, hit)
            elif hit.ion:
                vehicles.inflict_strain(campaign, its_id, hit.damage)
            else:
                vehicles.inflict_trauma(campaign, its_id, hit.damage)
            if self.critical.isEnabled() and self.critical.isChecked():
                vehicles.critical_hit(campaign, its_id)

    def show_result(self) -> None:
        self.tracks.show_vehicles(self.before, self.campaign.record(self.before.id, Vehicle))


class VehicleCriticalDialog(RollingDialog):
    def __init__(self, desk: Desk, vehicle_id: str, zone: Zone | None = None) -> None:
        """`zone` is the one that was hit, where that is known."""
        self.vehicle = desk.campaign.record(vehicle_id, Vehicle)
        super().__init__(desk, f"A critical hit on {self.vehicle.name}", "Inflict")
        if self.vehicle.criticals_due:
            self.cancel.setText("Roll later")
        self.d100 = NumberDie("d100", self.campaign, 100)
        self.modifier = Number("Modifier", 0, -200, 200)
        self.modifier.setToolTip("+10 for each activation past the first. Vicious does not count.")
        self.zone = ZoneChoice("Zone")
        self.zone.show_zones(self.vehicle)
        if zone:
            self.zone.choose(zone)
        weapons = dict.fromkeys(weapon.full_name for weapon in self.vehicle.weapons)
        self.component = suggesting("Component", [*weapons, *_COMPONENTS])
        self.component.setCurrentIndex(-1)
        self.atmosphere = tick("In atmosphere", not self.vehicle.starship)
        self.bonuses = label(role="muted", wrap=True)
        self.odds = OddsBars()
        self._options = form(
            ("d100", self.d100.beside_roll_button()),
            ("Other modifier", self.modifier),
            ("Zone", self.zone),
            ("Component", self.component),
            ("", self.atmosphere),
        )
        self.lay_out(self._options, self.bonuses, self.odds, width=25)
        self.d100.setFocus()

    @property
    def circumstances(self) -> Circumstances:
        return Circumstances(
            modifier=self.modifier.value(),
            zone=self.zone.value,
            component=self.component.currentText(),
            in_atmosphere=self.atmosphere.isChecked(),
        )

    def roll(self) -> None:
        self.d100.roll()

    def prepare(self) -> None:
        vehicle, where = self.vehicle, self.circumstances
        bonuses = describe_bonuses(criticals.critical_bonuses(vehicle, where.modifier))
        self.bonuses.setText(f"Added to the roll: {bonuses or 'nothing'}.")
        chances = criticals.critical_results(vehicle, where).map(lambda r: r.severity).chances()
        names = {severity: difficulty_name(severity) for severity in range(1, 5)} | {0: "Vaporized"}
        self.odds.show_chances([(names[n], chances[n]) for n in names if n in chances])
        result = criticals.result_at(vehicle, self.d100.shown, where) if self.d100.shown else None
        strikes, shielded = result and result.strikes, any(figures.shields(vehicle).values())
        self._options.setRowVisible(self.zone, strikes is Strikes.ZONE and shielded)
        self._options.setRowVisible(self.component, strikes is Strikes.COMPONENT)
        self._options.setRowVisible(self.atmosphere, result in (HULL_BREACH, DESTABILIZED))

    def waiting_for(self) -> str:
        return "" if self.d100.shown else "Press Enter to roll, or type the d100."

    def perform(self, overrule: bool) -> None:
        if self.d100.shown:
            vehicles.inflict_critical(
                self.campaign, self.vehicle.id, self.d100.shown, self.circumstances
            )


class CollisionDialog(RollingDialog):
    def __init__(self, desk: Desk, vehicle_id: str) -> None:
        self.vehicle = desk.campaign.record(vehicle_id, Vehicle)
        super().__init__(desk, f"{self.vehicle.name} collides", "Collide")
        others = vehicle_flying.others_in_sight(self.campaign, vehicle_id)
        self.other = Choice("With", [("An obstacle", None), *((v.name, v.id) for v in others)])
        self.head_on = Picker({False: "Glancing", True: "Head-on"}, False)
        self.zone, self.other_zone = ZoneChoice("Zone"), ZoneChoice("The other's zone")
        self.d100 = NumberDie("d100", self.campaign, 100)
        self.other_d100 = NumberDie("The other's d100", self.campaign, 100)
        self._theirs = row(self.other_zone, self.other_d100.beside_roll_button())
        self._options = form(
            ("With", self.other),
            ("Blow", self.head_on),
            ("Its zone and d100", row(self.zone, self.d100.beside_roll_button())),
            ("The other's", self._theirs),
        )
        self.lay_out(self._options, width=28)
        self.d100.setFocus()

    def roll(self) -> None:
        for die in (self.d100, self.other_d100):
            if not die.shown:
                die.roll()

    def prepare(self) -> None:
        self.zone.show_zones(self.vehicle)
        self._options.setRowVisible(self._theirs, self.other.value is not None)
        if self.other.value:
            self.other_zone.show_zones(self.campaign.record(self.other.value, Vehicle))

    def waiting_for(self) -> str:
        rolled = all(impact.d100 for impact in self._impacts())
        return "" if rolled else "Press Enter to roll, or type a d100 for each vehicle."

    def perform(self, overrule: bool) -> None:
        if not self.waiting_for():
            vehicle_flying.collide(self.campaign, self._impacts(), head_on=self.head_on.value)

    def _impacts(self) -> list[Impact]:
        impacts = [Impact(self.vehicle.id, self.zone.value, self.d100.shown)]
        if self.other.value:
            impacts.append(Impact(self.other.value, self.other_zone.value, self.other_d100.shown))
        return impacts


def ask_due_criticals(desk: Desk, ids: Sequence[str], zones: Mapping[str, Zone]) -> None:
    """One after another, until none is due or the GM leaves one for later.

    `zones` has the one that was hit, of each vehicle where that is known.
    """
    struck = (desk.campaign.record(each, Vehicle) for each in ids)
    if due := next((vehicle for vehicle in struck if vehicle.criticals_due), None):
        dialog = VehicleCriticalDialog.ask(desk, due.id, zones.get(due.id))
        dialog.accepted.connect(lambda: ask_due_criticals(desk, ids, zones))
