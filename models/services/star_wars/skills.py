"""Rolling a skill."""

from models.rules.refusal import Refusal
from models.rules.star_wars.character.training import skill_named
from models.rules.star_wars.checks import Adjustments, Check, Term, build_check
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.modifiers import Effect
from models.rules.star_wars.remedies import incapacity_limits
from models.rules.star_wars.sheet import Sheet
from models.rules.values import Value
from models.services.campaign import Campaign
from models.services.star_wars.checks import house_rules, make_check


class Task(Value, frozen=True):
    """Who rolls which skill, against how many difficulty dice. `purpose` is for the journal."""

    who: str
    skill: str
    difficulty: int = 2
    adjustments: Adjustments = Adjustments()
    purpose: str = ""


def skill_check(campaign: Campaign, task: Task) -> Check:
    """The pool of a skill check, the reason for each die, and the limits in the way."""
    sheet = campaign.character(task.who, Sheet)
    if task.difficulty < 0:
        raise Refusal("A difficulty cannot be negative.")
    return build_check(
        sheet,
        skill_named(sheet, task.skill),
        [Term(Effect.DIFFICULTY, task.difficulty, "the task", is_base=True)],
        adjustments=task.adjustments,
        house_rules=house_rules(campaign),
        limits=incapacity_limits(sheet),
    )


def roll_skill(
    campaign: Campaign, task: Task, roll: Symbols | None = None, *, overrule: bool = False
) -> Symbols:
    """Medbay rolls unless given `roll`. Returns the symbols, with any free ones added."""
    purpose = task.purpose.strip()
    doing = f"makes a check ({purpose})" if purpose else "makes a check"
    check = skill_check(campaign, task)
    return make_check(campaign, task.who, check, doing, roll=roll, overrule=overrule)
