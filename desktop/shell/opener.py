"""What a window may ask of the launcher, which made it."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from desktop.kit.desk import Desk


class Opener(Protocol):
    """Each of these replaces the window, once there is something to show."""

    def show_welcome(self) -> None: ...

    def open(self, path: Path) -> object: ...

    def open_example(self) -> None: ...

    def ask_to_open(self) -> None: ...

    def ask_to_create(self, then: Callable[[Desk], object] | None = None) -> None: ...

    def ask_to_restore(self, path: Path | None = None) -> None: ...
