"""Which abilities bear on a moment, and what they add up to. Rules ask here, never by name."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from models.rules.refusal import Refusal
from models.rules.scum_and_villainy.abilities import facts
from models.rules.scum_and_villainy.abilities.book import perks_of
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.dice import Term
from models.rules.scum_and_villainy.perks import AbilityRule, Change, Cost, Moment, Perk, Reach
from models.rules.scum_and_villainy.sheet import Sheet
from models.rules.words import listed, same_name

_LOW_HEAT = 4
_COUNTED = frozenset(
    (
        *(Change.EFFECT, Change.POSITION, Change.SEGMENTS, Change.QUALITY, Change.STRESS),
        *(Change.CRED, Change.HEAT, Change.GAMBITS, Change.XP, Change.CREW_XP, Change.ASSETS),
        Change.RELIEF,
    )
)
_WORDLESS = (Change.STORY, Change.EXTRAS, Change.TAKES_EFFECT, Change.SHARED_EXCESS)


class Offer(NamedTuple):
    """Those of an ability's perks that share a condition, and so apply together."""

    ability: str
    when: str
    perks: tuple[Perk, ...]

    @property
    def label(self) -> str:
        """What `using` calls it. The ability's name alone means its first offer."""
        return f"{self.ability}: {self.when}" if self.when else self.ability

    @property
    def automatic(self) -> bool:
        """Whether it applies without being asked for."""
        return not self.when and not any(perk.cost for perk in self.perks)

    @property
    def only_pays(self) -> bool:
        """Whether all that it does is spare the stress of something else."""
        return all(perk.change is Change.NO_STRESS for perk in self.perks)

    @property
    def terms(self) -> str:
        """What it gives and costs: `+1d, for 1 stress`."""
        gains = listed(_gain(perk) for perk in self.perks if perk.change not in _WORDLESS)
        costs = listed(_price(perk) for perk in self.perks if perk.cost and perk.price)
        return ", ".join(filter(None, (gains, costs and f"for {costs}")))


class Applied(NamedTuple):
    """The offers that hold."""

    offers: tuple[Offer, ...] = ()

    def total(self, change: Change) -> int:
        return sum(amount for _, amount in self._amounts(change))

    def behind(self, change: Change) -> list[str]:
        """The abilities that make this change."""
        return [ability for ability, _ in self._amounts(change)]

    def dice(self) -> list[Term]:
        return [Term(amount, ability) for ability, amount in self._amounts(Change.DICE)]

    def price(self, cost: Cost) -> int:
        return sum(p.price for offer in self.offers for p in offer.perks if p.cost is cost)

    def stress(self, usual: int) -> int:
        """What is paid in all, for something that would otherwise cost this."""
        if self.behind(Change.NO_STRESS):
            return 0
        return max(0, usual + self.price(Cost.STRESS) + self.total(Change.STRESS))

    @property
    def needs_a_system(self) -> bool:
        """Whether it damages or boosts one of the ship's."""
        return bool(self.price(Cost.DAMAGE) or self.total(Change.BOOST))

    def _amounts(self, change: Change) -> Iterator[tuple[str, int]]:
        for offer in self.offers:
            yield from ((offer.ability, p.amount) for p in offer.perks if p.change is change)


class Company(NamedTuple):
    """Everyone whose abilities count. With no `sheet`, the moment is the whole crew's."""

    sheet: Sheet | None = None
    crew: Crew | None = None
    mates: Sequence[Sheet] = ()
    own: Sequence[AbilityRule] = ()  # the GM's

    def offers(self, moment: Moment, *known: str) -> list[Offer]:
        """`known` are the facts of the moment. An ability counts once, however many have it."""
        true = {fact.casefold() for fact in known}
        found: dict[tuple[str, str], Offer] = {}
        for name, reaches in self._abilities():
            perks = [
                perk
                for perk in perks_of(name, self.own)
                if perk.moment is moment and perk.reach in reaches and self._holds(name, perk, true)
            ]
            for when in dict.fromkeys(perk.when for perk in perks):
                together = tuple(perk for perk in perks if perk.when == when)
                found.setdefault((name.casefold(), when), Offer(name, when, together))
        return list(found.values())

    def applied(self, moment: Moment, *known: str, using: Collection[str] = ()) -> Applied:
        """What applies by itself, and the offers that `using` names. Any other name is refused."""
        offers = self.offers(moment, *known)
        chosen = [_named(offers, name) for name in sorted(using)]
        return Applied(tuple(offer for offer in offers if offer.automatic or offer in chosen))

    def always(self, change: Change) -> int:
        return self.applied(Moment.ALWAYS).total(change)

    def _abilities(self) -> Iterator[tuple[str, Collection[Reach]]]:
        if self.sheet:
            yield from ((each.name, (Reach.OWNER, Reach.CREW)) for each in self.sheet.abilities)
        shared = (Reach.CREW, Reach.CREWMATES) if self.sheet else tuple(Reach)
        for mate in self.mates:
            if mate.in_play and not (self.sheet and mate.id == self.sheet.id):
                yield from ((each.name, shared) for each in mate.abilities)
        if crew := self.crew:
            names = (*(each.name for each in crew.abilities), *crew.upgrades, *crew.modules)
            yield from ((name, tuple(Reach)) for name in names)

    def _holds(self, ability: str, perk: Perk, true: set[str]) -> bool:
        def holds(fact: str) -> bool:
            return fact.casefold() in true or self._of_the_crew(ability, fact.casefold())

        return (not perk.given or holds(perk.given)) and (
            not perk.only or any(map(holds, perk.only))
        )

    def _of_the_crew(self, ability: str, fact: str) -> bool:
        if not (crew := self.crew):
            return False
        if fact == facts.IN_EFFECT:
            return any(same_name(ability, each) for each in crew.in_effect)
        if fact == facts.LOW_HEAT:
            here = (each for each in crew.star_systems if same_name(each.name, crew.location))
            return all(each.heat <= _LOW_HEAT for each in here)
        return crew.at_war if fact == facts.AT_WAR else crew.has(fact)


def _named(offers: Iterable[Offer], name: str) -> Offer:
    asked_first = sorted(offers, key=lambda offer: offer.automatic)
    for offer in asked_first:
        if same_name(name, offer.label) or same_name(name, offer.ability):
            return offer
    raise Refusal(f"{name} does not apply here.")


def _gain(perk: Perk) -> str:
    if perk.change is Change.DICE:
        return f"{perk.amount:+}d"
    if perk.change is Change.SHIFT:
        return f"shift by up to {perk.amount}"
    return f"{perk.amount:+} {perk.change}" if perk.change in _COUNTED else str(perk.change)


def _price(perk: Perk) -> str:
    return str(perk.cost) if perk.cost is Cost.SPECIAL_ARMOR else f"{perk.price} {perk.cost}"
