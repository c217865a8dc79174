"""A party's recovery plan, and how its supplies are shared out."""

from collections.abc import Sequence

from models.rules.game_time import GameTime
from models.rules.plans import MOST_PATIENTS, PatientPlan, Plan, left_out
from models.rules.star_wars import stats
from models.rules.star_wars.healing import supplies
from models.rules.star_wars.plan_terms import Terms
from models.rules.star_wars.planner.healers import MOST_HEALERS, Healers
from models.rules.star_wars.planner.sharing import share_doses, share_tanks, wants_tank
from models.rules.star_wars.planner.timeline import stops_for
from models.rules.star_wars.planner.wording import describe_patient
from models.rules.star_wars.planner.wound_forecast import Case, WoundForecast
from models.rules.star_wars.remedies import FOR_DROIDS, FOR_ORGANICS, Remedies, incapacity_limits
from models.rules.star_wars.sheet import Kind, Sheet
from models.rules.star_wars.state import HouseRules
from models.rules.star_wars.treatment import best_kit
from models.rules.words import counted, listed


def _needs_care(sheet: Sheet) -> bool:
    defeated = sheet.kind is Kind.MINION and sheet.wounds > 0 and not stats.standing(sheet)
    return bool(sheet.wounds or sheet.strain or sheet.criticals) and not (sheet.dead or defeated)


def plan_recovery(
    patients: Sequence[Sheet],
    party: Sequence[Sheet],
    now: GameTime,
    house_rules: HouseRules = HouseRules(),
    terms: Terms = Terms(),
) -> Plan:
    """Those of `patients` who need no care are skipped. All that `party` has is theirs to use."""
    hurt = sorted(filter(_needs_care, patients), key=_need, reverse=True)
    plans: dict[str, PatientPlan] = {}
    to_hand, sharing = [], left_out(len(hurt))
    for remedies, doses, tanks in (
        (FOR_DROIDS, terms.patches, terms.oil_baths),
        (FOR_ORGANICS, terms.stimpacks, terms.bacta_tanks),
    ):
        if own := [sheet for sheet in hurt[:MOST_PATIENTS] if sheet.droid == remedies.droid]:
            ward = _Ward(own, party, remedies, doses, tanks)
            plans |= ward.plan(now, house_rules, terms)
            to_hand += ward.supplies()
            sharing += ward.sharing

    when = f"in {counted(terms.hours, 'hour')}" if terms.hours else "at once"
    aim = (
        f"the best chance of being up {when}, then of having no wounds; "
        "then the fewest wounds left, then the fewest doses."
    )
    kits = "a kit for every healer" if terms.share_kits else "the kits that its members carry"
    assumptions = [
        f"The party has {listed([*to_hand, kits])}.",
        "Checks and doses take no time, and only a night's rest starts a new encounter.",
        "Whoever is down now helps nobody else, but anyone's doses can be used.",
        "Triumph, Threat and Despair on a treatment are left unspent.",
        "Afterwards they rest, keep their tank, get a check each morning and take no more doses.",
    ]
    if any(sheet.criticals for sheet in hurt):
        assumptions.append(
            "Criticals are tried whenever the rules allow"
            + (", each in an encounter of its own" if house_rules.critical_uses_wound_check else "")
            + "; Resilience goes against the mildest."
        )
    if len(party) > MOST_HEALERS:
        assumptions.append(f"Only the {MOST_HEALERS} most skilled healers are asked.")
    ordered = tuple(plans[sheet.id] for sheet in hurt[:MOST_PATIENTS])
    return Plan(aim, tuple(assumptions), ordered, tuple(sharing))


class _Ward:
    """The patients of one kind, droid or organic, and the supplies that they share."""

    def __init__(
        self,
        patients: Sequence[Sheet],
        party: Sequence[Sheet],
        remedies: Remedies,
        doses: int | None,
        tanks: int | None,
    ) -> None:
        self._patients, self._party, self._remedies = patients, party, remedies
        self._doses = supplies.doses_listed(party, remedies) if doses is None else doses
        self._occupied = supplies.tanks_in_use(party, remedies)
        self._tanks = max(self._occupied, tanks or 0)
        self.sharing: list[str] = []

    def supplies(self) -> list[str]:
        remedies = self._remedies
        doses = counted(self._doses, remedies.dose, remedies.dose_plural)
        return [
            doses,
            counted(self._tanks, remedies.tank.label) if self._tanks else f"no {remedies.tank}",
        ]

    def plan(self, now: GameTime, house_rules: HouseRules, terms: Terms) -> dict[str, PatientPlan]:
        remedies, (stops, deadline) = self._remedies, stops_for(now, terms.hours)
        willing = [sheet for sheet in self._party if sheet.id not in terms.without]
        able = [sheet for sheet in willing if not incapacity_limits(sheet)]
        healers = Healers(
            willing, remedies, house_rules, terms.share_kits, best_kit(self._party, remedies)
        )

        placed = share_tanks(self._patients, able, remedies, self._tanks - self._occupied)
        patients = [placed[p.id].patient if p.id in placed else p for p in self._patients]
        if placed and any(wants_tank(patient, remedies) for patient in patients):
            names = listed(each.patient.name for each in placed.values())
            self.sharing.append(
                f"The {remedies.tank} goes by a heuristic to the worst hurt: {names}."
            )

        # Someone down and alone can still dose themself once time has got them up.
        alone = [sheet for sheet in willing if len(patients) == 1 and sheet.id == patients[0].id]
        giver = next(iter(supplies.ranked_givers(able or alone, remedies)), None)
        stock = self._doses if giver else 0
        shares = share_doses(patients, stock, remedies, stops[: deadline + 1])
        wounded = [patient for patient in patients if patient.wounds]
        if stock and len(wounded) > 1:
            split = listed(f"{patient.name} {shares[patient.id]}" for patient in wounded)
            self.sharing.append(
                f"The {remedies.dose_plural} are split by a heuristic, first to get people up "
                f"and then to the most wounded: {split}."
            )

        plans = {}
        for patient in patients:
            case = Case(patient, healers, giver or patient, shares[patient.id], stops, deadline)
            entry = placed[patient.id].entry if patient.id in placed else None
            plans[patient.id] = describe_patient(WoundForecast(case), entry)
        return plans


def _need(sheet: Sheet) -> tuple[bool, int, int]:
    return stats.is_incapacitated(sheet), sheet.wounds, len(sheet.criticals)
