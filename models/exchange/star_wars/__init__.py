"""The Star Wars RPG in other programs' files."""

from models.rules.star_wars.state import Group

LIBRARY = Group(name="NPC library", library=True, origin="library")
"""Where collections of NPCs land."""
