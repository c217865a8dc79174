"""The one chain of upgrades, which serves a campaign's rows, its undo history and JSON exports."""

from models.upgrades.format_2 import TO_FORMAT_2
from models.upgrades.step import Document, Upgrade

__all__ = ["MISFITS", "UPGRADES", "Document", "Upgrade", "current_format", "upgrades_from"]

UPGRADES: list[Upgrade] = [TO_FORMAT_2]
"""The first leads from format 1 to format 2. Steps are only ever appended."""
MISFITS = (AttributeError, LookupError, TypeError, ValueError)
"""What a step may raise for a document that is not of the shape that it expects."""


def current_format() -> int:
    return 1 + len(UPGRADES)


def upgrades_from(format_number: int) -> list[Upgrade]:
    return UPGRADES[format_number - 1 :]
