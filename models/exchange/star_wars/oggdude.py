"""Characters and adversaries from OggDude's Character Generator."""

from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from functools import partial
from typing import Any
from xml.etree.ElementTree import Element

from models.exchange._node import Node, from_xml, label_of, tag_of
from models.exchange._text import paragraphs, picture, quoted, some_of
from models.exchange.drafts import Draft, Entry, MatchedBy, draft_of
from models.exchange.source import Source
from models.exchange.star_wars import LIBRARY, _entries, _keys
from models.exchange.star_wars._blocks import complete_characteristics
from models.exchange.star_wars._codes import without_oggdude_codes
from models.exchange.star_wars._skills import standard_skills
from models.rules.refusal import Refusal
from models.rules.star_wars import sheet as rules
from models.rules.values import MAX_COUNT
from models.rules.words import counted

_ROOTS = ("Character", "Adversary")
_ATTRIBUTES = {
    "wound_threshold": "WoundThreshold",
    "strain_threshold": "StrainThreshold",
    "soak": "SoakValue",
    "melee_defense": "DefenseMelee",
    "ranged_defense": "DefenseRanged",
    "force_rating": "ForceRating",
}
_LOOKS = ("Gender", "Age", "Height", "Build", "Hair", "Eyes", "OtherFeatures")
_LEFT_OUT = {"Vehicles": "vehicles", "NPCs": "companion NPCs"}


def entries(source: Source) -> list[Entry] | None:
    if (root := source.xml) is None:
        return None
    found = [root] if tag_of(root) in _ROOTS else [e for e in root if tag_of(e) in _ROOTS]
    return [_entry(element, number) for number, element in enumerate(found, 1)] or None


def _entry(element: Element, number: int) -> Entry:
    root = Node(from_xml(element))
    read = partial(_read, root, adversary=tag_of(element) == "Adversary")
    return Entry(label_of(root.first("Description.CharName", "Name"), number), read)


def _read(root: Node, *, adversary: bool) -> Draft:
    if not (root["Characteristics"] or root["Attributes"] or root["Description.CharName"]):
        raise Refusal("It has none of a character's sections.")
    names = _Names()
    kind = _kind(root) if adversary else rules.Kind.PC
    species = _titled(root["Species.SpeciesKey"].text, _keys.SPECIES_KEYS)
    career = _titled(root["Career.CareerKey"].text, _keys.CAREER_KEYS)
    abilities = [each for each in root["Abilities.AdvAbility"].items() if each["Name"].text]
    trees = root["Specializations.CharSpecialization"].items()
    fields: dict[str, Any] = {
        "name": root.first("Description.CharName", "Name").text
        or _entries.stand_in_name(species, career, root.warnings),
        "player": root["Description.PlayerName"].text or None,
        "kind": kind,
        "droid": _entries.is_droid(species)
        or "droid" in (a["Name"].text.lower() for a in abilities),
        "species": species,
        "career": career,
        "specializations": tuple(filter(None, (tree.first("Name", "Key").text for tree in trees))),
        "characteristics": _characteristics(root),
        "skills": standard_skills(_skills(root, kind), root.warnings),
        "talents": _entries.total_ranks(
            [*_talents(root, names), *_powers(root), *map(_ability, abilities)]
        ),
        **{field: _total(root["Attributes"][tag]) for field, tag in _ATTRIBUTES.items()},
        **_belongings(root, names),
        "credits": root["Credits"].number(MAX_COUNT, -MAX_COUNT),
        "xp_earned": _total(root["Experience.ExperienceRanks"]),
        "xp_spent": root["Experience.UsedExperience"].number(MAX_COUNT, -MAX_COUNT),
        "obligations": _commitments(root["Obligations.CharObligation"]),
        "duties": _commitments(root["Duties.CharDuty"]),
        "morality": root["Morality.MoralityValue"].number(MAX_COUNT) or None,
        "notes": _notes(root),
    }
    if names.unknown:
        root.warnings.append(f"Kept under OggDude's keys: {some_of(names.unknown)}.")
    if left_out := _left_out(root):
        root.warnings.append(f"Left out: {some_of(left_out)}.")
    return draft_of(
        rules.Sheet,
        fields,
        root.warnings,
        portrait=picture(root["Portrait"].prose, root.warnings),
        key=root["Key"].text.casefold(),
        otherwise=MatchedBy.FILE if adversary else MatchedBy.NAME,
        home=LIBRARY if adversary else None,
        saved=_last_changed(root),
    )


def _last_changed(root: Node) -> float:
    try:
        stated = datetime.fromisoformat(root["LastChanged"].text)
    except ValueError:
        return 0.0
    return stated.replace(tzinfo=stated.tzinfo or UTC).timestamp()


class _Names:
    """Looks keys up, and remembers those for which it has no name."""

    def __init__(self) -> None:
        self.unknown: list[str] = []

    def of(self, key: str, table: Mapping[str, str], given: str = "") -> str:
        name = table.get(key.upper()) or given
        if key and not name:
            self.unknown.append(key)
        return name or key


