"""Files to import: three on disk, and more made here in each format's layout."""

import io
import json
from pathlib import Path

import openpyxl

FOLDER = Path(__file__).parent
DROID = FOLDER / "oggdude-droid.xml"
STAR_WARS_ROSTER = FOLDER / "roster-star-wars.csv"
SCUM_ROSTER = FOLDER / "roster-scum-and-villainy.csv"
AWKWARD = FOLDER.parent / "models" / "exchange" / "awkward"
"""Small files, each with one trap that real ones have."""

_RATINGS = {"Brawn": 3, "Agility": 2, "Intellect": 4, "Cunning": 2, "Willpower": 1, "Presence": 2}


def as_json(document):
    return json.dumps(document, ensure_ascii=False).encode()


def as_pack(*actors):
    return b"\n".join(map(as_json, actors))


def as_workbook(rows, **further_sheets):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    for title, its_rows in further_sheets.items():
        sheet = book.create_sheet(title)
        for row in its_rows:
            sheet.append(row)
    book.save(stream)
    return stream.getvalue()


def adversary(name="Wharf Tough", **fields):
    return {
        "name": name,
        "type": "Rival",
        "description": "Leans on crates, and adds :boost: to looming.",
        "characteristics": _RATINGS,
        "derived": {"soak": 4, "wounds": 13, "defence": [1, 0]},
        "skills": {"Mechanics": 2, "Ranged: Light": 1, "Knowledge: Outer Rim": 1},
        "talents": ["Adversary 1", "Durable 2"],
        "abilities": ["Sea legs"],
        "weapons": [
            "Boat hook",
            {"name": "Flare gun", "skill": "Ranged: Light", "damage": 6, "qualities": ["Burn 1"]},
        ],
        "gear": ["Oilskin (+1 Soak)", "2 Stimpacks", "Whistle"],
        "tags": ["species:Human", "harbour"],
    } | fields


def oggdude_adversary(kind="Minion"):
    return f"""<Adversary><Key>SWEEP</Key><Name>Deck Sweeper</Name><Type>{kind}</Type>
      <Characteristics><CharCharacteristic><Key>BR</Key><Rank><PurchasedRanks>3</PurchasedRanks>
      </Rank></CharCharacteristic></Characteristics>
      <Attributes><WoundThreshold><PurchasedRanks>5</PurchasedRanks></WoundThreshold></Attributes>
      <Skills><CharSkill><Key>MECH</Key><isCareer>true</isCareer>
      <Rank><PurchasedRanks>2</PurchasedRanks></Rank></CharSkill></Skills>
      <Talents><CharTalent><Key>DURA</Key><Purchased>false</Purchased><Ranks>2</Ranks></CharTalent>
      </Talents><Abilities><AdvAbility><Name>Droid</Name></AdvAbility></Abilities>
    </Adversary>""".encode()


def hyperdrive(**fields):
    return {
        "Name": "Tamsin Oro",
        "Species": {"Key": "HUMAN", "Name": "Human"},
        "Career": {"Name": "Colonist"},
        "Characteristics": _RATINGS | {"Brawn": "3"},
        "CareerRanks": ["Medicine"],
        "SpecRanks": ["Medicine", "Cool"],
        "Skills": [{"Key": "MED", "value": 1}, {"Key": "COOL", "value": None}],
        "BoughtTalents": [{"key": "SURG", "count": 2}, {"key": "DURA", "count": 0}],
        "Weapons": [{"Name": "Cosh", "SkillKey": "MELEE", "DamageAdd": "2", "Crit": "5"}],
        "Gear": [{"Key": "STIMPACK", "Name": "Stimpack", "Quantity": "3"}],
        "Wounds": 13,
        "Strain": "11",
        "WoundThreshold": 0,
        "Soak": 3,
        "Credits": None,
    } | fields


def _item(layout, kind, name, effects=(), **values):
    return {"_id": f"id-{name}", "type": kind, "name": name, layout: values, "effects": [*effects]}


def effect(path, value, **fields):
    return {"changes": [{"key": f"system.{path}", "mode": 2, "value": value}]} | fields


