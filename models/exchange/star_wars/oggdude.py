"""Characters and adversaries from OggDude's Character Generator."""

from collections.abc import Iterator
from datetime import UTC, datetime
from functools import partial
from typing import Any
from xml.etree.ElementTree import Element

from models.exchange._node import Node, from_xml, label_of, tag_of
from models.exchange._text import paragraphs, picture, quoted, some_of
from models.exchange.drafts import Draft, Entry, MatchedBy, draft_of, stated_fields
from models.exchange.source import Source
from models.exchange.star_wars import LIBRARY, _entries, _keys, _oggdude_parts, _vehicles
from models.exchange.star_wars._blocks import complete_characteristics
from models.exchange.star_wars._codes import without_oggdude_codes
from models.exchange.star_wars._skills import standard_skills
from models.rules.refusal import Refusal
from models.rules.star_wars import sheet as rules
from models.rules.star_wars.vehicle import Vehicle
from models.rules.values import MAX_COUNT

_ROOTS = ("Character", "Adversary", "CharVehicle")
_ATTRIBUTES = {
    "wound_threshold": "WoundThreshold",
    "strain_threshold": "StrainThreshold",
    "soak": "SoakValue",
    "melee_defense": "DefenseMelee",
    "ranged_defense": "DefenseRanged",
    "force_rating": "ForceRating",
}
_LOOKS = ("Gender", "Age", "Height", "Build", "Hair", "Eyes", "Other features")
_LISTS = {
    "Skills": "CharSkill",
    "Talents": "CharTalent",
    "Weapons": "CharWeapon",
    "Armor": "CharArmor",
    "Gear": "CharGear",
}
_SKILLS_OF_LATER_BOOKS = 2  # Lightsaber and Knowledge (Warfare)
_LOOK_ALIKE = "It looks like OggDude's XML, but has its figures under tags that are not OggDude's."


def entries(source: Source) -> list[Entry] | None:
    if (root := source.xml) is None:
        return None
    found = [root] if tag_of(root) in _ROOTS else [e for e in root if tag_of(e) in _ROOTS]
    return [_entry(element, number) for number, element in enumerate(found, 1)] or None


def _entry(element: Element, number: int) -> Entry:
    root = Node(from_xml(element))
    if tag_of(element) == "CharVehicle":
        return Entry(label_of(root["Name"], number), partial(_read_vehicle, root))
    read = partial(_read, root, adversary=tag_of(element) == "Adversary")
    return Entry(label_of(root.first("Description.CharName", "Name"), number), read)


def _read_vehicle(root: Node) -> Draft:
    fields = stated_fields(_oggdude_parts.vehicle(root))
    return draft_of(Vehicle, fields, root.warnings, key=root["Key"].text.casefold())


def _read(root: Node, *, adversary: bool) -> Draft:
    _check_layout(root)
    kind = _kind(root) if adversary else rules.Kind.PC
    species_key, career_key = root["Species.SpeciesKey"].text, root["Career.CareerKey"].text
    species = _keys.SPECIES_KEYS.get(species_key.upper(), species_key)
    career = _keys.CAREER_KEYS.get(career_key.upper(), career_key)
    name = root.first("Description.CharName", "Name").text
    options = (each["OptionKey"] for each in root["Species.SelectedOptions.CharOption"].items())
    training = _oggdude_parts.training(root)
    fields: dict[str, Any] = {
        "name": name or _entries.stand_in_name(species, career, root.warnings),
        "player": root["Description.PlayerName"].text or None,
        "kind": kind,
        "droid": _entries.is_droid(species)
        or any(each.name.casefold() == "droid" for each in training["talents"]),
        "species": species,
        "species_key": species_key,
        "species_options": tuple(
            each.text for each in (root["Species.SubSpeciesKey"], *options) if each.text
        ),
        "career": career,
        "career_key": career_key,
        "characteristics": _characteristics(root),
        "skills": standard_skills(_skills(root, kind), root.warnings),
        **training,
        **{field: _total(root["Attributes"][tag]) for field, tag in _ATTRIBUTES.items()},
        **_oggdude_parts.belongings(root),
        "credits": root["Credits"].number(MAX_COUNT, -MAX_COUNT),
        "xp_earned": _total(root["Experience.ExperienceRanks"]),
        "xp_spent": root["Experience.UsedExperience"].number(MAX_COUNT, -MAX_COUNT),
        "obligations": _commitments(root["Obligations.CharObligation"]),
        "duties": _commitments(root["Duties.CharDuty"]),
        "morality": root["Morality.MoralityValue"].number(MAX_COUNT) or None,
        "motivations": tuple(_motivations(root)),
        "notes": _notes(root),
    }
    key = root["Key"].text.casefold()
    vehicles = _vehicles.carried_by(key or name, _oggdude_parts.vehicles(root))
    if left_out := _left_out(root):
        root.warnings.append(f"Left out: {some_of(left_out)}.")
    return draft_of(
        rules.Sheet,
        fields,
        root.warnings,
        portrait=picture(root["Portrait"].prose, root.warnings),
        key=key,
        otherwise=MatchedBy.FILE if adversary else MatchedBy.NAME,
        home=LIBRARY if adversary else None,
        saved=_last_changed(root),
        possessions=vehicles,
    )


