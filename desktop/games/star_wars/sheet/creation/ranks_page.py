"""The free ranks of the career, the specialization and the species."""

from desktop.games.star_wars.catalogue.skill_ticks import SkillTicks
from desktop.games.star_wars.sheet.creation.step import Step
from desktop.kit.controls.basics import STRETCH, column, label
from models.rules.star_wars.catalogue import Catalogue
from models.rules.star_wars.catalogue_entries import SpeciesEntry
from models.rules.star_wars.character import starting
from models.rules.star_wars.character.skills import SKILLS
from models.rules.star_wars.character.starting import FreeRanks
from models.rules.star_wars.sheet import Sheet
from models.rules.words import counted


class RanksPage(Step):
    title = "Free ranks"

    def __init__(self, catalogue: Catalogue) -> None:
        super().__init__(catalogue)
        self.ticks: dict[FreeRanks, SkillTicks] = {}
        self._lists = column()
        self._hint = label("Choose a career first.", "muted")
        self.setLayout(column(self._hint, self._lists, STRETCH))

    def build(self, sheet: Sheet, born: SpeciesEntry) -> Sheet:
        offers = starting.free_ranks(sheet, born, self.catalogue)
        if offers != list(self.ticks):
            self._offer(offers)
        self._hint.setVisible(not sheet.career)
        self.warnings = []
        for offer, ticks in self.ticks.items():
            taken = len(ticks.chosen)
            which = "" if offer.skills else ", in any skills, which become career skills"
            ticks.caption.setText(
                f"{offer.title}: {taken} of {counted(offer.number, 'rank')} chosen{which}"
            )
            if taken > offer.number:
                self.warnings.append(
                    f"{offer.title} gives {counted(offer.number, 'free rank')}, not {taken}."
                )
            sheet = starting.with_free_ranks(sheet, offer, ticks.chosen)
        return sheet

    @property
    def unchosen(self) -> int:
        return sum(max(0, offer.number - len(ticks.chosen)) for offer, ticks in self.ticks.items())

    def _offer(self, offers: list[FreeRanks]) -> None:
        """Ticks stay, where their skills are still on offer."""
        ticked = {offer.source: ticks.chosen for offer, ticks in self.ticks.items()}
        for old in self.ticks.values():
            old.hide()
            old.deleteLater()
        self.ticks = {
            offer: SkillTicks(offer.title, offer.skills or SKILLS, ticked.get(offer.source, ()))
            for offer in offers
        }
        for new in self.ticks.values():
            new.edited.connect(self.edited)
            self._lists.addWidget(new)
