"""Starting a job, its engagement roll, and ending it."""

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.scum_and_villainy.abilities.offers import Applied, Company
from models.rules.scum_and_villainy.crew import Approach, Crew, Job, Maxima, Opening
from models.rules.scum_and_villainy.dice import Band, Check, Term, extra_dice
from models.rules.scum_and_villainy.job.armor import load_allowed
from models.rules.scum_and_villainy.perks import Change, Moment
from models.rules.scum_and_villainy.sheet import Load, Sheet
from models.rules.values import MAX_RATING, Outcome
from models.rules.words import counted, does

DETAILS = {
    Approach.ASSAULT: "The point of attack",
    Approach.DECEPTION: "The method",
    Approach.INFILTRATION: "The way in",
    Approach.MYSTIC: "The power",
    Approach.SOCIAL: "The connection",
    Approach.TRANSPORT: "The route",
}
QUESTIONS = {
    "daring": ("a bold plan", "a complex plan"),
    "spot": ("a weak spot", "a strong spot"),
    "company": ("friends' help", "rivals' meddling"),
    "tier": ("a lower tier", "a higher tier"),
}
"""The engagement roll's questions: what adds a die, and what takes one."""
OPENINGS = dict(zip(Band, Opening, strict=True))


def starting_gambits(company: Company, crew: Crew) -> int:
    more = company.applied(Moment.JOB_START).total(Change.GAMBITS)
    return max(0, min(MAX_RATING, crew.gambits_a_job + more))


def start_job(crew: Crew, job: Job, gambits: int) -> Outcome[Crew]:
    """Clocks that were set up beforehand stay; those of a job that never ended go."""
    cleared = end_job(crew) if crew.job else crew
    after = replace(
        cleared, job=job, gambits=gambits, in_effect=(), shield_hits=0, upkeep_settled=False
    )
    named = f"a job ({job.name})" if job.name else "a job"
    lines = [f"{does(crew.name, 'starts')} {named}, with {counted(gambits, 'gambit')}."]
    if job.plan:
        detail = f" {DETAILS[job.plan]}: {job.detail}." if job.detail else ""
        lines.append(f"The plan is {str(job.plan).lower()}.{detail}")
    return Outcome(after, tuple(lines))


def engagement_check(answers: dict[str, int], modifier: int, applied: Applied) -> Check:
    """`answers` holds +1, 0 or -1 for each of the QUESTIONS."""
    if any(abs(answer) > 1 for answer in answers.values()):
        raise Refusal("Each question of the engagement roll is answered with 1, 0 or -1.")
    asked = (Term(dice, QUESTIONS[key][dice < 0]) for key, dice in answers.items() if dice)
    return Check((Term(1, "luck"), *asked, *applied.dice(), *extra_dice(modifier=modifier)))


def engage(crew: Crew, band: Band, rolled: str) -> Outcome[Crew]:
    job = replace(crew.job or Job(), opening=OPENINGS[band])
    line = f"The engagement roll ({rolled}): the crew's position is {job.opening}."
    return Outcome(replace(crew, job=job), (line,))


def end_job(crew: Crew) -> Crew:
    """Its clocks and the boosts to the ship end with it."""
    systems = {name: replace(system, boost=0) for name, system in crew.systems.items()}
    return replace(crew, job=None, obstacles=(), shield_hits=0, **systems)


def gear_up(sheet: Sheet, crew: Crew, load: Load, maxima: Maxima) -> Outcome[Sheet]:
    """Gear is declared as it is needed, so a job starts with none ticked."""
    items = tuple(replace(item, carried=False) for item in sheet.items)
    after = replace(sheet, load=load, items=items, armor_used=())
    line = f"{sheet.name} takes a {load} load ({load_allowed(after, crew, maxima)})."
    return Outcome(after, (line,) if load is not sheet.load else ())
