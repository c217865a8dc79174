"""Dialogs and pages that are imported when first used, not before the window's first paint."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from operator import attrgetter
from typing import Any


@dataclass(frozen=True)
class lazy:
    """Stands for `name` in `module`: `lazy(f"{__package__}.harm_dialogs", "HarmDialog.ask")`."""

    module: str
    name: str

    def load(self) -> Callable[..., Any]:
        target: Callable[..., Any] = attrgetter(self.name)(import_module(self.module))
        return target

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        return self.load()(*arguments, **keywords)
