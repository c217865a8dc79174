"""How long critical injuries last, when every attempt and Resilience check is made on time."""

from collections.abc import Mapping
from fractions import Fraction
from math import prod
from typing import NamedTuple

from msgspec.structs import replace

from models.rules._memo import memoised
from models.rules.game_time import GameTime
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.healing import recovery, rest
from models.rules.star_wars.injuries.criticals import heal_criticals
from models.rules.star_wars.injuries.expiry import after_encounter
from models.rules.star_wars.odds import tally
from models.rules.star_wars.planner.healers import Healers
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.treatment import attempt_limits

MOST_CRITICALS = 5  # the work doubles with each
_MOST_OWED = 20  # Resilience checks already earned, of which a long rest may leave hundreds

_Left = frozenset[int]  # the criticals still there, by their places on the sheet
_Chances = Mapping[_Left, Fraction]


class Attempt(NamedTuple):
    healer: Sheet
    chance: Fraction


class _Event(NamedTuple):
    """A healers' round on one critical or, with no critical, a Resilience check."""

    day: int
    critical: int | None = None
    healers: tuple[str, ...] = ()


def attempts_today(patient: Sheet, critical: int, healers: Healers, now: GameTime) -> list[Attempt]:
    """Who may try this critical now, the likeliest first."""
    rules, found = healers.house_rules, []
    for healer in healers.open_to(patient, rested=False):
        if not attempt_limits(patient, healer, critical, now, rules):
            found.append(Attempt(healer, healers.check(patient, healer, critical).chance))
    found.sort(key=lambda attempt: -attempt.chance)
    return [each for each in found[: 1 if rules.one_attempt_per_critical else None] if each.chance]


def chance_of_any(attempts: list[Attempt]) -> Fraction:
    return 1 - prod((1 - attempt.chance for attempt in attempts), start=Fraction(1))


def expected_weeks(patient: Sheet, healers: Healers, now: GameTime) -> Fraction | None:
    """Until no critical is left; None if one never heals. Only the worst few are counted."""
    order = sorted(range(len(patient.criticals)), key=lambda n: -patient.criticals[n].severity)
    # Copies, so that two injuries of one name can be told apart by identity.
    worst = tuple(replace(patient.criticals[n]) for n in order[:MOST_CRITICALS])
    nights = _Course(replace(patient, criticals=worst), healers, now).nights()
    return None if nights is None else nights / healers.house_rules.week_length


