"""One side of the encounter tracker."""

from collections.abc import Callable

from PySide6.QtCore import QMimeData

from desktop.games.star_wars.card import describe_protection
from desktop.games.star_wars.controls.line_up_model import Entry, LineUpModel
from desktop.games.star_wars.fight.enlist_dialog import EnlistDialog
from desktop.games.star_wars.vehicles.enlisting import dropped_vehicles
from desktop.kit.desk import Desk
from desktop.kit.item_models import drags
from models.rules.star_wars import stats
from models.rules.star_wars.fight import initiative
from models.rules.star_wars.fight.turns import reminders
from models.rules.star_wars.sheet import Kind, Sheet
from models.rules.star_wars.state import Encounter, Side
from models.rules.words import counted
from models.services.star_wars import encounter, vehicle_encounters


class SideModel(LineUpModel):
    takes_clicks = True

    def __init__(self, desk: Desk, side: Side, fight: Callable[[], int | None]) -> None:
        super().__init__(desk)
        self._side, self._encounter = side, Encounter()
        self._fight = fight

    def members(self) -> list[Sheet]:
        self._encounter, sheets = encounter.tracker(self.campaign, self._fight())
        return [sheets[each.id] for each in self._encounter.combatants if each.side is self._side]

    def entry(self, sheet: Sheet) -> Entry:
        if not (combatant := self._encounter.combatant(sheet.id)):
            return Entry()
        turn, is_down = self._encounter.turn, stats.is_incapacitated(sheet)
        active = turn is not None and turn.who == sheet.id
        if active:
            badge = "Acting"
        elif is_down or combatant.has_acted:
            badge = "" if is_down else "Has acted"
        elif not self._encounter.slots:
            badge = ""  # nobody has rolled, which the tracker's button says once for all
        else:
            badge = "Ready" if initiative.slot_of(self._encounter, sheet.id) else "No initiative"
        alerts = reminders(sheet, doomed=combatant.doomed)
        if sheet.criticals_due and not sheet.dead:
            alerts.insert(0, f"{counted(sheet.criticals_due, 'critical')} to roll")
        if combatant.secret:
            badge = f"Hidden · {badge}" if badge else "Hidden"
        faded = not active and (is_down or combatant.has_acted)
        return Entry(badge, _defenses(sheet), " · ".join(alerts), active, faded)

    def refusal(self, mime: QMimeData) -> str:
        return "" if dropped_vehicles(self.desk, mime) else super().refusal(mime)

    def take_drop(self, mime: QMimeData, *, copy: bool) -> None:
        if not (ids := dropped_vehicles(self.desk, mime)):
            super().take_drop(mime, copy=copy)
            return
        with self.campaign.action("Add to the encounter"):
            vehicle_encounters.join(self.campaign, ids, self._side, fight=self._fight())
            others = drags.unpack_ids(drags.CHARACTERS, mime)
            encounter.join(self.campaign, others, self._side, fight=self._fight())

    def receive(self, sheets: list[Sheet], *, copy: bool) -> None:
        campaign, first, fight = self.campaign, sheets[0], self._fight()
        copied = [sheet for sheet in sheets if copy or encounter.is_template(campaign, sheet)]
        if sheets == copied == [first] and first.kind is Kind.MINION:
            EnlistDialog.ask(self.desk, first.id, self._side, fight)  # to ask how many
            return
        with campaign.action("Add to the encounter"):
            for sheet in sheets:
                if sheet in copied:
                    encounter.join_copies(campaign, sheet.id, side=self._side, fight=fight)
                else:
                    encounter.join(campaign, [sheet.id], self._side, fight=fight)


def _defenses(sheet: Sheet) -> str:
    facts = [describe_protection(sheet)]
    if sheet.kind is Kind.MINION and (left := stats.standing(sheet)):
        facts.append(f"{left} up, next down in {stats.wounds_to_drop_next(sheet)}")
    return " · ".join(facts)