def _total(ranks: Node) -> int:
    """Ranks outside the career are among the purchased ones already."""
    signs = {"noncareerranks": 0, "injuryranks": -1}
    parts = ((tag.casefold(), part) for tag, part in ranks.pairs())
    total = sum(
        signs.get(tag, 1) * (part.vital_number(MAX_COUNT, -MAX_COUNT) or 0)
        for tag, part in parts
        if tag.endswith("ranks")
    )
    return max(0, total)


def _titled(key: str, table: Mapping[str, str]) -> str:
    return table.get(key.upper(), key.title())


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
    for each in root["Skills.CharSkill"].items():
        if key := each["Key"].text:
            rank, career = _total(each["Rank"]), each["isCareer"].flag
            characteristic = _keys.CHARACTERISTIC_KEYS.get(each["CharKeyOverride"].text, "")
            if kind is rules.Kind.MINION:
                yield rules.Skill(key, 0, characteristic, group=career or rank > 0)
            else:
                yield rules.Skill(key, rank, characteristic, career)


def _talents(root: Node, names: _Names) -> Iterator[rules.Talent]:
    trees = root["Specializations.CharSpecialization"].items()
    cells = [cell for tree in trees for cell in tree["Talents.CharTalent"].items()]
    owned = [(cell, 1) for cell in cells if cell["Purchased"].flag and not cell["Free"].flag]
    for each in root["Species.SpeciesTalents.CharTalent"].items():
        owned.append((each, each["Ranks"].number() or 1))
    # An adversary has no trees, and owns what it lists.
    owned += [(each, each["Ranks"].number() or 1) for each in root["Talents.CharTalent"].items()]
    for each, rank in owned:
        if name := names.of(each["Key"].text, _keys.TALENT_KEYS, each["Name"].text):
            yield _entries.talent(name, rank)


def _powers(root: Node) -> Iterator[rules.Talent]:
    """A file lists the trees of all Force powers, whether or not anything in them is bought."""
    for path, nodes, talent in (
        ("ForcePowers.CharForcePower", "ForceAbilities.CharForceAbility", _entries.force_power),
        (
            "SigAbilities.CharSigAbility",
            "SigAbilityNodes.CharSigAbilityNode",
            _entries.signature_ability,
        ),
    ):
        for tree in root[path].items():
            if bought := sum(node["Purchased"].flag for node in tree[nodes].items()):
                name = tree["Name"].text or tree["Key"].text.title()
                yield talent(name, f"With {counted(bought - 1, 'upgrade')}." if bought > 1 else "")


def _ability(ability: Node) -> rules.Talent:
    note = without_oggdude_codes(ability["Description"].prose)
    return rules.Talent(ability["Name"].text, note=note)


def _belongings(root: Node, names: _Names) -> dict[str, Any]:
    def listed(path: str) -> Iterator[tuple[Node, str, int, str]]:
        for each in root[path].items():
            key, renamed = each["ItemKey"].text, each.first("Rename", "Name").text
            if name := names.of(key, _keys.ITEM_KEYS, renamed):
                stock = each["Count"].number(MAX_COUNT) if each["Count"] else 1
                note = without_oggdude_codes(each["Notes"].prose)
                yield each, name, stock, paragraphs(renamed if renamed != name else "", note)

    return {
        "weapons": tuple(
            rules.Weapon(name, stock=stock, note=note)
            for _, name, stock, note in listed("Weapons.CharWeapon")
        ),
        "armor": tuple(
            rules.Armor(name, worn=each["Equipped"].flag, stock=stock, note=note)
            for each, name, stock, note in listed("Armor.CharArmor")
        ),
        "gear": _entries.total_stock(_entries.gear(*each[1:]) for each in listed("Gear.CharGear")),
    }


def _commitments(listed: Node) -> tuple[rules.Commitment, ...]:
    return tuple(
        rules.Commitment(
            name, each["Size"].number(MAX_COUNT), without_oggdude_codes(each["Notes"].prose)
        )
        for each in listed.items()
        if (name := each.first("Name", "ObKey", "DutyKey").text)
    )


def _notes(root: Node) -> str:
    about = root["Description"]
    looks = [f"{tag.replace('F', ' f')}: {about[tag].text}" for tag in _LOOKS if about[tag].text]
    motivations = [
        ". ".join(filter(None, (f"Motivation: {each['Name'].text}", each["Notes"].prose)))
        for each in root["Motivations.CharMotivation"].items()
    ]
    told = paragraphs(about.prose, root["Story"].prose, "\n".join(looks), *motivations)
    return without_oggdude_codes(told)


def _left_out(root: Node) -> list[str]:
    found = [what for tag, what in _LEFT_OUT.items() if root[tag]]
    items = [*root["Weapons.CharWeapon"].items(), *root["Armor.CharArmor"].items()]
    return found + (["attachments"] if any(each["PurchasedAttachments"] for each in items) else [])
