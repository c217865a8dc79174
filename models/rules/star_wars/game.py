"""The Star Wars RPG, as the rest of Medbay sees it."""

from models.rules.game import Game, Health, Urgency
from models.rules.star_wars import KEY, damage, stats
from models.rules.star_wars.character import totals
from models.rules.star_wars.character.skills import CHARACTERISTICS, SKILLS
from models.rules.star_wars.healing import rest, stamps, tanks
from models.rules.star_wars.sheet import Kind, Sheet
from models.rules.star_wars.state import Group, State
from models.rules.star_wars.vehicles.possession import VEHICLES
from models.rules.words import dotted


def _describe(sheet: Sheet) -> str:
    kind = f"{sheet.count} minions" if sheet.kind is Kind.MINION and sheet.count > 1 else ""
    species = sheet.species or ("Droid" if sheet.droid else "")
    return dotted(kind or sheet.kind.label, species, sheet.career)


def _health(sheet: Sheet) -> Health:
    if sheet.dead:
        return Health("Dead", Urgency.AWAY)
    if not (sheet.wounds or sheet.strain or sheet.criticals):
        return Health("Unhurt", Urgency.WELL)
    if sheet.kind is Kind.MINION:
        standing = stats.standing(sheet)
        if not standing:
            return Health("Defeated", Urgency.AWAY)
        return Health(f"{standing} of {sheet.count} up", Urgency.HURT)
    if stats.is_incapacitated(sheet):
        return Health("Incapacitated", Urgency.GRAVE)
    if sheet.criticals:
        grave = any(critical.severity >= 3 for critical in sheet.criticals)
        return Health("Critically injured", Urgency.GRAVE if grave else Urgency.HURT)
    wounded = "Damaged" if sheet.droid else "Wounded"
    return Health(wounded if sheet.wounds else "Strained", Urgency.HURT)


def _keywords(sheet: Sheet) -> tuple[str, ...]:
    return sheet.kind, "droid" if sheet.droid else "", *sheet.specializations, *sheet.tags


def _summary(sheet: Sheet) -> dict[str, object]:
    from models.rules.star_wars.character.summary import build_summary  # no window needs it

    skills = dict.fromkeys([*SKILLS, *(skill.name for skill in sheet.skills)])
    return {
        "kind": sheet.kind,
        "droid": sheet.droid,
        "characteristics": {name: sheet.characteristics.rating(name) for name in CHARACTERISTICS},
        "skills": {name: stats.skill_rank(sheet, name) for name in skills},
        "wounds": sheet.wounds,
        "wound_threshold": sheet.wound_threshold,
        "strain": sheet.strain,
        "strain_threshold": sheet.strain_threshold or (0 if sheet.has_strain_track else None),
        "soak": sheet.soak,
        "criticals": [critical.name for critical in sheet.criticals],
        **build_summary(sheet),
    }


STAR_WARS = Game(
    key=KEY,
    title="Star Wars",
    sheet=Sheet,
    party=Group,
    state=State,
    describe=_describe,
    health=_health,
    summary=_summary,
    keywords=_keywords,
    week_length=lambda state: state.house_rules.week_length,
    settle=damage.settle,
    feels_time=rest.feels_time,
    pass_time=rest.pass_time,
    rest=rest.rest,
    end_encounter=rest.end_encounter,
    review=tanks.review_attendant,
    follow_edit=totals.follow_edit,
    newcomer=stamps.newcomer,
    relink=stamps.relink,
    possessions=VEHICLES,
    correct_clock=stamps.correct_clock,
    fighting=stamps.fighting,
    fight_on=stamps.fight_on,
)
