"""A character's card in the players' window."""

from PySide6.QtGui import QImage, QPainter

from desktop.features.players.scene_painting import paint_scene
from models.rules.game import Health, Urgency
from models.rules.players_window import Figure, Gauge, Scene


def painted(*injuries):
    gauges = (Gauge("Stress", 4, 9), Gauge("Trauma", 0, 4))
    hurt = Figure("Brakka", Health("Hurt", Urgency.HURT), gauges=gauges, injuries=injuries)
    image = QImage(1920, 1080, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        paint_scene(painter, image.rect().toRectF(), Scene("Lantern", party=(hurt,)), {})
    return image


def test_injuries_take_a_second_line_where_the_card_has_room(application):
    first = ("Blaster burn (2)", "Broken hand (2)", "Bruised (1)")
    assert painted(*first, "Cuts (1)") != painted(*first, "Dazed (1)")
