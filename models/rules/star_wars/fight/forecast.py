"""Working out the danger forecast, exactly, with the rules that a real attack goes through."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from models.rules._memo import memoised
from models.rules.chances import Distribution
from models.rules.star_wars import attacks, stats
from models.rules.star_wars.attacks import Range
from models.rules.star_wars.checks import Check, Term
from models.rules.star_wars.damage import damage_past_soak, suffer_strain, suffer_wounds
from models.rules.star_wars.danger import ATTACKS, Forecast, Grid, Ground, Matchup
from models.rules.star_wars.dice import Pool, Symbols
from models.rules.star_wars.equipment import qualities
from models.rules.star_wars.equipment.damaged_items import is_usable
from models.rules.star_wars.equipment.qualities import Trait, Use
from models.rules.star_wars.fight import spending
from models.rules.star_wars.fight.odds import chance_of_critical_hit
from models.rules.star_wars.injuries.conditions import put_condition
from models.rules.star_wars.injuries.expiry import after_check
from models.rules.star_wars.injuries.usual_conditions import IN_COVER
from models.rules.star_wars.modifiers import Effect
from models.rules.star_wars.odds import chance_to_pass, gains, tally
from models.rules.star_wars.sheet import Sheet, Weapon
from models.rules.star_wars.spends import Deed, Spend
from models.rules.star_wars.state import HouseRules
from models.rules.words import listed, percent


def forecast(
    party: Sequence[Sheet], foes: Sequence[Sheet], ground: Ground, house_rules: HouseRules
) -> Forecast:
    return Forecast(
        on_the_party=_grid(foes, party, ground, house_rules),
        on_the_foes=_grid(party, foes, ground, house_rules),
        assumptions=_assumptions(ground),
        unknowns=tuple(_unknowns([*foes, *party])),
    )


class _Target:
    """Remembers what so much damage past soak does to them, since many attackers ask."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet

    @memoised
    def after(self, amount: int, stun: bool) -> Sheet:
        return (suffer_strain if stun else suffer_wounds)(self.sheet, amount).value

    @memoised
    def downing(self, stun: bool) -> int:
        """The least damage that leaves them down."""
        most = stats.wound_threshold(self.sheet) + stats.strain_threshold(self.sheet) + 1
        return bisect_left(
            range(most), True, key=lambda n: stats.is_incapacitated(self.after(n, stun))
        )


class _Option(NamedTuple):
    weapon: Weapon
    band: Range
    check: Check
    damage: Distribution[int]  # past soak, from one attack
    stun: bool


def _grid(
    attackers: Sequence[Sheet], sheets: Sequence[Sheet], ground: Ground, house_rules: HouseRules
) -> Grid:
    targets = [_Target(put_condition(s, IN_COVER).value if ground.cover else s) for s in sheets]
    # What waits on their next check would not last for three.
    steady = [after_check(sheet).value for sheet in attackers]
    rows = tuple(tuple(_matchup(a, t, ground, house_rules) for t in targets) for a in steady)
    names, victims = tuple(s.name for s in attackers), tuple(s.name for s in sheets)
    return Grid(names, victims, rows, _verdict(names, victims, rows))


def _matchup(
    attacker: Sheet, target: _Target, ground: Ground, house_rules: HouseRules
) -> Matchup | None:
    options = [_option(attacker, w, target.sheet, ground, house_rules) for w in _weapons(attacker)]
    if not options:
        return None
    weapon, band, check, damage, stun = max(options, key=lambda each: each.damage.mean(int))
    before = target.sheet
    return Matchup(
        weapon=weapon.name,
        range=band,
        pool=check.pool,
        hit=chance_to_pass(check.pool, check.free),
        mean_wounds=damage.mean(lambda n: target.after(n, stun).wounds - before.wounds),
        mean_strain=damage.mean(lambda n: target.after(n, stun).strain - before.strain),
        critical=chance_of_critical_hit(attacker, weapon, before, check),
        down=tuple(_chances_of_reaching(target.downing(stun), damage)),
    )


def _weapons(sheet: Sheet) -> list[Weapon]:
    """Those that last for every attack, if they have any. Fists never stand in for the unknown."""
    usable = [each for each in sheet.weapons if is_usable(each)]
    known = [each for each in usable if each.known]
    lasting = [w for w in known if not 0 < qualities.total(w.qualities, Trait.SHOTS) < ATTACKS]
    return lasting or known or ([] if usable else [attacks.UNARMED])


