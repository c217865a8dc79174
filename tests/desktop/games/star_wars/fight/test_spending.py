"""Spending the roll, and what comes before it, in the dialogs."""

import pytest
from PySide6.QtCore import QPoint, Qt

from desktop.games.star_wars.fight.attack_dialog import AttackDialog
from desktop.games.star_wars.fight.damage_dialogs import DamageDialog
from desktop.games.star_wars.fight.initiative_dialog import InitiativeDialog
from desktop.games.star_wars.recovery.desperate_dialog import DesperateRepairsDialog
from desktop.games.star_wars.sheet.check_dialog import SkillCheckDialog
from desktop.kit.controls.basics import GRID
from models.rules.star_wars.sheet import Kind, Skill, Talent, Weapon
from models.rules.star_wars.state import Destiny
from models.services import editing
from models.services.star_wars import destiny, spends
from tests.desktop.games.star_wars.at_the_table import from_menu, type_symbols
from tests.driving import choose, click, field, find_button, pick, press, settle, type_into
from tests.models.services.star_wars.table import Table, gun
from tests.support import journal_text


@pytest.fixture
def table(campaign):
    table = Table(campaign)
    table.vex = table.add("Vex", weapons=(gun("Auto-fire, Limited Ammo 1"),))
    table.foe = table.add("Foe <b>& co", kind=Kind.NEMESIS, wound_threshold=30)
    table.other = table.add("Other", kind=Kind.RIVAL)
    table.fight(table.vex, table.foe, table.other)
    return table


@pytest.fixture
def desk(open_window, campaign, table):
    return open_window(campaign).desk


def offered(dialog):
    return {each.spend.name for each in dialog.spends.on_offer}


def test_only_what_is_left_is_offered(desk, table):
    attack = AttackDialog.ask(desk, table.vex)
    assert not offered(attack) and not attack.spends.left.isVisible()
    settle()
    foot, preview = (each.mapTo(attack, QPoint()) for each in (attack.spends, attack.preview))
    assert preview.y() - foot.y() - attack.spends.height() <= 3 * GRID, "an empty gap"
    click(attack, "Auto-fire")
    type_symbols(attack.check.entry, success=1, advantage=5)
    assert {"Auto-fire", "Critical"} <= offered(attack) and not attack.spends.picks
    for _ in range(2):
        click(attack.spends, "Auto-fire")
    assert attack.spends.left.text() == "Left: 1 Advantage"
    assert offered(attack) == {"Boost the next ally", "Notice something"}
    type_symbols(attack.check.entry, advantage=2)
    assert (len(attack.spends.picks), attack.spends.left.text()) == (1, "Left: nothing")
    click(attack, "Apply")
    assert table[table.foe].wounds == 10


def test_enter_applies_after_a_spend_is_clicked(desk, table, campaign):
    attack = AttackDialog.ask(desk, table.vex)
    type_symbols(attack.check.entry, threat=1)
    click(attack, "Suffer 1 strain")
    assert press(Qt.Key.Key_Return) is None
    assert table[table.vex].strain == 1


def test_a_second_target_can_reflect_its_own_hit(desk, table, campaign):
    saber = gun(name="Saber", skill="Lightsaber")
    editing.edit_character(campaign, table.other, talents=(Talent("Reflect", 2),), weapons=(saber,))
    attack = AttackDialog.ask(desk, table.vex)
    click(attack, "Auto-fire")
    from_menu(attack, "Also at", "Other")
    type_symbols(attack.check.entry, success=1, advantage=2)
    from_menu(attack.spends, "Auto-fire", "Other")
    click(attack, "Reflect hit 2")
    assert attack.victim.others.text() == "Other: wounds 0 → 4"
    click(attack, "Apply")
    assert (table[table.foe].wounds, table[table.other].wounds) == (5, 1 + 3)


def test_dodge_and_destiny_show_only_when_they_can_be_used(desk, table, campaign):
    attack = AttackDialog.ask(desk, table.vex)
    assert not (attack.victim.dodge.isVisible() or attack.extras.own_destiny.isVisible())
    editing.edit_character(campaign, table.foe, talents=(Talent("Dodge"),))
    destiny.set_destiny(campaign, Destiny(1, 0))
    type_into(field(attack, "Dodge"), 1)
    click(attack, "Spend light")
    assert str(attack.check.dice.pool) == "YGR"
    click(click(attack, "Blank"), "Apply")
    assert (table[table.foe].strain, destiny.destiny_pool(campaign)) == (1, Destiny(0, 1))


