"""The xp questions at the end of a game session."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from desktop.games.scum_and_villainy.controls.choices import buttons
from desktop.games.scum_and_villainy.controls.offers import OfferTicks
from desktop.kit.controls.basics import STRETCH, Choice, column, grid, label, panel, row
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from models.rules.scum_and_villainy.abilities.offers import Applied, Company
from models.rules.scum_and_villainy.character.advancement import MOST_XP_A_TRIGGER
from models.rules.scum_and_villainy.character.triggers import crew_xp_triggers, xp_triggers
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.perks import Change, Moment
from models.rules.scum_and_villainy.sheet import XP_TRACKS
from models.services.scum_and_villainy import advancement
from models.services.scum_and_villainy.advancement import Answers
from models.services.scum_and_villainy.crew import company_of, whole_crew

_TIMES = {times: str(times) for times in range(MOST_XP_A_TRIGGER + 1)}
_ACROSS = 2


class _Questions(QWidget):
    def __init__(self, name: str, questions: Sequence[str], company: Company) -> None:
        super().__init__()
        self.times = [buttons(f"{name}: {question}", _TIMES, 0) for question in questions]
        self.track = Choice(f"{name}'s track", ((track, track) for track in XP_TRACKS))
        self.abilities = OfferTicks()
        cells = grid(down=2)
        cells.setColumnStretch(0, 1)
        for down, (question, times) in enumerate(zip(questions, self.times, strict=True)):
            cells.addWidget(label(question, wrap=True), down, 0)
            cells.addWidget(times, down, 1)
        heading = row(label(name, "strong", wrap=True), self.track)
        heading.setStretch(0, 1)
        self.setLayout(column(panel("", heading, cells, self.abilities, STRETCH)))
        if not company.sheet:
            self.track.hide()
        earned = Change.XP if company.sheet else Change.CREW_XP
        offers = company.offers(Moment.SESSION_END)
        self.abilities.show_offers((o for o in offers if Applied((o,)).behind(earned)), company.own)

    @property
    def answers(self) -> Answers:
        return Answers([each.value for each in self.times], self.track.value, self.abilities.using)


class SessionXpDialog(ActionDialog):
    def __init__(self, desk: Desk, crew_id: str) -> None:
        crew = desk.campaign.party(crew_id, Crew)
        super().__init__(desk, f"This game session's xp for {crew.name}", "Award")
        self._crew_id, everyone = crew_id, whole_crew(self.campaign, crew)
        self.members = {
            each.id: _Questions(
                each.name, xp_triggers(each.playbook), company_of(self.campaign, each)
            )
            for each in everyone.mates
            if not each.dead
        }
        self.crew = _Questions("The crew", crew_xp_triggers(crew.ship, crew.reputation), everyone)
        cells = grid()
        for number, each in enumerate((*self.members.values(), self.crew)):
            cells.addWidget(each, *divmod(number, _ACROSS))
            cells.setColumnStretch(number % _ACROSS, 1)
        hint = label("Each is worth 1 xp, or 2 if it happened more than once.", "muted", wrap=True)
        self.lay_out(hint, cells, width=42)

    def perform(self, overrule: bool) -> None:
        answers = {who: each.answers for who, each in self.members.items()}
        advancement.award_session_xp(self.campaign, self._crew_id, answers, self.crew.answers)
