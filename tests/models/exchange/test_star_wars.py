import pytest

from models.exchange.star_wars.preview import doubts
from models.rules.star_wars.character import features
from models.rules.star_wars.sheet import Armor, Critical, Kind, Power, Skill, Talent
from tests import samples
from tests.models.exchange.reading import drafts, left_out, only, records
from tests.samples import adversary, as_json, as_pack, effect, star_wars_actor


def npc(**fields):
    return only(as_json([adversary(**fields)]))


def test_an_oggdude_droid_has_its_totals_and_its_patches():
    sheet, _ = only(samples.DROID.read_bytes())
    assert (sheet.name, sheet.droid, sheet.characteristics.intellect) == ("B0-LT & Son", True, 4)
    assert (sheet.skill("Mechanics").rank, sheet.skill("Resilience").rank) == (3, 1)
    assert (sheet.wound_threshold, sheet.soak, sheet.credits) == (14, 4, 340)
    assert (sheet.stock(features.REPAIR_PATCH), sheet.stock(features.TOOL_KIT)) == (4, 1)
    assert [talent.name for talent in sheet.talents] == ["Toughened", "USERTALENT3"]
    assert "USERTALENT3" in " ".join(doubts(sheet))


def test_oggdude_counts_every_tree_but_no_free_cell():
    cell = "<CharTalent><Key>TOUGH</Key><Purchased>true</Purchased><Free>{}</Free></CharTalent>"
    tree = f"<CharSpecialization><Talents>{cell.format('true')}{cell.format('false')}</Talents>"
    text = samples.DROID.read_text().replace(
        "</Specializations>", f"{tree}</CharSpecialization></Specializations>"
    )
    text = text.replace("<CyberRanks>1", "<InjuryRanks>2</InjuryRanks><CyberRanks>1")
    sheet, _ = only(text.replace("<Credits>", "<Story>[B]Lost[b].[P]Found [BO].</Story><Credits>"))
    assert (sheet.talent_rank("Toughened"), sheet.characteristics.intellect) == (2, 2)
    assert sheet.notes == "Lost.\n\nFound [BOOST]."


def test_oggdude_lists_only_the_force_powers_that_are_bought():
    def power(key, *bought):
        node = "<CharForceAbility><Purchased>{}</Purchased></CharForceAbility>"
        nodes = f"<ForceAbilities>{''.join(map(node.format, bought))}</ForceAbilities>"
        return f"<CharForcePower><Key>{key}</Key>{nodes}</CharForcePower>"

    powers = f"<ForcePowers>{power('MOVE', 'true', 'true')}{power('BIND', 'false')}</ForcePowers>"
    text = samples.DROID.read_text().replace("<Credits>", f"{powers}<Credits>")
    sheet, _ = only(text.replace("USERTALENT3", "STIMAPIMP"))
    assert sheet.talents[1:] == (Talent("Stim Application (Improved)", key="STIMAPIMP"),)
    assert [(each.name, each.key) for each in sheet.powers] == [("Move", "MOVE")]


def test_hyperdrive_lists_only_the_force_powers_that_are_bought():
    parts = [
        ("Move", "Basic", 1),
        ("Move", "Range", 1),
        ("Move", "Strength", 0),
        ("Bind", "Basic", 0),
    ]
    powers = [{"count": n, "data": {"Power": power, "Name": name}} for power, name, n in parts]
    sheet, _ = only(as_json(samples.hyperdrive(BoughtPowers=powers)))
    assert sheet.powers == (Power("Move", upgrades=(Talent("Range"),)),)


def test_an_oggdude_adversary_keeps_its_tier():
    minion, rival = (only(samples.oggdude_adversary(kind))[0] for kind in ("Minion", "Rival"))
    assert (minion.kind, minion.droid, minion.talent_rank("Durable")) == (Kind.MINION, True, 2)
    assert minion.skills == (Skill("Mechanics", group=True),)
    assert (rival.kind, rival.skill("Mechanics").rank) == (Kind.RIVAL, 2)


