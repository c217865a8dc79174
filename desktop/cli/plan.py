"""medbay plan FILE [--party NAME] [--hours N] [--cred N] [--json]"""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from models.rules.plans import PatientPlan, Plan
from models.rules.words import listed, same_name
from models.services import Campaign, Refusal
from models.services.planning import plan_recovery
from models.services.roster import UNASSIGNED

_TERMS = {
    "hours": "Star Wars: the time to hand (default 6)",
    "oil_baths": "Star Wars: oil baths to hand (default: those in use)",
    "bacta_tanks": "Star Wars: bacta tanks to hand (default: those in use)",
    "cred": "Scum and Villainy: the most to spend (default: all that patients and ship hold)",
    "within": "Scum and Villainy: downtimes in which to be clear (default 1)",
}


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--party", metavar="NAME", help="default: every party with someone hurt")
    for name, words in _TERMS.items():
        parser.add_argument(f"--{name.replace('_', '-')}", type=int, metavar="N", help=words)
    parser.add_argument("--json", action="store_true", help="print an array, a plan each")


def run(arguments: Namespace) -> int:
    terms = {name: given for name in _TERMS if (given := getattr(arguments, name)) is not None}
    with Campaign.open(arguments.file) as campaign:
        plans = [
            (name, game, plan)
            for name, game, party_id, who in _subjects(campaign, arguments.party)
            if (plan := plan_recovery(campaign, party_id, who=who, **terms)).patients
        ]
    if arguments.json:
        print(json.dumps([_fields(*each) for each in plans], indent=2, default=str))
    else:
        told = ("\n".join([name, *(f"  {s}" for s in plan.sentences())]) for name, _, plan in plans)
        print("\n\n".join(told) or "Nobody is hurt.")
    return 0


def _subjects(
    campaign: Campaign, wanted: str | None
) -> list[tuple[str, str, str | None, str | None]]:
    """Each party as a whole, and each unassigned character alone."""
    subjects: list[tuple[str, str, str | None, str | None]] = [
        *((party.name, party.game, party.id, None) for party in campaign.parties()),
        *((UNASSIGNED, sheet.game, None, sheet.id) for sheet in campaign.members(None)),
    ]
    if wanted is None:
        return subjects
    if not (chosen := [each for each in subjects if same_name(each[0], wanted)]):
        names = listed(dict.fromkeys(each[0] for each in subjects)) or "none"
        raise Refusal(f"There is no party named {wanted!r}. The campaign has {names}.")
    return chosen


def _fields(party: str, game: str, plan: Plan) -> dict[str, object]:
    return {
        "party": party,
        "game": game,
        "aim": plan.aim,
        "assumptions": plan.assumptions,
        "heuristics": plan.sharing,
        "patients": list(map(_patient_fields, plan.patients)),
    }


def _patient_fields(patient: PatientPlan) -> dict[str, object]:
    forecast = [
        {
            "when": moment,
            "deadline": number == patient.deadline,
            **{c.name.lower().replace(" ", "_"): c.chances[number] for c in patient.curves},
        }
        for number, moment in enumerate(patient.moments)
        if patient.curves
    ]
    return {
        "id": patient.who,
        "name": patient.name,
        "steps": [step.text for step in patient.steps],
        "outlook": patient.outlook,
        "forecast": forecast,
        **patient.figures,
    }
