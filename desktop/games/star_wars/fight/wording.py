"""A weapon, a talent or a fight in a few words."""

from models.rules.star_wars import attacks
from models.rules.star_wars.character.belongings import write_qualities
from models.rules.star_wars.character.features import ADVERSARY
from models.rules.star_wars.equipment.qualities import describe_quality
from models.rules.star_wars.sheet import ItemDamage, Sheet, Talent, Weapon
from models.services import Campaign
from models.services.star_wars import encounter, prepared
from models.services.star_wars.encounter import Tracker


def describe_weapon(attacker: Sheet, weapon: Weapon) -> str:
    if (damage := attacks.base_damage(attacker, weapon)) is None:
        return "Figures unknown"
    state = {ItemDamage.NONE: "", ItemDamage.DESTROYED: "Destroyed"}
    facts = [
        f"Damage {damage}",
        f"Critical {weapon.critical or 'none'}",
        write_qualities(weapon.qualities),
        state.get(weapon.damaged, f"{weapon.damaged.label.capitalize()} damage"),
    ]
    return " · ".join(filter(None, facts))


def describe_qualities(weapon: Weapon) -> str:
    """A line for each."""
    return "\n".join(
        f"{write_qualities((each,))}: {describe_quality(each) or 'Medbay has no rule for this'}"
        for each in weapon.qualities
    )


def name_talent(talent: Talent) -> str:
    is_ranked = talent.rank > 1 or talent.rule_name == ADVERSARY
    return f"{talent.name} {talent.rank}" if is_ranked else talent.name


def fight_name(campaign: Campaign, now: Tracker) -> str:
    began = now.encounter.began
    plan = prepared.plan_of(campaign, began) if now.encounter.prepared_id else None
    return plan.name if plan else f"Encounter {began or now.encounter.number}"


def fight_names(campaign: Campaign) -> dict[int, str]:
    """Of those under way, by their keys."""
    return {f.encounter.began: fight_name(campaign, f) for f in encounter.trackers(campaign)}
