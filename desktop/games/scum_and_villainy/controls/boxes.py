"""Where the boxes of a track are, for what draws on them or takes their clicks."""

from itertools import groupby

from PySide6.QtCore import QRectF

from desktop.kit.painting.tracks import Track, box_at


def boxes_of(rect: QRectF, track: Track) -> dict[int, QRectF]:
    """By number, from 0."""
    columns = range(int(rect.left()), int(rect.right()) + 1)
    runs = ((box, list(xs)) for box, xs in groupby(columns, lambda x: box_at(rect, x + 0.5, track)))
    return {
        box: QRectF(xs[0], rect.top(), len(xs), rect.height())
        for box, xs in runs
        if box is not None
    }
