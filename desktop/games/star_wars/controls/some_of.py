"""Moved to the kit."""

from desktop.kit.controls.some_of import SomeOf

__all__ = ["SomeOf"]
