"""What the players may see of a record, at every depth.

A class that lists its `shown` fields hides the others. An entry of a list, or an optional value,
is left out while it is `secret`, which may be a field or a property.
"""

from functools import cache
from typing import Any, TypeVar

from msgspec import NODEFAULT, Struct
from msgspec.structs import fields, replace

_V = TypeVar("_V", bound=Struct)


def without_secrets(record: _V) -> _V:
    """Each hidden field goes back to its default."""
    hidden = _hidden_defaults(type(record))
    changed = {}
    for name in record.__struct_fields__:
        value = getattr(record, name)
        seen = hidden[name] if name in hidden else _as_seen(value)
        if seen != value:
            changed[name] = seen
    return replace(record, **changed) if changed else record


def with_secrets_of(record: _V, other: _V) -> _V:
    """Puts into a record from the players' view the secrets that another version of it has."""
    hidden = _hidden_defaults(type(record))
    whole = {
        name: getattr(other, name)
        if name in hidden
        else _restored(getattr(record, name), getattr(other, name))
        for name in record.__struct_fields__
    }
    return replace(record, **whole)


def _as_seen(value: object) -> object:
    if isinstance(value, tuple):
        return tuple(_as_seen(each) for each in value if not _is_secret(each))
    if isinstance(value, Struct):
        return None if _is_secret(value) else without_secrets(value)
    return value


def _restored(seen: object, whole: object) -> object:
    if _as_seen(whole) == seen:
        return whole
    if isinstance(seen, Struct) and isinstance(whole, type(seen)):
        return with_secrets_of(seen, whole)
    if not (isinstance(seen, tuple) and isinstance(whole, tuple)):
        return seen
    open_entries = [each for each in whole if not _is_secret(each)]
    entries = []
    for each in seen:
        twin = next((old for old in open_entries if _identity(old) == _identity(each)), None)
        if twin is None:
            entries.append(each)
        else:
            open_entries.remove(twin)
            entries.append(_restored(each, twin))
    return (*entries, *filter(_is_secret, whole))


def _identity(entry: object) -> object:
    return getattr(entry, "id", None) or getattr(entry, "name", None) or _as_seen(entry)


def _is_secret(value: object) -> bool:
    return bool(getattr(value, "secret", False))


@cache
def _hidden_defaults(kind: type[Struct]) -> dict[str, Any]:
    """A hidden field that has no default, such as a name, is left empty."""
    shown = getattr(kind, "shown", None)
    if shown is None:
        return {}
    hidden = (each for each in fields(kind) if each.name not in shown)
    return {each.name: "" if each.default is NODEFAULT else each.default for each in hidden}
