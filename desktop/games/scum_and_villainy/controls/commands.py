"""A small button that runs as a command does."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QPushButton

from desktop.kit.commands import Command
from desktop.kit.controls.basics import button
from desktop.kit.desk import Desk
from desktop.kit.menus import trigger


def command_button(desk: Desk, words: str, run: Callable[[], object]) -> QPushButton:
    """What is being typed is saved first, and a refusal is shown."""
    return button(words, partial(trigger, desk, Command(words, run)), flat=True)
