"""What an OggDude character has learnt and owns. The file gives keys, and a data set the rest."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec.structs import replace

from models.exchange._node import Node
from models.exchange._text import paragraphs, some_of
from models.exchange.catalogue._records import Labels
from models.exchange.star_wars import _entries, _keys, _powers
from models.exchange.star_wars._blocks import listed_as_talents
from models.exchange.star_wars._codes import without_oggdude_codes
from models.rules.star_wars import sheet as rules
from models.rules.star_wars.vehicle import Vehicle
from models.rules.values import MAX_COUNT

_POWER_TREES = {
    "ForcePowers.CharForcePower": "ForceAbilities.CharForceAbility",
    "SigAbilities.CharSigAbility": "SigAbilityNodes.CharSigAbilityNode",
}


def training(root: Node) -> dict[str, Any]:
    trees = [
        (name, tree)
        for tree in root["Specializations.CharSpecialization"].items()
        if (name := tree.first("Name", "Key").text)
    ]
    abilities = (
        _entries.typed_talent(each["Name"].text, root.warnings, _description(each))
        for each in root["Abilities.AdvAbility"].items()
        if each["Name"].text
    )
    talents = _entries.total_ranks(_talents(root))
    owned = {each.name for each in talents}
    listed = (*talents, *(each for each in abilities if each.name not in owned))
    return {
        "specializations": tuple(name for name, _ in trees),
        "trees": tuple(
            rules.Tree(name, tree["Key"].text, _cells(_bought(tree["Talents.CharTalent"])))
            for name, tree in trees
        ),
        **listed_as_talents(listed, (*_trees_of_powers(root), *_listed_powers(root))),
    }


def belongings(root: Node) -> dict[str, Any]:
    """Newer files leave out what is false, and an adversary's has nothing held or equipped."""
    paths = ("Weapons.CharWeapon", "Armor.CharArmor", "Gear.CharGear")
    weapons, armor, gear = (_items(root[path]) for path in paths)
    tells_held = any(each["Held"] for each in (*weapons, *armor, *gear))
    tells_wielded = any(each["Equipped"].flag for each in weapons)

    def common(item: Node) -> dict[str, Any]:
        return {
            "name": _name(item),
            "key": item["ItemKey"].text,
            "stock": item["Count"].number(MAX_COUNT) if item["Count"] else 1,
            "note": _note(item),
            "attachments": _attachments(item),
            "carried": item["Held"].flag or item["Equipped"].flag or not tells_held,
        }

    return {
        "weapons": tuple(
            rules.Weapon(wielded=each["Equipped"].flag or not tells_wielded, **common(each))
            for each in weapons
        ),
        # The file's soak and defense already hold what is worn.
        "armor": tuple(
            rules.Armor(worn=each["Equipped"].flag, counted=each["Equipped"].flag, **common(each))
            for each in armor
        ),
        "gear": _entries.total_stock(_working(rules.Gear(**common(each))) for each in gear),
    }


def vehicles(holder: Node) -> Iterator[tuple[Vehicle, str]]:
    """Each with its id. One vehicle may have others in its hangar."""
    for each in holder["Vehicles.CharVehicle"].items():
        yield vehicle(each), each["Key"].text.casefold()
        yield from vehicles(each)


def vehicle(node: Node) -> Vehicle:
    key = node["ItemKey"].text
    aboard = belongings(node)
    cargo = (
        rules.Gear(each.name, each.stock, each.note, key=each.key)
        for each in (*aboard["weapons"], *aboard["armor"])
    )
    if node["WeaponUpgrades"]:
        node.warnings.append("Left out: changes to a vehicle's weapons.")
    return Vehicle(
        name=node.first("Rename", "Name").text or key or "Unnamed vehicle",
        key=key,
        attachments=_attachments(node),
        cargo=(*cargo, *aboard["gear"]),
        notes=paragraphs(_description(node), _note(node), _several(node)),
    )


