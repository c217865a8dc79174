"""Whatever order things are typed, filled, fitted and bought in, each figure counts once."""

import json

import pytest
from msgspec.structs import replace

from models.rules.refusal import LimitReached
from models.rules.star_wars import catalogue_entries as entries
from models.rules.star_wars.advancement import Advance, usual_cost
from models.rules.star_wars.character import belongings, encumbrance
from models.rules.star_wars.character.corrections import entry_like
from models.rules.star_wars.character.creation import new_sheet, sheet_warnings
from models.rules.star_wars.checks import build_check
from models.rules.star_wars.sheet import (
    Armor,
    Attachment,
    Cell,
    Gear,
    Mod,
    Quality,
    Sheet,
    Talent,
    Weapon,
)
from models.services import roster
from models.services.importing import import_files
from models.services.star_wars import catalogue, sheets
from models.services.star_wars import catalogue_purchases as purchases
from tests.samples.catalogue import OGGDUDE, ability_row, sailor, tags, weapon, write_folder
from tests.support import named

COIL = Attachment("Coil", mods=(Mod("DAMADD"), Mod("CRITSUB"), Mod("PIERCE"), Mod("SUPERIOR")))
CRYSTAL = Attachment("Crystal", mods=(Mod("DAMSET", 8),))
FLARE = Weapon("Flare gun", "Ranged (Light)", 4, critical=3, qualities=(Quality("Pierce", 1),))


@pytest.fixture
def install(campaign, tmp_path):
    def run(files=OGGDUDE):
        import_files(campaign, [write_folder(tmp_path / "set", files)])
        return catalogue.catalogue_of(campaign)

    return run


def add(campaign, sheet=None, **fields):
    return roster.add_character(campaign, replace(sheet or Sheet(name="A"), **fields), None).id


def fit(campaign, who, attachment, **more):
    return purchases.fit_attachment(campaign, who, "weapons", 0, attachment, **more).weapons[0]


def take_off(campaign, who, place=0):
    return purchases.remove_attachment(campaign, who, "weapons", 0, place).weapons[0]


def test_a_refunded_attachment_leaves_a_typed_weapon_as_it_was(campaign):
    who = add(campaign, weapons=(FLARE,), credits=50)
    fitted = fit(campaign, who, COIL, price=50)
    assert (fitted.damage, fitted.critical) == (5, 2)
    assert fitted.qualities == (Quality("Pierce", 2), Quality("Superior"))
    assert purchases.refund(campaign, who, 0).weapons == (FLARE,)


def test_what_was_typed_over_a_figure_outlasts_an_attachment(campaign, install):
    who = add(campaign, weapons=(install().find(entries.WeaponEntry, "SPARKER").copy(),))
    fitted = fit(campaign, who, COIL)
    tuned = replace(fitted, damage=9, qualities=(*fitted.qualities, Quality("Accurate", 1)))
    sheets.edit_sheet(campaign, who, weapons=(tuned,))
    bare = take_off(campaign, who)
    assert bare.damage == 8
    assert belongings.write_qualities(bare.qualities) == "Stun Setting, Pierce 1, Accurate 1"


@pytest.mark.parametrize("order", [(COIL, CRYSTAL), (CRYSTAL, COIL)])
def test_a_mod_that_sets_a_figure_goes_under_the_rest(campaign, install, order):
    who = add(campaign, weapons=(install().find(entries.WeaponEntry, "SPARKER").copy(),))
    assert [fit(campaign, who, each).damage for each in order][-1] == 9
    assert take_off(campaign, who, order.index(CRYSTAL)).damage == 7


def test_a_weapon_with_no_critical_gains_none_from_an_attachment(campaign):
    who = add(campaign, weapons=(replace(FLARE, critical=0),))
    assert [fit(campaign, who, COIL).critical, take_off(campaign, who).critical] == [0, 0]


def test_an_entry_made_from_a_fitted_weapon_is_of_the_plain_one(campaign):
    who = add(campaign, weapons=(FLARE,))
    entry = entry_like(fit(campaign, who, COIL), catalogue.catalogue_of(campaign))
    catalogue.define(campaign, entry, update=[who])
    assert (entry.figures.damage, campaign.character(who).weapons[0].damage) == (4, 5)


@pytest.mark.parametrize("answer", [FLARE, replace(FLARE, damage=5, attachments=(COIL,))])
def test_figures_entered_once_allow_for_each_namesakes_attachments(campaign, answer):
    who = add(campaign, weapons=(Weapon(FLARE.name), Weapon(FLARE.name, attachments=(COIL,))))
    catalogue.give_figures(campaign, answer)
    assert [each.damage for each in campaign.character(who).weapons] == [4, 5]
    entry = catalogue.catalogue_of(campaign).find(entries.WeaponEntry, name=FLARE.name)
    assert entry.figures.damage == 4


@pytest.mark.parametrize(("typed", "filled"), [(2, 5), (4, 5), (5, 5), (7, 7)])
def test_filling_raises_a_typed_soak_only_to_the_sum_of_its_parts(campaign, install, typed, filled):
    who = add(campaign, soak=typed, armor=(Armor("Oilskin"),))
    sheets.spend_xp(campaign, who, Advance.TALENT, "Snug Fit")
    install()
    assert campaign.character(who).soak == filled


