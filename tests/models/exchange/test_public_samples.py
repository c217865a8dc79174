"""Other people's files, which are kept outside the project."""

import json
from pathlib import Path

import pytest

from models.rules.games import GAMES
from models.services.importing import import_files

PUBLIC = Path(__file__).parents[4] / "shared" / "samples" / "public"
EXPECTED = json.loads((PUBLIC / "expected.json").read_bytes()) if PUBLIC.exists() else {}


def values_of(sheet):
    summary = GAMES[sheet.game].summary(sheet)
    numbers = summary["characteristics"] | summary["skills"]
    return (
        summary
        | {name.lower(): number for name, number in numbers.items()}
        | {
            "name": sheet.name,
            "current_wounds": sheet.wounds,
            "criticals": len(sheet.criticals),
            "group_skills": {skill.name for skill in sheet.skills if skill.group},
        }
    )


@pytest.mark.parametrize("file", EXPECTED)
def test_a_public_sample_gives_its_expected_values(campaign, file):
    report = import_files(campaign, [PUBLIC / file])
    assert len(report.new) == len(EXPECTED[file])
    assert report.new or report.skipped
    for sheet, expected in zip(report.new, EXPECTED[file], strict=True):
        found = values_of(sheet)
        wanted = {key: value for key, value in expected.items() if value is not None}
        wanted.pop("note", None)
        wanted["kind"] = wanted["kind"].replace("character", "pc")
        assert set(wanted.pop("group_skills", ())) <= found["group_skills"]
        assert {key: found[key] for key in wanted} == wanted
