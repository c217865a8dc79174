"""Nothing that a sheet has a field for is dropped."""

from models.exchange._node import Node
from models.exchange.catalogue._records import Labels
from models.rules.scum_and_villainy.abilities.offers import Company
from models.rules.scum_and_villainy.job.jobs import starting_gambits
from models.rules.scum_and_villainy.sheet import Load, Standing
from models.rules.star_wars import stats
from models.rules.star_wars.character.features import PHYSICIANS_KIT
from models.rules.star_wars.sheet import (
    Attachment,
    Cell,
    Commitment,
    Mod,
    Quality,
    Skill,
    Talent,
    Tree,
)
from tests.models.exchange.reading import only, records
from tests.samples import (
    AWKWARD,
    adversary,
    as_json,
    effect,
    hyperdrive,
    scum_ship,
    star_wars_actor,
)


def awkward(name):
    return only((AWKWARD / name).read_bytes())[0]


def oggdude(sections):
    text = (AWKWARD / "oggdude-keys.xml").read_text()
    return only(text[: text.index("<Weapons>")] + f"{sections}</Character>")


def item(kind, name, **values):
    return {"type": kind, "name": name, "system": values}


def foundry(*items, **fields):
    return only(as_json(star_wars_actor(items=[*items], **fields)))


def test_oggdude_s_keys_are_kept_and_the_common_ones_named():
    sheet = awkward("oggdude-keys.xml")
    assert (sheet.species, sheet.species_key) == ("Mon Calamari", "MONCAL")
    assert (sheet.career, sheet.career_key) == ("Guardian", "GUARD")
    assert [(each.key, each.known) for each in sheet.weapons] == [
        ("BLASTPIS", False),
        ("VIBKN", False),
    ]
    assert sheet.stock("Emergency medpac") == 1


def test_oggdude_s_trees_attachments_and_renamed_items():
    sheet, warnings = oggdude("""
      <Specializations><CharSpecialization><Key>DOC</Key><Name>Doctor</Name><Talents>
        <CharTalent><Key>SURG</Key><Purchased>true</Purchased></CharTalent>
        <CharTalent><Key>GRIT</Key><Col>1</Col></CharTalent>
        <CharTalent><Key>SURG</Key><Col>2</Col><Row>1</Row><Purchased>true</Purchased></CharTalent>
      </Talents></CharSpecialization></Specializations>
      <Weapons><CharWeapon><ItemKey>GUN</ItemKey><Rename>Old Faithful</Rename><Held>true</Held>
        <PurchasedAttachments><CharItemAttachment><AttachKey>BARREL</AttachKey><AllMods>
          <Mod><Key>DAMADD</Key><Count>2</Count></Mod>
        </AllMods></CharItemAttachment></PurchasedAttachments></CharWeapon></Weapons>
      <Gear><CharGear><ItemKey>STIMPACK</ItemKey><Rename>Pick-me-up</Rename></CharGear></Gear>""")
    assert sheet.trees == (Tree("Doctor", "DOC", (Cell(0, 0), Cell(1, 2))),)
    assert sheet.talents == (Talent("Surgeon", 2, key="SURG"),)
    (gun,), (dose,) = sheet.weapons, sheet.gear
    assert (gun.name, gun.key, gun.carried, dose.carried) == ("Old Faithful", "GUN", True, False)
    assert gun.attachments == (Attachment("BARREL", mods=(Mod("DAMADD", 2),), key="BARREL"),)
    assert (dose.name, sheet.stock("Stimpack"), warnings) == ("Pick-me-up", 1, "")


def test_oggdude_names_what_it_cannot_read():
    _, warnings = oggdude("<Weapons><Weapon><Name>Pike</Name></Weapon></Weapons>")
    assert warnings == "Left out: Weapons/Weapon."


def test_an_oggdude_minion_s_listed_skills_and_force_powers():
    sheet = awkward("oggdude-adversary-force.xml")
    assert sheet.skills == (Skill("Melee", group=True),)
    assert [(each.name, each.key) for each in sheet.powers] == [("Move", "MOVE")]


def test_hyperdrive_s_granted_ranks_keys_and_unworn_armor():
    species = {"Key": "TUSK", "Name": "Tusker", "SkillModifiers": {"Key": "MED", "RankStart": "1"}}
    sheet, _ = only(
        as_json(
            hyperdrive(
                Species=species,
                Modifiers={"Skills": {"Cool": 1}},
                Armor=[{"Key": "VEST", "Name": "Vest", "Soak": 1, "Equipped": False}],
                Weapons=[{"Key": "ODD", "Name": "Oddment"}],
                XP=15,
            )
        )
    )
    assert (sheet.skill("Medicine").rank, sheet.skill("Cool").rank) == (4, 2)
    assert (sheet.species_key, sheet.talents[0].key, sheet.armor[0].key) == ("TUSK", "SURG", "VEST")
    assert (sheet.armor[0].worn, sheet.weapons[0].known) == (False, False)
    assert sheet.xp_earned - sheet.xp_spent == 15


def test_hyperdrive_s_mods_are_no_qualities():
    mods = ("REMQUALSTUNSETTING", "STUNDAMAGE", "PRICEHALF")
    listed = [{"Key": "STUNSETTING"}, *({"Key": key, "FromAttachment": True} for key in mods)]
    gun = {"Name": "Gun", "Damage": 5, "Qualities": listed}
    sheet, _ = only(as_json(hyperdrive(Weapons=[gun])))
    assert sheet.weapons[0].qualities == (Quality("Stun Damage"),)


