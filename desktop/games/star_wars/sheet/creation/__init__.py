"""Creating a character. A name is enough, and a PC can be taken through every step."""

from desktop.games.star_wars.sheet.creation.dialog import CreationDialog

__all__ = ["CreationDialog"]
