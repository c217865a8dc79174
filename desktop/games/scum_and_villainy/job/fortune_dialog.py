"""A fortune roll: of a ship's system, crew quality, a faction's tier or any number of dice."""

from PySide6.QtWidgets import QLineEdit

from desktop.games.scum_and_villainy.controls.choices import buttons, clock_choice, show_row
from desktop.games.scum_and_villainy.dice.entry import DiceEntry
from desktop.games.scum_and_villainy.dice.roll_dialog import DiceDialog
from desktop.kit.controls.basics import STRETCH, Choice, Number, form, label, panel, row
from desktop.kit.desk import Desk
from models.rules.scum_and_villainy.crew import SHIP_SYSTEMS, Crew
from models.rules.scum_and_villainy.dice import FORTUNES, Check, Term, extra_dice
from models.rules.scum_and_villainy.sector import FactionSheet
from models.rules.scum_and_villainy.ship.damage import system_check
from models.services.scum_and_villainy import fortune

_TRAIT = ""


class FortuneDialog(DiceDialog):
    def __init__(self, desk: Desk, crew_id: str, system: str = _TRAIT) -> None:
        super().__init__(desk, "A fortune roll", "Apply")
        crew = self._crew = self.campaign.party(crew_id, Crew)
        systems = {name: name.capitalize() for name in SHIP_SYSTEMS}
        self.system = buttons("Roll", {_TRAIT: "A trait", **systems}, system)
        factions = sorted(self.campaign.records(FactionSheet), key=lambda each: each.name)
        traits = [Term(1, "luck"), Term(crew.quality, "crew quality")]
        traits += [Term(each.tier, f"the tier of {each.name}") for each in factions]
        self.trait = Choice(
            "Trait", ((f"{t.reason[0].upper()}{t.reason[1:]} ({t.dice}d)", t) for t in traits)
        )
        self.modifier = Number("Modifier", 0, -6, 9)
        self.purpose = QLineEdit(placeholderText="Information, a patrol's route…")
        self.clock, self.dice = clock_choice(crew), DiceEntry(desk)
        factors = row(self.modifier, label("1d for each major factor", "caption"), STRETCH)
        self._options = form(
            ("Roll", self.system),
            ("Trait", self.trait),
            ("Modifier", factors),
            ("For", self.purpose),
            ("Clock", self.clock),
        )
        show_row(self._options, self.clock, self.clock.count() > 1)
        self.lay_out(self._options, panel("", self.dice), width=25)
        self.dice.setFocus()

    def prepare(self) -> None:
        system, modifier = self.system.value, self.modifier.value()
        show_row(self._options, self.trait, not system)
        if system:
            self.dice.show_check(system_check(self._crew, system, modifier))
        else:
            self.dice.show_check(Check((self.trait.value, *extra_dice(modifier=modifier))))
        if (band := self.dice.band) is not None:
            self.dice.read_as(FORTUNES[band])

    def rolls(self) -> list[DiceEntry]:
        return [self.dice]

    def perform(self, overrule: bool) -> None:
        crew_id, purpose = self._crew.id, self.purpose.text()
        clock, dice = self.clock.value, self.dice.faces
        if system := self.system.value:
            fortune.roll_system(
                self.campaign,
                crew_id,
                system,
                purpose,
                modifier=self.modifier.value(),
                clock=clock,
                dice=dice,
                overrule=overrule,
            )
        else:
            fortune.roll_fortune(
                self.campaign, crew_id, self.dice.pool, purpose, clock=clock, dice=dice
            )
