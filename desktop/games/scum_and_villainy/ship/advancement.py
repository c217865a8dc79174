"""Awarding experience, and spending it."""

from desktop.games.scum_and_villainy.controls.roll_call import roll_call
from desktop.kit.controls.basics import Choice, Number, form, label, panel, suggesting
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from models.rules.scum_and_villainy import ships
from models.rules.scum_and_villainy.character.advancement import UPGRADES_AN_ADVANCE, advances_due
from models.rules.scum_and_villainy.character.playbooks import playbook_named, special_abilities
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.sheet import ATTRIBUTES, XP_TRACKS, Sheet
from models.services.scum_and_villainy import advancement
from models.services.scum_and_villainy.advancement import Award
from models.services.scum_and_villainy.crew import maxima


class AwardDialog(ActionDialog):
    def __init__(self, desk: Desk, crew_id: str) -> None:
        crew = desk.campaign.party(crew_id, Crew)
        super().__init__(desk, f"Award xp to {crew.name}", "Award")
        self._crew_id = crew_id
        members = [sheet for sheet in self.campaign.members(crew_id, Sheet) if not sheet.dead]
        self.amounts = {sheet.id: Number(f"{sheet.name}'s xp") for sheet in members}
        tracks = [(track, track) for track in XP_TRACKS]
        self.tracks = {sheet.id: Choice(f"{sheet.name}'s track", tracks) for sheet in members}
        self.crew_xp = Number("Crew xp")
        lines = [
            (s.name, [label(_theme(s), "caption"), self.amounts[s.id], self.tracks[s.id]])
            for s in members
        ]
        self.lay_out(
            panel("", roll_call([*lines, ("The crew", [label(), self.crew_xp])])), width=28
        )

    def waiting_for(self) -> str:
        amounts = (*self.amounts.values(), self.crew_xp)
        return "" if any(each.value() for each in amounts) else "Enter the xp that each has earned."

    def perform(self, overrule: bool) -> None:
        awards = [
            Award(who, xp.value(), self.tracks[who].value) for who, xp in self.amounts.items()
        ]
        with self.campaign.action("Award xp"):
            advancement.award_xp(self.campaign, awards)
            advancement.award_crew_xp(self.campaign, self._crew_id, self.crew_xp.value())


class AdvanceDialog(ActionDialog):
    def __init__(self, desk: Desk, who: str) -> None:
        sheet = self._sheet = desk.campaign.character(who, Sheet)
        super().__init__(desk, f"{sheet.name} advances", "Advance")
        most = maxima(self.campaign)
        self.track = Choice(
            "Track", ((f"{t} ({sheet.experience.on(t)} of {most.xp(t)})", t) for t in XP_TRACKS)
        )
        self.track.choose(next(iter(advances_due(sheet, most)), None))
        new = (name for name in special_abilities(sheet.playbook) if not sheet.has(name))
        self.ability = suggesting("New ability", new)
        self.action = Choice("A dot in")
        self._form = form(
            ("Track", self.track), ("New ability", self.ability), ("A dot in", self.action)
        )
        self.lay_out(self._form)

    def prepare(self) -> None:
        actions, rating = ATTRIBUTES.get(self.track.value, ()), self._sheet.actions.rating
        self.action.offer((f"{each} (now {rating(each)})", each) for each in actions)
        self._form.setRowVisible(self.ability, not actions)
        self._form.setRowVisible(self.action, bool(actions))

    def perform(self, overrule: bool) -> None:
        if action := self.action.value:
            advancement.add_dot(self.campaign, self._sheet.id, action, overrule=overrule)
        else:
            ability = self.ability.currentText().strip()
            advancement.learn_ability(self.campaign, self._sheet.id, ability, overrule=overrule)


class CrewAdvanceDialog(ActionDialog):
    def __init__(self, desk: Desk, crew_id: str) -> None:
        crew = desk.campaign.party(crew_id, Crew)
        super().__init__(desk, f"{crew.name} advances", "Advance")
        self._crew_id = crew_id
        self.for_ability = Choice(
            "Gain", [("A crew ability", True), ("Upgrades or modules", False)]
        )
        abilities = (name for name in ships.crew_abilities(crew.ship) if not crew.has(name))
        self.ability = suggesting("Ability", abilities)
        new = [name for name in (*ships.upgrades(crew.ship), *ships.MODULES) if not crew.has(name)]
        self.fittings = [suggesting("", new) for _ in range(UPGRADES_AN_ADVANCE)]
        for number, box in enumerate(self.fittings):
            box.setCurrentIndex(number)
        self._form = form(
            ("Gain", self.for_ability),
            ("Ability", self.ability),
            *zip(("First", "Second"), self.fittings, strict=True),
        )
        self.lay_out(self._form)

    def prepare(self) -> None:
        self._form.setRowVisible(self.ability, self.for_ability.value)
        for box in self.fittings:
            self._form.setRowVisible(box, not self.for_ability.value)

    def perform(self, overrule: bool) -> None:
        ability = self.ability.currentText().strip() if self.for_ability.value else None
        names = (box.currentText().strip() for box in self.fittings if ability is None)
        advancement.advance_crew(
            self.campaign,
            self._crew_id,
            ability=ability,
            fittings=list(filter(None, names)),
            overrule=overrule,
        )


def _theme(sheet: Sheet) -> str:
    book = playbook_named(sheet.playbook)
    return book.xp_theme if book else ""
