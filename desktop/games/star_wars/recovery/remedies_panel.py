"""The cures that need no roll: a repair patch or stimpack, and the oil bath or bacta tank."""

from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from desktop.kit.controls.basics import Choice, button, column, form, label, panel, row, tick
from desktop.kit.controls.gauges import TrackWidget
from desktop.kit.desk import Desk
from desktop.kit.editors.binding import bind_character
from desktop.kit.painting.tracks import Track
from models.rules.star_wars.healing import doses, tanks
from models.rules.star_wars.remedies import remedies_for
from models.rules.star_wars.sheet import Sheet
from models.rules.words import counted
from models.services.star_wars import treatment


class DosePanel(QWidget):
    """Each dose is applied at once, as a step of its own."""

    def __init__(self, desk: Desk, who: str) -> None:
        super().__init__()
        self._desk = desk
        self._patient = bind_character(desk, self, who, Sheet)
        self._remedies = remedies_for(self._patient.value)
        self.count = label(role="strong")
        self._boxes = TrackWidget("Doses today", editable=False)
        self.giver, self.supplier = Choice("By"), Choice("From")
        self._order: list[tuple[str, bool]] = []
        self.able = tick("", True)
        self.limits = label(role="warning", wrap=True)
        self.give = button("", self._give)
        self._people = form(("By", self.giver), ("From", self.supplier))
        parts = row(self._boxes, self.count), self._people, self.able, self.limits, self.give
        self.setLayout(column(panel(self._remedies.dose_plural, *parts)))
        self.giver.currentIndexChanged.connect(self._show)
        self.supplier.activated.connect(self._show)
        self.able.toggled.connect(self._show)
        self._patient.watch(self._offer_givers)

    def fill_in(self, giver: str) -> None:
        """As a plan's step asks. With none in stock, its doses are ones that no sheet lists."""
        self.giver.choose(giver)
        if not self._sheet(self.supplier.value).stock(self._remedies.dose_gear):
            self.supplier.choose(giver)
            self._show()
        _put_forward(self.give)

    def _sheet(self, who: str) -> Sheet:
        return self._desk.campaign.character(who, Sheet)

    def _offer_givers(self, patient: Sheet) -> None:
        givers = treatment.dose_givers(self._desk.campaign, patient.id)
        self.giver.offer((giver.name, giver.id) for giver in givers)
        self._show()

    def _offer_suppliers(self, patient: Sheet) -> None:
        """The GM's choice stands until the giver changes or a stock runs out."""
        suppliers = treatment.dose_suppliers(self._desk.campaign, patient.id, self.giver.value)
        stocks = {each: each.stock(self._remedies.dose_gear) for each in suppliers}
        self.supplier.offer(
            ("No stock that is counted" if stock is None else f"{each.name} (has {stock})", each.id)
            for each, stock in stocks.items()
        )
        if (order := [(each.id, bool(stock)) for each, stock in stocks.items()]) != self._order:
            self._order = order
            self.supplier.setCurrentIndex(0)
        self._people.setRowVisible(self.supplier, any(n is not None for n in stocks.values()))

    def _show(self) -> None:
        patient, remedies, now = self._patient.value, self._remedies, self._desk.campaign.now
        self._offer_suppliers(patient)
        giver, able = self._sheet(self.giver.value), self.able.isChecked()
        taken, most = doses.doses_today(patient, now), len(remedies.dose_wounds)
        self._boxes.show_track(Track(taken, most))
        self.count.setText(f"{taken} of {most} today")
        self.able.setText(
            "Has a free appendage" if giver.id == patient.id else "Is engaged with them"
        )
        supplier = self._sheet(self.supplier.value)
        limits = doses.dose_limits(
            patient, giver, remedies, now, supplier=supplier, engaged=able, free_appendage=able
        )
        self.limits.setText("\n".join(map(str, limits)))
        self.limits.setVisible(bool(limits))
        wounds = min(patient.wounds, doses.dose_wounds(patient, giver, remedies, now))
        heals = f"heal {counted(wounds, 'wound')}" if patient.wounds else "no wounds to heal"
        self.give.setText(f"Use one: {heals}")
        self.give.setEnabled(patient.wounds > 0)

    def _give(self) -> None:
        able = self.able.isChecked()
        give = partial(
            treatment.give_dose,
            self._desk.campaign,
            self._patient.value.id,
            self.giver.value,
            supplier=self.supplier.value,
            engaged=able,
            free_appendage=able,
        )
        self._desk.run_limited(lambda overrule: give(overrule=overrule))


class TankPanel(QWidget):
    def __init__(self, desk: Desk, who: str) -> None:
        super().__init__()
        self._desk = desk
        self._patient = bind_character(desk, self, who, Sheet)
        self._attendant: str | None = None
        self.status = label(role="muted", wrap=True)
        self.toggle = button("", lambda: toggle_tank(desk, self._patient.value, self._attendant))
        self.wait = button("", self._wait)
        title = remedies_for(self._patient.value).tank.label
        self.setLayout(column(panel(title, self.status, row(self.toggle, self.wait))))
        self._patient.watch(self._show)

    def fill_in(self, attendant: str | None) -> None:
        """As a plan's step asks."""
        self._attendant = attendant
        _put_forward(self.toggle)

    def _show(self, patient: Sheet) -> None:
        inside, remedies = patient.care.immersion is not None, remedies_for(patient)
        hours = tanks.hours_to_heal(patient)
        takes = (
            f"{counted(hours, 'hour')} would heal every wound." if hours else "No wounds to heal."
        )
        checks = "Each day inside earns a check against a critical."
        self.status.setText(
            f"{takes} {checks if remedies.hours_a_check else 'It mends no criticals.'}"
        )
        self.toggle.setText("Take out" if inside else "Put in")
        self.wait.setText(f"Pass {counted(hours, 'hour')}")
        self.wait.setVisible(inside and hours > 0)

    def _wait(self) -> None:
        self._desk.host.ask_to_pass_time(tanks.hours_to_heal(self._patient.value))


def _put_forward(chosen: QPushButton) -> None:
    """Enter now presses this button, and not the dialog's own."""
    chosen.setAutoDefault(True)
    chosen.setFocus()


def give_best_dose(desk: Desk, who: str) -> None:
    """From the giver who heals most, out of the first stock at hand."""
    giver = treatment.dose_givers(desk.campaign, who)[0].id
    supplier = treatment.dose_suppliers(desk.campaign, who, giver)[0].id
    give = partial(treatment.give_dose, desk.campaign, who, giver, supplier=supplier)
    desk.run_limited(lambda overrule: give(overrule=overrule))


def toggle_tank(desk: Desk, patient: Sheet, attendant: str | None = None) -> None:
    """With no `attendant` named, the best companion tends them."""
    campaign = desk.campaign
    if patient.care.immersion:
        desk.run(lambda: treatment.leave_tank(campaign, patient.id))
        return
    best = treatment.best_attendant(campaign, patient.id)
    attendant = attendant or (best.id if best else None)
    desk.run_limited(
        lambda overrule: treatment.enter_tank(
            campaign, patient.id, attendant=attendant, overrule=overrule
        )
    )
