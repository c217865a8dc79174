"""Wounds, strain, criticals, and what care is still allowed."""

from collections.abc import Iterator

from desktop.games.star_wars.dice.painting import strain_track, wound_track
from desktop.games.star_wars.printing.dice import pool
from desktop.kit.painting.tracks import Track
from desktop.kit.paper.blocks import Block, Padded, Stack
from desktop.kit.paper.columns import FILL, Row
from desktop.kit.paper.context import Context
from desktop.kit.paper.gauges import BOX, boxes, tick_box, track
from desktop.kit.paper.parts import figure, inset, ruled, section, table
from desktop.kit.paper.text import ASIDE, FINE, LABEL, SMALL, STRONG, Text, entry
from models.rules.star_wars.dice import Pool, difficulty_name
from models.rules.star_wars.hand_out import allowances
from models.rules.star_wars.healing.tanks import hours_to_heal
from models.rules.star_wars.injuries.conditions import describe_end
from models.rules.star_wars.injuries.criticals import STEP, describe_effect, name_critical
from models.rules.star_wars.modifiers import describe_modifiers
from models.rules.star_wars.sheet import Critical, Kind, Sheet
from models.rules.star_wars.state import State
from models.rules.words import counted, dotted

_LARGE_BOX = 22
_BLANK_BOXES = 25
_SPARE_BOXES = 12


def tracks(sheet: Sheet) -> Block:
    """The dotted boxes lie past the threshold."""
    strain = (
        _gauge("Strain", strain_track(sheet), sheet)
        if sheet.has_strain_track
        else _in_place_of_strain(sheet)
    )
    return section(
        "Wounds and strain",
        inset(_gauge("Wounds", wound_track(sheet), sheet), strain, gap=6),
        note=f"past {'either' if sheet.has_strain_track else 'the'} threshold: incapacitated",
    )


def brief_tracks(sheet: Sheet, pitch: float) -> Block:
    if sheet.has_strain_track:
        second = brief_track("Strain", strain_track(sheet), pitch)
    else:
        second = _in_place_of_strain(sheet)
    return Stack([brief_track("Wounds", wound_track(sheet), pitch), second])


def brief_track(name: str, gauge: Track, pitch: float) -> Block:
    figures = Text(f"{gauge.value}/{gauge.threshold}", STRONG._replace(size=14))
    cells = [Text(name, ASIDE), figures, track(gauge._replace(spare=3), pitch)]
    return Row(cells, (50, 58 if gauge.threshold > 99 else 42, FILL), gap=2)


def large_track(name: str, figures: str, gauge: Track | None) -> Block:
    boxes = gauge and track(gauge, _LARGE_BOX, numbered=True)
    marks = Padded(boxes or Text("The threshold is not known.", ASIDE), above=11)
    return Row([figure(name, figures, small=True, longest=7), marks], (84, FILL))


def care(context: Context, sheet: Sheet) -> Block:
    week = context.campaign.state(State).house_rules.week_length
    lines = [
        *allowances(sheet, context.campaign.now),
        ("Nights of rest", sheet.care.nights_rested, week),
    ]
    rows = [
        Row(
            [Text(name, LABEL), _used(used, allowed, BOX)],
            (FILL, BOX * min(7, max(used, allowed))),
            gap=2,
        )
        for name, used, allowed in lines
    ]
    return section("Care", *map(ruled, rows), note="mark what is used")


def brief_care(context: Context, sheet: Sheet) -> Block:
    return Stack(
        [
            Row(
                [Text(name, FINE), _used(used, allowed, 16)],
                (FILL, BOX if allowed == 1 else 16 * allowed),
                gap=0,
            )
            for name, used, allowed in allowances(sheet, context.campaign.now)
        ]
    )


def criticals(context: Context, sheet: Sheet) -> Block | None:
    rows: list[list[Block | None]] = [
        [
            Text(name_critical(each), STRONG),
            pool(Pool(difficulty=each.severity)),
            Text(dotted(describe_effect(each), *_attempts(context, each)), FINE),
        ]
        for each in sheet.criticals
    ]
    rows += [[Text(name, STRONG), None, Text(words, FINE)] for name, words in _due_or_left(sheet)]
    if sheet.kind is Kind.MINION and not rows:
        return None  # minions drop instead
    added = STEP * len(sheet.criticals)
    return table(
        "Critical injuries",
        {"Injury": FILL, "Severity": 66, "Effect": 1.7 * FILL},
        rows,
        note=f"+{added} on the next roll" if added else f"each adds {STEP} to the next roll",
        least=2,
    )


def in_effect(context: Context, sheet: Sheet) -> Block | None:
    """Conditions and the tank, which add nothing to a critical's roll."""
    lines = [entry(name, words, LABEL) for name, words in _passing(context, sheet)]
    return section("In effect", *map(ruled, lines)) if lines else None


def brief_criticals(context: Context, sheet: Sheet) -> Block:
    lines = [
        (name_critical(each), dotted(difficulty_name(each.severity), describe_effect(each)))
        for each in sheet.criticals
    ]
    lines += [*_due_or_left(sheet), *_passing(context, sheet)]
    return Stack([entry(name, words, SMALL) for name, words in lines])


def _in_place_of_strain(sheet: Sheet) -> Block:
    """Words that stay true as the track is pencilled in."""
    drops = (
        " A wound past each bar drops one." if sheet.kind is Kind.MINION and sheet.count > 1 else ""
    )
    return Text(f"Strain counts as wounds.{drops}", ASIDE)


def _gauge(name: str, gauge: Track, sheet: Sheet) -> Block:
    if not sheet.name:
        return large_track(name, "/", Track(0, _BLANK_BOXES))
    marked = f"{gauge.value} / {gauge.threshold}"
    return large_track(name, marked, gauge._replace(spare=_SPARE_BOXES))


def _used(used: int, allowed: int, pitch: float) -> Block:
    return tick_box(bool(used)) if allowed == 1 else boxes(used, allowed, pitch)


def _attempts(context: Context, critical: Critical) -> Iterator[str]:
    for attempt in critical.attempts:
        healer = context.campaign.listing(attempt.healer_id)
        yield f"{healer.name if healer else 'someone'} tried on day {attempt.day}"


def _due_or_left(sheet: Sheet) -> Iterator[tuple[str, str]]:
    if sheet.criticals_due:
        yield f"{counted(sheet.criticals_due, 'critical')} due", "not yet rolled"
    for injury in sheet.lasting_injuries:
        yield name_critical(injury), "healed, but the loss stays"


def _passing(context: Context, sheet: Sheet) -> Iterator[tuple[str, str]]:
    """All else that ails or helps them, as a name and some words."""
    for each in sheet.conditions:
        yield each.name, dotted(describe_modifiers(each.modifiers), f"ends {describe_end(each)}")
    if immersion := sheet.care.immersion:
        attendant = context.campaign.listing(immersion.attendant)
        left = (
            f"{counted(hours_to_heal(sheet), 'hour')} to go" if sheet.wounds else "no wounds left"
        )
        yield (
            f"In the {immersion.tank}",
            dotted(left, f"tended by {attendant.name}" if attendant else ""),
        )