def test_hyperdrive_adds_free_ranks_and_takes_wounds_for_the_threshold():
    sheet, _ = only(as_json(samples.hyperdrive()))
    assert (sheet.wound_threshold, sheet.strain_threshold, sheet.wounds) == (13, 11, 0)
    assert (sheet.skill("Medicine").rank, sheet.skill("Cool").rank) == (3, 1)
    assert [(talent.name, talent.rank) for talent in sheet.talents] == [("Surgeon", 2)]
    assert (sheet.stock(features.STIMPACK), sheet.weapons[0].adds_brawn) == (3, True)


def test_an_adversary_arrives_whole():
    sheet, warnings = npc()
    assert (sheet.kind, sheet.species, sheet.wound_threshold, sheet.soak) == (
        "rival",
        "Human",
        13,
        4,
    )
    assert (sheet.melee_defense, sheet.ranged_defense, sheet.talent_rank("Durable")) == (1, 0, 2)
    assert sheet.armor == (Armor("Oilskin", soak=1),)
    figures = [(each.skill, each.damage) for each in sheet.weapons]
    assert figures == [("", None), ("Ranged (Light)", 6)]
    assert ("[BOOST]" in sheet.notes, warnings) == (True, "")


@pytest.mark.parametrize(
    ("typed", "skill", "warned"),
    [
        ("Resillience", Skill("Resilience", 2), True),
        ("Ranged: Hleavy", Skill("Ranged (Heavy)", 2), True),
        ("Knowlege: Xenology", Skill("Knowledge (Xenology)", 2), True),
        ("pilot - space ", Skill("Piloting (Space)", 2), False),
        ("Lightsaber (Agility)", Skill("Lightsaber", 2, "Agility"), False),
        ("Knowledge: Law", Skill("Knowledge: Law", 2), True),
        ("Knowledge: Medicine", Skill("Knowledge: Medicine", 2), True),
        ("Knowledge (Space)", Skill("Knowledge (Space)", 2), True),
        ("Cybernetics", Skill("Cybernetics", 2), True),
    ],
)
def test_skills_typed_by_hand(typed, skill, warned):
    sheet, warnings = npc(skills={typed: "2"})
    assert (sheet.skills, bool(warnings)) == ((skill,), warned)


@pytest.mark.parametrize(
    ("gear", "stocks"),
    [
        ("Rope (long, frayed), three stimpacks", {"Rope (long, frayed)": 1, "Stimpack": 3}),
        (["Emergency Repair Patch x2", "ERP"], {features.REPAIR_PATCH: 3}),
        (["Medpack", "Emergency medpacs (2)"], {"Medpac": 1, "Emergency medpac": 2}),
        (["Built-in spanners (count as a toolkit)"], {features.TOOL_KIT: 1}),
        (["In-built tool kit", "On-board medpac"], {features.TOOL_KIT: 1, "Medpac": 1}),
        (["Injector (counts as a stimpack once a day)"], {"Injector": 1}),
        (["1,000 credits", "20 meters of cord"], {"1,000 credits": 1, "20 meters of cord": 1}),
    ],
)
def test_gear_typed_by_hand(gear, stocks):
    assert {each.name: each.stock for each in npc(gear=gear)[0].gear} == stocks


def test_talent_ranks_and_force_rating_come_from_the_trailing_number():
    talents = ["Force Rating 3", "surgeon (2)", {"name": "Own Trick 2", "description": "Juggles."}]
    sheet, _ = npc(talents=talents)
    assert (sheet.force_rating, sheet.talent_rank("Own Trick")) == (3, 2)
    assert (sheet.talents[1].name, sheet.talents[1].rank) == ("Surgeon", 2)


