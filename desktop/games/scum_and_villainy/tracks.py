"""A number on a sheet, as a row of boxes."""

from collections.abc import Callable
from functools import partial
from typing import Any

from desktop.painting.tracks import Track
from desktop.widgets.binding import Binding
from desktop.widgets.gauges import TrackWidget


def bound_track(
    record: Binding[Any], path: str, name: str, boxes: Callable[[], int], colour: str = "accent"
) -> TrackWidget:
    """`boxes` is asked at every change, so upgrades and house rules reach it at once."""
    track = TrackWidget(name, colour=colour)
    track.requested.connect(partial(record.set, path))
    record.watch(lambda _: track.show_track(Track(record.get(path), boxes())))
    return track
