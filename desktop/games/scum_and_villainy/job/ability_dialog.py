"""Using an ability that belongs to no roll."""

from functools import partial

from desktop.games.scum_and_villainy.controls.choices import show_row, star_system_choice
from desktop.games.scum_and_villainy.controls.offers import OfferTicks
from desktop.games.scum_and_villainy.dice.questions import follow_up
from desktop.kit.controls.basics import Choice, Number, form, label
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from models.rules.refusal import Refusal
from models.rules.scum_and_villainy.abilities.offers import Applied
from models.rules.scum_and_villainy.perks import Change, Cost, Moment
from models.rules.scum_and_villainy.sheet import Sheet
from models.services.scum_and_villainy import abilities
from models.services.scum_and_villainy.abilities import Use
from models.services.scum_and_villainy.crew import company_of


class AbilityDialog(ActionDialog):
    def __init__(self, desk: Desk, who: str) -> None:
        sheet = desk.campaign.character(who, Sheet)
        if not (usable := abilities.usable_abilities(desk.campaign, who)):
            raise Refusal(f"{sheet.name}'s abilities are all offered with the rolls they bear on.")
        super().__init__(desk, f"{sheet.name} uses an ability", "Use")
        self._who, company = who, company_of(self.campaign, sheet)
        self._company = company
        self._aids = [each for each in company.offers(Moment.USE) if each.only_pays]
        self.ability = Choice("Ability", ((each.label, each) for each in usable))
        self.summary = label(role="muted", wrap=True)
        self.extras = Number("Extras", 0, 0, 9)
        mates = (mate for mate in company.mates if mate.in_play and mate.id != who)
        self.companion = Choice("With", ((mate.name, mate.id) for mate in mates))
        known = sorted(company.crew.factions if company.crew else (), key=lambda f: -f.status)
        self.faction = Choice("Faction", ((f"{f.name} ({f.status:+})", f.name) for f in known))
        self.where = star_system_choice(company.crew)
        self.paying = OfferTicks()
        self._form = form(
            ("Ability", self.ability),
            ("Extras", self.extras),
            ("With", self.companion),
            ("Faction", self.faction),
            ("Star system", self.where),
        )
        self.lay_out(self._form, self.summary, self.paying, width=26)
        self.accepted.connect(partial(follow_up, desk, [sheet]))

    def prepare(self) -> None:
        applied = Applied((self.ability.value,))
        self.summary.setText(abilities.ability_summary(self.campaign, self.ability.value.ability))
        show_row(self._form, self.extras, applied.behind(Change.EXTRAS))
        show_row(self._form, self.companion, applied.behind(Change.SHARED_RELIEF))
        show_row(self._form, self.faction, applied.price(Cost.STATUS))
        show_row(self._form, self.where, applied.behind(Change.CLEAN_SLATE))
        stressful = any(perk.cost is Cost.STRESS for perk in self.ability.value.perks)
        self.paying.show_offers(self._aids if stressful else (), self._company.own)

    def perform(self, overrule: bool) -> None:
        use = Use(
            extras=self.extras.value() if self._form.isRowVisible(self.extras) else 0,
            companion=self.companion.value or "",
            faction=self.faction.value or "",
            where=self.where.currentText().strip(),
        )
        label, using = self.ability.value.label, self.paying.using
        abilities.use_ability(self.campaign, self._who, label, use, using=using, overrule=overrule)