def test_a_figure_that_cannot_be_read_is_unknown_and_not_0():
    gun, vest = {"Name": "Gun", "Damage": "varies"}, {"Name": "Vest", "Soak": "see text"}
    for sheet, warnings in (
        only(as_json(hyperdrive(Weapons=[gun], Armor=[vest]))),
        foundry(
            item("weapon", "Gun", damage={"value": "varies"}),
            item("armour", "Vest", soak={"value": "see text"}),
        ),
    ):
        assert (sheet.weapons[0].damage, sheet.armor[0].soak) == (None, None)
        assert warnings.count("It is left unknown.") == 2


def test_an_adversary_s_armor_has_its_qualities_and_its_defense_plays_as_stated():
    shield = {"name": "Board", "skill": "Melee", "damage": 3, "qualities": ["Defensive 1"]}
    sheet, _ = only(as_json([adversary(gear=["Plate (+3 Soak, Cortosis)"], weapons=[shield])]))
    assert (sheet.armor[0].soak, sheet.armor[0].qualities) == (3, (Quality("Cortosis"),))
    assert stats.defense(sheet, close=True) == 1


def test_foundry_s_effects_spend_xp_and_mark_career_skills():
    sheet = awkward("foundry-xp-effect.json")
    assert (sheet.xp_earned, sheet.xp_spent, sheet.skill("Mechanics").rank) == (100, 10, 1)
    sheet, _ = foundry(effects=[effect("skills.Mechanics.careerskill", "true")])
    assert sheet.skill("Mechanics").career


def test_foundry_s_attachments_and_characteristic_are_in_a_weapon_s_figures():
    carbine, knife = awkward("foundry-weapon-mods.json").weapons
    assert (carbine.damage, carbine.qualities) == (11, (Quality("Pierce", 1),))
    assert (knife.damage, knife.adds_brawn, carbine.attachments[0].name) == (
        4,
        False,
        "Long barrel",
    )


def test_foundry_s_adjusted_figures_count_brawn_once():
    gun = item(
        "weapon", "Gun", damage={"value": 6, "adjusted": 8}, crit={"value": 3, "adjusted": 2}
    )
    club = item(
        "weapon", "Club", damage={"value": 2, "adjusted": 5}, characteristic={"value": "Brawn"}
    )
    gun, club = foundry(gun, club)[0].weapons
    assert (gun.damage, gun.critical, club.damage, club.adds_brawn) == (8, 2, 2, True)


def test_foundry_s_obligations_duties_keys_and_trees():
    tree = item(
        "specialization", "Doctor", talents={"talent6": {"name": "Grit", "islearned": True}}
    )
    sheet, warnings = foundry(
        item("obligation", "Debt", type="obligation", magnitude=10),
        item("obligation", "Recruiting", type="duty", magnitude="5"),
        item("motivation", "Home"),
        tree | {"flags": {"starwarsffg": {"ffgimportid": "DOC"}}},
    )
    assert (sheet.obligations, sheet.duties) == (
        (Commitment("Debt", 10),),
        (Commitment("Recruiting", 5),),
    )
    assert (sheet.trees, sheet.motivations[0].name) == (
        (Tree("Doctor", "DOC", (Cell(1, 2),)),),
        "Home",
    )
    assert warnings == ""


def test_a_foundry_minion_s_unticked_skill_has_no_rank():
    actor = star_wars_actor(type="minion", items=[])
    actor["system"]["skills"] = {"Cool": {"rank": -1}, "Melee": {"rank": 0, "groupskill": True}}
    sheet, warnings = only(as_json(actor))
    assert (sheet.skills, warnings) == ((Skill("Melee", group=True),), "")


def test_foundry_s_training_friends_and_load():
    crew, sheet = records((AWKWARD / "foundry-sav-crew.db").read_bytes())
    assert (crew.upgrades, sheet.load) == (("Insight Training",), Load.HEAVY)
    assert [each.standing for each in sheet.friends] == [Standing.CLOSE, Standing.RIVAL]


def test_a_foundry_ship_s_reputation_contacts_and_debt_clock():
    ship = scum_ship() | {"items": [item("crew_reputation", "Daring"), item("friend", "Marro")]}
    ship["system"] |= {"debt-clock": [3], "designation": "TX-9"}
    crew, warnings = only(as_json(ship))
    assert (crew.reputation, crew.contacts[0].name, crew.debt_clock) == ("Daring", "Marro", 3)
    assert (crew.notes, warnings) == ("Designation: TX-9", "")


def test_an_upgrade_s_gambit_counts_once():
    charm = item("crew_upgrade", "(St) Lucky Charm") | {"effects": [effect("gambits.refresh", 1)]}
    ship = scum_ship() | {"items": [item("crew_type", "Stardancer"), charm]}
    ship["system"]["gambits"]["refresh"] = 2
    crew, _ = only(as_json(ship))
    assert starting_gambits(Company(crew=crew), crew) == 3


def test_unknown_armor_is_in_the_stated_soak_only_if_it_is_worn():
    vests = [{"Name": "Vest", "Equipped": worn} for worn in (True, False)]
    items = [item("armour", "Vest", equippable={"equipped": worn}) for worn in (True, False)]
    for sheet, _ in (only(as_json(hyperdrive(Armor=vests))), foundry(*items)):
        assert [each.counted for each in sheet.armor] == [True, False]


def test_a_data_set_does_not_repeat_the_physician_s_kit_s_advantage():
    dice = Node({"DieModifiers": {"DieModifier": {"SkillKey": "MED", "AdvantageCount": 1}}})
    assert Labels().dice(dice, "Lucky scalpel")
    assert Labels().dice(dice, PHYSICIANS_KIT) == ()
