import pytest

from models.services import Campaign, Refusal
from tests.conformance.scum_and_villainy import ScumAndVillainyTable
from tests.conformance.vehicles import VehiclesTable
from tests.support import contents

TABLES = {"scum-and-villainy": ScumAndVillainyTable, "star-wars": VehiclesTable}


def test_case(case, campaign):
    setup = {key: value for key, value in case.items() if key not in ("name", "game", "steps")}
    table = TABLES[case["game"]](campaign, **setup)
    for number, step in enumerate(case["steps"], 1):
        try:
            play(table, **step)
        except BaseException as error:
            error.add_note(f"at step {number}: {step}")
            raise
    with Campaign.open(campaign.path) as reopened:
        assert contents(reopened) == contents(campaign)


def play(table, do, expect=None, refused=False, **arguments):
    step = getattr(table, f"do_{do}")
    if refused:
        before = contents(table.campaign), table.campaign.undo_name
        with pytest.raises(Refusal):
            step(**arguments)
        assert (contents(table.campaign), table.campaign.undo_name) == before
    else:
        step(**arguments)
    for name, expected in (expect or {}).items():
        values = table.values(name)
        assert {key: values[key] for key in expected} == expected, name