def _check_layout(root: Node) -> None:
    """Other programs use the same words in other shapes, which would read as empty sheets."""
    ratings, attributes = root["Characteristics"], root["Attributes"]
    if not (ratings or attributes or root["Description.CharName"]):
        raise Refusal("It has none of a character's sections.")
    keys = {each["Key"].text.upper() for each in ratings["CharCharacteristic"].items()}
    if (ratings or not root["Description.CharName"]) and keys.isdisjoint(_keys.CHARACTERISTIC_KEYS):
        raise Refusal(_LOOK_ALIKE)
    strange = any(each.text for tag, each in attributes.pairs() if tag not in _ATTRIBUTES.values())
    if strange and not attributes["SoakValue"]:
        raise Refusal(_LOOK_ALIKE)


def _last_changed(root: Node) -> float:
    try:
        stated = datetime.fromisoformat(root["LastChanged"].text)
    except ValueError:
        return 0.0
    return stated.replace(tzinfo=stated.tzinfo or UTC).timestamp()


def _total(ranks: Node) -> int:
    """Ranks outside the career are among the purchased ones already."""
    if ranks.text:
        return ranks.vital_number(MAX_COUNT) or 0
    signs = {"noncareerranks": 0, "injuryranks": -1}
    parts = ((tag.casefold(), part) for tag, part in ranks.pairs())
    total = sum(
        signs.get(tag, 1) * (part.vital_number(MAX_COUNT, -MAX_COUNT) or 0)
        for tag, part in parts
        if tag.endswith("ranks")
    )
    return max(0, total)


def _kind(root: Node) -> rules.Kind:
    if not (kind := _entries.kind_named(root["Type"].text)):
        root.warnings.append(f"The type is {quoted(root['Type'].text)}; Rival is assumed.")
    return kind or rules.Kind.RIVAL


def _characteristics(root: Node) -> rules.Characteristics:
    ratings = {
        name: _total(each["Rank"])
        for each in root["Characteristics.CharCharacteristic"].items()
        if (name := _keys.CHARACTERISTIC_KEYS.get(each["Key"].text.upper()))
    }
    return complete_characteristics(ratings, root.warnings)


def _skills(root: Node, kind: rules.Kind) -> Iterator[rules.Skill]:
    listed = [each for each in root["Skills.CharSkill"].items() if each["Key"].text]
    # A minion's file lists its group skills alone, or else every skill, with those marked.
    lists_all = len(listed) >= len(_keys.SKILL_KEYS) - _SKILLS_OF_LATER_BOOKS
    for each in listed:
        key, rank, career = each["Key"].text, _total(each["Rank"]), each["isCareer"].flag
        characteristic = _keys.CHARACTERISTIC_KEYS.get(each["CharKeyOverride"].text, "")
        if kind is rules.Kind.MINION:
            yield rules.Skill(key, 0, characteristic, group=career or rank > 0 or not lists_all)
        else:
            yield rules.Skill(key, rank, characteristic, career)


def _commitments(listed: Node) -> tuple[rules.Commitment, ...]:
    return tuple(
        rules.Commitment(
            name, each["Size"].number(MAX_COUNT), without_oggdude_codes(each["Notes"].prose)
        )
        for each in listed.items()
        if (name := each.first("Name", "ObKey", "DutKey", "DutyKey").text)
    )


def _motivations(root: Node) -> Iterator[rules.Motivation]:
    for each in root["Motivations.CharMotivation"].items():
        if name := each["Name"].text or each["MotiveKey"].text.title():
            yield rules.Motivation(name, without_oggdude_codes(each["Notes"].prose))
    for pair in root["Morality.MoralityPairs.MoralityPair"].items():
        for side in ("Strength", "Weakness"):
            if key := pair[f"{side}Key"].text:
                yield rules.Motivation(f"Emotional {side.lower()}: {key.title()}")


def _notes(root: Node) -> str:
    about = root["Description"]
    looks = [f"{tag}: {about[tag].text}" for tag in _LOOKS if about[tag].text]
    return without_oggdude_codes(paragraphs(about.prose, root["Story"].prose, "\n".join(looks)))


def _left_out(root: Node) -> list[str]:
    """Also what is in a list under tags that are not known, and the GM Tools' custom items."""
    strange = [
        f"{section}/{tag}"
        for section, usual in _LISTS.items()
        for tag, each in root[section].pairs()
        if each and tag.casefold() != usual.casefold()
    ]
    custom = [tag for tag, each in root.pairs() if tag.startswith("Cust") and each.is_object]
    return [*(["companion NPCs"] if root["NPCs"] else []), *strange, *custom]
