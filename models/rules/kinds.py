"""The kinds of record. Tables, undo, upgrades, checks and the archive all follow this list."""

from models.rules.games import GAMES
from models.rules.hand_outs import HandOut
from models.rules.records import Chronicle, Record
from models.rules.scum_and_villainy.sector import FactionSheet, Npc
from models.rules.star_wars.catalogue_entries import OwnEntry
from models.rules.star_wars.prepared import PreparedEncounter
from models.rules.star_wars.vehicle import Vehicle

KINDS: dict[str, tuple[type[Record], ...]] = {
    "campaign": (Chronicle, *(game.state for game in GAMES.values())),
    "party": tuple(game.party for game in GAMES.values()),
    "character": tuple(game.sheet for game in GAMES.values()),
    "vehicle": (Vehicle,),
    "prepared_encounter": (PreparedEncounter,),
    "own_entry": (OwnEntry,),
    "faction": (FactionSheet,),
    "npc": (Npc,),
    "hand_out": (HandOut,),
}
"""Each kind's name, which is also its table's, and its classes: one a game, or one for all."""


def kind_of(record_class: type[Record]) -> str:
    """Raises TypeError for a class that is not listed, which could not be read back."""
    for kind, classes in KINDS.items():
        if record_class in classes:
            return kind
    raise TypeError(f"{record_class.__name__} is not among the KINDS in {__name__}.")


def class_of(kind: str, game: object) -> type[Record] | None:
    """`game` is a game's key, or None for a record that belongs to no game."""
    return next((each for each in KINDS.get(kind, ()) if getattr(each, "game", None) == game), None)


def further_kinds() -> list[str]:
    """Those beside the campaign's own pages, its parties and its characters."""
    return [kind for kind in KINDS if kind not in ("campaign", "party", "character")]
