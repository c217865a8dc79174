"""The middle of a character's card."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from desktop.games.star_wars.dice.painting import strain_track, wound_track
from desktop.kit.painting.colours import Colours
from desktop.kit.painting.text import RIGHT, paint_text
from desktop.kit.painting.tracks import Track, paint_track
from models.rules.game_time import GameTime
from models.rules.star_wars import stats
from models.rules.star_wars.healing.doses import doses_today
from models.rules.star_wars.healing.tanks import hours_to_heal
from models.rules.star_wars.injuries.criticals import name_critical
from models.rules.star_wars.remedies import remedies_for
from models.rules.star_wars.sheet import Kind, Sheet
from models.rules.star_wars.treatment import wound_check_limits
from models.rules.words import counted
from models.services import Campaign

_LINES = 5
_SMALL = 0.92


def paint_card(
    painter: QPainter, rect: QRectF, sheet: Sheet, campaign: Campaign, colours: Colours
) -> None:
    lines = lines_of(rect)
    paint_gauge(painter, lines[0], "Wounds", wound_track(sheet), colours.warning, colours)
    if sheet.has_strain_track:
        paint_gauge(painter, lines[1], "Strain", strain_track(sheet), colours.accent, colours)
    else:
        paint_text(painter, lines[1], describe_ranks(sheet), colours.muted, scale=_SMALL)
    paint_text(painter, lines[2], _allowances(sheet, campaign.now), colours.muted, scale=_SMALL)
    notices = []
    if sheet.criticals:
        names = ", ".join(map(name_critical, sheet.criticals))
        notices.append((f"{counted(len(sheet.criticals), 'critical')}: {names}", colours.danger))
    if passing := describe_passing(sheet):
        notices.append((passing, colours.accent))
    for line, (text, ink) in zip(lines[3:], notices, strict=False):
        paint_text(painter, line, text, ink, scale=_SMALL)


def lines_of(rect: QRectF) -> list[QRectF]:
    height = rect.height() / _LINES
    return [
        QRectF(rect.left(), rect.top() + n * height, rect.width(), height) for n in range(_LINES)
    ]


def describe_ranks(sheet: Sheet) -> str:
    """For those with no strain track: why a minion is still up, or where strain goes."""
    if sheet.kind is Kind.MINION and stats.standing(sheet):
        who = "The next drops" if stats.standing(sheet) > 1 else "Drops"
        return f"{who} after {counted(stats.wounds_to_drop_next(sheet), 'more wound')}"
    return "Takes strain as wounds"


def describe_protection(sheet: Sheet) -> str:
    melee, ranged = stats.defense(sheet, close=True), stats.defense(sheet, close=False)
    defense = f" · Defense {melee} melee, {ranged} ranged" if melee or ranged else ""
    return f"Soak {stats.soak(sheet)}{defense}"


def describe_passing(sheet: Sheet) -> str:
    """The tank that they are in, and their temporary modifiers."""
    facts = [condition.name for condition in sheet.conditions]
    if immersion := sheet.care.immersion:
        left = f"{hours_to_heal(sheet)} h to go" if sheet.wounds else "no wounds left"
        facts.insert(0, f"In the {immersion.tank}, {left}")
    return " · ".join(facts)


def paint_gauge(
    painter: QPainter, line: QRectF, name: str, track: Track, fill: QColor, colours: Colours
) -> None:
    ink = colours.danger if track.value > track.threshold else colours.text
    paint_text(painter, line, name, colours.muted)
    paint_text(painter, line, f"{track.value}/{track.threshold}", ink, RIGHT, bold=True)
    unit = painter.fontMetrics().height()
    paint_track(painter, line.adjusted(2.7 * unit, 2, -2.3 * unit, -2), track, colours, fill)


def _allowances(sheet: Sheet, now: GameTime) -> str:
    """What can still be done for their wounds; with none, their defense."""
    if sheet.dead or not sheet.wounds:
        return describe_protection(sheet)
    remedies = remedies_for(sheet)
    left = len(remedies.dose_wounds) - doses_today(sheet, now)
    dose, plural = remedies.short_dose, remedies.dose_plural.split()[-1]
    check = "Check used" if wound_check_limits(sheet, now) else "1 check"
    doses = f"{counted(left, dose, plural)} allowed" if left > 0 else f"no more {plural}"
    return f"Soak {stats.soak(sheet)} · {check}, {doses}"
