"""medbay plan FILE [--party NAME] [--hours N] [--cred N] [--json]"""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from desktop.cli._choosing import homes
from desktop.cli._opening import open_campaign
from models.rules.plans import PatientPlan, Plan
from models.services import Campaign
from models.services.planning import plan_recovery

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
    with open_campaign(arguments.file) as campaign:
        chosen = homes(campaign, [] if arguments.party is None else [arguments.party])
        plans = [
            (home.name, game, plan)
            for home in chosen
            for game, plan in _plans(campaign, home.id, terms)
            if plan.patients
        ]
    if arguments.json:
        print(json.dumps([_fields(*each) for each in plans], indent=2, default=str))
    else:
        told = ("\n".join([name, *(f"  {s}" for s in plan.sentences())]) for name, _, plan in plans)
        print("\n\n".join(told) or "Nobody is hurt.")
    return 0


def _plans(
    campaign: Campaign, party_id: str | None, terms: dict[str, Any]
) -> list[tuple[str, Plan]]:
    """Each with its game. A party is planned as a whole, and an unassigned character alone."""
    if party_id:
        return [(campaign.party(party_id).game, plan_recovery(campaign, party_id, **terms))]
    loners = campaign.members(None)
    return [(sheet.game, plan_recovery(campaign, who=sheet.id, **terms)) for sheet in loners]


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
