"""Figures that few of a data set's records have, and names in another language."""

import pytest

from models.rules.refusal import Refusal
from models.rules.star_wars import catalogue_entries as entries
from models.rules.star_wars import stats
from models.rules.star_wars.character import boxes, encumbrance, gains, shopping, starting
from models.rules.star_wars.character.creation import new_sheet
from models.rules.star_wars.character.filling import filled
from models.rules.star_wars.character.skills import COMBAT_SKILLS, KNOWLEDGE_SKILLS
from models.rules.star_wars.modifiers import Effect
from models.rules.star_wars.sheet import Power, Quality, Sheet, Talent, Weapon
from models.services.star_wars.catalogue import catalogue_of
from tests.samples.catalogue import OGGDUDE, qualities, sailor, tags, talent
from tests.support import named


@pytest.fixture
def known(campaign, install):
    """The catalogue, with these files beside the usual ones."""

    def with_files(**roots):
        report = install(OGGDUDE | {f"{tag}+.xml": tags(**{tag: v}) for tag, v in roots.items()})
        assert report.skipped == []
        return catalogue_of(campaign)

    return with_files


def species(attributes="", **more):
    ratings = tags(Brawn=1, Agility=2, Intellect=2, Cunning=2, Willpower=2, Presence=2)
    start = tags(WoundThreshold=10, StrainThreshold=10, Experience=90) + attributes
    return tags(Key="MULE", Name="Mulekin", StartingChars=ratings, StartingAttrs=start, **more)


def one_option(option):
    return tags(OptionChoice=tags(Name="Build", Options=tags(Option=tags(Key="A") + option)))


def attachment(key, mod="", **more):
    return tags(ItemAttachment=tags(Key=key, Name=key.title(), BaseMods=tags(Mod=mod), **more))


def translated(file, key):
    text = OGGDUDE[file].replace("<Key>RIGGER<", f"<Key>{key}<")
    return text.replace("Deck Rigger", "Такелажник").replace("<Name>Tide<", "<Name>Прилив<")


@pytest.mark.parametrize(
    ("key", "english"),
    [("DOCTOR", "Doctor"), ("OUTLAW", "Outlaw Tech"), ("CYBERTECH", "Cyber Tech")],
)
def test_a_specialization_named_in_english_has_its_translated_tree(campaign, install, key, english):
    install({"a.xml": translated("Specializations/Rigger.xml", key)})
    catalogue = catalogue_of(campaign)
    picked = new_sheet("A", career="Colonist", specialization=english, catalogue=catalogue)
    typed = Sheet(name="B", specializations=(english,))
    for sheet in (picked, typed):
        assert [tree.key for tree in boxes.trees_of(sheet, catalogue).values()] == [key]
    with pytest.raises(Refusal, match=f"already has {english}"):
        gains.specialization(typed, "Такелажник", catalogue)


def test_a_power_named_in_english_has_its_translated_tree(campaign, install):
    install({"a.xml": translated("Force Powers/Tide.xml", "TIDE")})
    assert boxes.tree_of_power(Power("Tide"), catalogue_of(campaign)).name == "Прилив"


def test_a_species_raises_the_encumbrance_threshold_once(campaign, known, bring):
    catalogue = known(Species=species(tags(EncumbranceBonus=5)))
    bring(sailor(species="MULE"))
    sheets = new_sheet("A", species="Mulekin", catalogue=catalogue), named(campaign, "Wren")
    assert [encumbrance.load(filled(each, catalogue)).threshold for each in sheets] == [11, 13]


def test_a_species_and_its_options_move_the_totals(known):
    hardy = one_option(tags(StartingAttributes=tags(WoundThreshold=2)))
    catalogue = known(Species=species(tags(SoakValue=1, DefenseMelee=1), OptionChoices=hardy))
    sheet = new_sheet("A", species="Mulekin", catalogue=catalogue)
    totals = sheet.soak, sheet.melee_defense, sheet.wound_threshold, sheet.strain_threshold
    assert totals == (2, 1, 13, 12)


