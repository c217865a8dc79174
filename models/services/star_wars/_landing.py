"""Landing an attack's hits, its criticals, and whatever else its roll has bought."""

from collections import Counter
from collections.abc import Callable, Sequence

from models.rules.star_wars import attacks
from models.rules.star_wars.damage import wounds_while_down
from models.rules.star_wars.fight import reactions, strikes
from models.rules.star_wars.fight.strikes import Shot, Strike
from models.rules.star_wars.injuries.conditions import put_condition
from models.rules.star_wars.sheet import Kind, Sheet
from models.rules.star_wars.spends import Deed, Offer
from models.rules.star_wars.stats import Bonus
from models.services.campaign import Campaign
from models.services.star_wars import _spending, damage
from models.services.star_wars.checks import house_rules

AskDice = Callable[[Sheet, Sequence[Bonus]], tuple[int | None, int | None, str]]


class Landing:
    def __init__(self, campaign: Campaign, shot: Shot, ask_dice: AskDice) -> None:
        self._campaign, self._shot, self._ask_dice = campaign, shot, ask_dice
        self._due_before: dict[str, int] = {}

    def land(self, bought: Sequence[Offer], *, critical_while_down: bool) -> None:
        direct = strikes.direct_hits(self._shot, bought)
        for number, strike in enumerate([*direct, *strikes.blasts(self._shot, bought)]):
            self._strike(strike, critical_while_down=critical_while_down and number == 0)
        with self._campaign.action("Land the hits") as action:
            if direct and (hold := strikes.tractor_hold(self._shot.weapon)):
                action.apply(put_condition(self._sheet(direct[0].victim.id), hold))
        _spending.settle(self._campaign, bought)
        for who in self._due_before:
            self._roll_criticals(who)
        paid = Counter(each.who for each in bought if each.spend.deed is Deed.CRITICAL)
        for who, activations in paid.items():
            for _ in range(activations if self._sheet(who).kind is Kind.MINION else 1):
                damage.critical_hit(self._campaign, who)
            self._roll_criticals(who, activations)

    def _sheet(self, who: str) -> Sheet:
        return self._campaign.character(who, Sheet)

    def _strike(self, strike: Strike, *, critical_while_down: bool) -> None:
        campaign, victim = self._campaign, self._sheet(strike.victim.id)
        self._due_before.setdefault(victim.id, victim.criticals_due)
        with campaign.action("Land a hit") as action:
            if strike.block:
                action.apply(reactions.pay_for(victim, strike.block))
            damage.deal_damage(campaign, victim.id, strike.hit)
            is_certain = house_rules(campaign).critical_on_every_hit_while_down
            if critical_while_down and wounds_while_down(victim, strike.hit) and not is_certain:
                damage.critical_hit(campaign, victim.id)

    def _roll_criticals(self, who: str, activations: int = 0) -> None:
        """One that was due before this attack is not the weapon's."""
        shot, victim = self._shot, self._sheet(who)
        bonuses = attacks.inflicted_bonuses(shot.company.roller, shot.weapon, activations)
        while victim.criticals_due > self._due_before[who]:
            d100, d10, limb = self._ask_dice(victim, bonuses)
            victim = damage.inflict_critical(
                self._campaign, who, d100=d100, d10=d10, limb=limb, extra=bonuses
            )