def test_an_empty_weapon_is_reloaded_on_the_spot(desk, table):
    click(click(AttackDialog.ask(desk, table.vex), "Blank"), "Apply")
    attack = AttackDialog.ask(desk, table.vex)
    assert "Gun is empty" in attack.limits.text()
    click(attack, "Reload")
    assert not attack.limits.text()


def test_an_unknown_weapon_asks_for_its_figures(desk, table, campaign):
    for who in (table.vex, table.other):
        editing.edit_character(campaign, who, weapons=(Weapon("Relic"),))
    attack = AttackDialog.ask(desk, table.vex)
    assert not (attack.apply.isEnabled() or attack.check.isVisible())
    pick(field(attack, "Weapon's skill"), "Melee")
    type_into(field(attack, "Base damage"), 8, enter=True)
    type_symbols(attack.check.entry, success=1)
    assert (str(attack.check.dice.pool), attack.inputs.range.currentText()) == ("GGPP", "Engaged")
    click(attack, "Apply")
    assert (table[table.foe].wounds, table[table.other].weapons[0].damage) == (7, 8)


def test_damage_for_several(desk, table):
    desk.select([table.foe, table.other])
    damage = DamageDialog.ask(desk, table.foe)
    type_into(damage.amount, 5)
    from_menu(damage, "Also hits", "Vex")
    assert "Vex suffers 3 wounds" in damage.preview.text()
    click(damage, "Damage")
    assert [table[who].wounds for who in (table.vex, table.foe, table.other)] == [3, 3, 3]


def test_an_opposed_check_with_help_the_force_and_a_spend(desk, table, campaign):
    editing.edit_character(campaign, table.vex, force_rating=2)
    editing.edit_character(campaign, table.foe, skills=(Skill("Cool", 1),))
    destiny.set_destiny(campaign, Destiny(1, 0))
    check = SkillCheckDialog.ask(desk, table.vex, "Charm")
    from_menu(check, "Opposed by", "Foe <b>& co")
    from_menu(check, "Helped by", "Other")
    from_menu(check, "0 committed", "Commit 1 die")
    type_into(field(check, "Force dice"), 1)
    assert (str(check.check.dice.pool), field(check, "Force dice").maximum()) == ("GGBRPW", 1)
    type_symbols(check.check.entry, advantage=2, dark=1)
    type_into(field(check, "Other pips used"), 1)
    click(check, "Setback for the target")
    click(check, "Record")
    assert (table[table.vex].conflict, table[table.foe].conditions[0].name) == (
        1,
        "Setback waiting",
    )


def test_initiative_is_adjusted_row_by_row(desk, table, campaign):
    rolling = InitiativeDialog.ask(desk, [table.vex, table.foe])
    click(rolling, "Adjust for Foe <b>& co")
    type_into(field(rolling, "Boost"), 2)
    assert [str(row.dice.pool) for row in rolling.rows] == ["GG", "GGBB"]
    click(rolling, "Set initiative")
    assert "rolls initiative (Vigilance GGBB:" in journal_text(campaign)


def test_a_spend_of_the_gms_own_is_defined_and_offered(desk, table, campaign):
    rules = choose(desk.window, "Campaign", "House rules")
    defining = click(rules, "Spends of your own")
    type_into(defining.name.lineEdit(), "Rattle")
    pick(defining.whom, "the target")
    pick(defining.deed, "strain, past soak")
    click(defining, "Save").reject()
    assert [each.name for each in spends.own_spends(campaign)] == ["Rattle"]
    attack = AttackDialog.ask(desk, table.vex)
    type_symbols(attack.check.entry, advantage=2)
    assert "2 Advantage, on the target" in find_button(attack, "Rattle").toolTip()
    click(click(attack, "Rattle"), "Apply")
    assert table[table.foe].strain == 1


def test_desperate_repairs_spends_its_roll_in_the_same_step(desk, table, campaign):
    editing.edit_character(campaign, table.vex, talents=(Talent("Desperate Repairs"),))
    droid = table.add("Droid", droid=True, strain=4)
    repair = DesperateRepairsDialog.ask(desk, table.vex)
    type_symbols(repair.check.entry, success=1, threat=1)
    click(click(repair, "Suffer 1 strain"), "Repair")
    assert (table[droid].strain, table[table.vex].strain) == (0, 1)
    campaign.undo()
    assert (table[droid].strain, table[table.vex].strain) == (4, 0)
