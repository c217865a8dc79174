"""Keeping typed text when a new action drops the steps that could have been redone.

Text that was undone on the way to an earlier step comes back where it was. Text that was undone
for its own sake, or whose place has changed since, is kept as a note in the journal.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from models.rules.game_time import GameTime
from models.rules.records import Record
from models.services.action import Action, _Line
from models.store.documents import read_journal_entry, read_record
from models.store.errors import CampaignError
from models.store.reader import Step
from models.store.snapshots import Snapshot, Typed, unpack_typed

Find = Callable[[tuple[str, str]], Record | None]


class _Undone(NamedTuple):
    typed: Typed
    change: Snapshot  # from before the first typing to after the last
    on_purpose: bool


def keep_undone_text(
    action: Action, steps: list[Step], cursor: int, find: Find, now: GameTime
) -> None:
    """Adds the steps' text to the action that drops them. `find` reads saved records."""
    own_lines, action._lines = action._lines, []
    for each in _undone(steps, cursor):
        with suppress(CampaignError):
            if each.typed.table == "journal":
                _keep_note(action, each)
            else:
                _keep_prose(action, each, find, now)
    action._lines += own_lines


def _undone(steps: list[Step], cursor: int) -> list[_Undone]:
    found: dict[tuple[object, ...], _Undone] = {}
    # The GM went on undoing until this step was gone, so it is the one that they meant.
    meant = cursor + 1
    for step in steps:
        with suppress(CampaignError):
            changes = {(each.table, each.id): each for each in step.snapshots()}
            typings = unpack_typed(step.typed)
            is_meant = step.number == meant and not all(each.carried for each in typings)
            meant += is_meant
            for typed in typings:
                if change := changes.get((typed.table, typed.id)):
                    if earlier := found.get(key := (typed.table, typed.id, typed.field)):
                        change = replace(change, before=earlier.change.before)
                    found[key] = _Undone(typed, change, is_meant and not typed.carried)
    return list(found.values())


def _keep_note(action: Action, undone: _Undone) -> None:
    if not undone.change.after:
        return
    entry = read_journal_entry(undone.change.after)
    if undone.on_purpose or entry.id in action._rewritten:
        _set_aside(action, f"An undone note: {entry.text}", entry.about, entry.time)
    elif undone.change.before:
        action.rewrite_entry(entry.id, entry)
        action._typed.append(replace(undone.typed, carried=True))
    else:
        line = _Line(entry.text, entry.about, note=True, bookkeeping=entry.bookkeeping)
        action._lines.append(line._replace(carried_from=entry.time))


def _keep_prose(action: Action, undone: _Undone, find: Find, now: GameTime) -> None:
    typed, change = undone.typed, undone.change
    if not (change.before and change.after):
        return
    before, after = (read_record(typed.table, row) for row in (change.before, change.after))
    was, text = getattr(before, typed.field), getattr(after, typed.field)
    key = (typed.table, after.id)
    record = action._records[key] if key in action._records else find(key)
    present = getattr(record, typed.field, "")
    if record and present == was and not undone.on_purpose:
        action.put(replace(record, **{typed.field: text}))
        action._typed.append(replace(typed, carried=True))
        return
    known = set(was.splitlines())
    if lost := [line for line in text.splitlines() if line not in known and line not in present]:
        place = f"{getattr(after, 'name', 'the campaign')}'s {typed.field.replace('_', ' ')}"
        about = (after.id,) if typed.table == "character" else ()
        _set_aside(action, f"Undone from {place}: " + "\n".join(lost), about, now)


def _set_aside(action: Action, text: str, about: tuple[str, ...], time: GameTime) -> None:
    action._lines.append(_Line(text, about, note=True, bookkeeping=True, carried_from=time))