@pytest.mark.parametrize(
    ("damage", "read"),
    [
        ("7", (7, False, "")),
        ("-", (0, False, "")),
        ("+2", (2, True, "")),
        ("all", (None, False, "Damage: all")),
    ],
)
def test_damage_typed_by_hand(damage, read):
    (weapon,) = npc(weapons=[{"name": "Horn", "damage": damage, "critical": None}])[0].weapons
    assert (weapon.damage, weapon.adds_brawn, weapon.note) == read


@pytest.mark.parametrize(
    ("tags", "abilities", "droid"),
    [
        (["Species: droid"], [], True),
        ([], ["Droid"], True),
        (["species:Human"], ["Droid"], False),
        ([], ["Droid Hunter"], False),
    ],
)
def test_the_species_tag_outweighs_the_droid_ability(tags, abilities, droid):
    assert npc(tags=tags, abilities=abilities)[0].droid is droid


def test_an_empty_type_is_told_from_the_numbers():
    sheet, warnings = npc(type="", skills=["Brawl"])
    assert (sheet.kind, sheet.skills) == (Kind.MINION, (Skill("Brawl", group=True),))
    assert "Minion fits" in warnings


def test_bad_adversaries_are_named_and_the_rest_arrive():
    data = as_json([adversary("A", derived={"wounds": "lots"}), 7, adversary(""), adversary("B")])
    assert [sheet.name for sheet in records(data)] == ["B"]
    assert left_out(data) == [
        'record 1 (A): derived.wounds is "lots", which is not a whole number.',
        "record 2: It is not an object with a name and characteristics.",
        "record 3: It has no name.",
    ]


@pytest.mark.parametrize("layout", ["data", "system"])
def test_a_foundry_actor_has_its_enabled_effects(layout):
    sheet, warnings = only(as_json(star_wars_actor(layout)))
    assert (sheet.wound_threshold, sheet.soak, sheet.wounds, sheet.droid) == (14, 4, 5, True)
    assert (sheet.talent_rank("Surgeon"), sheet.talent_rank("Grit"), sheet.xp_spent) == (3, 0, 105)
    assert sheet.criticals == (Critical("Head Ringer", 2),)
    assert (sheet.stock(features.REPAIR_PATCH), sheet.notes) == (2, "Fixes pumps & people.")
    assert (sheet.powers[0].name, warnings) == ("Move", "Left out: Scope.")


@pytest.mark.parametrize(
    ("mode", "soak", "warned"),
    [(2.0, 8, False), ("add", 8, False), (None, 8, False), ("5", 5, False), (1, 3, True)],
)
def test_an_effect_s_mode(mode, soak, warned):
    changes = [{"key": "system.stats.soak.value", "mode": mode, "value": "5"}]
    sheet, warnings = only(as_json(star_wars_actor(effects=[{"changes": changes}])))
    assert (sheet.soak, "not applied" in warnings) == (soak, warned)


def test_an_effect_that_was_copied_from_an_item_counts_once():
    copied = effect("stats.wounds.max", 2, origin="Actor.a1.Item.id-Droid")
    assert only(as_json(star_wars_actor(effects=[copied])))[0].wound_threshold == 14


def test_a_foundry_pack_is_a_log_and_survives_a_broken_line():
    minions = star_wars_actor(_id="m", name="Mites", type="minion")
    ship = {"_id": "v", "name": "Skiff", "type": "vehicle", "data": {"stats": {}}}
    lines = (
        star_wars_actor(),
        minions | {"name": "Old"},
        ship,
        minions,
        {"_id": "a1", "$$deleted": True},
    )
    data = as_pack(*lines) + b'\n{"_id": "cut'
    (draft,) = drafts(data)
    assert (draft.record.name, draft.record.count, draft.record.wound_threshold) == ("Mites", 3, 4)
    assert draft.home.library
    vehicle, broken = left_out(data)
    assert ("its type is vehicle" in vehicle, "record 6: Its JSON" in broken) == (True, True)
