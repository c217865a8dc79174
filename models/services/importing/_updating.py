"""A newer version of a record, with all that the GM has added and its file does not carry."""

from functools import cache
from typing import Any

import msgspec
from msgspec.structs import replace

from models.exchange.drafts import Draft
from models.exchange.games import EXCHANGES
from models.services.importing._origins import NOTES, Subject, digest, read_origin


def updated(old: Subject, draft: Draft) -> Subject:
    new: Subject = draft.onto(old)
    if draft.is_exact:
        return new
    game = EXCHANGES[old.game]
    kept: dict[str, object] = {"notes": _notes(old, new.notes)}
    # A roster's columns keep their entries' details themselves.
    for field in () if draft.columns else old.__struct_fields__:
        before, after = getattr(old, field), getattr(new, field)
        if isinstance(after, tuple) and after != before:
            kept[field] = _with_details(before, after, game.details)
    for guess, evidence in () if draft.columns else game.guesses.items():
        if getattr(old, evidence, None) == getattr(new, evidence, "") and hasattr(old, guess):
            kept[guess] = getattr(old, guess)
    return replace(new, **kept)


def _notes(old: Subject, carried: str) -> str:
    """The file's notes replace those that it brought before, but never the GM's own."""
    untouched = read_origin(old.origin).get(NOTES) == digest(old.notes)
    if carried and (untouched or old.notes in carried):
        return carried
    added = [paragraph for paragraph in carried.split("\n\n") if paragraph not in old.notes]
    return "\n\n".join([old.notes, *added])


def _with_details(
    before: tuple[Any, ...], after: tuple[Any, ...], details: tuple[str, ...]
) -> tuple[Any, ...]:
    """What an entry leaves at its default is taken from the earlier entry of the same name."""
    earlier: dict[object, list[Any]] = {}
    for entry in before:
        earlier.setdefault(_called(entry), []).append(entry)
    entries = []
    for entry in after:
        if isinstance(entry, msgspec.Struct) and (olds := earlier.get(_called(entry))):
            old, defaults = olds.pop(0), _defaults(type(entry))
            blank = (f for f in details if f in defaults and getattr(entry, f) == defaults[f])
            entry = replace(entry, **{field: getattr(old, field) for field in blank})
        entries.append(entry)
    return tuple(entries)


def _called(entry: object) -> str:
    return str(getattr(entry, "name", None) or getattr(entry, "description", entry)).casefold()


@cache
def _defaults(kind: type[msgspec.Struct]) -> dict[str, object]:
    return {field.name: field.default for field in msgspec.structs.fields(kind)}
