"""Looking an ability up by its name: in Medbay's tables, and among the GM's own."""

from collections.abc import Mapping, Sequence
from functools import cache

from models.rules.scum_and_villainy.perks import AbilityRule, Change, Cost, Moment, Perk
from models.rules.scum_and_villainy.sheet import Ability
from models.rules.words import dotted, same_name

EXTENSIBLE: Mapping[Moment, tuple[Change, ...]] = {
    Moment.ACTION: (
        *(Change.DICE, Change.EFFECT, Change.POSITION, Change.SEGMENTS),
        *(Change.STRESS, Change.RELIEF, Change.REMINDER, Change.STORY),
    ),
    Moment.RESISTANCE: (Change.DICE, Change.STRESS, Change.STORY),
    Moment.ARMOR: (Change.STORY,),
    Moment.LEADING: (Change.EFFECT, Change.STRESS),
    Moment.FLASHBACK: (Change.STRESS,),
    Moment.USE: (Change.STORY, Change.RELIEF, Change.CRED, Change.GAMBITS),
    Moment.JOB_START: (Change.GAMBITS,),
    Moment.ENGAGEMENT: (Change.DICE,),
    Moment.JOB_END: (Change.CRED, Change.HEAT),
    Moment.ACTIVITY: (Change.DICE, Change.SEGMENTS, Change.QUALITY, Change.ACTIVITY),
    Moment.SESSION_END: (Change.XP, Change.CREW_XP),
}
"""What a GM's own perk may change at each moment. Healing is left out: the planner counts on it."""

PAID_MOMENTS = (Moment.ACTION, Moment.RESISTANCE, Moment.LEADING, Moment.FLASHBACK, Moment.USE)
"""Those at which one character is there to pay a perk's cost."""
PAYABLE = (Cost.STRESS, Cost.GAMBIT, Cost.CRED, Cost.SPECIAL_ARMOR)


def built_in(name: str) -> AbilityRule | None:
    return _tables().get(name.strip().casefold())


def built_in_names() -> list[str]:
    return [rule.name for rule in _tables().values()]


def perks_of(name: str, own: Sequence[AbilityRule] = ()) -> tuple[Perk, ...]:
    """Medbay's, and then those that the GM has added."""
    rule = built_in(name)
    added = (perk for each in own if same_name(each.name, name) for perk in each.perks)
    return (*(rule.perks if rule else ()), *added)


def summary_of(name: str, own: Sequence[AbilityRule] = ()) -> str:
    """The GM's wording, or else Medbay's."""
    rules = (*(each for each in own if same_name(each.name, name)), built_in(name))
    return next((rule.summary for rule in rules if rule and rule.summary), "")


def describe_ability(ability: Ability, own: Sequence[AbilityRule] = ()) -> str:
    """Its summary, and after it whatever one sheet notes beside that."""
    summary, rule = summary_of(ability.name, own), built_in(ability.name)
    repeats = ability.note in (summary, rule.summary if rule else "")
    return dotted(summary, "" if repeats else ability.note)


@cache
def _tables() -> dict[str, AbilityRule]:
    # Imported here, so that a campaign of another game never builds them.
    from models.rules.scum_and_villainy.abilities import of_playbooks, of_ships

    return {rule.name.casefold(): rule for rule in (*of_playbooks.RULES, *of_ships.RULES)}
