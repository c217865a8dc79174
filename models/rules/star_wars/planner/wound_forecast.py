"""One patient's wounds over time, under the best order of doses, checks and waiting."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from msgspec.structs import replace

from models.rules._memo import memoised
from models.rules._policy import Policy, Score
from models.rules.chances import Distribution
from models.rules.game_time import GameTime
from models.rules.star_wars import stats, treatment
from models.rules.star_wars.damage import heal
from models.rules.star_wars.healing import doses
from models.rules.star_wars.planner.healers import Healers, Healing, Treat
from models.rules.star_wars.planner.timeline import Stop, travel
from models.rules.star_wars.remedies import remedies_for
from models.rules.star_wars.sheet import Care, Sheet
from models.rules.values import Value


class Case(Value, frozen=True):
    """The patient is already in any tank that is theirs."""

    patient: Sheet
    healers: Healers
    giver: Sheet
    doses: int  # the patient's share
    stops: tuple[Stop, ...]
    deadline: int  # the index of the stop at which the time to hand is up


class Turn(NamedTuple):
    """All that can differ between two runs of luck."""

    stop: int
    wounds: int
    strain: int  # only while it has them down: no step adds any, so less cannot matter
    soaked: int  # hours in the tank towards the next wound
    checked: bool  # in this encounter
    today: int  # doses
    used: int  # doses since the plan began
    leaving: bool = False  # all is done at this stop


class Dose(NamedTuple):
    giver: Sheet


Move = Dose | Treat | None  # None goes on to the next stop


class WoundForecast:
    """Past the deadline, the patient gets a check each morning but no more doses."""

    def __init__(self, case: Case) -> None:
        self.case = case
        patient, now = case.patient, case.stops[0].time
        self._remedies = remedies_for(patient)
        # The patient at each stop, but for what a turn holds: conditions end as time passes.
        self._bases = list(accumulate(case.stops[1:], _expire, initial=_bare(patient)))
        self._eras = [self._bases.index(base) for base in self._bases]
        self._healers: dict[object, list[tuple[Treat, Healing]]] = {}
        self._journeys: dict[object, tuple[int, int, int]] = {}
        self.start = Turn(
            stop=0,
            wounds=patient.wounds,
            strain=self._strain_that_matters(patient),
            soaked=patient.care.immersion.hours_to_wound if patient.care.immersion else 0,
            checked=bool(treatment.wound_check_limits(patient, now)),
            today=doses.doses_today(patient, now),
            used=0,
        )
        self.policy: Policy[Turn, Move] = Policy([self.start], self._options, self._score)
        self._ways, _ = self.policy.visits(self.start)

    def leaving(self, stop: int) -> Distribution[Turn]:
        """How the patient may stand once all is done at this stop."""
        ways = self._ways.items()
        return Distribution({turn: n for turn, n in ways if turn.leaving and turn.stop == stop})

    def chance_up(self, stop: int) -> Fraction:
        return self.leaving(stop).chance(lambda turn: not self.is_down(turn))

    def chance_healed(self, stop: int) -> Fraction:
        return self.leaving(stop).chance(lambda turn: not turn.wounds)

    def is_down(self, turn: Turn) -> bool:
        return self._is_down(self._eras[turn.stop], turn.wounds, turn.strain)

    def moves(self) -> list[tuple[Turn, Dose | Treat]]:
        """Every dose and check that best play may come to."""
        return [(turn, move) for turn in self._ways if (move := self.policy.move(turn))]

    def sheet(self, turn: Turn) -> Sheet:
        base, now = self._bases[turn.stop], self.case.stops[turn.stop].time
        tank = base.care.immersion
        care = Care(
            dose_day=now.day,
            doses=turn.today,
            immersion=tank and replace(tank, hours_to_wound=turn.soaked),
        )
        return replace(base, wounds=turn.wounds, strain=turn.strain, care=care)

    def _score(self, turn: Turn) -> Score:
        """Up and healed at the deadline; then fewest wounds, fewest doses, and soonest."""
        if not turn.leaving:
            return ()
        if turn.stop != self.case.deadline:
            return (0, 0, 0, 0, -turn.wounds - turn.strain)
        return (not self.is_down(turn), not turn.wounds, -turn.wounds, -turn.used, -turn.strain)

    def _options(self, turn: Turn) -> Sequence[tuple[Move, Mapping[Turn, int]]]:
        stop, wounds, strain, soaked, checked, today, used, leaving = turn
        if leaving:
            return [(None, {self._arrive(turn): 1})] if stop + 1 < len(self._bases) else []
        options: list[tuple[Move, Mapping[Turn, int]]] = []
        era = self._eras[stop]
        if not checked and (wounds or strain):
            rested = self.case.stops[stop].nights > 0
            for treat, after in self._treatments(era, rested, wounds, strain):
                turns = {
                    Turn(stop, w, s, soaked, True, today, used): n for (w, s), n in after.items()
                }
                options.append((treat, turns))
        has_dose = wounds and used < self.case.doses and stop <= self.case.deadline
        if has_dose and (left := self._dose(era, wounds, strain, today)) is not None:
            dosed = Turn(stop, left, strain, soaked, checked, today + 1, used + 1)
            options.append((Dose(self.case.giver), {dosed: 1}))
        done = Turn(stop, wounds, strain, soaked, checked, today, used, True)
        return [*options, (None, {done: 1})]

    def _arrive(self, turn: Turn) -> Turn:
        stop, wounds, strain, soaked, checked, today, used, _ = turn
        here, there = self.case.stops[stop : stop + 2]
        key = self._eras[stop], there.hours - here.hours, there.slept, wounds, strain, soaked
        if key not in self._journeys:
            after = travel(self.sheet(turn), there)
            tank = after.care.immersion
            soaked = tank.hours_to_wound if tank else 0
            self._journeys[key] = after.wounds, self._strain_that_matters(after), soaked
        planning = stop < self.case.deadline
        return Turn(
            stop + 1,
            *self._journeys[key],
            checked=checked and there.time.encounter == here.time.encounter,
            today=today if planning and there.time.day == here.time.day else 0,
            used=used if planning else 0,
        )

    def _at(self, era: int, wounds: int, strain: int, today: int = 0) -> tuple[Sheet, GameTime]:
        return self.sheet(Turn(era, wounds, strain, 0, False, today, 0)), self.case.stops[era].time

    @memoised
    def _is_down(self, era: int, wounds: int, strain: int) -> bool:
        return stats.is_incapacitated(self._at(era, wounds, strain)[0])

    @memoised
    def _dose(self, era: int, wounds: int, strain: int, today: int) -> int | None:
        """The wounds left by the next dose, if the rules allow it."""
        (patient, now), giver = self._at(era, wounds, strain, today), self.case.giver
        if doses.daily_dose_limits(patient, self._remedies, now):
            return None
        if giver.id == patient.id and self._is_down(era, wounds, strain):
            return None
        return doses.take_dose(patient, giver, self._remedies, now).value.wounds

    @memoised
    def _heal(
        self, era: int, wounds: int, strain: int, less_wounds: int, less_strain: int
    ) -> tuple[int, int]:
        after = heal(self._at(era, wounds, strain)[0], less_wounds, less_strain).value
        return after.wounds, self._strain_that_matters(after)

    @memoised
    def _treatments(
        self, era: int, rested: bool, wounds: int, strain: int
    ) -> list[tuple[Treat, Mapping[tuple[int, int], int]]]:
        """Each check worth making, with the wounds and strain that it may leave."""
        patient, down = self._at(era, wounds, strain)[0], self._is_down(era, wounds, strain)
        # All that can change a pool. Minions who treat themselves gain ranks as they get up.
        state = treatment.wound_difficulty(patient), stats.skill_rank(patient, self._remedies.skill)
        if (key := (era, rested, state, down, strain > 0)) not in self._healers:
            self._healers[key] = self.case.healers.best_for_wounds(patient, rested=rested)

        def left(by: tuple[int, int]) -> tuple[int, int]:
            return self._heal(era, wounds, strain, min(by[0], wounds), by[1])

        return [(treat, healing.map(left).weights) for treat, healing in self._healers[key]]

    @staticmethod
    def _strain_that_matters(sheet: Sheet) -> int:
        down = sheet.strain and stats.is_incapacitated(replace(sheet, wounds=0))
        return sheet.strain if down else 0


def _bare(sheet: Sheet) -> Sheet:
    tank = sheet.care.immersion
    tank = tank and replace(tank, hours_to_wound=0, hours_to_check=0)
    return replace(sheet, wounds=0, strain=0, care=Care(immersion=tank))


def _expire(sheet: Sheet, stop: Stop) -> Sheet:
    return _bare(travel(sheet, stop))