def star_wars_actor(layout="system", **fields):
    values = {
        "biography": "<p>Fixes pumps &amp; people.</p>",
        "characteristics": {name: {"value": rating} for name, rating in _RATINGS.items()},
        "skills": {"Mechanics": {"rank": "2", "groupskill": True}, "Ranged: Light": {"rank": None}},
        "stats": {
            "wounds": {"value": 5, "max": [12]},
            "strain": {"value": "", "max": 11},
            "soak": {"value": 3},
            "credits": {"value": 250},
        },
        "experience": {"total": 120, "available": 15},
        "unit_wounds": {"value": 4},
        "quantity": {"max": 3},
    }
    cells = {"a": {"name": "Surgeon", "islearned": True}, "b": {"name": "Grit", "islearned": False}}
    items = [
        _item(layout, "species", "Droid", [effect("stats.wounds.max", "2")]),
        _item(layout, "specialization", "Doctor", talents=cells),
        _item(layout, "talent", "Surgeon", ranks={"current": 2}),
        _item(layout, "criticalinjury", "head ringer", severity=2),
        _item(layout, "gear", "Emergency Repair Patches", quantity={"value": 2}),
        _item(layout, "forcepower", "Move"),
        _item(layout, "itemattachment", "Scope"),
    ]
    effects = [effect("stats.soak.value", 1), effect("stats.soak.value", 5, disabled=True)]
    actor = {"_id": "a1", "name": "PMP-7", "type": "character", layout: values}
    return actor | {"items": items, "effects": effects} | fields


def scum_actor(layout="system", values=None, **fields):
    own = {
        "attributes": {
            "insight": {"exp": [2], "skills": {"doctor": {"value": [1]}, "rig": {"value": "2"}}},
            "prowess": {"skills": {"scrap": {"value": 0, "min": 0}}},
        },
        "harm": {"light": {"one": "", "two": "Winded"}, "medium": {"one": "Cut"}, "heavy": {}},
        "healing-clock": [3],
        "stress": {"value": "4"},
        "trauma": {"list": {"cold": True, "soft": False, "haunted": "haunted"}},
        "armor-uses": {"armor": 1, "heavy": 0, "special": False},
        "coins": [2],
        "coins_stashed": None,
    }
    items = [
        _item(layout, "class", "Muscle", [effect("attributes.prowess.skills.scrap.min", 2)]),
        _item(layout, "ability", "(Mu) Flesh Wound"),
        _item(layout, "item", "(Mu) Wrench", load=1),
    ]
    actor = {"_id": "s1", "name": "Orla Venn", "type": "character", layout: own | (values or {})}
    return (
        actor
        | {"items": items, "flags": {"scum-and-villainy": {"ship": [{"name": "Kestrel"}]}}}
        | fields
    )


def scum_ship(layout="system"):
    systems = {"crew": {"value": [2]}, "hull": {"value": "3", "damage": [1]}}
    values = {"systems": systems, "coins": [3], "vault": 2, "debt": 1, "gambits": {"value": [2]}}
    items = [
        _item(layout, "crew_type", "Stardancer"),
        _item(layout, "crew_upgrade", "Medical Bay", **{"class": "Auxiliary"}),
    ]
    return {"_id": "k1", "name": "Kestrel", "type": "ship", layout: values, "items": items}


def medbay_document(**fields):
    party = {"game": "star-wars", "id": "a" * 32, "name": "Tide Pool"}
    sheet = {"game": "star-wars", "id": "b" * 32, "name": "Nix", "party_id": "a" * 32, "wounds": 3}
    entry = {"id": 1, "time": {"day": 2}, "text": "Ashore.", "about": ["b" * 32]}
    campaign = {
        "chronicle": {"name": "Tides"},
        "states": [{"game": "star-wars"}],
        "journal": [entry],
    }
    parts = {"campaign": campaign, "parties": [party], "characters": [sheet]}
    return {"format": "medbay", "version": 1, **parts} | fields


_ROSTER_ROWS = [line.split(",") for line in STAR_WARS_ROSTER.read_text().splitlines()]

SAMPLES = {
    "oggdude": ("OggDude XML", DROID.read_bytes()),
    "oggdude adversary": ("OggDude XML", oggdude_adversary()),
    "hyperdrive": ("Hyperdrive JSON", as_json(hyperdrive())),
    "adversaries": ("Star Wars Adversaries JSON", as_json([adversary(), adversary("Zoë")])),
    "foundry star wars": ("Foundry VTT actors", as_json(star_wars_actor())),
    "foundry scum": ("Foundry VTT actors", as_pack(scum_actor("data"), scum_ship("data"))),
    "star wars roster": ("CSV roster", STAR_WARS_ROSTER.read_bytes()),
    "scum roster": ("CSV roster", SCUM_ROSTER.read_bytes()),
    "workbook": ("xlsx roster", as_workbook(_ROSTER_ROWS)),
    "medbay": ("Medbay JSON", as_json(medbay_document())),
}
"""Each sample's format and content."""