def _option(
    attacker: Sheet, weapon: Weapon, target: Sheet, ground: Ground, house_rules: HouseRules
) -> _Option:
    band, bare = min(ground.range, attacks.reach(weapon)), attacks.bare_hit(attacker, weapon)
    auto_fire = ground.further_hits and attacks.can_auto_fire(weapon)
    declared = [Term(Effect.DIFFICULTY, 1, "Auto-fire")] if auto_fire else []
    check = attacks.attack_check(
        attacker, weapon, target, band, terms=declared, house_rules=house_rules
    )

    def past_soak(roll: Symbols) -> int:
        hit = attacks.with_successes(bare, roll)
        return damage_past_soak(target, hit) if hit else 0

    rolls = gains(check.pool, check.free)
    if further := _further_hits(weapon) if ground.further_hits else []:
        each_hit = {roll.success: past_soak(roll) for roll in rolls.weights}
        damage = _hits(check.pool, check.free, tuple(further)).map(lambda n: each_hit[n[0]] * n[1])
    else:
        damage = rolls.map(past_soak)
    return _Option(weapon, band, check, damage, bare.stun)


def _further_hits(weapon: Weapon) -> list[Spend]:
    spends = spending.quality_spends(
        weapon.qualities, Use(0, weapon.name, 0, hit=True), auto_fire=True
    )
    return [each for each in spends if each.deed is Deed.HIT]


@lru_cache(maxsize=256)
def _hits(pool: Pool, free: Symbols, further: tuple[Spend, ...]) -> Distribution[tuple[int, int]]:
    """Net Successes, and the number of hits if the roll buys all that it can."""
    cost, most = min(each.cost for each in further), sum(each.times for each in further)
    rolls = tally(pool, free, "net_success", "net_advantage", "triumph")
    return rolls.map(lambda n: (max(0, n[0]), 1 + min(most, max(0, n[1]) // cost + n[2])))


def _chances_of_reaching(enough: int, damage: Distribution[int]) -> Iterator[Fraction]:
    """After one attack, two and three."""
    sums = Counter({0: 1})
    for _ in range(ATTACKS):
        before, sums = sums, Counter()
        for (so_far, ways), (amount, more_ways) in product(before.items(), damage.weights.items()):
            sums[min(enough, so_far + amount)] += ways * more_ways
        yield Fraction(sums[enough], sums.total())


def _verdict(
    attackers: Sequence[str], targets: Sequence[str], rows: Sequence[Sequence[Matchup | None]]
) -> str:
    cells = [
        (matchup, attacker, target)
        for attacker, matchups in zip(attackers, rows, strict=True)
        for target, matchup in zip(targets, matchups, strict=True)
        if matchup
    ]
    if not cells:
        return "Medbay knows the figures of none of the attackers' weapons."
    worst, attacker, target = max(cells, key=lambda c: (c[0].down[::-1], c[0].mean_wounds))
    if not (worst.down[-1] or worst.mean_wounds or worst.mean_strain):
        return "No attack gets past anyone's soak."
    risk = f"{target} is most at risk, from {attacker} with {worst.weapon}"
    if not worst.down[-1]:
        return f"{risk}, but three attacks by one attacker cannot bring anyone down."
    one, two, three = map(percent, worst.down)
    return f"{risk}: down {one} of the time after one attack, {two} after two, {three} after three."


def _assumptions(ground: Ground) -> tuple[str, ...]:
    cover = "every target is in cover" if ground.cover else "nobody takes cover"
    bought = (
        "Auto-fire is declared, and every further hit that Auto-fire or Linked can buy lands on the"
        " same target. A critical is what those symbols could buy instead."
        if ground.further_hits
        else "Nothing is spent on qualities, such as Auto-fire and Blast."
    )
    return (
        f"Attacks are at {ground.range.label.lower()} range, or as much nearer as the weapon needs,"
        f" and {cover}.",
        "Each attacker uses the weapon that does that target most damage, and one of fewer than"
        " three shots only if they have no other.",
        "Everyone starts as their sheet stands, and whoever is down already is left out. Nobody"
        " aims, dodges, parries, heals or spends Destiny, and minion groups keep their size.",
        bought,
        "Down means over a threshold from that one attacker's damage alone, or a whole minion group"
        " defeated. A critical is one that the roll can pay for; its effects are not counted.",
    )


def _unknowns(sheets: Sequence[Sheet]) -> Iterator[str]:
    weapons = (w.name for s in sheets for w in s.weapons if is_usable(w) and not w.known)
    if names := listed(dict.fromkeys(weapons)):
        yield f"Left out, since their figures are unknown: {names}."
    armor = (a.name for s in sheets for a in stats.uncounted_armor(s))
    if names := listed(dict.fromkeys(armor)):
        yield f"Not counted in soak, since their figures are unknown: {names}."