def _several(vehicle: Node) -> str:
    """A vehicle's own count would make a squadron of them, which shares its damage."""
    count = vehicle["Count"].number()
    return f"The owner has {count} of these." if count > 1 else ""


def _bought(cells: Node) -> list[Node]:
    return [each for each in cells.items() if each["Purchased"].flag]


def _cells(bought: list[Node]) -> tuple[rules.Cell, ...]:
    """Newer files leave out a row or column that is 0."""
    return tuple(
        sorted({rules.Cell(each["Row"].number(), each["Col"].number()) for each in bought})
    )


def _talents(root: Node) -> Iterator[rules.Talent]:
    trees = root["Specializations.CharSpecialization"].items()
    cells = [cell for tree in trees for cell in _bought(tree["Talents.CharTalent"])]
    owned = [(cell, 1) for cell in cells if not cell["Free"].flag]
    # An adversary has no trees, and owns what it lists.
    for path in ("Species.SpeciesTalents.CharTalent", "Talents.CharTalent"):
        owned += [(each, each["Ranks"].number() or 1) for each in root[path].items()]
    for each, rank in owned:
        key = each["Key"].text
        if name := _keys.TALENT_KEYS.get(key.upper()) or each["Name"].text or key:
            yield _entries.talent(name, rank, _chosen(each), key=key)


def _chosen(talent: Node) -> str:
    """The skills or the characteristic that it was bought for."""
    names: Mapping[str, str] = _keys.SKILL_KEYS | _keys.CHARACTERISTIC_KEYS
    picks = (
        *talent["SelectedSkills.Key"].items(),
        *(
            each["CharKey"]
            for each in talent["BonusChars.BonusChar"].items()
            if each["Bonus"].number()
        ),
    )
    return some_of(names.get(each.text, each.text).title() for each in picks if each.text)


def _trees_of_powers(root: Node) -> Iterator[rules.Power]:
    """A file lists the trees of all Force powers, whether or not anything in them is bought."""
    for path, boxes in _POWER_TREES.items():
        for tree in root[path].items():
            bought, key = _bought(tree[boxes]), tree["Key"].text
            # A wide box has its cost in its first cell only.
            bought = [each for each in bought if each["Cost"].number()] or bought
            if bought and (name := tree["Name"].text or _powers.power_name(key)):
                upgrades = (_powers.box(box["Key"].text) for box in bought[1:] if box["Key"].text)
                yield rules.Power(
                    name,
                    upgrades=_powers.total_boxes(upgrades),
                    bought=_cells(bought),
                    signature=path.startswith("Sig"),
                    key=key,
                )


def _listed_powers(root: Node) -> list[rules.Power]:
    """An adversary's boxes stand at the root, in no tree."""
    boxes = (each for each in root["ForceAbilities.CharForceAbility"].items() if each["Key"].text)
    return _powers.powers_of_boxes(
        (each["Key"].text, each["Ranks"].number() or 1) for each in boxes
    )


def _items(listed: Node) -> list[Node]:
    """Without the unarmed attack, which has neither key nor name."""
    return [each for each in listed.items() if _name(each)]


def _name(item: Node) -> str:
    key = item["ItemKey"].text
    return item["Rename"].text or _keys.ITEM_KEYS.get(key.upper()) or item["Name"].text or key


def _working(gear: rules.Gear) -> rules.Gear:
    """A kit or a dose that the player has renamed still works."""
    standard = _entries.healing_name(_keys.ITEM_KEYS.get(gear.key.upper(), gear.name))
    return gear if gear.name == standard else replace(gear, counts_as=standard)


def _attachments(item: Node) -> tuple[rules.Attachment, ...]:
    return tuple(
        rules.Attachment(
            each["Name"].text or key, mods=Labels().mods_in(each["AllMods.Mod"]), key=key
        )
        for each in item["PurchasedAttachments.CharItemAttachment"].items()
        if (key := each["AttachKey"].text)
    )


def _note(node: Node) -> str:
    return without_oggdude_codes(node["Notes"].prose)


def _description(node: Node) -> str:
    return without_oggdude_codes(node["Description"].prose)
