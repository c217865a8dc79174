"""Recovery on one page. Its figures come from the rules, and follow the house rules."""

from msgspec.structs import replace

from desktop.games.star_wars.printing import dice
from desktop.kit.paper.blocks import GAP, Block, Padded, Stack
from desktop.kit.paper.columns import FILL, Columns, Row
from desktop.kit.paper.context import Context, title
from desktop.kit.paper.parts import INSET, PencilLines, caption, paint_rule, points, section, table
from desktop.kit.paper.text import BODY, SMALL, STRONG, Text, entry
from models.rules.star_wars.dice import Die, Pool, difficulty_name, skill_pool
from models.rules.star_wars.injuries.critical_table import CRITICAL_TABLE, DEAD, Lasts
from models.rules.star_wars.injuries.criticals import STEP
from models.rules.star_wars.odds import chance_to_pass
from models.rules.star_wars.remedies import FOR_DROIDS, FOR_ORGANICS, Remedies
from models.rules.star_wars.state import HouseRules, State
from models.rules.words import counted, percent

_PROSE = BODY._replace(size=14, pitch=18)
_HEALERS = ((2, 0), (3, 1), (3, 2), (4, 3))  # characteristic and rank
_WOUND_BANDS = ("Up to half the threshold", "Over half the threshold", "Over the threshold")


def reference(context: Context) -> Block:
    rules = context.campaign.state(State).house_rules
    rulings = section("Our table's rulings", PencilLines())
    left = [_remedies(), _wounds(), _criticals(rules), _odds(), _rest(rules), _hurt(rules), rulings]
    right = [_critical_table(), dice.key(Die.PROFICIENCY, Die.ABILITY, Die.DIFFICULTY)]
    columns = Columns([Stack(left, GAP), Stack(right, 6)], (FILL, 440))
    return Stack([title("Recovery", "Star Wars", "Reference"), columns], GAP)


def _remedies() -> Block:
    def facts(remedies: Remedies) -> list[str]:
        healed = remedies.dose_wounds
        doses = f"{healed[0]} each" if len(set(healed)) == 1 else ", ".join(map(str, healed))
        tank = f"1 wound in {counted(remedies.hours_a_wound, 'hour')}"
        if remedies.hours_a_wound_while_down != remedies.hours_a_wound:
            tank += f"; in {remedies.hours_a_wound_while_down} while over the threshold"
        return [
            remedies.skill,
            f"+{remedies.self_care_difficulty} difficulty",
            f"+1 with no {remedies.kit}",
            f"{remedies.dose_plural.capitalize()} heal {doses}.\nAt most {len(healed)} a day",
            f"{remedies.tank.label.capitalize()}: {tank}",
        ]

    names = ("Skill", "On oneself", "Kit", "Doses", "Tank")
    rows = [
        [Text(name, STRONG), Text(droid, _PROSE), Text(organic, _PROSE)]
        for name, droid, organic in zip(names, facts(FOR_DROIDS), facts(FOR_ORGANICS), strict=True)
    ]
    return table("Who heals how", {"": 76, "Droid": FILL, "Organic": FILL}, rows, stretch=0)


def _wounds() -> Block:
    bands = [
        Row(
            [Text(words, _PROSE), Text(difficulty_name(n), STRONG), dice.pool(Pool(difficulty=n))],
            (190, 70, FILL),
        )
        for n, words in enumerate(_WOUND_BANDS, 1)
    ]
    said = {
        "A pass": "heals 1 wound for each net Success. Each net Advantage heals 1 strain.",
        "One try": "for each patient in an encounter, whoever rolls. A fail uses it up.",
        "The GM may spend": (
            "a Triumph to heal a critical too, Threat as strain or delay, and a Despair as new "
            "wounds."
        ),
        "A dose": (
            "takes a maneuver and no roll, and never heals a critical. The count starts again at "
            "midnight."
        ),
    }
    return points("Healing wounds", said, Stack(bands), style=_PROSE)


def _criticals(rules: HouseRules) -> Block:
    who = (
        "Each injury allows one try"
        if rules.one_attempt_per_critical
        else "Each healer may try each injury once"
    )
    uses = "It uses" if rules.critical_uses_wound_check else "It does not use"
    said = {
        "Treatment": (
            f"is a check at the injury's severity. {who} in {counted(rules.week_length, 'day')}. "
            f"{uses} the encounter's check for wounds."
        ),
        "Bacta": (
            f"earns a Resilience check at that severity every {FOR_ORGANICS.hours_a_check} hours. "
            "An oil bath earns none."
        ),
    }
    return points("Healing a critical", said, style=_PROSE)


def _rest(rules: HouseRules) -> Block:
    said = {
        "After an encounter": (
            "make a Simple Cool or Discipline check. Each net Success heals 1 strain."
        ),
        "A night": "heals 1 wound and all strain.",
        counted(rules.week_length, "night"): (
            "of rest: one Resilience check against a critical. A pass heals it, a fail heals 1 "
            "wound, and each Triumph heals one other critical."
        ),
    }
    return points("Rest", said, style=_PROSE)


def _hurt(rules: HouseRules) -> Block:
    again = (
        " So does each hit while you are down." if rules.critical_on_every_hit_while_down else ""
    )
    said = {
        "Damage": (
            "less soak becomes wounds. Passing the wound threshold incapacitates you and inflicts "
            f"a critical.{again}"
        ),
        "Criticals": (
            f"add {STEP} each to later rolls until they are healed, even after their effect is "
            "over."
        ),
    }
    return points("Getting hurt", said, style=_PROSE)


def _odds() -> Block:
    difficulties = range(1, 5)

    def row(healer: Pool) -> list[Block | None]:
        chances = (chance_to_pass(replace(healer, difficulty=n)) for n in difficulties)
        return [dice.pool(healer), *(Text(percent(each), _PROSE) for each in chances)]

    columns = {"Pool": 90.0} | dict.fromkeys(map(difficulty_name, difficulties), FILL)
    rows = (row(skill_pool(*each)) for each in _HEALERS)
    return table("The odds", columns, rows, note="the chance to pass", stretch=0)


def _critical_table() -> Block:
    widths = (50, FILL, 64)
    head = Row([caption("d100"), caption("Injury and effect"), caption("Severity")], widths)
    rows = []
    for result, following in zip(CRITICAL_TABLE, [*CRITICAL_TABLE[1:], None], strict=True):
        totals = f"{result.lowest}–{following.lowest - 1}" if following else f"{result.lowest}+"
        effect = result.effect + (f" ({result.lasts})" if result.lasts is not Lasts.INSTANT else "")
        cells = [
            Padded(Text(totals, SMALL), above=1),
            Padded(entry(result.name, "" if result is DEAD else effect, SMALL), above=1),
            None if result is DEAD else dice.pool(Pool(difficulty=result.severity)),
        ]
        rows.append(Padded(Row(cells, widths), INSET, 4, 4, paint_rule))
    return section("Critical injuries", *rows, head=Padded(head, INSET, above=3))
