"""Who in a party can treat a patient, with what dice, and how much they would heal."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from models.rules.chances import Distribution
from models.rules.game_time import GameTime
from models.rules.star_wars import stats, treatment
from models.rules.star_wars.dice import Pool, Symbols
from models.rules.star_wars.injuries.expiry import after_encounter
from models.rules.star_wars.odds import chance_to_pass, gains
from models.rules.star_wars.remedies import Remedies, incapacity_limits
from models.rules.star_wars.sheet import Gear, Sheet
from models.rules.star_wars.state import HouseRules
from models.rules.values import MAX_COUNT

MOST_HEALERS = 8

Healing = Distribution[tuple[int, int]]
"""Wounds and strain healed, before either stops at zero."""


class Treat(NamedTuple):
    """A healer's check, less the reasons and limits that differ from patient to patient."""

    healer: Sheet
    pool: Pool
    free: Symbols
    difficulty: int
    advantage_on_pass: int

    @property
    def chance(self) -> Fraction:
        return chance_to_pass(self.pool, self.free)


class Healers:
    """The healers for one kind of patient. Their own health is taken to stay as it is now."""

    def __init__(
        self,
        party: Iterable[Sheet],
        remedies: Remedies,
        house_rules: HouseRules,
        share_kits: bool,
        kit: Gear | None = None,
    ) -> None:
        """`kit` is the best that anyone in the party carries, which any healer may use."""
        self.house_rules = house_rules
        self._share_kits, self._kit = share_kits, kit
        self._party = {sheet.id: sheet for sheet in most_skilled_first(party, remedies.skill)}
        able = (sheet for sheet in self._party.values() if not incapacity_limits(sheet))
        self._able = list(islice(able, MOST_HEALERS))
        # Patients share these, for building a check is most of a plan's work.
        self._checks: dict[tuple[Sheet, int], Treat] = {}
        self._amounts: dict[tuple[Sheet, Symbols], tuple[int, int]] = {}

    def sheet(self, who: str, *, rested: bool) -> Sheet:
        """After a night, what lasts an encounter has ended."""
        return after_encounter(self._party[who]).value if rested else self._party[who]

    def has_kit(self, patient: Sheet, healer: Sheet) -> bool:
        return self._share_kits or bool(self._kit) or treatment.carries_kit(patient, healer)

    def open_to(self, patient: Sheet, *, rested: bool) -> list[Sheet]:
        """The patient comes last, as given, if they are up and may be used."""
        others = [self.sheet(s.id, rested=rested) for s in self._able if s.id != patient.id]
        if patient.id in self._party and not incapacity_limits(patient):
            return [*others, patient]
        return others

    def check(self, patient: Sheet, healer: Sheet, critical: int | None = None) -> Treat:
        if healer.id == patient.id:
            return self._build_check(patient, healer, critical)
        if critical is None:
            key = healer, treatment.wound_difficulty(patient)
        else:
            key = healer, patient.criticals[critical].severity
        if key not in self._checks:
            self._checks[key] = self._build_check(patient, healer, critical)
        return self._checks[key]

    def best_for_wounds(self, patient: Sheet, *, rested: bool) -> list[tuple[Treat, Healing]]:
        """Each who could be the best choice: none whom another matches at every amount."""
        found: list[tuple[Treat, Healing]] = []
        for healer in self.open_to(patient, rested=rested):
            treat = self.check(patient, healer)
            healing = self._healing(patient, treat)
            if not patient.strain:
                if any(_heals_as_much(other, healing) for _, other in found):
                    continue
                found = [each for each in found if not _heals_as_much(healing, each[1])]
            found.append((treat, healing))
        return found

    def _build_check(self, patient: Sheet, healer: Sheet, critical: int | None) -> Treat:
        healer = treatment.with_kit(healer, patient, self._kit)
        check = treatment.treatment_check(
            patient,
            healer,
            critical=critical,
            has_kit=self.has_kit(patient, healer),
            now=GameTime(),  # only the limits depend on it
            house_rules=self.house_rules,
        )
        return Treat(healer, check.pool, check.free, check.difficulty, check.advantage_on_pass)

    def _healing(self, patient: Sheet, treat: Treat) -> Healing:
        """Measured by putting each roll through the rule, on wounds and strain without end."""
        probe = Sheet(name=patient.name, droid=patient.droid, wounds=MAX_COUNT, strain=MAX_COUNT)
        healer = replace(treat.healer, wounds=0, strain=0)

        def amounts(roll: Symbols) -> tuple[int, int]:
            if (key := (healer, roll)) not in self._amounts:
                after = treatment.treat_wounds(probe, healer, roll, GameTime()).value
                self._amounts[key] = probe.wounds - after.wounds, probe.strain - after.strain
            wounds, strain = self._amounts[key]
            return wounds, strain if patient.strain else 0

        on_pass = treat.advantage_on_pass
        rolls = gains(
            treat.pool, treat.free, advantage=patient.strain > 0, advantage_on_pass=on_pass
        )
        return rolls.map(amounts)


def most_skilled_first(sheets: Iterable[Sheet], skill: str) -> list[Sheet]:
    def dice(sheet: Sheet) -> tuple[int, int]:
        pool = stats.skill_dice(sheet, skill)
        return pool.ability + pool.proficiency, pool.proficiency

    return sorted(sheets, key=dice, reverse=True)


def _heals_as_much(one: Healing, other: Healing) -> bool:
    """Whether `one` is at least as likely as `other` to heal any given number of wounds."""
    ours, theirs, lead = one.total, other.total, 0
    for amount in sorted({*one.weights, *other.weights}, reverse=True):
        lead += one.weights.get(amount, 0) * theirs - other.weights.get(amount, 0) * ours
        if lead < 0:
            return False
    return True
