"""The middle of a character's card, and the line under a crew's name."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from desktop.games.scum_and_villainy.controls.boxes import boxes_of
from desktop.kit.commands import Command
from desktop.kit.desk import Desk
from desktop.kit.painting.clock import paint_clock
from desktop.kit.painting.colours import Colours
from desktop.kit.painting.text import RIGHT, paint_text
from desktop.kit.painting.tracks import Track, paint_track
from models.rules.scum_and_villainy.character.advancement import advances_due
from models.rules.scum_and_villainy.character.stress import is_retired, stress_boxes
from models.rules.scum_and_villainy.crew import Crew, State
from models.rules.scum_and_villainy.downtime import activities_left
from models.rules.scum_and_villainy.harm import penalty
from models.rules.scum_and_villainy.sheet import HARM_SLOTS, Injury, Sheet
from models.rules.words import counted, dotted
from models.services import Campaign
from models.services.scum_and_villainy.crew import crew_of, maxima

_LINES = 5


def paint_card(
    painter: QPainter, rect: QRectF, sheet: Sheet, campaign: Campaign, colours: Colours
) -> None:
    crew, lines, face = crew_of(campaign, sheet), _lines(rect), _clock_face(rect)
    paint_clock(painter, face, sheet.healing.filled, sheet.healing.size, colours)
    for line, harm in zip(lines, _harm_lines(sheet), strict=False):
        _paint_harm(painter, line.adjusted(0, 0, -face.width() - 6, 0), sheet, harm, colours)
    if not sheet.harm:
        paint_text(painter, lines[0], "No harm", colours.muted)

    boxes = stress_boxes(sheet, crew)
    paint_text(painter, lines[3], "Stress", colours.muted)
    paint_text(painter, lines[3], f"{sheet.stress}/{boxes}", colours.text, RIGHT, bold=True)
    paint_track(painter, _stress_track(rect), Track(sheet.stress, boxes), colours, colours.muted)

    facts = [f"{sheet.cred} cred"]
    if crew and crew.in_downtime and sheet.in_play:
        left = activities_left(sheet, crew, campaign.state(State))
        facts.append(f"{counted(left, 'activity', 'activities')} left")
    if is_retired(sheet, crew):
        facts.append("retired")
    elif advances_due(sheet, maxima(campaign)):
        facts.append("an advance is due")
    facts += [trauma or "a trauma to name" for trauma in sheet.traumas]
    paint_text(
        painter, lines[4], " · ".join([*facts, *sheet.lasting_losses]), colours.muted, scale=0.92
    )


def card_spots(desk: Desk, rect: QRectF, sheet: Sheet) -> list[tuple[QRectF, Command]]:
    """As on the sheet, a click marks up to a box, and a click on the last marked box clears it."""
    track = Track(sheet.stress, stress_boxes(sheet, crew_of(desk.campaign, sheet)))
    spots = []
    for number, box in boxes_of(_stress_track(rect), track).items():
        marked = number if number + 1 == sheet.stress else number + 1
        words = f"Set stress to {marked}" if marked < track.threshold else "Take a trauma"
        spots.append((box, Command(words, partial(_set_stress, desk, sheet, marked))))
    if sheet.harm:
        tick = Command("Tick the healing clock", partial(_tick_healing, desk, sheet))
        spots.append((_clock_face(rect), tick))
    return spots


def describe_crew(campaign: Campaign, crew: Crew) -> str:
    facts = (
        ", ".join(filter(None, (crew.ship_name, crew.ship))),
        "in downtime" if crew.in_downtime else "on a job" if crew.job else "",
        "at war" if crew.at_war else "",
        f"crew quality {crew.quality}",
        f"{crew.cred} cred",
        f"{crew.debt} debt" if crew.debt else "",
        counted(crew.gambits, "gambit"),
    )
    return dotted(*facts)


def _lines(rect: QRectF) -> list[QRectF]:
    height = rect.height() / _LINES
    return [
        QRectF(rect.left(), rect.top() + n * height, rect.width(), height) for n in range(_LINES)
    ]


def _clock_face(rect: QRectF) -> QRectF:
    side = 3 * rect.height() / _LINES
    return QRectF(rect.right() - side, rect.top(), side, side)


def _stress_track(rect: QRectF) -> QRectF:
    line = _lines(rect)[3]
    return line.adjusted(2.2 * line.height(), 2, -2 * line.height(), -2)


def _set_stress(desk: Desk, sheet: Sheet, marked: int) -> None:
    from desktop.games.scum_and_villainy.dice.questions import follow_up
    from models.services.scum_and_villainy.stress import set_stress

    set_stress(desk.campaign, sheet.id, marked)
    follow_up(desk, [sheet])


def _tick_healing(desk: Desk, sheet: Sheet) -> None:
    from models.services.scum_and_villainy.recovery import set_healing_clock

    set_healing_clock(desk.campaign, sheet.id, sheet.healing.filled + 1)


def _harm_lines(sheet: Sheet) -> list[tuple[Injury, ...]]:
    """Worst first: a line for each injury where they fit, or else for each row."""
    rows = [row for level in sorted(HARM_SLOTS, reverse=True) if (row := sheet.injuries(level))]
    return rows if len(sheet.harm) > len(HARM_SLOTS) else [(each,) for row in rows for each in row]


def _paint_harm(
    painter: QPainter, line: QRectF, sheet: Sheet, injuries: tuple[Injury, ...], colours: Colours
) -> None:
    level = injuries[0].level
    ink = colours.danger if level == 3 else colours.warning
    paint_text(painter, line, str(level), ink, bold=True)
    line = line.adjusted(line.height() * 0.7, 0, 0, 0)
    names = ", ".join(injury.description or "Harm" for injury in injuries)
    row = sheet.injuries(level)
    cost = "patched" if all(injury.patched for injury in row) else penalty(sheet, level)
    cost = cost if injuries[0] is row[0] else ""  # a row's penalty counts once
    # The penalty is what the next roll needs, so the names give way to it.
    used = paint_text(painter, line, cost or "", ink, RIGHT, scale=0.88)
    paint_text(painter, line.adjusted(0, 0, -used - 4, 0), names, colours.text)
