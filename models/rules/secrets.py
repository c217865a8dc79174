"""What the players may see of a record: its `shown` fields, less list entries marked `secret`."""

from functools import cache
from typing import Any, TypeVar

from msgspec.structs import fields, replace

from models.rules.records import Record

_R = TypeVar("_R", bound=Record)


def without_secrets(record: _R) -> _R:
    """Each hidden field goes back to its default."""
    hidden = dict(_hidden_defaults(type(record)))
    for name in record.shown:
        if secrets := _secret_entries(getattr(record, name)):
            hidden[name] = tuple(each for each in getattr(record, name) if each not in secrets)
    return replace(record, **hidden)


def with_secrets_of(record: _R, other: _R) -> _R:
    """Puts into a record from the players' view the secrets that another version of it has."""
    hidden = {name: getattr(other, name) for name in _hidden_defaults(type(record))}
    for name in record.shown:
        if secrets := _secret_entries(getattr(other, name)):
            hidden[name] = (*getattr(record, name), *secrets)
    return replace(record, **hidden)


@cache
def _hidden_defaults(kind: type[Record]) -> dict[str, Any]:
    """A hidden field that has no default, such as a name, is left empty."""
    hidden = (each for each in fields(kind) if each.name not in kind.shown)
    return {each.name: "" if each.required else each.default for each in hidden}


def _secret_entries(value: object) -> list[object]:
    entries = value if isinstance(value, tuple) else ()
    return [each for each in entries if getattr(each, "secret", False)]
