"""What earns xp at the end of a game session: 1 for each, or 2 if it happened again."""

from models.rules.scum_and_villainy.character.playbooks import playbook_named
from models.rules.scum_and_villainy.ships import ship_named


def xp_triggers(playbook: str) -> tuple[str, ...]:
    book = playbook_named(playbook)
    return (
        f"Met a challenge with {book.xp_theme if book else 'what the playbook does best'}",
        "Showed their beliefs or origins",
        "Had trouble from a vice or trauma",
    )


def crew_xp_triggers(ship: str, reputation: str = "") -> tuple[str, ...]:
    known = ship_named(ship)
    return (
        known.trade[0].upper() + known.trade[1:] if known else "Plied the ship's trade",
        "Faced stronger opposition",
        f"Added to its reputation{f' ({reputation})' if reputation else ''}",
        "Showed its goals or an inner conflict",
    )
