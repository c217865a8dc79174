"""The planner: terms above, a plan for each patient below, worked out off the window's thread."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from desktop.features.planner.patient_view import PatientView
from desktop.features.printing.menu import ask_to_print
from desktop.kit.controls.basics import (
    GRID,
    STRETCH,
    Choice,
    button,
    column,
    em,
    holder,
    label,
    row,
    scrolling,
)
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import Dialog
from desktop.kit.game_ui import UiFor
from models.rules.game import Urgency
from models.rules.games import health_of
from models.rules.plans import Plan
from models.rules.possessions import Possession
from models.rules.records import Character
from models.services import CampaignError, Refusal, possessions
from models.services.planning import prepare_plan

_WORKER = ThreadPoolExecutor(1, "planner")
_IN_NEED = (Urgency.HURT, Urgency.GRAVE)
_POLL_MS = 15
_TALLEST = 660  # pixels: a laptop's screen, less its bars


class PlannerDialog(Dialog):
    """Plans for the selected character if they are hurt, and otherwise for the party on show."""

    def __init__(self, desk: Desk, ui_for: UiFor) -> None:
        selected = desk.character or desk.possession
        owner = selected or desk.party
        if owner is None:
            raise Refusal("Select a party or a character to plan for.")
        super().__init__(desk, "Plan recovery")
        self._ui_for = ui_for
        self._party_id = selected.party_id if selected else owner.id
        self.plan: Plan | None = None
        self.views: list[PatientView] = []
        self._job: Future[Plan] | None = None
        self._acting_for = ""
        # Polled, so that the worker never touches Qt and a closed dialog has nothing to be told.
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._collect)

        self.subject = Choice("Plan for", self._subjects(selected))
        self.subject.setFixedWidth(em(12))
        self.subject.choose(selected.id if selected else None)
        self.terms = ui_for(owner.game).plan_terms(desk, self._party_id)
        self.aim = label(wrap=True)
        self.status = label(role="muted")
        self.print_button = button("Print…", self._print)
        self.close_button = button("Close", self.reject)
        self._area = scrolling(column())
        heading = row(label("Plan recovery for", "title"), self.subject, STRETCH)
        footer = row(self.status, STRETCH, self.print_button, self.close_button)
        self.setLayout(column(heading, self.terms, self.aim, self._area, footer, margin=2 * GRID))
        self.resize(em(52), min(em(33), _TALLEST))

        for signal in (self.subject.currentIndexChanged, self.terms.edited, desk.changed):
            signal.connect(self.replan)
        self.replan()

    @property
    def is_working(self) -> bool:
        return self._job is not None

    def replan(self) -> None:
        self._abandon()
        self.print_button.setEnabled(False)
        try:
            self.terms.catch_up(who := self.subject.value)
            work = prepare_plan(self.campaign, self._party_id, who=who, **self.terms.terms())
        except (Refusal, CampaignError) as error:
            self._show(None, str(error))
            return
        self._job = _WORKER.submit(work)
        self.status.setText("Working out the plan…")
        self._poll.start()

    def done(self, result: int) -> None:
        self._abandon()
        super().done(result)

    def _subjects(self, selected: Character | Possession | None) -> list[tuple[str, str | None]]:
        if selected and not self._party_id:
            return [(selected.name, selected.id)]
        everyone: list[Character | Possession] = [
            *self.campaign.members(self._party_id),
            *possessions.of_party(self.campaign, self._party_id),
        ]
        hurt = ((each.name, each.id) for each in everyone if health_of(each).urgency in _IN_NEED)
        return [("The whole party", None), *hurt]

    def _abandon(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None
        self._poll.stop()
        self.status.clear()

    def _collect(self) -> None:
        if (job := self._job) and job.done():
            self._abandon()
            self._show(job.result(), "They are well." if self.subject.value else "Nobody is hurt.")

    def _show(self, plan: Plan | None, otherwise: str) -> None:
        self.plan = plan
        patients = plan.patients if plan else ()
        self.aim.setText(f"Aim: {plan.aim}" if plan and patients else otherwise)
        self.print_button.setEnabled(bool(patients))
        self.views = [
            PatientView(each, self.terms.caption, partial(self._open, each.who))
            for each in patients
        ]
        notes = []
        if plan and patients:
            notes = [label(sentence, "warning", wrap=True) for sentence in plan.sharing]
            notes.append(label(f"Assumes: {' '.join(plan.assumptions)}", "muted", wrap=True))
        bar, focused = self._area.verticalScrollBar(), self.focusWidget()
        place, was_inside = bar.value(), focused is not None and self._area.isAncestorOf(focused)
        # A button's own click may be what led here, so the old steps are not deleted at once.
        self._area.takeWidget().deleteLater()
        self._area.setWidget(holder(column(*self.views, *notes, STRETCH)))
        bar.setValue(place)
        if was_inside:
            self._focus_next_step()

    def _focus_next_step(self) -> None:
        """After a step is done, the patient's next is ready."""
        buttons: list[QWidget] = [each for view in self.views for each in view.buttons]
        own = [b for view in self.views if view.plan.who == self._acting_for for b in view.buttons]
        [*own, *buttons, self.close_button][0].setFocus()

    def _print(self) -> None:
        # In the tracker, the selected character may be of another party than the one on show.
        if self.desk.party_id != self._party_id:
            self.desk.show_party(self._party_id)
        ask_to_print(self.desk, self._ui_for, plan=self.plan)

    def _open(self, who: str, task: object) -> None:
        """A step of a plan that is being replaced may name a critical that is gone."""
        if not self.is_working:
            self._acting_for = who
            self.desk.run(lambda: self.terms.open_task(task))
