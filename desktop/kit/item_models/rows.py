"""Bringing a model's rows up to date without resetting it."""

from collections.abc import Sequence
from typing import TypeVar

from PySide6.QtCore import QAbstractItemModel, QModelIndex

_T = TypeVar("_T")


def sync_rows(
    model: QAbstractItemModel, parent: QModelIndex, rows: list[_T], wanted: Sequence[_T]
) -> None:
    """Replaces only the stretch that differs, so views keep their scroll position and editors."""
    if rows == wanted:
        return
    start, end, shorter = 0, 0, min(len(rows), len(wanted))
    while start < shorter and rows[start] == wanted[start]:
        start += 1
    while end < shorter - start and rows[-1 - end] == wanted[-1 - end]:
        end += 1
    if (stop := len(rows) - end) > start:
        model.beginRemoveRows(parent, start, stop - 1)
        del rows[start:stop]
        model.endRemoveRows()
    if (stop := len(wanted) - end) > start:
        model.beginInsertRows(parent, start, stop - 1)
        rows[start:start] = wanted[start:stop]
        model.endInsertRows()


def sync_members(
    model: QAbstractItemModel, parent: QModelIndex, rows: list[str], wanted: Sequence[str]
) -> None:
    """For rows without children, whose view takes its selection from the desk.

    A new order only changes what the rows show, which spares the view laying all out again.
    """
    if len(rows) != len(wanted):
        sync_rows(model, parent, rows, wanted)
        return
    moved = [row for row, member in enumerate(wanted) if rows[row] != member]
    rows[:] = wanted
    for index in (model.index(row, 0, parent) for row in moved):
        model.dataChanged.emit(index, index)  # for a range, a view repaints everything