class _Course:
    """From the second morning on, every week brings the same events on the same days."""

    _FIRST_OF_THE_CYCLE = 2

    def __init__(self, patient: Sheet, healers: Healers, now: GameTime) -> None:
        self._healers, self._now, self._week = healers, now, healers.house_rules.week_length
        self._patient = patient
        rested = after_encounter(patient).value
        self._rested = replace(rested, criticals=tuple(map(replace, rested.criticals)))
        events = sorted([*self._attempts(), *self._earned_checks()], key=lambda event: event.day)
        self._opening = [event for event in events if event.day < self._FIRST_OF_THE_CYCLE]
        self._cycle = events[len(self._opening) :]

    def nights(self) -> Fraction | None:
        standing = {frozenset(range(len(self._patient.criticals))): Fraction(1)}
        nights, day = Fraction(), 0
        for event in [*self._opening, None]:
            until = (event or self._cycle[0]).day
            nights += (until - day) * sum(odds for left, odds in standing.items() if left)
            day = until
            if event:
                before, standing = standing, {}
                for left, odds in before.items():
                    for after, chance in self._outcomes(event, left).items():
                        standing[after] = standing.get(after, 0) + odds * chance
        for left, odds in standing.items():
            if (further := self._cycle_nights(left)) is None:
                return None
            nights += odds * further[0]
        return nights

    @memoised
    def _cycle_nights(self, left: _Left) -> list[Fraction] | None:
        """The nights still to come as each event of the cycle is about to happen."""
        count = len(self._cycle)
        if not left:
            return [Fraction()] * count
        # Each is `gained + kept * (the next one)`, and the last leads round to the first.
        terms = []
        for number, event in enumerate(self._cycle):
            following = (number + 1) % count
            wait = self._cycle[following].day - event.day + (self._week if following == 0 else 0)
            gained = kept = Fraction()
            for after, chance in self._outcomes(event, left).items():
                if after == left:
                    gained, kept = gained + chance * wait, chance
                elif after:
                    if (further := self._cycle_nights(after)) is None:
                        return None
                    gained += chance * (wait + further[following])
            terms.append((gained, kept))
        whole, unchanged = Fraction(), Fraction(1)
        for gained, kept in reversed(terms):
            whole, unchanged = gained + kept * whole, kept * unchanged
        if unchanged == 1:
            return None
        nights = [whole / (1 - unchanged)]
        for gained, kept in reversed(terms[1:]):
            nights.insert(1, gained + kept * nights[1 % len(nights)])
        return nights

    def _attempts(self) -> list[_Event]:
        patient, rules, events = self._patient, self._healers.house_rules, []
        for critical in range(len(patient.criticals)):
            rounds: dict[int, list[str]] = {}
            for healer in self._healers.open_to(patient, rested=False):
                first = 0
                while first < self._week and attempt_limits(
                    patient, healer, critical, replace(self._now, day=self._now.day + first), rules
                ):
                    first += 1
                for day in range(first, self._FIRST_OF_THE_CYCLE + self._week, self._week):
                    rounds.setdefault(day, []).append(healer.id)
            events += [_Event(day, critical, tuple(ids)) for day, ids in rounds.items()]
        return events

    def _earned_checks(self) -> list[_Event]:
        sheet, now, rules = self._patient, self._now, self._healers.house_rules
        events: list[_Event] = []
        made = max(0, recovery.checks_earned(sheet, rules) - _MOST_OWED)
        for day in range(self._FIRST_OF_THE_CYCLE + self._week):
            earned = recovery.checks_earned(sheet, rules)
            events += [_Event(day)] * (earned - made)
            made, sheet, now = earned, rest.rest(sheet, now, 1).value, now.after_nights(1)
        return events

    def _outcomes(self, event: _Event, left: _Left) -> _Chances:
        rested = event.day > 0
        if event.critical is None and left:
            return self._resilience(left, rested)
        if event.critical not in left:
            return {left: Fraction(1)}
        # Of the patient's other injuries, only one that is still active can touch their own dice.
        criticals = (self._rested if rested else self._patient).criticals
        bearing = frozenset(n for n in left if n == event.critical or criticals[n].active)
        alone = frozenset([event.critical])
        chances = [
            self._pass_chance(
                bearing if who == self._patient.id else alone, event.critical, who, rested
            )
            for who in event.healers
        ]
        if self._healers.house_rules.one_attempt_per_critical:
            chances = [max(chances)]
        stays = prod((1 - chance for chance in chances), start=Fraction(1))
        return {after: odds for after, odds in ((left, stays), (left - alone, 1 - stays)) if odds}

    @memoised
    def _sheet(self, left: _Left, rested: bool) -> Sheet:
        sheet = self._rested if rested else self._patient
        return heal_criticals(sheet, set(range(len(sheet.criticals))) - left).value

    @memoised
    def _pass_chance(self, left: _Left, critical: int, who: str, rested: bool) -> Fraction:
        patient = self._sheet(left, rested)
        healer = patient if who == patient.id else self._healers.sheet(who, rested=rested)
        return self._healers.check(patient, healer, sorted(left).index(critical)).chance

    @memoised
    def _resilience(self, left: _Left, rested: bool) -> _Chances:
        """Against the mildest, which stands last. Each Triumph heals the worst of the others."""
        sheet, rules, mildest = self._sheet(left, rested), self._healers.house_rules, len(left) - 1
        check = recovery.resilience_check(sheet, mildest, house_rules=rules)
        places = {id(hurt): n for n, hurt in zip(sorted(left), sheet.criticals, strict=True)}

        def after(counts: tuple[int, int]) -> _Left:
            net, triumphs = counts
            roll = Symbols(success=net, triumph=triumphs, failure=triumphs)
            healed = recovery.recover_from_critical(sheet, mildest, roll, range(triumphs)).value
            return frozenset(places[id(hurt)] for hurt in healed.criticals)

        rolls = tally(check.pool, check.free, "net_success", "triumph")
        return rolls.map(lambda n: (int(n[0] > 0), min(n[1], mildest))).map(after).chances()
