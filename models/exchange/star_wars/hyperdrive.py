"""Characters from the Hyperdrive generator."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from models.exchange._node import Node, label_of
from models.exchange._text import paragraphs, some_of
from models.exchange.drafts import Draft, Entry, MatchedBy, draft_of
from models.exchange.source import Source
from models.exchange.star_wars import _entries, _keys
from models.exchange.star_wars._blocks import characteristics
from models.exchange.star_wars._codes import without_oggdude_codes
from models.exchange.star_wars._skills import meant_by, standard_skills
from models.rules.star_wars import sheet as rules
from models.rules.values import MAX_COUNT

_SIGNS = ("BoughtTalents", "CareerRanks", "SpecRanks", "Species.Key", "Career.Name")
_LEFT_OUT = {
    "Vehicles": "vehicles",
    "SignatureAbilities": "signature abilities",
    "XP": "experience (the file gives only what is unspent)",
}


def entries(source: Source) -> list[Entry] | None:
    nodes = [Node(each) for each in source.json or ()]
    if not any(node["Characteristics"] and node.first(*_SIGNS) for node in nodes):
        return None
    return [Entry(label_of(n["Name"], i), partial(_read, n)) for i, n in enumerate(nodes, 1)]


def _read(root: Node) -> Draft:
    species = root["Species.Name"].text or root["Species.Key"].text.title()
    career = root["Career.Name"].text
    name = root["Name"].text
    specializations = (each["Name"].text for each in root["Specializations"].items())
    fields = {
        "name": name or _entries.stand_in_name(species, career, root.warnings),
        "droid": _entries.is_droid(f"{species} {root['Species.Key'].text}"),
        "species": species,
        "career": career,
        "specializations": tuple(filter(None, specializations)),
        "characteristics": characteristics(root["Characteristics"]),
        "skills": standard_skills(_skills(root), root.warnings),
        "talents": _entries.total_ranks([*_talents(root), *_force_powers(root)]),
        "force_rating": root["ForceRating"].number(),
        # The fields that are called thresholds hold 0.
        "wound_threshold": root["Wounds"].vital_number(MAX_COUNT) or 0,
        "strain_threshold": root["Strain"].vital_number(MAX_COUNT) or 0,
        "soak": root["Soak"].vital_number(MAX_COUNT),
        "melee_defense": root["Defense.Melee"].number(),
        "ranged_defense": root["Defense.Ranged"].number(),
        "weapons": tuple(map(_weapon, _named(root["Weapons"]))),
        "armor": tuple(map(_armor, _named(root["Armor"]))),
        "gear": _entries.total_stock(map(_gear, _named(root["Gear"]))),
        "credits": root["Credits"].number(MAX_COUNT, -MAX_COUNT) if root["Credits"] else None,
        "obligations": _commitments(root["Obligations"]),
        "duties": _commitments(root["Duties"]),
        "morality": root["Morality.Score"].number() if root["Morality.Toggle"].flag else None,
        "notes": _notes(root),
    }
    left_out = [what for key, what in _LEFT_OUT.items() if root[key]]
    if any(each["Attachments"] for key in ("Weapons", "Armor") for each in root[key].items()):
        left_out.insert(0, "attachments")
    if left_out:
        root.warnings.append(f"Left out: {some_of(left_out)}.")
    known = MatchedBy.NAME if name else MatchedBy.FILE
    return draft_of(rules.Sheet, fields, root.warnings, otherwise=known)


def _skills(root: Node) -> Iterator[rules.Skill]:
    """`value` is the ranks that were bought. Each free rank is a mention in a list."""

    def mentions(*paths: str) -> list[str]:
        texts = (each.text for path in paths for each in root[path].items())
        return [meant_by(text).name for text in texts if text]

    ranks = Counter(mentions("CareerRanks", "SpecRanks"))
    career = mentions("CareerSkills", "SpecSkills", "ExtraCareerSkills")
    governed = {}
    for each in root["Skills"].items():
        key = each["Key"].text
        if name := _keys.SKILL_KEYS.get(key.upper()) or meant_by(each["skill"].text or key).name:
            ranks[name] += each["value"].vital_number() or 0
            governed[name] = each["characteristic"].text
    if chosen := mentions("Species.SelectedSkills"):
        root.warnings.append(f"A rank from the species is not counted: check {some_of(chosen)}.")
    for name, rank in ranks.items():
        yield rules.Skill(name, rank, governed.get(name, ""), career=name in career)


def _talents(root: Node) -> Iterator[rules.Talent]:
    for each in root["BoughtTalents"].items():
        key = each["key"].text
        name = each["data.Name"].text or _keys.TALENT_KEYS.get(key, key)
        if name and (rank := each["count"].number()):
            note = without_oggdude_codes(each["data.Description"].prose)
            yield _entries.talent(name, rank, note)


def _force_powers(root: Node) -> list[rules.Talent]:
    bought: dict[str, list[str]] = {}
    for each in root["BoughtPowers"].items():
        if each["count"].number() and (power := each["data.Power"].text):
            bought.setdefault(power, []).append(each["data.Name"].text)
    return [_entries.force_power(power, "; ".join(parts)) for power, parts in bought.items()]


def _named(listed: Node) -> list[Node]:
    return [each for each in listed.items() if _name(each)]


def _name(item: Node) -> str:
    return item.first("Name", "Key").text


def _stock(item: Node) -> int:
    return item["Quantity"].number(MAX_COUNT) if item["Quantity"] else 1


def _weapon(item: Node) -> rules.Weapon:
    adds_brawn = bool(item["DamageAdd"]) and not item["Damage"].number()
    return rules.Weapon(
        _name(item),
        skill=_keys.SKILL_KEYS.get(item["SkillKey"].text, item["SkillKey"].text),
        damage=item["DamageAdd" if adds_brawn else "Damage"].number(),
        adds_brawn=adds_brawn,
        critical=item["Crit"].number(),
        range=item["Range"].text,
        qualities=tuple(
            rules.Quality(_keys.QUALITY_KEYS.get(key, key.title()), each["Count"].number())
            for each in item["Qualities"].items()
            if (key := each["Key"].text) and not each["FromAttachment"].flag
        ),
        stock=_stock(item),
    )


def _armor(item: Node) -> rules.Armor:
    soak, defense = item["Soak"].number(), item["Defense"].number()
    return rules.Armor(_name(item), soak, defense, stock=_stock(item))


def _gear(item: Node) -> rules.Gear:
    return _entries.gear(_keys.ITEM_KEYS.get(item["Key"].text, _name(item)), _stock(item))


def _commitments(listed: Node) -> tuple[rules.Commitment, ...]:
    return tuple(
        rules.Commitment(_name(each), each["Total"].number(MAX_COUNT), each["Text"].prose)
        for each in _named(listed)
        if each["Toggle"].value is not False
    )


def _notes(root: Node) -> str:
    motivations = [
        ". ".join(filter(None, (f"Motivation: {name}", each["Text"].prose)))
        for each in root["Motivations"].items()
        if (name := each.first("SpecificMotivation.Name", "Motivation.Name").text)
    ]
    return paragraphs(root["Background.Text"].prose, *motivations)
