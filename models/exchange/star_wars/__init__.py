"""The Star Wars RPG in other programs' files."""

from models.exchange.drafts import LIBRARY_ORIGIN
from models.rules.star_wars.state import Group

LIBRARY = Group(name="NPC library", library=True, origin=LIBRARY_ORIGIN)
"""Where collections of NPCs land."""
