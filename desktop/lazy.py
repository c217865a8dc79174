"""Dialogs and pages that are imported when first used, not before the window's first paint."""

from collections.abc import Callable
from importlib import import_module
from operator import attrgetter
from typing import Any


class lazy:
    """Stands for `name` in `module`: `lazy(f"{__package__}.harm_dialogs", "HarmDialog.ask")`."""

    def __init__(self, module: str, name: str) -> None:
        self._module, self._name = module, name

    def load(self) -> Callable[..., Any]:
        target: Callable[..., Any] = attrgetter(self._name)(import_module(self._module))
        return target

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        return self.load()(*arguments, **keywords)
