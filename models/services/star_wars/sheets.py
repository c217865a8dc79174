"""Editing and advancing a sheet, so that its totals and tracks keep to the rules."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.star_wars import advancement, stats
from models.rules.star_wars.advancement import Advance
from models.rules.star_wars.character import gains, training
from models.rules.star_wars.character.skills import CHARACTERISTICS
from models.rules.star_wars.injuries import conditions
from models.rules.star_wars.sheet import Condition, Kind, Sheet, Skill
from models.rules.words import listed
from models.services import editing
from models.services.campaign import Campaign
from models.services.star_wars import damage
from models.services.star_wars._obligation import xp_limits
from models.services.star_wars.catalogue import catalogue_of


def edit_sheet(campaign: Campaign, who: str, /, **fields: object) -> None:
    """`editing.edit_character`, which refuses a character of another game.

    A PC's new career or specialization brings its career skills, unless `skills` is given too.
    """
    sheet = campaign.character(who, Sheet)
    if fields.keys() & {"career", "specializations"} and sheet.kind is Kind.PC:
        with campaign.rehearsal():
            editing.edit_character(campaign, who, **fields)
            edited = campaign.character(who, Sheet)
        fields = {"skills": gains.skills_after(sheet, edited, catalogue_of(campaign))} | fields
    editing.edit_character(campaign, who, **fields)


def set_tracks(
    campaign: Campaign, who: str, /, *, wounds: int | None = None, strain: int | None = None
) -> Sheet:
    """New totals, suffered or healed like any others: passing the threshold brings a critical."""
    sheet = campaign.character(who, Sheet)
    if min(wounds or 0, strain or 0) < 0:
        raise Refusal("Wounds and strain count up from 0.")
    more_wounds = 0 if wounds is None else wounds - sheet.wounds
    more_strain = 0 if strain is None else strain - sheet.strain
    verb = "Damage" if max(more_wounds, more_strain) > 0 else "Heal"
    with campaign.action(f"{verb} {sheet.name}"):
        damage.heal(campaign, who, wounds=max(0, -more_wounds), strain=max(0, -more_strain))
        damage.inflict_wounds(campaign, who, max(0, more_wounds))
        return damage.inflict_strain(campaign, who, max(0, more_strain))


def add_skill(campaign: Campaign, who: str, skill: Skill) -> Sheet:
    """Adds a skill of the GM's own."""
    sheet = campaign.character(who, Sheet)
    with campaign.action(f"Add {skill.name} to {sheet.name}") as action:
        return action.apply(training.add_skill(sheet, skill), bookkeeping=True)


def change_skill(campaign: Campaign, who: str, skill: str, /, **fields: object) -> Sheet:
    """Sets fields of a skill: `change_skill(campaign, k3x.id, "Coercion", rank=2)`."""
    sheet = campaign.character(who, Sheet)
    skill = training.skill_named(sheet, skill)
    if unknown := fields.keys() - set(Skill.__struct_fields__):
        raise Refusal(f"There is no {listed(sorted(unknown))} to edit.")
    changed = replace(sheet.skill(skill), **({"name": skill} | fields))
    with campaign.action(f"Edit {sheet.name}'s {skill}") as action:
        return action.apply(training.change_skill(sheet, skill, changed), bookkeeping=True)


def remove_skill(campaign: Campaign, who: str, skill: str) -> Sheet:
    """Removes a skill of the GM's own."""
    sheet = campaign.character(who, Sheet)
    with campaign.action(f"Remove {sheet.name}'s {skill}") as action:
        return action.apply(training.remove_skill(sheet, skill), bookkeeping=True)


def spend_xp(
    campaign: Campaign,
    who: str,
    advance: Advance,
    name: str,
    cost: int | None = None,
    *,
    overrule: bool = False,
) -> Sheet:
    """Buys an advance at the usual cost, unless `cost` says otherwise, and lists it in the ledger.

    A second rank of an unranked talent is a limit, and so is a talent out of their reach.
    """
    sheet, catalogue = campaign.character(who, Sheet), catalogue_of(campaign)
    cost = advancement.usual_cost(sheet, advance, name, catalogue) if cost is None else cost
    outcome = advancement.buy(sheet, advance, name, cost, catalogue)
    limits = advancement.limits(sheet, advance, name, catalogue)
    with campaign.action(f"Advance {sheet.name}") as action:
        action.enforce(limits + (xp_limits(campaign, who) if cost else []), overrule, [who])
        return action.apply(outcome)


def put_condition(campaign: Campaign, ids: Sequence[str], condition: Condition) -> None:
    """Puts a temporary modifier on each of them, in place of any of that name."""
    with campaign.action(f"Apply {condition.name}") as action:
        for who in ids:
            action.apply(conditions.put_condition(campaign.character(who, Sheet), condition))


def end_condition(campaign: Campaign, who: str, name: str) -> Sheet:
    """Ends the temporary modifier of this name."""
    with campaign.action(f"End {name}") as action:
        return action.apply(conditions.end_condition(campaign.character(who, Sheet), name))


class InForce(NamedTuple):
    """A sheet's figures with every modifier applied. A minion group's threshold is the group's."""

    characteristics: dict[str, int]
    soak: int
    wound_threshold: int
    strain_threshold: int
    standing: int
    incapacitated: bool


def in_force(campaign: Campaign, who: str) -> InForce:
    """The figures that the rules use just now, where the sheet holds the base values."""
    sheet = campaign.character(who, Sheet)
    return InForce(
        characteristics={name: stats.characteristic(sheet, name) for name in CHARACTERISTICS},
        soak=stats.soak(sheet),
        wound_threshold=stats.wound_threshold(sheet),
        strain_threshold=stats.strain_threshold(sheet),
        standing=stats.standing(sheet),
        incapacitated=stats.is_incapacitated(sheet),
    )
