"""What each game brings to the formats that both games share."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from models.exchange._actor import Actor
from models.exchange._columns import Column
from models.exchange.drafts import Draft
from models.exchange.scum_and_villainy import foundry as scum_actors
from models.exchange.scum_and_villainy import preview as scum_preview
from models.exchange.scum_and_villainy import roster as scum_roster
from models.exchange.star_wars import foundry as star_wars_actors
from models.exchange.star_wars import preview as star_wars_preview
from models.exchange.star_wars import roster as star_wars_roster
from models.rules import scum_and_villainy, star_wars


@dataclass(frozen=True)
class Exchange:
    columns: Sequence[Column]
    """Of a roster, in the order in which they are written and applied."""
    vital_columns: Sequence[str]
    """Headings without which a new character has numbers that the file did not give."""
    read_actor: Callable[[Actor], Draft | None]
    """None for an actor that is not this game's."""
    key_numbers: Callable[[Any], str]
    """Of a sheet or a party, for the preview."""
    doubts: Callable[[Any], list[str]]
    """What the GM should look at on a sheet that is about to arrive."""
    traits: tuple[str, ...]
    """Fields in which two characters of one name differ, if they are not the same character."""
    details: tuple[str, ...]
    """Fields of a list's entries that the GM fills in, and that an update must not blank."""
    guesses: Mapping[str, str]
    """Fields that are inferred from another. The GM's correction holds until that one changes."""


EXCHANGES = {
    scum_and_villainy.KEY: Exchange(
        columns=scum_roster.COLUMNS,
        vital_columns=(),
        read_actor=scum_actors.read_actor,
        key_numbers=scum_preview.key_numbers,
        doubts=scum_preview.doubts,
        traits=("playbook", "heritage"),
        details=("note", "patched", "standing"),
        guesses={},
    ),
    star_wars.KEY: Exchange(
        columns=star_wars_roster.COLUMNS,
        vital_columns=star_wars_roster.VITAL_COLUMNS,
        read_actor=star_wars_actors.read_actor,
        key_numbers=star_wars_preview.key_numbers,
        doubts=star_wars_preview.doubts,
        traits=("species", "career"),
        details=(
            *("note", "modifiers", "characteristic", "soak", "defense"),
            *("skill", "damage", "adds_brawn", "critical", "range", "qualities"),
            *("active", "detail", "attempts"),
        ),
        guesses={"droid": "species"},
    ),
}
