"""Characters from the Hyperdrive generator."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace

from models.exchange._node import Node, label_of
from models.exchange._text import paragraphs, whole_number
from models.exchange.catalogue._records import Labels
from models.exchange.drafts import Draft, Entry, MatchedBy, draft_of
from models.exchange.source import Source
from models.exchange.star_wars import _entries, _keys, _powers, _vehicles
from models.exchange.star_wars._blocks import characteristics, own_defense, stated_soak
from models.exchange.star_wars._codes import without_oggdude_codes
from models.exchange.star_wars._skills import meant_by, standard_skills
from models.rules.refusal import Refusal
from models.rules.star_wars import sheet as rules
from models.rules.star_wars.character.attachments import QUALITIES
from models.rules.values import MAX_COUNT

_SIGNS = ("BoughtTalents", "CareerRanks", "SpecRanks", "Species.Key", "Career.Name")


def entries(source: Source) -> list[Entry] | None:
    nodes = [Node(each) for each in source.json or ()]
    if not any(node["Characteristics"] and node.first(*_SIGNS) for node in nodes):
        return None
    return [Entry(label_of(n["Name"], i), partial(_read, n)) for i, n in enumerate(nodes, 1)]


def _read(root: Node) -> Draft:
    ratings = characteristics(root["Characteristics"])
    if not root.first("Wounds", "Soak"):
        raise Refusal("It has characteristics, but no Wounds or Soak as Hyperdrive's files have.")
    species = root["Species.Name"].text or root["Species.Key"].text.title()
    career = root["Career.Name"].text
    name = root["Name"].text
    trees = tuple(map(_tree, _named(root["Specializations"])))
    options = (
        root["Species.SubSpecies"],
        *(c["Selected"] for c in root["Species.OptionChoices"].items()),
    )
    weapons = tuple(map(_weapon, _named(root["Weapons"])))
    fields = {
        "name": name or _entries.stand_in_name(species, career, root.warnings),
        "droid": _entries.is_droid(f"{species} {root['Species.Key'].text}"),
        "species": species,
        "species_key": root["Species.Key"].text,
        "species_options": tuple(each.text for each in options if each.text),
        "career": career,
        "career_key": root["Career.Key"].text,
        "specializations": tuple(tree.name for tree in trees),
        "trees": trees,
        "characteristics": ratings,
        "skills": standard_skills(_skills(root), root.warnings),
        "talents": _entries.total_ranks(_talents(root)),
        "powers": (*_force_powers(root), *_signature_abilities(root)),
        "force_rating": root["ForceRating"].number(),
        # The fields that are called thresholds hold 0.
        "wound_threshold": root["Wounds"].vital_number(MAX_COUNT) or 0,
        "strain_threshold": root["Strain"].vital_number(MAX_COUNT) or 0,
        "soak": stated_soak(root["Soak"].vital_number(MAX_COUNT), root.warnings),
        **own_defense(root["Defense.Melee"].number(), root["Defense.Ranged"].number(), weapons),
        "weapons": weapons,
        "armor": tuple(map(_armor, _named(root["Armor"]))),
        "gear": _entries.total_stock(map(_gear, _named(root["Gear"]))),
        "credits": root["Credits"].number(MAX_COUNT, -MAX_COUNT) if root["Credits"] else None,
        **_experience(root),
        "obligations": _commitments(root["Obligations"]),
        "duties": _commitments(root["Duties"]),
        "morality": root["Morality.Score"].number() if root["Morality.Toggle"].flag else None,
        "motivations": tuple(_motivations(root)),
        "notes": root["Background.Text"].prose,
    }
    owned = (
        (_vehicles.from_hyperdrive(v), v["inventoryID"].text) for v in _named(root["Vehicles"])
    )
    vehicles = _vehicles.carried_by(name, owned)
    known = MatchedBy.NAME if name else MatchedBy.FILE
    return draft_of(rules.Sheet, fields, root.warnings, otherwise=known, possessions=vehicles)


def _experience(root: Node) -> dict[str, int]:
    """The file gives only what is unspent, which is negative where too much was bought."""
    if not (unspent := root["XP"].number(MAX_COUNT, -MAX_COUNT)):
        return {}
    root.warnings.append(f"The file gives only the xp left, {unspent}, and not the xp earned.")
    return {"xp_earned": max(0, unspent), "xp_spent": max(0, -unspent)}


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
    ranks.update(mentions("Species.SelectedSkills"))
    for name, rank in _granted_ranks(root):
        ranks[meant_by(name).name] += rank
    for name, rank in ranks.items():
        yield rules.Skill(name, rank, governed.get(name, ""), career=name in career)


def _granted_ranks(root: Node) -> Iterator[tuple[str, int]]:
    """By the species and its chosen options, and by the player's own modifiers."""
    species = root["Species"]
    chosen = (
        option
        for choice in species["OptionChoices"].items()
        for option in choice["Options"].items()
        if option["Key"].text == choice["Selected"].text != ""
    )
    for modifiers in (each["SkillModifiers"] for each in (species, *chosen)):
        for each in (modifiers["SkillModifier"] or modifiers).items():
            if rank := each["RankStart"].number():
                yield each["Key"].text, rank
    for name, each in root["Modifiers.Skills"].pairs():
        yield name, (each.first("Rank", "Ranks", "value") if each.is_object else each).number()


def _tree(tree: Node) -> rules.Tree:
    rows = tree["BoughtTalents"].value
    cells = _ticked(enumerate(rows if isinstance(rows, list) else ()))
    return rules.Tree(_name(tree), tree["Key"].text, cells)


