"""An item or a talent in a few words."""

from models.rules.star_wars import attacks
from models.rules.star_wars.character.belongings import write_qualities
from models.rules.star_wars.character.features import ADVERSARY
from models.rules.star_wars.equipment.qualities import describe_quality
from models.rules.star_wars.sheet import Armor, ItemDamage, Sheet, Talent, Weapon
from models.rules.words import dotted


def describe_weapon(attacker: Sheet, weapon: Weapon) -> str:
    if (damage := attacks.base_damage(attacker, weapon)) is None:
        return "Figures unknown"
    facts = [
        f"Damage {damage}",
        f"Critical {weapon.critical or 'none'}",
        write_qualities(weapon.qualities),
        describe_harm(weapon.damaged).capitalize(),
    ]
    return dotted(*facts)


def describe_harm(level: ItemDamage) -> str:
    """`minor damage`, or nothing for an item that is sound."""
    return {ItemDamage.NONE: "", ItemDamage.DESTROYED: "destroyed"}.get(level, f"{level} damage")


def describe_qualities(item: Weapon | Armor) -> str:
    """A line for each."""
    return "\n".join(
        f"{write_qualities((each,))}: {describe_quality(each) or 'left to the GM'}"
        for each in item.qualities
    )


def name_talent(talent: Talent) -> str:
    is_ranked = talent.rank > 1 or talent.rule_name == ADVERSARY
    return f"{talent.name} {talent.rank}" if is_ranked else talent.name
