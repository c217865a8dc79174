"""The planner's terms and steps for a Star Wars party."""

from desktop.games.star_wars.fight.critical_dialog import CriticalDialog
from desktop.games.star_wars.recovery.treatment_dialog import TreatmentDialog
from desktop.games.star_wars.vehicles.damage_dialogs import VehicleCriticalDialog
from desktop.games.star_wars.vehicles.dock_dialog import DockDialog
from desktop.games.star_wars.vehicles.repair_dialog import ShipRepairDialog
from desktop.kit.controls.basics import Number, tick
from desktop.kit.desk import Desk
from desktop.kit.plan_terms import HealerPicker, Supply, TermsPanel
from models.rules.star_wars import plan_steps as steps
from models.rules.star_wars.healing.doses import doses_today
from models.rules.star_wars.healing.supplies import doses_listed, tanks_in_use
from models.rules.star_wars.plan_terms import MOST_HOURS, Terms
from models.rules.star_wars.remedies import FOR_DROIDS, FOR_ORGANICS, remedies_for
from models.rules.star_wars.sheet import Sheet


class GroupTerms(TermsPanel):
    def __init__(self, desk: Desk, party_id: str | None) -> None:
        super().__init__(desk, party_id)
        self._last_seen = desk.campaign.now
        self._doses_seen: dict[str, int] = {}
        self.hours = Number("Hours to hand", Terms().hours, 0, MOST_HOURS)
        self.patches, self.stimpacks = Supply("Repair patches"), Supply("Stimpacks")
        self.oil_baths, self.bacta_tanks = Number("Oil baths"), Number("Bacta tanks")
        self.healers = HealerPicker((each.name, each.id) for each in self._party() if not each.dead)
        self.share_kits = tick("Every healer has one")
        numbers = self.hours, self.patches, self.stimpacks, self.oil_baths, self.bacta_tanks
        self.share_kits.setAccessibleName("Kits")
        self.lay_out(*numbers, self.healers, self.share_kits)
        for signal in (*(n.valueChanged for n in numbers), self.share_kits.toggled):
            signal.connect(self.edited)
        self.healers.edited.connect(self.edited)

    def catch_up(self, who: str | None) -> None:
        party, now = self._party(), self.desk.campaign.now
        for supply, remedies in ((self.patches, FOR_DROIDS), (self.stimpacks, FOR_ORGANICS)):
            # A dose that no sheet lists still comes off a number that the GM has typed.
            given = sum(self._doses_since(each) for each in party if each.droid == remedies.droid)
            supply.follow(doses_listed(party, remedies), spent=given)
        self._doses_seen = {each.id: doses_today(each, now) for each in party}
        self.blockSignals(True)
        self.oil_baths.setMinimum(tanks_in_use(party, FOR_DROIDS))
        self.bacta_tanks.setMinimum(tanks_in_use(party, FOR_ORGANICS))
        # The ship still jumps when it was going to: time that passes comes off the time to hand.
        self.hours.setValue(self.hours.value() - self._last_seen.hours_until(now))
        self.blockSignals(False)
        self._last_seen = now

    def terms(self) -> dict[str, object]:
        return {
            "hours": self.hours.value(),
            "patches": self.patches.amount,
            "stimpacks": self.stimpacks.amount,
            "oil_baths": self.oil_baths.value(),
            "bacta_tanks": self.bacta_tanks.value(),
            "share_kits": self.share_kits.isChecked(),
            "without": self.healers.without,
        }

    def caption(self, task: object) -> str:
        match task:
            case steps.GiveDose(who):
                return f"{remedies_for(self._sheet(who)).short_dose.capitalize()}…"
            case steps.MakeCheck(who):
                return f"{remedies_for(self._sheet(who)).verb.capitalize()}…"
            case steps.RepairShip():
                return "Repair…"
            case steps.DockShip():
                return "Dock…"
            case steps.EnterTank():
                return "Put in…"
            case steps.PassTime():
                return "Pass time…"
            case steps.Rest():
                return "Rest…"
        return "Roll…"

    def open_task(self, task: object) -> None:
        desk = self.desk
        match task:
            case steps.GiveDose(who, giver):
                TreatmentDialog.ask(desk, who).doses.fill_in(giver)
            case steps.MakeCheck(who, healer, has_kit, critical):
                TreatmentDialog.ask(desk, who).fill_in(healer, critical, has_kit=has_kit)
            case steps.EnterTank(who, attendant):
                TreatmentDialog.ask(desk, who).tank.fill_in(attendant)
            case steps.RepairShip(vehicle, mechanic, fault):
                ShipRepairDialog.ask(desk, vehicle).fill_in(mechanic, fault)
            case steps.DockShip(vehicle):
                DockDialog.ask(desk, vehicle)
            case steps.RollShipCritical(vehicle):
                VehicleCriticalDialog.ask(desk, vehicle)
            case steps.PassTime(hours):
                desk.host.ask_to_pass_time(hours)
            case steps.Rest(nights):
                desk.host.ask_to_rest(nights)
            case steps.MakeDueChecks():
                desk.host.ask_for_due_checks()
            case steps.RollCritical(who):
                CriticalDialog.ask(desk, who)

    def _doses_since(self, sheet: Sheet) -> int:
        """Since the last plan. Undoing one makes it negative."""
        now = self.desk.campaign.now
        if now.day != self._last_seen.day or sheet.id not in self._doses_seen:
            return 0
        return doses_today(sheet, now) - self._doses_seen[sheet.id]

    def _sheet(self, who: str) -> Sheet:
        return self.desk.campaign.character(who, Sheet)

    def _party(self) -> list[Sheet]:
        return self.desk.campaign.members(self.party_id, Sheet)
