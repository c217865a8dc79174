"""Rolling a skill."""

from collections.abc import Sequence

from models.rules.refusal import Refusal
from models.rules.star_wars.character.training import skill_named
from models.rules.star_wars.checks import Adjustments, Check, Term, build_check, opposition
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.fight import force
from models.rules.star_wars.injuries.conditions import end_condition, escapes
from models.rules.star_wars.modifiers import Effect
from models.rules.star_wars.remedies import incapacity_limits
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.spends import Offer, Pick
from models.rules.values import Value
from models.services.campaign import Campaign
from models.services.star_wars.checks import house_rules, make_check
from models.services.star_wars.spends import check_offers, spend_roll


class Task(Value, frozen=True):
    """Who rolls which skill, against how many difficulty dice. `purpose` is for the journal.

    With an `opponent`, their dice for `opposing_skill` take the place of `difficulty`. So does the
    difficulty of the condition that the task `escapes`, which a pass ends.
    """

    who: str
    skill: str
    difficulty: int = 2
    adjustments: Adjustments = Adjustments()
    purpose: str = ""
    opponent: str | None = None
    opposing_skill: str = ""  # empty: the same skill
    helper: str | None = None
    escapes: str = ""


def skill_check(campaign: Campaign, task: Task) -> Check:
    """The pool of a skill check, the reason for each die, and the limits in the way."""
    sheet = campaign.character(task.who, Sheet)
    if task.who in (task.opponent, task.helper):
        raise Refusal(f"{sheet.name} cannot oppose or help their own check.")
    helper = campaign.character(task.helper, Sheet) if task.helper else None
    return build_check(
        sheet,
        skill_named(sheet, task.skill),
        _difficulty(campaign, sheet, task),
        adjustments=task.adjustments,
        house_rules=house_rules(campaign),
        limits=[*incapacity_limits(sheet), *(incapacity_limits(helper) if helper else ())],
        helper=helper,
    )


def skill_offers(campaign: Campaign, task: Task) -> list[Offer]:
    """All that this check's symbols could buy, were there enough. An opponent is its target."""
    return check_offers(campaign, task.who, task.opponent)


def roll_skill(
    campaign: Campaign,
    task: Task,
    roll: Symbols | None = None,
    *,
    spends: Sequence[Pick] = (),
    overrule: bool = False,
) -> Symbols:
    """Medbay rolls unless given `roll`. Returns the symbols, with any free ones added.

    `spends` are among `skill_offers`. The check is refused if the roll cannot pay for them.
    """
    check = skill_check(campaign, task)
    purpose, name = task.purpose.strip(), campaign.character(task.who).name
    doing = f"makes a check ({purpose})" if purpose else "makes a check"
    about = list(filter(None, (task.opponent, task.helper)))
    with campaign.action(f"Roll {check.skill} for {name}") as action:
        roll = make_check(
            campaign, task.who, check, doing, roll=roll, about=about, overrule=overrule
        )
        if task.escapes and roll.passed:
            action.apply(end_condition(campaign.character(task.who, Sheet), task.escapes))
        spend_roll(campaign, task.who, roll, spends, task.opponent)
        return roll


def commit_force_dice(campaign: Campaign, who: str, dice: int) -> Sheet:
    """Afterwards so many of their Force dice are committed, and cannot be rolled. 0 frees all."""
    sheet = campaign.character(who, Sheet)
    with campaign.action(f"Commit {sheet.name}'s Force dice") as action:
        return action.apply(force.commit(sheet, dice))


def _difficulty(campaign: Campaign, sheet: Sheet, task: Task) -> list[Term]:
    if task.escapes:
        ways = (way for way in escapes(sheet) if way.condition == task.escapes)
        if not (way := next((w for w in ways if w.skill == skill_named(sheet, task.skill)), None)):
            raise Refusal(f"{task.skill} does not free {sheet.name} from {task.escapes}.")
        return [Term(Effect.DIFFICULTY, way.difficulty, task.escapes, is_base=True)]
    if task.opponent:
        opponent = campaign.character(task.opponent, Sheet)
        return opposition(opponent, skill_named(opponent, task.opposing_skill or task.skill))
    if task.difficulty < 0:
        raise Refusal("A difficulty cannot be negative.")
    return [Term(Effect.DIFFICULTY, task.difficulty, "the task", is_base=True)]