def test_a_species_may_name_a_type_of_skill(known):
    needs = tags(FromSkillType="true", SkillType="stCombat")
    drill = tags(StartingSkillTraining=tags(SkillTraining=tags(SkillCount=1, Requirement=needs)))
    learned = tags(SkillModifier=tags(Key="", isCareer="true", SkillType="Knowledge"))
    catalogue = known(Species=species(SkillModifiers=learned, OptionChoices=one_option(drill)))
    sheet = new_sheet("A", species="Mulekin", catalogue=catalogue)
    assert tuple(each.name for each in sheet.skills if each.career) == KNOWLEDGE_SKILLS
    (offer,) = starting.free_ranks(sheet, catalogue.find(entries.SpeciesEntry, "MULE"), catalogue)
    assert (offer.number, offer.skills) == (1, COMBAT_SKILLS)
    melee = starting.with_free_ranks(sheet, offer, ["Melee"]).skill("Melee")
    assert (melee.rank, melee.career) == (1, False)


def test_a_talent_adds_its_damage_to_its_skills_for_each_rank(known):
    damage = tags(Bonus=1, Skills=tags(Key=["BRAWL", "MELEE"]))
    catalogue = known(Talents=tags(Talent=talent("HAUL", "Hauler", Damage=damage)))
    sheet = filled(Sheet(name="A", talents=(Talent("Hauler", 2),)), catalogue)
    assert [stats.total(sheet, Effect.DAMAGE, s) for s in ("Melee", "Gunnery")] == [2, 0]


@pytest.mark.parametrize(
    ("mod", "rating"),
    [
        (tags(Count=2), 5),
        (tags(Count=-1), 2),
        (tags(Count=4, QualSet="true"), 4),
        (tags(Count=1, QualReplace="true"), 1),
    ],
)
def test_an_attachment_raises_lowers_or_sets_a_quality(known, mod, rating):
    catalogue = known(ItemAttachments=attachment("STRAP", tags(Key="CUMBERSOME") + mod))
    gun = Weapon("Gun", damage=9, qualities=(Quality("Cumbersome", 3),))
    strap = catalogue.find(entries.AttachmentEntry, "STRAP").copy()
    (fitted,) = shopping.fit(Sheet(name="A", weapons=(gun,)), "weapons", 0, strap).value.weapons
    assert fitted.qualities == (Quality("Cumbersome", rating),)


def test_a_character_files_attachment_lowers_a_quality(campaign, known, bring):
    known()
    mods = tags(Mod=tags(Key="PIERCE", Count=-1))
    fitted = tags(PurchasedAttachments=tags(CharItemAttachment=tags(AttachKey="X", AllMods=mods)))
    bring(sailor().replace("SPARKER</ItemKey>", f"SPARKER</ItemKey>{fitted}"))
    assert named(campaign, "Wren").weapons[0].qualities == (Quality("Stun Setting"),)


def test_figures_that_no_field_holds_are_told_in_words(known):
    prod = tags(UnarmedName="Prod", SkillKey="MELEE", DamageAdd=2, Qualities=qualities(STUN=3))
    lens = tags(Mod=tags(Key="ASTRO", SkillIsCareer="true"))
    catalogue = known(
        ItemAttachments=attachment("PLATING", PriceSizeMult="true", MinSize=5),
        Gears=tags(Gear=tags(Key="RIG", BaseMods=lens, WeaponModifiers=tags(WeaponModifier=prod))),
    )
    assert catalogue.find(entries.GearEntry, "RIG").description.splitlines() == [
        "Astrogation is a career skill",
        "Weapon: Prod (Melee; Damage +2; Stun 3).",
    ]
    assert catalogue.find(entries.AttachmentEntry, "PLATING").description.splitlines() == [
        "The price is for each point of the vehicle's silhouette.",
        "Least silhouette: 5.",
    ]


def test_a_figure_that_cannot_be_read_is_reported(campaign, install):
    report = install({"a.xml": tags(ItemAttachments=attachment("STRAP", HP="two"))})
    assert list(map(str, report.skipped)) == [
        'a.xml, Strap: HP is "two", which is not a whole number. It is left out.'
    ]
    assert catalogue_of(campaign).find(entries.AttachmentEntry, "STRAP")