def _ticked(rows: Iterable[tuple[int, object]]) -> tuple[rules.Cell, ...]:
    cells = (
        rules.Cell(row, column)
        for row, boxes in rows
        for column, bought in enumerate(boxes if isinstance(boxes, list) else ())
        if bought is True
    )
    return tuple(sorted(cells))


def _talents(root: Node) -> Iterator[rules.Talent]:
    for each in root["BoughtTalents"].items():
        key = each["key"].text
        name = each["data.Name"].text or _keys.TALENT_KEYS.get(key, key)
        if name and (rank := each["count"].number()):
            talent = _entries.talent(name, rank, key=key, description=_description(each["data"]))
            yield replace(
                talent, activation=each["data"].first("Activation", "ActivationValue").text
            )


def _force_powers(root: Node) -> Iterator[rules.Power]:
    """The bought boxes name their power, and the first of each is its basic one."""
    boxes: dict[str, list[rules.Talent]] = {}
    for each in root["BoughtPowers"].items():
        power, name, rank = each["data.Power"].text, _name(each["data"]), each["count"].number()
        if power and name and rank:
            box = rules.Talent(
                name, rank, key=each["key"].text, description=_description(each["data"])
            )
            boxes.setdefault(power, []).append(box)
    for power, (basic, *upgrades) in boxes.items():
        key = _powers.power_key(basic.key)
        rows = ((whole_number(row), ticks.value) for row, ticks in root["ForcePowers"][key].pairs())
        cells = _ticked((row, ticks) for row, ticks in rows if row is not None)
        yield rules.Power(
            power, upgrades=tuple(upgrades), bought=cells, key=key, description=basic.description
        )


def _signature_abilities(root: Node) -> Iterator[rules.Power]:
    for each in _named(root["SignatureAbilities"]):
        root.warnings.append(f"Check the upgrades of {_name(each)}, which are not read.")
        yield rules.Power(_name(each), signature=True, **_copy(each))


def _named(listed: Node) -> list[Node]:
    return [each for each in listed.items() if _name(each)]


def _name(item: Node) -> str:
    return item.first("Name", "Key").text


def _description(node: Node) -> str:
    return without_oggdude_codes(node["Description"].prose)


def _copy(node: Node) -> dict[str, Any]:
    return {"key": node["Key"].text, "description": _description(node)}


def _belonging(item: Node) -> dict[str, Any]:
    """Its figures already hold what its attachments do."""
    attachments = (
        rules.Attachment(
            _name(each),
            each["HP"].figure(),
            Labels().mods_in(each["BaseMods"]),
            **_copy(each),
        )
        for each in _named(item["Attachments"])
    )
    return {
        **_copy(item),
        "stock": item["Quantity"].number(MAX_COUNT) if item["Quantity"] else 1,
        "encumbrance": item["Encumbrance"].figure(MAX_COUNT),
        "price": item["Price"].figure(MAX_COUNT),
        "hard_points": item["HP"].figure(),
        "attachments": tuple(attachments),
    }


def _remarks(item: Node) -> str:
    texts = (each["MiscDesc"].prose for each in item["BaseMods"].items())
    return without_oggdude_codes(paragraphs(*texts, item["Notes"].prose))


def _qualities(item: Node) -> tuple[rules.Quality, ...]:
    """The list also has its attachments' mods, of which some take a quality away."""
    listed = [(each["Key"].text.upper(), each) for each in item["Qualities"].items()]
    removed = {key.removeprefix("REMQUAL") for key, _ in listed if key.startswith("REMQUAL")}
    return tuple(
        rules.Quality(QUALITIES.get(key, key.title()), each["Count"].number())
        for key, each in listed
        if key and key not in removed and (key in QUALITIES or not each["FromAttachment"].flag)
    )


def _weapon(item: Node) -> rules.Weapon:
    adds_brawn = bool(item["DamageAdd"]) and not item["Damage"].number()
    return rules.Weapon(
        _name(item),
        skill=_keys.SKILL_KEYS.get(item["SkillKey"].text, item["SkillKey"].text),
        damage=item["DamageAdd" if adds_brawn else "Damage"].figure(MAX_COUNT),
        adds_brawn=adds_brawn,
        critical=item["Crit"].number(),
        range=item["Range"].text or item["RangeValue"].text.removeprefix("wr"),
        qualities=_qualities(item),
        note=_remarks(item),
        **_belonging(item),
    )


def _armor(item: Node) -> rules.Armor:
    soak, worn = item["Soak"].figure(), item["Equipped"].flag or not item["Equipped"]
    return rules.Armor(
        _name(item),
        soak=soak,
        counted=worn and soak is None,
        defense=item["Defense"].number(),
        worn=worn,
        qualities=_qualities(item),
        note=_remarks(item),
        **_belonging(item),
    )


def _gear(item: Node) -> rules.Gear:
    name = _keys.ITEM_KEYS.get(item["Key"].text, _name(item))
    return replace(_entries.gear(name, note=_remarks(item)), **_belonging(item))


def _commitments(listed: Node) -> tuple[rules.Commitment, ...]:
    return tuple(
        rules.Commitment(_name(each), each["Total"].number(MAX_COUNT), each["Text"].prose)
        for each in _named(listed)
        if each["Toggle"].value is not False
    )


def _motivations(root: Node) -> Iterator[rules.Motivation]:
    for each in root["Motivations"].items():
        if name := each.first("SpecificMotivation.Name", "Motivation.Name").text:
            yield rules.Motivation(name, each["Text"].prose)
    for pair in root["Morality.StrengthWeakness"].items() if root["Morality.Toggle"].flag else ():
        for side in ("Strength", "Weakness"):
            if name := _name(pair[side]):
                yield rules.Motivation(
                    f"Emotional {side.lower()}: {name}", pair[side]["Text"].prose
                )
