"""Landing an attack's hits on characters and vehicles, and whatever else its roll has bought."""

from collections import Counter
from collections.abc import Callable, Sequence

from models.rules.star_wars import attacks
from models.rules.star_wars.damage import wounds_while_down
from models.rules.star_wars.fight import reactions, strikes
from models.rules.star_wars.fight.strikes import Shot, Strike
from models.rules.star_wars.injuries.conditions import put_condition
from models.rules.star_wars.injuries.criticals import STEP
from models.rules.star_wars.sheet import Kind, Sheet
from models.rules.star_wars.spends import Deed, Offer
from models.rules.star_wars.stats import Bonus
from models.rules.star_wars.vehicle import Station, Vehicle
from models.rules.star_wars.vehicles import gunnery
from models.services.campaign import Campaign
from models.services.star_wars import _spending, damage, vehicles
from models.services.star_wars.checks import house_rules

AskDice = Callable[[Sheet, Sequence[Bonus]], tuple[int | None, int | None, str]]


class Landing:
    """A character's criticals are rolled, by Medbay unless it can ask. A vehicle's are left due."""

    def __init__(self, campaign: Campaign, shot: Shot, ask_dice: AskDice | None) -> None:
        self._campaign, self._shot = campaign, shot
        self._ask_dice: AskDice = ask_dice or (lambda victim, bonuses: (None, None, ""))
        self._due_before: dict[str, int] = {}

    def land(self, bought: Sequence[Offer], *, critical_while_down: bool = False) -> None:
        shot = self._shot
        direct = strikes.direct_hits(shot, bought)
        harmful = [*([] if shot.harmless else direct), *strikes.blasts(shot, bought)]
        for number, strike in enumerate(harmful):
            if self._campaign.listing(strike.victim):
                self._strike(strike, critical_while_down=critical_while_down and number == 0)
            else:
                hit = gunnery.against_vehicle(strike.hit, shot.scale)
                vehicles.deal_damage(self._campaign, strike.victim, hit)
        if direct:
            self._hold(direct[0].victim)
        _spending.settle(self._campaign, bought)
        for who in self._due_before:
            self._roll_criticals(who)
        paid = Counter(each.who for each in bought if each.spend.deed is Deed.CRITICAL)
        for victim, activations in paid.items():
            self._critical_hit(victim, activations)

    def _sheet(self, who: str) -> Sheet:
        return self._campaign.character(who, Sheet)

    def _strike(self, strike: Strike, *, critical_while_down: bool) -> None:
        campaign, victim = self._campaign, self._sheet(strike.victim)
        self._due_before.setdefault(victim.id, victim.criticals_due)
        with campaign.action("Land a hit") as action:
            if strike.block:
                action.apply(reactions.pay_for(victim, strike.block))
            damage.deal_damage(campaign, victim.id, strike.hit)
            is_certain = house_rules(campaign).critical_on_every_hit_while_down
            if critical_while_down and wounds_while_down(victim, strike.hit) and not is_certain:
                damage.critical_hit(campaign, victim.id)

    def _hold(self, victim: str) -> None:
        """It is a vehicle's pilot who must break free of a tractor beam."""
        campaign = self._campaign
        if not (hold := strikes.tractor_hold(self._shot.weapon)):
            return
        with campaign.action("Hold the target") as action:
            if campaign.listing(victim):
                held = [self._sheet(victim)]
            else:
                vehicle = campaign.record(victim, Vehicle)
                action.log(f"{vehicle.name} is held fast.", about=[victim])
                held = vehicles.crew_of(campaign, vehicle, Station.PILOT)
            for sheet in held:
                action.apply(put_condition(sheet, hold))

    def _critical_hit(self, victim: str, activations: int) -> None:
        """Each activation downs one of a group or a squadron. On any other they add to one roll."""
        campaign = self._campaign
        if campaign.listing(victim):
            for _ in range(activations if self._sheet(victim).kind is Kind.MINION else 1):
                damage.critical_hit(campaign, victim)
            self._roll_criticals(victim, activations)
        else:
            for _ in range(activations if campaign.record(victim, Vehicle).count > 1 else 1):
                vehicles.critical_hit(campaign, victim, STEP * (activations - 1))

    def _roll_criticals(self, who: str, activations: int = 0) -> None:
        """One that was due before this attack is not the weapon's."""
        shot, victim = self._shot, self._sheet(who)
        bonuses = attacks.inflicted_bonuses(shot.company.roller, shot.weapon, activations)
        while victim.criticals_due > self._due_before[who]:
            d100, d10, limb = self._ask_dice(victim, bonuses)
            victim = damage.inflict_critical(
                self._campaign, who, d100=d100, d10=d10, limb=limb, extra=bonuses
            )
