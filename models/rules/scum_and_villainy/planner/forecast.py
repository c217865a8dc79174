"""One character's way through the coming downtimes, and the best use of their cred on it."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from models.rules._memo import memoised
from models.rules._policy import Policy, Score
from models.rules.scum_and_villainy import downtime
from models.rules.scum_and_villainy.advice import Advice, Outlook
from models.rules.scum_and_villainy.character.stress import take_stress
from models.rules.scum_and_villainy.crew import Crew, State
from models.rules.scum_and_villainy.dice import Band
from models.rules.scum_and_villainy.odds import band_distribution
from models.rules.scum_and_villainy.plan_terms import DOWNTIMES
from models.rules.scum_and_villainy.recovery import SELF_TREATMENT_STRESS, needs_roll, recover
from models.rules.scum_and_villainy.sheet import Activity, Sheet
from models.rules.values import Value

MOST_SEGMENTS = 12  # the work grows steeply with the clock


class Healer(NamedTuple):
    id: str | None  # None is a hired doctor
    name: str
    pool: int


class Case(Value, frozen=True):
    """A patient in a downtime that has begun. The aim is to be clear `within` so many."""

    patient: Sheet
    crew: Crew | None
    state: State
    healers: tuple[Healer, ...]
    within: int = 1


class _Turn(NamedTuple):
    sheet: int  # its place in `Forecast._sheets`, since a whole sheet is slow to hash
    cred: int
    downtime: int = 0
    taken: int = 0
    stress: int = 0
    band: Band | None = None  # rolled, and not yet raised or applied
    spent: int = 0  # on getting here from the turn before


_CLEAR = 0
_Move = Healer | int | None  # a Recover, the cred to raise a result by, or the next downtime
_Option = tuple[_Move, Mapping[_Turn, int]]


def can_forecast(patient: Sheet) -> bool:
    return patient.healing.size - patient.healing.filled <= MOST_SEGMENTS


def _useful_cred(patient: Sheet) -> int:
    """A cred always buys a Recover, and so a segment: more than one for each is never needed."""
    return max(1, patient.healing.size - patient.healing.filled)


class Forecast:
    """Best play with any budget up to `cred`.

    `alone` prepares advice on a first Recover without a healer, even where that is not best.
    """

    def __init__(self, case: Case, cred: int, *, alone: bool = False) -> None:
        self._case, self._healers = case, _worth_asking(case)
        self._sheets = [replace(case.patient, harm=())]
        self.most_cred = min(cred, _useful_cred(case.patient))
        sheet = self._place(case.patient)
        taken = len(case.patient.activities) - len(case.patient.granted_activities)
        self._starts = [
            _Turn(sheet, budget, 0, taken, case.patient.stress)
            for budget in range(self.most_cred + 1)
        ]
        rolled = [
            self._after_roll(self._starts[-1], alone, band) for band in Band if sheet != _CLEAR
        ]
        self._policy = Policy([*self._starts, *rolled], self._options, self._score)

    def outlook(self, cred: int) -> Outlook:
        return self._outlook(self._start(cred))

    def merit(self, cred: int) -> tuple[Fraction, ...]:
        """How well this budget meets each aim, to compare with another."""
        return self._policy.expected(self._start(cred))

    def healer(self, cred: int) -> Healer | None:
        """Who should make the next Recover. None means waiting for the next downtime."""
        move = self._policy.move(self._start(cred))
        return move if isinstance(move, Healer) else None

    def advice(self, cred: int, band: Band, *, alone: bool) -> Advice:
        """For a result of the next Recover."""
        turn = self._after_roll(self._start(cred), alone, band)
        raises, (after,) = self._policy.move(turn), self._policy.outcomes(turn)
        assert isinstance(raises, int)
        again = isinstance(self._policy.move(after), Healer)
        cost = self._cost(after.downtime, after.taken) if again else None
        outlook = self._outlook(after)
        return Advice(
            raises, after.sheet == _CLEAR, cost, outlook._replace(cred=outlook.cred - raises)
        )

    def _start(self, cred: int) -> _Turn:
        return self._starts[min(cred, self.most_cred)]

    def _outlook(self, turn: _Turn) -> Outlook:
        scores, aimed = self._policy.expected(turn), DOWNTIMES - self._case.within + 1
        cred, stress, *sooner, recovers = scores[aimed:]
        return Outlook((*sooner, *scores[:aimed]), -cred, -stress - turn.stress, -recovers)

    def _score(self, turn: _Turn) -> Score:
        """Clear in time, or failing that soon after; then cred, stress, speed and activities."""
        is_over = turn.sheet == _CLEAR or turn.downtime == DOWNTIMES
        clear = [turn.sheet == _CLEAR and turn.downtime <= by for by in range(DOWNTIMES)]
        sooner, aimed = clear[: self._case.within - 1], clear[self._case.within - 1 :]
        return (
            *aimed,
            -turn.spent,
            -turn.stress if is_over else 0,
            *sooner,
            -(turn.band is not None),
        )

    def _options(self, turn: _Turn) -> Sequence[_Option]:
        sheet, cred, number, taken, stress, band, _ = turn
        if sheet == _CLEAR or number == DOWNTIMES:
            return ()
        if band is not None:
            return [
                (raises, {self._after_raising(turn, band, raises): 1})
                for raises in range(min(cred, Band.CRITICAL - band) + 1)
            ]
        options: list[_Option] = []
        cost, me = self._cost(number, taken), self._case.patient.id
        for healer in self._healers if cost <= cred else ():
            if healer.id != me or self._stress_after(stress) > stress:
                options.append((healer, self._roll(turn, healer)))
        # A Recover that costs neither cred nor stress always beats waiting.
        if cost or all(healer.id == me for healer in self._healers):
            later = sheet if number + 1 == DOWNTIMES else self._next_downtime(sheet)
            options.append((None, {_Turn(later, cred, number + 1, 0, stress): 1}))
        return options

    def _after_raising(self, turn: _Turn, band: Band, raises: int) -> _Turn:
        sheet = self._recover(turn.sheet, band, raises)
        cred = min(turn.cred - raises, _useful_cred(self._sheets[sheet])) if sheet != _CLEAR else 0
        return _Turn(sheet, cred, turn.downtime, turn.taken, turn.stress, spent=raises)

    def _roll(self, turn: _Turn, healer: Healer) -> dict[_Turn, int]:
        rolls = needs_roll(self._sheets[turn.sheet])
        ways = band_distribution(healer.pool).weights if rolls else {Band.BAD: 1}
        alone = healer.id == self._case.patient.id
        return {self._after_roll(turn, alone, band): weight for band, weight in ways.items()}

    def _after_roll(self, turn: _Turn, alone: bool, band: Band) -> _Turn:
        sheet, cred, number, taken, stress, _, _ = turn
        cost = self._cost(number, taken)
        if alone:
            stress = self._stress_after(stress)
        # Once activities cost cred, counting them further would only multiply the turns.
        return _Turn(sheet, max(0, cred - cost), number, taken + (not cost), stress, band, cost)

    def _place(self, sheet: Sheet) -> int:
        if not sheet.harm:
            return _CLEAR
        sheet = replace(self._case.patient, harm=sheet.harm, healing=sheet.healing)
        if sheet not in self._sheets:
            self._sheets.append(sheet)
        return self._sheets.index(sheet)

    @memoised
    def _recover(self, sheet: int, band: Band, raises: int) -> int:
        return self._place(recover(self._sheets[sheet], band.raised(raises)).value)

    @memoised
    def _next_downtime(self, sheet: int) -> int:
        return self._place(downtime.begin_downtime(self._sheets[sheet]).value)

    @memoised
    def _cost(self, number: int, taken: int) -> int:
        case = self._case
        crew = replace(case.crew, spared_by_war=False) if case.crew and number else case.crew
        sheet = replace(case.patient, activities=(Activity.RECOVER,) * taken, granted_activities=())
        return downtime.activity_cost(sheet, crew, case.state)

    @memoised
    def _stress_after(self, stress: int) -> int:
        """Their stress afterwards, which a trauma would set back."""
        sheet = replace(self._case.patient, stress=stress)
        return take_stress(sheet, self._case.crew, SELF_TREATMENT_STRESS).value.stress


def _worth_asking(case: Case) -> list[Healer]:
    """More dice are never worse, so only the best other healer can matter, and the patient."""
    others = [healer for healer in case.healers if healer.id != case.patient.id]
    best = sorted(others, key=lambda healer: -healer.pool)[:1]
    own = (healer for healer in case.healers if healer.id == case.patient.id)
    return best + [healer for healer in own if not best or healer.pool > best[0].pool]
