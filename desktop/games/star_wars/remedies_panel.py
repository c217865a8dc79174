"""The cures that need no roll: a repair patch or stimpack, and the oil bath or bacta tank."""

from PySide6.QtWidgets import QPushButton, QWidget

from desktop.desk import Desk
from desktop.dialogs.time import PassTimeDialog
from desktop.painting.tracks import Track
from desktop.widgets.basics import Choice, button, column, form, label, panel, row, tick
from desktop.widgets.binding import bind_character
from desktop.widgets.gauges import TrackWidget
from models.rules.star_wars import doses, tanks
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
        self.giver = Choice("Given by")
        self.able = tick("", True)
        self.limits = label(role="warning", wrap=True)
        self.give = button("", self._give)
        parts = (
            row(self._boxes, self.count),
            form(("By", self.giver)),
            self.able,
            self.limits,
            self.give,
        )
        self.setLayout(column(panel(self._remedies.dose_plural, *parts)))
        self.giver.currentIndexChanged.connect(self._show)
        self.able.toggled.connect(self._show)
        self._patient.watch(self._offer_givers)

    def fill_in(self, giver: str) -> None:
        """As a plan's step asks."""
        self.giver.choose(giver)
        _put_forward(self.give)

    def _offer_givers(self, patient: Sheet) -> None:
        def describe(giver: Sheet) -> str:
            stock = giver.stock(self._remedies.dose_gear)
            return giver.name if stock is None else f"{giver.name} (has {stock})"

        givers = treatment.dose_givers(self._desk.campaign, patient.id)
        self.giver.offer((describe(giver), giver.id) for giver in givers)
        self._show()

    def _show(self) -> None:
        patient, remedies, now = self._patient.value, self._remedies, self._desk.campaign.now
        giver, able = self._desk.campaign.character(self.giver.value, Sheet), self.able.isChecked()
        taken, most = doses.doses_today(patient, now), len(remedies.dose_wounds)
        self._boxes.show_track(Track(taken, most))
        self.count.setText(f"{taken} of {most} today")
        self.able.setText(
            "Has a free appendage" if giver.id == patient.id else "Is engaged with them"
        )
        limits = doses.dose_limits(patient, giver, remedies, now, engaged=able, free_appendage=able)
        self.limits.setText("\n".join(map(str, limits)))
        self.limits.setVisible(bool(limits))
        wounds = min(patient.wounds, doses.dose_wounds(patient, giver, remedies, now))
        heals = f"heal {counted(wounds, 'wound')}" if patient.wounds else "no wounds to heal"
        self.give.setText(f"Use one: {heals}")
        self.give.setEnabled(patient.wounds > 0)

    def _give(self) -> None:
        campaign, who, able = self._desk.campaign, self._patient.value.id, self.able.isChecked()
        giver = self.giver.value
        self._desk.run_limited(
            lambda overrule: treatment.give_dose(
                campaign, who, giver, engaged=able, free_appendage=able, overrule=overrule
            )
        )


class TankPanel(QWidget):
    def __init__(self, desk: Desk, who: str) -> None:
        super().__init__()
        self._desk = desk
        self._patient = bind_character(desk, self, who, Sheet)
        self._attendant: str | None = None
        self.status = label(role="muted", wrap=True)
        self.toggle = button("", lambda: toggle_tank(desk, self._patient.value, self._attendant))
        self.wait = button("", self._wait)
        title = remedies_for(self._patient.value).tank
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
        PassTimeDialog.ask(self._desk).hours.setValue(tanks.hours_to_heal(self._patient.value))


def _put_forward(chosen: QPushButton) -> None:
    """Enter now presses this button, and not the dialog's own."""
    chosen.setAutoDefault(True)
    chosen.setFocus()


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