def test_a_stated_soak_stays_even_below_the_sum_of_its_parts(campaign, install):
    who = add(campaign, soak=4, armor=(Armor("Coat", soak=2),), talents=(Talent("Snug Fit"),))
    install()
    assert campaign.character(who).soak == 4


def test_stated_armor_that_came_off_while_unknown_leaves_the_soak(campaign, install, tmp_path):
    def wear(worn):
        wren = named(campaign, "Wren")
        sheets.edit_sheet(campaign, wren.id, armor=(replace(wren.armor[0], worn=worn),))
        return named(campaign, "Wren")

    import_files(campaign, [write_folder(tmp_path / "pc", {"wren.xml": sailor()})])
    assert "OILSKIN is off, but stays in the soak" in sheet_warnings(wear(False))[0]
    install()
    assert (named(campaign, "Wren").soak, wear(True).soak) == (3, 6)


def test_unknown_armor_is_not_in_the_soak_of_whoever_is_given_it():
    giver = Sheet(id="a", name="A", armor=(Armor("Oilskin", counted=True),))
    receiver = belongings.hand_over_item(giver, Sheet(id="b", name="B"), "armor", 0, 1).receiver
    assert not receiver.armor[0].counted


def test_a_file_that_states_activation_or_encumbrance_still_gets_the_effects(campaign, install):
    talents, gear = (Talent("Sea Legs", activation="Passive"),), (Gear("Sea Bag", encumbrance=0),)
    who = add(campaign, talents=talents, gear=gear)
    install()
    sheet = campaign.character(who)
    assert build_check(sheet, "Coordination").pool.boost == 1
    assert encumbrance.load(sheet).threshold == 11
    sheets.edit_sheet(campaign, who, talents=(replace(sheet.talents[0], modifiers=()),))
    assert catalogue.with_blanks(campaign) == []


def test_a_second_set_leaves_a_name_that_the_first_found(campaign, install):
    who = add(campaign, weapons=(Weapon("Blaster pistol", key="name:blasterpistol"),))
    install({"Weapons.xml": tags(Weapons=tags(Weapon=weapon("BLASTPIS", "Бластер", Damage=6)))})
    filled = campaign.character(who).weapons[0]
    assert (filled.name, filled.damage) == ("Blaster pistol", 6)


def docker(campaign, known):
    sheet = new_sheet("A", career="Docker", specialization="Deck Rigger", catalogue=known)
    return add(campaign, sheet)


def test_a_talent_outside_their_trees_is_a_limit_while_all_of_them_are_known(campaign, install):
    who = docker(campaign, install())
    with pytest.raises(LimitReached, match="Gearhead is in no unbought box"):
        sheets.spend_xp(campaign, who, Advance.TALENT, "Gearhead")
    sheets.spend_xp(campaign, who, Advance.SPECIALIZATION, "Mechanic")
    assert sheets.spend_xp(campaign, who, Advance.TALENT, "Gearhead").talent_rank("Gearhead") == 1


def test_another_careers_signature_ability_is_a_limit(campaign, install):
    def signature(key, career):
        rows = tags(AbilityRow=ability_row("BASE", [4], [30], [""]))
        return tags(SigAbility=tags(Key=key, Careers=tags(Key=career), AbilityRows=rows))

    files = {"own.xml": signature("OWN", "DOCK"), "other.xml": signature("OTHER", "SPY")}
    known = install(OGGDUDE | files)
    who, (other, own) = docker(campaign, known), known.all(entries.SignatureEntry)
    with pytest.raises(LimitReached, match="no signature ability of the career Docker"):
        purchases.buy_box(campaign, who, other, Cell(0, 0))
    assert purchases.buy_box(campaign, who, own, Cell(0, 0)).xp_spent == 30


def test_a_power_rests_on_the_specialization_that_gave_the_force_rating(campaign):
    who = add(campaign)
    sheets.spend_xp(campaign, who, Advance.SPECIALIZATION, "Force Sensitive Exile")
    sheets.spend_xp(campaign, who, Advance.POWER, "Move")
    with pytest.raises(LimitReached, match="is needed for Move"):
        purchases.refund(campaign, who, 0)


def test_a_talent_that_the_adversaries_site_leaves_unmarked_may_have_ranks(campaign, install):
    install({"talents/talents.json": json.dumps([{"name": "Far Shot", "description": "Far."}])})
    who = add(campaign, talents=(Talent("Far Shot"),))
    assert sheets.spend_xp(campaign, who, Advance.TALENT, "Far Shot").talent_rank("Far Shot") == 2


def test_a_specialization_named_in_english_is_in_its_translated_career(install):
    career = tags(Key="COLO", Name="Колонист", Specializations=tags(Key="RIGGER"))
    known = install(OGGDUDE | {"colonist.xml": tags(Career=career)})
    sheet = new_sheet("A", career="Колонист", specialization="Doctor", catalogue=known)
    costs = [usual_cost(sheet, Advance.SPECIALIZATION, n, known) for n in ("Scholar", "Thief")]
    assert costs == [20, 30]
