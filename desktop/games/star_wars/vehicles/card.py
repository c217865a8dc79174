"""The middle of a vehicle's card."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from desktop.games.star_wars.card import lines_of, paint_gauge
from desktop.games.star_wars.vehicles import looks
from desktop.kit.painting.colours import Colours
from desktop.kit.painting.text import paint_text
from models.rules.star_wars.vehicle import Vehicle
from models.rules.star_wars.vehicles.criticals import name_critical
from models.rules.words import counted
from models.services import Campaign

_SMALL = 0.92


def paint_card(
    painter: QPainter, rect: QRectF, vehicle: Vehicle, campaign: Campaign, colours: Colours
) -> None:
    lines = iter(lines_of(rect))
    fills = {"Hull": colours.warning, "System": colours.accent}
    for (name, fill), track in zip(fills.items(), looks.tracks(vehicle), strict=True):
        if track:
            paint_gauge(painter, next(lines), name, track, fill, colours)
        else:
            paint_text(painter, next(lines), f"{name} threshold unknown", colours.warning)
    names = ", ".join(map(name_critical, vehicle.criticals))
    notices = (
        (f"{looks.describe_speed(vehicle)} · {looks.describe_protection(vehicle)}", colours.muted),
        (names and f"{counted(len(vehicle.criticals), 'critical')}: {names}", colours.danger),
        (looks.describe_passing(vehicle), colours.accent),
        (
            looks.describe_crew(campaign, vehicle) or "Drag characters here to crew it",
            colours.muted,
        ),
    )
    for line, (text, ink) in zip(lines, (each for each in notices if each[0]), strict=False):
        paint_text(painter, line, text, ink, scale=_SMALL)
