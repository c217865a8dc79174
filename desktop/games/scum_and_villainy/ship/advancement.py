"""Awarding experience, and spending it."""

from desktop.games.scum_and_villainy.controls.choices import buttons, show_row, system_choice
from desktop.games.scum_and_villainy.controls.roll_call import roll_call
from desktop.kit.controls.basics import Choice, Number, form, label, panel, suggesting
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from models.rules.scum_and_villainy import ships
from models.rules.scum_and_villainy.character.advancement import UPGRADES_AN_ADVANCE, advances_due
from models.rules.scum_and_villainy.character.playbooks import playbook_named, special_abilities
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.sheet import ATTRIBUTES, XP_TRACKS, Sheet
from models.rules.scum_and_villainy.ship.fittings import quality_price
from models.rules.words import does
from models.services.scum_and_villainy import advancement
from models.services.scum_and_villainy.abilities import ability_summary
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
        self._summary = label(role="muted", wrap=True)
        self.lay_out(self._form, self._summary)

    def prepare(self) -> None:
        actions, rating = ATTRIBUTES.get(self.track.value, ()), self._sheet.actions.rating
        self.action.offer((f"{each} (now {rating(each)})", each) for each in actions)
        self._form.setRowVisible(self.ability, not actions)
        self._form.setRowVisible(self.action, bool(actions))
        self._summary.setText(
            "" if actions else ability_summary(self.campaign, self.ability.currentText())
        )

    def perform(self, overrule: bool) -> None:
        if action := self.action.value:
            advancement.add_dot(self.campaign, self._sheet.id, action, overrule=overrule)
        else:
            ability = self.ability.currentText().strip()
            advancement.learn_ability(self.campaign, self._sheet.id, ability, overrule=overrule)


class CrewAdvanceDialog(ActionDialog):
    def __init__(self, desk: Desk, crew_id: str) -> None:
        crew = desk.campaign.party(crew_id, Crew)
        super().__init__(desk, does(crew.name, "advances"), "Advance")
        self._crew_id = crew_id
        gains = {"ability": "An ability", "boxes": "Two boxes", "system": "A system"}
        self.gain = buttons(
            "Gain", gains | {"quality": f"Quality, {quality_price(crew)} cred"}, "ability"
        )
        abilities = (name for name in ships.crew_abilities(crew.ship) if not crew.has(name))
        self.ability, self.system = suggesting("Ability", abilities), system_choice()
        new = [name for name in (*ships.upgrades(crew.ship), *ships.MODULES) if not crew.has(name)]
        self.fittings = [suggesting("", new) for _ in range(UPGRADES_AN_ADVANCE)]
        for number, box in enumerate(self.fittings):
            box.setCurrentIndex(number)
        self._summary = label(role="muted", wrap=True)
        self._form = form(
            ("Gain", self.gain),
            ("Ability", self.ability),
            *zip(("First box", "Second box"), self.fittings, strict=True),
            ("System", self.system),
        )
        self.lay_out(self._form, self._summary, width=26)

    def prepare(self) -> None:
        gain = self.gain.value
        show_row(self._form, self.ability, gain == "ability")
        show_row(self._form, self.system, gain == "system")
        for box in self.fittings:
            show_row(self._form, box, gain == "boxes")
        summary = ability_summary(self.campaign, self.ability.currentText())
        self._summary.setText(summary if gain == "ability" else "")

    def perform(self, overrule: bool) -> None:
        gain = self.gain.value
        names = (box.currentText().strip() for box in self.fittings if gain == "boxes")
        advancement.advance_crew(
            self.campaign,
            self._crew_id,
            ability=self.ability.currentText().strip() if gain == "ability" else None,
            fittings=list(filter(None, names)),
            system=self.system.value if gain == "system" else None,
            quality=gain == "quality",
            overrule=overrule,
        )


def _theme(sheet: Sheet) -> str:
    book = playbook_named(sheet.playbook)
    return book.xp_theme if book else ""
