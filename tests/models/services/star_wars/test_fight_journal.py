"""How a fight reads in the journal."""

import pytest

from models.rules.star_wars.damage import Hit
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.sheet import Kind
from models.services.star_wars import attacks, damage, encounter, turns
from tests.models.services.star_wars.table import Table, gun
from tests.support import journal_text


@pytest.mark.parametrize(
    ("name", "kind", "verbs"),
    [
        ("Dock enforcers", Kind.MINION, "roll take attack pass are suffer"),
        ("Guards 2", Kind.MINION, "roll take attack pass are suffer"),
        ("Stormtrooper", Kind.MINION, "rolls takes attacks passes is suffers"),
        ("Gunnery Corps", Kind.MINION, "rolls takes attacks passes is suffers"),
        ("Elias", Kind.RIVAL, "rolls takes attacks passes is suffers"),
    ],
)
def test_verbs_agree_with_the_name_of_a_minion_group(campaign, name, kind, verbs):
    table = Table(campaign)
    who, ana = table.add(name, kind=kind, weapons=(gun(),)), table.add("Ana")
    table.fight(who, ana)
    turns.take_turn(campaign, who)
    attacks.make_attack(campaign, attacks.Attack(who, 0, ana), Symbols(success=1))
    damage.deal_damage(campaign, who, Hit(3))
    roll, take, attack, passed, be, suffer = verbs.split()
    for sentence in (
        f"{roll} initiative",
        f"{take} a turn",
        f"{attack} Ana with Gun and {passed} (",
        f"{be} hit for 3",
        f"{suffer} 1 wound",
    ):
        assert f"{name} {sentence}" in journal_text(campaign)


def test_those_who_join_a_side_together_share_a_line(campaign):
    table = Table(campaign)
    guards = table.add("Guards", kind=Kind.MINION, count=3)
    encounter.join(campaign, [table.add("Ana"), guards, table.add("Bo")])
    assert journal_text(campaign).splitlines()[-2:] == [
        "Joining the PC side: Ana and Bo.",
        "Joining the NPC side: Guards (3 minions).",
    ]
