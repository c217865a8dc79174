"""A file that only looks like a known format is declined in one line, and adds nobody."""

import json

import pytest

from models.services.importing import import_files
from tests.samples import AWKWARD, adversary, as_json, as_pack, hyperdrive, scum_actor

ADVERSARY = (AWKWARD / "lookalike-adversary.xml").read_text()
RECORD = ADVERSARY.strip().removeprefix("<Adversaries>").removesuffix("</Adversaries>")
RATINGS = adversary()["characteristics"]
SKILLS = ["Melee", "Brawl", "Gunnery", "Lightsaber", "Ranged (Heavy)"]
NPCS = json.dumps([adversary()], indent=2)
LOOK_ALIKES = {
    "a comment": (f"// From the wiki\n{NPCS}", "a comment before its JSON, which starts on line 2"),
    "a block comment": (f"/* Mine */ {NPCS}", "a comment before its JSON, which starts on line 1"),
    "a comment in the list": (f"[ // Mine{NPCS[1:]}", "a comment before its JSON"),
    "a comment inside": (NPCS.replace("{", "{ // Mine", 1), "JSON has a comment at line 2"),
    "a fence": (f"```json\n{NPCS}\n```", "a Markdown fence before its JSON"),
    "half a fence": (f"{NPCS}\n```", "JSON has a Markdown fence at line"),
    "fenced XML": (f"```xml\n{ADVERSARY}\n```", "a Markdown fence before its XML"),
    "a last comma": (f"{NPCS[:-2]},\n]", "a comma too many, before the bracket at line"),
    "a greeting": (f"Here you go:\n\n{NPCS}", "other text before its JSON, which starts on line 3"),
    "other tags": (f"<Adversaries>{RECORD * 833}</Adversaries>", "all 833 records: It looks"),
    "another game's XML": (
        "<Character><Name>Bo</Name><Attributes><Strength>9</Strength></Attributes></Character>",
        "not OggDude's",
    ),
    "items": ((AWKWARD / "foundry-items-only.db").read_text(), '3 items of type "gear", and no'),
    "another game's actors": (
        as_pack(
            *(
                {"name": f"Imp {n}", "type": "npc", "system": {"hp": 3}, "token": {"a": 1}}
                for n in range(30)
            )
        ),
        "a game that Medbay does not play",
    ),
    "Blades in the Dark": (
        as_json(scum_actor(values={"attributes": {"insight": {"skills": {"hunt": {"value": 1}}}}})),
        "a game that Medbay does not play",
    ),
    "species": (as_json([{"name": "Tusker", "characteristics": RATINGS}] * 9), "no characters"),
    "no derived figures": (
        as_json([{"name": "Bo", "type": "Rival", "characteristics": RATINGS, "hp": 9}] * 9),
        "no derived.wounds",
    ),
    "a career's template": (as_json(hyperdrive(Wounds=None, Soak=None)), "no Wounds or Soak"),
    "a table of armor": ("Name,Soak,Defense,Price,Rarity\nVest,1,0,50,1\nMail,2,1,900,4", "things"),
    "a table of weapons": (
        "Name,Skill,Damage,Crit,Notes\n" + "\n".join(f"Arm,{each},5,3," for each in SKILLS),
        "things",
    ),
    "a table of skills": (
        "Name,Page\n" + "\n".join(f"{each},3" for each in SKILLS),
        "in no format",
    ),
    "a table of vehicles": ("Name,Silhouette,Speed,Armor,Hull Trauma\nSkiff,2,3,1,6", "things"),
    "a list of talents": ("Name,Description\nKnack,Helps\nTrick,Hinders", "do not tell the game"),
    "a fantasy party": ("Name,Race,Str,Dex,Con,Int\nBo,Elf,9,9,9,9\nCy,Orc,9,9,9,9", "not play"),
    "a Blades crew": ("Name,Playbook,Hunt,Prowl,Wreck,Sway\nBo,Cutter,1,1,1,1", "not play"),
}


@pytest.mark.parametrize("name", LOOK_ALIKES)
def test_a_look_alike_is_declined_in_one_line(campaign, tmp_path, name):
    content, reason = LOOK_ALIKES[name]
    (file := tmp_path / "file").write_bytes(content.encode() if type(content) is str else content)
    report = import_files(campaign, [file])
    assert (report.new, len(report.skipped)) == ([], 1)
    assert reason in str(report.skipped[0])


def test_an_npc_whose_figures_stand_at_the_top_is_read(campaign, tmp_path):
    npc = {
        "name": "Bo",
        "type": "Rival",
        "characteristics": RATINGS,
        "soak": 5,
        "woundThreshold": 14,
    }
    (file := tmp_path / "npcs.json").write_bytes(as_json([npc | {"meleeDefense": 1}]))
    (sheet,) = import_files(campaign, [file]).new
    assert (sheet.soak, sheet.wound_threshold, sheet.melee_defense) == (5, 14, 1)


@pytest.mark.parametrize("inner", ["", "packs/actors"])
def test_a_leveldb_pack_says_to_export_the_actors(campaign, tmp_path, inner):
    (pack := tmp_path / "world" / inner).mkdir(parents=True)
    (pack / "CURRENT").write_text("MANIFEST-000002\n")
    (skipped,) = import_files(campaign, [tmp_path / "world"]).skipped
    assert "Foundry 11" in skipped.reason and "Export Data" in skipped.reason


def test_a_leveldb_pack_is_told_of_beside_other_files(campaign, tmp_path):
    (pack := tmp_path / "module" / "packs" / "actors").mkdir(parents=True)
    (pack / "CURRENT").write_text("MANIFEST-000002\n")
    (tmp_path / "module" / "module.json").write_text('{"id": "module"}')
    assert "Export Data" in import_files(campaign, [tmp_path / "module"]).skipped[0].reason
