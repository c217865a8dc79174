import json
from fractions import Fraction

import pytest

from desktop.cli import main
from models.rules.scum_and_villainy.sheet import Injury, Sheet
from models.services import roster


@pytest.fixture
def medbay(capsys):
    def run(*words):
        status = main(list(map(str, words)))
        return status, *capsys.readouterr()

    return run


def test_a_star_wars_pool_as_exact_fractions(medbay):
    odds = json.loads(medbay("odds", "pgypy", "--json")[1])
    assert [odds[key] for key in ("pool", "success", "triumph", "despair")] == [
        "YYGPP",
        "6455/9216",
        "23/144",
        "0",
    ]
    assert sum(map(Fraction, odds["net_advantage"].values())) == 1
    assert "70.0%  6455/9216" in medbay("odds", "YYGPP")[1]


@pytest.mark.parametrize(("pool", "bad", "critical"), [("3d6", "1/8", "2/27"), ("0d6", "3/4", "0")])
def test_six_sided_dice(medbay, pool, bad, critical):
    odds = json.loads(medbay("odds", pool, "--json")[1])
    assert (odds["1-3"], odds["critical"]) == (bad, critical)


@pytest.mark.parametrize(
    ("pool", "cause"),
    [("YYX", "not a pool"), ("", "not a pool"), ("3d8", "not a pool"), ("999d6", "at most 200")],
)
def test_a_bad_pool_is_named(medbay, pool, cause):
    status, out, err = medbay("odds", pool)
    assert (status, out) == (1, "")
    assert cause in err


@pytest.fixture
def file(example):
    roster.add_character(example, Sheet(name="Drifter", harm=(Injury(2),)))
    example.close()
    return example.path


def test_every_hurt_party_is_planned(medbay, file):
    status, out, _ = medbay("plan", file)
    assert status == 0
    assert all(name in out for name in ("Second Wind", "Night Heron", "Drifter:", "Aim:"))


def test_the_terms_reach_the_plan(medbay, file):
    (plan,) = json.loads(medbay("plan", file, "--party", "night heron", "--hours", 3, "--json")[1])
    assert "in 3 hours" in plan["aim"]
    (end,) = (each for each in plan["patients"][0]["forecast"] if each["deadline"])
    assert end["when"] == "3 h"
    assert 0 <= Fraction(end["fully_healed"]) <= Fraction(end["up"]) <= 1
    (plan,) = json.loads(medbay("plan", file, "--party", "Second Wind", "--cred", 0, "--json")[1])
    assert {patient["expected_cred"] for patient in plan["patients"]} == {"0"}


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("--party", "Nobody"), "no party called"),
        (("--hours", -1), "hours"),
        (("--cred", -1), "cred"),
    ],
)
def test_bad_terms_are_named(medbay, file, words, cause):
    status, out, err = medbay("plan", file, *words)
    assert (status, out) == (1, "")
    assert cause in err


def test_force_dice_show_their_pips(medbay):
    assert medbay("odds", "W")[1].splitlines()[-2:] == [
        "Light      41.7%  5/12",
        "Dark       58.3%  7/12",
    ]


def test_a_pool_may_be_spaced(medbay):
    assert medbay("odds", "yy g pp") == medbay("odds", "YYGPP")


def test_the_unassigned_are_named_like_a_party(medbay, file, tmp_path):
    assert medbay("plan", file, "--party", "unassigned")[1].startswith("Unassigned\n  Drifter:")
    assert medbay("export", file, "--party", "unassigned", "-o", tmp_path / "out.json")[0] == 0
    exported = json.loads((tmp_path / "out.json").read_text())
    assert [each["name"] for each in exported["characters"]] == ["Drifter"]
