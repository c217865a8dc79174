import math

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from desktop.kit import theme
from desktop.kit.controls.gauges import ClockWidget, TrackWidget
from desktop.kit.painting.colours import DARK, LIGHT
from desktop.kit.painting.tracks import Track
from tests.driving import LEFT


@pytest.fixture
def clock(application, qtbot):
    widget = ClockWidget("Healing clock")
    qtbot.addWidget(widget)
    widget.asked = []
    widget.requested.connect(widget.asked.append)
    return widget


def on_segment(widget, segment, size):
    angle, radius = math.tau * (segment + 0.5) / size, widget.width() * 0.37
    return widget.rect().center() + QPoint(
        round(radius * math.sin(angle)), round(-radius * math.cos(angle))
    )


def at_double_size(widget):
    image = QImage(widget.size() * 2, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(2)
    widget.render(image)
    return image


@pytest.mark.parametrize("size", [1, 4, 6, 13])
def test_each_segment_takes_its_own_click(clock, size):
    clock.show_clock(0, size)
    for segment in range(size):
        QTest.mouseClick(clock, LEFT, pos=on_segment(clock, segment, size))
    assert clock.asked == list(range(1, size + 1))


def test_the_last_filled_segment_clears_and_keys_stop_at_the_ends(clock):
    clock.show_clock(3, 6)
    QTest.mouseClick(clock, LEFT, pos=on_segment(clock, 2, 6))
    QTest.keyClick(clock, Qt.Key.Key_Right)
    QTest.keyClicks(clock, "09")
    clock.show_clock(0, 6)
    QTest.keyClick(clock, Qt.Key.Key_Left)
    assert clock.asked == [2, 4, 0]
    assert clock.accessibleName() == "Healing clock: 0 of 6"


def test_filled_previewed_and_empty_segments_differ_at_200_percent(clock):
    clock.show_clock(3, 6, preview=2)
    image = at_double_size(clock)
    shades = [image.pixelColor(on_segment(clock, segment, 6) * 2).name() for segment in range(6)]
    assert shades[:3] == [theme.colours().accent.name()] * 3
    assert shades[3] == shades[4]
    assert len(set(shades)) == 3


def test_a_track_takes_each_click_and_draws_its_overflow(application, qtbot):
    widget, asked = TrackWidget("Wounds"), []
    qtbot.addWidget(widget)
    widget.requested.connect(asked.append)
    widget.resize(204, widget.sizeHint().height())
    widget.show_track(Track(10, 8))
    middles = [QPoint(12 + 20 * box, widget.height() // 2) for box in range(10)]
    for middle in middles:
        QTest.mouseClick(widget, LEFT, pos=middle)
    assert asked == [1, 2, 3, 4, 5, 6, 7, 8, 9, 9]
    image, colours = at_double_size(widget), theme.colours()
    assert [image.pixelColor(middle * 2) for middle in middles] == [colours.accent] * 8 + [
        colours.danger
    ] * 2


def luminance(colour):
    parts = (colour.redF(), colour.greenF(), colour.blueF())
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("colours", [LIGHT, DARK], ids=["light", "dark"])
def test_text_has_enough_contrast(colours):
    inks = (colours.text, colours.muted, colours.accent, colours.warning, colours.danger)
    pairs = [
        (ink, ground) for ink in inks for ground in (colours.window, colours.card, colours.tint)
    ]
    for pair in [*pairs, (colours.on_accent, colours.accent)]:
        darker, lighter = sorted(map(luminance, pair))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, [colour.name() for colour in pair]
