"""Finds what is public, pins it, and writes its reference page: python -m docs.public_api"""

import ast
import inspect
import pkgutil
import re
import textwrap
import typing
from collections.abc import Iterator
from enum import Enum
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

import models.services
from models.rules.kinds import KINDS

PAGE = Path(__file__).with_name("reference.md")
NAMES = Path(__file__).parents[1] / "tests" / "public_names.txt"

# Services take, return or raise these too, though no signature says so. No names means all.
_UNSPOKEN = {
    "models.rules.refusal": ("LimitReached", "Refusal"),
    "models.rules.scum_and_villainy.plan_steps": (),
    "models.rules.star_wars.plan_steps": (),
    "models.rules.star_wars.remedies": ("FOR_DROIDS", "FOR_ORGANICS"),
}
_INTRODUCTION = """# Reference

Every public name, from its signature and docstring. `python -m docs.public_api` writes this page.
[The Python API](python-api.md) gives the conventions that all services share.
"""


@cache
def public() -> dict[str, dict[str, Any]]:
    """By module and name: the services, and the values that they take and return."""
    found = {name: _own(import_module(name)) for name in _service_modules()}
    for module, names in _UNSPOKEN.items():
        own = vars(import_module(module))
        found[module] = {name: own[name] for name in names} or _own(import_module(module))
    waiting = [each for names in found.values() for each in names.values()]
    exported = set(map(id, waiting))
    waiting += [each for classes in KINDS.values() for each in classes]
    seen = set()
    while waiting:
        if id(each := waiting.pop()) not in seen:
            seen.add(id(each))
            waiting += _mentioned(each)
            if id(each) not in exported:
                found.setdefault(each.__module__, {})[each.__name__] = each
    order = sorted(found, key=lambda module: (not module.startswith("models.services"), module))
    return {module: dict(sorted(found[module].items())) for module in order if found[module]}


def names() -> list[str]:
    """Each public name's path, with the attributes of classes."""
    return [
        f"{module}.{name}{member}"
        for module, found in public().items()
        for name, each in found.items()
        for member in ("", *(f".{inner}" for inner in (*_fields(each), *_methods(each))))
    ]


def page() -> str:
    parts = [_INTRODUCTION]
    for module, found in public().items():
        parts.append(f"## `{module}`\n")
        parts.append("".join(line for name, each in found.items() for line in _entry(name, each)))
    return "\n".join(parts)


def _service_modules() -> Iterator[str]:
    yield models.services.__name__
    for each in pkgutil.walk_packages(models.services.__path__, "models.services."):
        if "._" not in each.name:
            yield each.name


def _own(module: Any) -> dict[str, Any]:
    """What it defines, constants included, or lists in `__all__`."""
    defined = re.findall(
        r"^(?:def |class )?([a-zA-Z]\w*)(?:\(|:| =)", inspect.getsource(module), re.M
    )
    listed = (*defined, *getattr(module, "__all__", ()))
    return {name: each for name, each in vars(module).items() if name in listed}


def _fields(each: Any) -> list[str]:
    if not inspect.isclass(each):
        return []
    if issubclass(each, Enum):
        return [member.name for member in each]
    if inspect.isfunction(each.__init__):
        set_up = re.findall(r"self\.([a-z]\w*)(?:: .*)? = ", inspect.getsource(each))
        return list(dict.fromkeys([*getattr(each, "__dataclass_fields__", ()), *set_up]))
    return list(getattr(each, "__struct_fields__", getattr(each, "_fields", ())))


def _methods(each: Any) -> dict[str, Any]:
    members = vars(each).items() if inspect.isclass(each) else ()
    found = {n: getattr(m, "fget", getattr(m, "__func__", m)) for n, m in members if n[0] != "_"}
    return {name: member for name, member in found.items() if inspect.isfunction(member)}


def _mentioned(each: Any) -> list[Any]:
    """Medbay's classes among its annotations, those of its methods, and its bases."""
    if not (inspect.isclass(each) or inspect.isfunction(each)):
        return []
    hints = [
        hint
        for holder in (each, *_methods(each).values())
        for name, hint in typing.get_type_hints(holder).items()
        if not name.startswith("_")
    ]
    return [found for hint in (*hints, *getattr(each, "__bases__", ())) for found in _classes(hint)]


def _classes(hint: Any) -> Iterator[type]:
    inner = hint if isinstance(hint, list) else typing.get_args(hint)
    for each in (*inner, *filter(None, [getattr(hint, "__bound__", None)])):
        yield from _classes(each)
    origin = typing.get_origin(hint) or hint
    if inspect.isclass(origin) and origin.__module__.startswith("models."):
        yield origin


def _entry(name: str, each: Any, indent: str = "") -> Iterator[str]:
    if inspect.isfunction(each):
        yield f"{indent}- `{_signature(name, each)}` {_words(each)}".rstrip() + "\n"
    elif inspect.isclass(each):
        fields = ", ".join(f"`{field}`" for field in _fields(each))
        has = "Members" if issubclass(each, Enum) else "Fields"
        listed = f"{has}: {fields}." if fields else ""
        yield " ".join(filter(None, (f"- **`{name}`**", _words(each), listed))) + "\n"
        for inner, method in _methods(each).items():
            if isinstance(vars(each)[inner], property):
                yield f"  - `{inner}` {_words(method)}".rstrip() + "\n"
            else:
                yield from _entry(inner, method, "  ")
    else:
        yield f"- `{name}`" + (f" = `{each!r}`\n" if isinstance(each, int | str) else "\n")


def _definition(each: Any) -> Any:
    """From the source, so that the page reads the same under every Python."""
    return ast.parse(textwrap.dedent(inspect.getsource(each))).body[0]


def _signature(name: str, function: Any) -> str:
    tree = _definition(function)
    parameters = re.sub(r"^(self|cls)(, )?", "", ast.unparse(tree.args))
    return f"{name}({parameters}) -> {ast.unparse(tree.returns)}"


def _words(each: Any) -> str:
    return " ".join((ast.get_docstring(_definition(each)) or "").split())


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
    pinned = set(NAMES.read_text(encoding="utf-8").split())
    NAMES.write_text("\n".join(sorted(pinned.union(names()))) + "\n", encoding="utf-8")
